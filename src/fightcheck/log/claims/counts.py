"""Which counters a sentence's words speak of, and what moves them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_adjective
from fightcheck.rules.model import System, nested

MOST_POINTS = 5
"""A number above this is likelier a roll than a score."""


def counters_of(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The counters that all the words allow: «ранение лёгкое» is the light one."""
    lists = [ids for token in tokens if (ids := token.ids("counter") + token.ids("loss"))]
    return tuple(dict.fromkeys(id_ for id_ in lists[0] if all(id_ in ids for ids in lists)))


def hurts_of(system: System) -> tuple[str, ...]:
    """The counters that a blow moves, if the spec leaves no doubt: they all share a word."""
    spoken = [counter for counter in system.counters.values() if counter.words]
    is_shared = spoken and set.intersection(*(set(counter.words) for counter in spoken))
    return tuple(counter.id for counter in spoken) if is_shared else ()


@lru_cache(maxsize=16)
def opposed_rolls(system: System) -> tuple[str, ...]:
    """The blow and the guard, if the rules have a fighter make just these two together."""
    return next((step.roll for step in nested(system.round) if len(step.roll) == 2), ())


def may_recall(reading: Reading) -> bool:
    """«У Поля среднее» and «среднее ранение, −5» may speak of a wound that he already had."""
    is_told = reading.has("OWNER", "SIGNED", "REMAIN", "WITH", "WORD")
    return is_told and not reading.has("TAKE", "DEAL", "VERSUS", "COMPARE")


def is_of_whole_fight(reading: Reading) -> bool:
    """«Пока ничья», «одна ничья» and «поровну, 1:1» are not about the last round."""
    is_counted = any(
        a.is_word and (a.type, b.type) == ("NUMBER", "TIE") for a, b in pairwise(reading.tokens)
    )
    is_level = any(t.type == "PAIR" and len({*t.key.split(":")}) == 1 for t in reading.tokens)
    return is_counted or is_level or reading.sentence.words[0].key == "пока"


def is_reckoned(reading: Reading) -> bool:
    """«Среднее → лёгкое» and «лёгкое вместо среднего» work out one wound, and are not two."""
    said = {counters_of(part.tokens) for part in reading.parts if part.rule == "count"}
    names = {token.key for token in reading.tokens if token.type == "NAME"}
    is_listed = reading.has("AND", "NUMBER", "EVERYONE") and not reading.has(
        "WORD", "EQUALS", "KIND"
    )
    return sum(len(counters) == 1 for counters in said) > 1 and len(names) < 2 and not is_listed


def is_epithet(clause: Clause, part: Part) -> bool:
    """Whether a word is only an adjective of the next one: «среднего роста», «ничья земля»."""
    at = clause.parts.index(part) + 1
    return at < len(clause.parts) and qualifies(part.tokens[-1], clause.parts[at].tokens[0])


def qualifies(word: Token, following: Token) -> bool:
    is_adjacent = following.start == word.end + 1 and following.type in ("WORD", "KIND", "TRAIT")
    key = word.text.lower()
    return is_adjacent and (is_adjective(key) or (" " not in key and key.endswith(("ком", "нем"))))
