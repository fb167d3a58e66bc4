"""Which counters words speak of, and by how much."""

from collections.abc import Sequence

from fightcheck.log.words.scanner import Token
from fightcheck.log.words.vocabulary import may_fall
from fightcheck.rules.model import System


def counters_of(words: Sequence[Token]) -> tuple[str, ...]:
    """The counters that all the words allow: «ранение лёгкое» is the light one."""
    lists = [ids for word in words if (ids := word.ids("counter") + word.ids("loss"))]
    if not lists:
        return ()
    return tuple(dict.fromkeys(id_ for id_ in lists[0] if all(id_ in ids for ids in lists)))


def spoken_counters(system: System) -> tuple[str, ...]:
    return tuple(id_ for id_, counter in system.counters.items() if counter.words)


def hurts_of(system: System) -> tuple[str, ...]:
    """The counters that a blow moves, if the spec leaves no doubt: they all share a word."""
    spoken = [id_ for id_ in spoken_counters(system) if id_ != system.score]
    is_shared = spoken and set.intersection(*(set(system.counters[id_].words) for id_ in spoken))
    return tuple(spoken) if is_shared else ()


def amount_of(system: System, id_: str, number: Token | None, is_loss: bool) -> int | None:
    """«Штраф −2» adds 2 to a counter that only grows."""
    if number is None:
        return None
    falls = is_loss or (number.value < 0 and may_fall(system.counters[id_]))
    return -abs(number.value) if falls else abs(number.value)
