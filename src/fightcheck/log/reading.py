"""A sentence read with one fight's words and names, and its division into clauses."""

from collections.abc import Sequence
from dataclasses import dataclass

from fightcheck.log.lexer import lex
from fightcheck.log.parts import Part
from fightcheck.log.roster import Roster
from fightcheck.log.scanner import Token
from fightcheck.log.sentences import Sentence
from fightcheck.log.vocabulary import Vocabulary

VALUES = frozenset(["dice", "code", "face", "sum", "number", "addend", "total"])
"""The parts that carry a roll's numbers."""
_TELLING = frozenset(
    "NUMBER SIGNED PAIR DIE CODE STEP ROUND WIN WINNER LOSE TIE OUT JOIN LEAVE FIGHT".split()
)
_SHORT = 12


@dataclass(slots=True)
class Reading:
    """`unknown` counts the words that mean nothing here, and so tells story from record."""

    sentence: Sentence
    tokens: list[Token]
    types: frozenset[str]
    unknown: int


def reading_of(sentence: Sentence, tokens: list[Token]) -> Reading:
    types = [token.type for token in tokens]
    return Reading(sentence, tokens, frozenset(types), types.count("WORD"))


def read(sentence: Sentence, vocabulary: Vocabulary, roster: Roster) -> Reading:
    """A long sentence with no number and no telling word is story: it gets no tokens."""
    words = sentence.words
    if len(words) > _SHORT and sentence.types.isdisjoint(_TELLING):
        starts = (match for word in words for match in vocabulary.starting(word.key))
        if all(match.meanings and match.meanings[0].role != "action" for match in starts):
            return Reading(sentence, [], frozenset(), len(words))
    return reading_of(sentence, lex(words, vocabulary, roster))


class Clause:
    """Parts between commas that speak of one thing. A `hedged` one states no fact."""

    __slots__ = ("hedged", "parts", "rules", "tokens", "types")

    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        self.rules = {part.rule for part in parts}
        self.tokens = [token for part in parts for token in part.tokens]
        self.types = {token.type for token in self.tokens}
        self.hedged = False

    @property
    def unknown(self) -> int:
        return sum(token.type == "WORD" for token in self.tokens)

    def of(self, rule: str) -> list[Part]:
        return [part for part in self.parts if part.rule == rule]


def clauses_of(parts: Sequence[Part], types: frozenset[str]) -> list[Clause]:
    groups: list[list[Part]] = [[]]
    valued = claimed = named = False
    for at, part in enumerate(parts):
        rule = part.rule
        if rule == "pause" and (part.type != "AND" or valued):
            ends = not _lists_names(parts, at, groups[-1], claimed)
        else:
            ends = (valued or claimed) and _turns(parts, at, valued, claimed, named)
        if ends:
            groups.append([])
            valued = claimed = named = False
        if not (ends and rule == "pause"):
            groups[-1].append(part)
        claimed = claimed or rule == "claim" or rule == "count"
        valued = valued or (rule in VALUES and not claimed)
        named = named or (rule == "who" and not claimed)
    clauses = [Clause(group) for group in groups if group]
    if not types.isdisjoint(("IF", "HEDGE", "QUERY")):
        _mark_hedged(clauses, "IF" in types)
    return clauses


def _lists_names(parts: Sequence[Part], at: int, before: list[Part], claimed: bool) -> bool:
    """The comma of «Тень, Клык и Ива побеждают» or of «победители: Тень, Клык»."""
    if not before or before[-1].type != "NAME" or at + 1 == len(parts):
        return False
    if parts[at + 1].type != "NAME" or parts[at].type == "BAR":
        return False
    if claimed:
        return at + 2 == len(parts) or parts[at + 2].rule == "pause"
    return all(part.rule in ("who", "pause") for part in before)


def _turns(parts: Sequence[Part], at: int, valued: bool, claimed: bool, named: bool) -> bool:
    """Whether a new clause starts with no comma: «Тень 7+3=10 Коготь 5+3=8 ничья»."""
    part = parts[at]
    following = parts[at + 1].rule if at + 1 < len(parts) else "pause"
    if part.rule in ("claim", "count", "versus"):
        return valued
    if part.rule == "purpose":
        return claimed and following in ("sum", "code", "dice")
    if part.rule != "who" or part.type in ("AT", "FAVOUR") or following == "pause":
        return False
    if valued:
        return following != "purpose" or at + 2 < len(parts)
    return following in ("sum", "code") or (
        named and part.type == "NAME" and not part.tokens[0].oblique and following != "pair"
    )


def _mark_hedged(clauses: list[Clause], conditional: bool) -> None:
    """«Если» makes a whole sentence no fact; «чтобы» and the like, the rest of it."""
    hedged = conditional
    for clause in clauses:
        hedged = hedged or "HEDGE" in clause.types
        clause.hedged = hedged or "QUERY" in clause.types
