"""Which counters a sentence's words speak of."""

from collections.abc import Sequence

from fightcheck.log.clauses import Clause
from fightcheck.log.parts import Part
from fightcheck.log.reading import Reading
from fightcheck.log.scanner import Token
from fightcheck.log.spelling import is_adjective
from fightcheck.rules.model import System


def counters_of(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The counters that all the words allow: «ранение лёгкое» is the light one."""
    lists = [ids for token in tokens if (ids := token.ids("counter") + token.ids("loss"))]
    return tuple(dict.fromkeys(id_ for id_ in lists[0] if all(id_ in ids for ids in lists)))


def hurts_of(system: System) -> tuple[str, ...]:
    """The counters that a blow moves, if the spec leaves no doubt: they all share a word."""
    spoken = [counter for counter in system.counters.values() if counter.words]
    is_shared = spoken and set.intersection(*(set(counter.words) for counter in spoken))
    return tuple(counter.id for counter in spoken) if is_shared else ()


def may_recall(reading: Reading) -> bool:
    """«У Поля среднее» and «среднее ранение, −5» may speak of a wound that he already had."""
    return reading.has("OWNER", "SIGNED", "REMAIN") and not reading.has("TAKE", "DEAL", "VERSUS")


def is_epithet(clause: Clause, part: Part) -> bool:
    """Whether a word is only an adjective of the next one: «среднего роста», «ничья земля»."""
    at = clause.parts.index(part) + 1
    return at < len(clause.parts) and qualifies(part.tokens[-1], clause.parts[at].tokens[0])


def qualifies(word: Token, following: Token) -> bool:
    is_adjacent = following.start == word.end + 1 and following.type in ("WORD", "KIND", "TRAIT")
    return is_adjacent and is_adjective(word.text.lower())
