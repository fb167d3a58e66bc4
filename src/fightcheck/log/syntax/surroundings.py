"""What stands next to a token, as classes that make some of its roles dearer or possible.

grammar/costs.yaml says what each of these classes does.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from fightcheck.log.syntax.costs import Classes

_VERBS = ("WORD", "TAKE", "THROW", "FILLER", "SO")
_LABELS = ("LABEL", "BONUS", "FROM", "BEHIND")
_LONGEST_REMARK = 6


class Form(NamedTuple):
    """All that the grammar sees of a token."""

    type: str
    classes: Classes
    lead: str
    depth: int
    is_letters: bool

    @property
    def is_word(self) -> bool:
        return self.is_letters and self.type != "DIE"


def surroundings(tokens: Sequence[Form], at: int) -> tuple[str, ...]:
    token = tokens[at]
    found = [*_own(token)]
    if at:
        found += _after(tokens[at - 1], token)
    if at + 1 < len(tokens):
        found += _before(tokens, at)
    if token.type == "NUMBER" and token.depth and _is_in_remark(tokens, at):
        found.append("IN_REMARK")
    return tuple(found)


def _own(token: Form) -> Iterator[str]:
    if ":" in token.lead:
        yield "AFTER_COLON"
    if ")" in token.lead:
        yield "AFTER_BRACKET"
    if token.type == "WORD" and token.lead.endswith(("«", '"')):
        yield "QUOTED"
    if token.type == "NUMBER" and token.lead.endswith("("):
        yield "OPENS_BRACKET"
    if token.depth and "COUNTER" in token.classes:
        yield "CARRIED"
    if not token.depth and "OPTION" in token.classes:
        yield "TITLING"


def _after(before: Form, token: Form) -> Iterator[str]:
    if "ADJECTIVE" in token.classes and "NEVER" in before.classes:
        yield "NEGATED"
    if before.classes >= {"FILLER", "PREPOSITION"}:
        yield "AFTER_PREPOSITION"
    if before.type == "TAKE" and token.type == "COUNTER":
        yield "AFTER_TAKE"
    yield from _after_link(before, token)


def _after_link(before: Form, token: Form) -> Iterator[str]:
    is_verb = before.is_word and before.type in _VERBS and "IS" not in before.classes
    if before.type == "AND":
        yield "AFTER_AND" if token.type == "NUMBER" else "AFTER_PAUSE"
    elif before.type in ("COMMA", "BAR"):
        yield "AFTER_PAUSE"
    elif before.type == "EQUALS":
        yield "AFTER_EQUALS"
    elif before.type == "PLUS":
        yield "AFTER_PLUS"
    elif "FROM" in before.classes:
        yield "AFTER_FROM"
    elif before.type == "AT" and token.type == "NAME":
        yield "AFTER_AT"
    elif "KIND_VERB" in before.classes and token.type == "KIND" and not token.lead:
        yield "AFTER_KIND_VERB"
    elif is_verb or before.type == "NOT":
        yield "AFTER_VERB"
    elif token.type == "EQUALS" and (before.is_word or before.type == "DIE"):
        yield "NAMING"


def _before(tokens: Sequence[Form], at: int) -> Iterator[str]:
    token, after = tokens[at : at + 2]
    is_paused = after.type in ("COMMA", "AND") or after.lead.startswith(")")
    if token.type == "NUMBER":
        yield from _number_before(tokens, at)
    elif is_paused and (token.type in ("KIND", "EVERYONE") or "THING" in token.classes):
        yield "BEFORE_PAUSE"
    elif token.type in ("COMMA", "AND") and token.lead.endswith(")"):
        if after.type not in ("SIGNED", "TOTAL"):
            yield "PAUSE_AFTER_BRACKET"
    elif token.type == "EQUALS" and after.type == "NAME" and _points_at_name(tokens, at):
        yield "POINTER"
    elif token.type == "COUNTER" and "BECOMES" in after.classes:
        yield "BEFORE_BECOMES"
    elif "ADJECTIVE" in token.classes and _may_be_noun(after):
        yield "BEFORE_NOUN"


def _may_be_noun(word: Form) -> bool:
    return word.type in ("WORD", "UNIT") and not (word.lead or "VERB" in word.classes)


def _number_before(tokens: Sequence[Form], at: int) -> Iterator[str]:
    number, after = tokens[at : at + 2]
    if after.lead:
        if at and tokens[at - 1].type not in ("ROUND", "COUNTER"):
            yield "SET_OFF"
    elif after.type == "SIGNED" and "LONG_DASH" not in after.classes:
        yield "BEFORE_ADDEND"
    elif after.is_word:
        yield "BEFORE_WORD"
        if not after.classes.isdisjoint(_LABELS):
            yield "BEFORE_LABEL"
        if after.type in ("UNIT", "VERSUS"):
            yield f"BEFORE_{after.type}"
        if number.is_word and "COUNTED" in after.classes:
            yield "BEFORE_COUNTED"


def _points_at_name(tokens: Sequence[Form], at: int) -> bool:
    """An arrow from the rolls to a name that nothing but a score follows."""
    is_from_rolls = not at or not tokens[at - 1].is_word
    return is_from_rolls and all(token.type in ("PAIR", "COMMA") for token in tokens[at + 2 :])


def _is_in_remark(tokens: Sequence[Form], at: int) -> bool:
    """Words in brackets in the middle of a sum only explain the addend before them."""
    head = list(takewhile(lambda token: token.depth, tokens[at::-1][:_LONGEST_REMARK]))
    tail = list(takewhile(lambda token: token.depth, tokens[at + 1 : at + _LONGEST_REMARK]))
    start, end = at - len(head), at + len(tail) + 1
    is_in_sum = start >= 0 and end < len(tokens) and tokens[start].type == "SIGNED"
    if not is_in_sum or tokens[end].type not in ("EQUALS", "SIGNED"):
        return False
    types = {token.type for token in (*head, *tail)}
    return len(types) > 1 and types.isdisjoint(["SIGNED", "EQUALS", "AGAIN", "PLUS", "TOTAL"])
