"""Recognises a line-up, «Тень и Клык против Лиса», before any name is known."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck.log.syntax.automaton import LINE_UPS
from fightcheck.log.syntax.phrases import Phrase, parse
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.scanner import Token, explains_total, holds_total
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.vocabulary import Vocabulary

_ANNOUNCING = frozenset(["FIGHT", "ROSTER", "AGREE"])
_JOINERS = frozenset(["AND", "COMMA", "PLUS", "WITH", "BAR"])
_NEVER_NAMES = (
    _ANNOUNCING
    | _JOINERS
    | {"NUMBER", "SELF", "TITLE", "VERSUS", "ROUND", "IN", "OWNER", "FOR", "AT"}
)
_CUTS = frozenset(["VERSUS", "CROSS"])
_LINKS = _CUTS | {"GOVERNS", "AND", "COMMA", "PLUS", "WITH", "VBAR", "TITLE", "CALLED"}
_IN_NAMES = ("NAME_START", "NAME_END")
_SHORT = 12
_SHORTEST_TITLE = 3
_NOT_IN_LINE_UPS = frozenset(["CODE", "EQUALS", "THROW", "IF", "JOIN"])
_NOT_IN_LISTS = frozenset(["WIN", "LOSE", "LEAVE", "NOT", "HEDGE", "INTENT"])
_LONGEST_NAME = 4
_LONGEST_LINE_UP = 1000


class Slot(NamedTuple):
    """The words that hold one fighter's name, perhaps with a rank beside it."""

    sentence: Sentence
    words: tuple[Token, ...]
    side: int | None
    declined: bool
    """The grammar of the phrase puts the name in an oblique case."""
    player: str = ""
    """The words in brackets after the name, which may be an author's."""


class LineUp(NamedTuple):
    """`sure` when it cannot be a phrase of the story, even if nobody in it ever rolls."""

    sentence: Sentence
    slots: tuple[Slot, ...]
    sure: bool
    by_sheets: bool = False
    is_list: bool = False
    """No word sets its names against each other, so a pair is only taken for foes."""


def find_line_up(sentence: Sentence, vocabulary: Vocabulary) -> LineUp | None:
    types, words = sentence.types, sentence.words
    is_announced = not types.isdisjoint(_ANNOUNCING) or sentence.post is None
    is_crossed = any("CROSS" in word.classes for word in words) if "ORDINAL" in types else False
    if not (is_announced or is_crossed or "VERSUS" in types) or len(words) > _LONGEST_LINE_UP:
        return None
    if not (is_crossed or "VERSUS" in types or types.isdisjoint(_NOT_IN_LISTS)):
        return None
    is_rolled = "SIGNED" in types and (holds_total(words) or explains_total(words))
    if is_rolled or not types.isdisjoint(_NOT_IN_LINE_UPS):
        return None
    lexed = lex(words, vocabulary, ())
    tokens = _after_title(lexed)
    phrases = parse(_with_roles(tokens), "opening", LINE_UPS)
    phrase = max(phrases, key=lambda one: (one.rule == "line_up", len(one.tokens)), default=None)
    is_described = any(token.depth and token.type == "OPTION" for token in lexed)
    if phrase is None or (not is_described and _compares_totals(tokens, phrase)):
        return None
    names = [
        [_written(words, name) for name in side.within("name")] for side in phrase.within("side")
    ]
    opening = max((at for at in range(phrase.first + 1) if tokens[at].lead), default=0)
    spare = sum(t.type == "WORD" for t in tokens[opening:]) - sum(
        t.type == "WORD" for t in phrase.tokens
    )
    if any(len(name) > _LONGEST_NAME + 1 for side in names for name in side):
        return None
    if phrase.rule != "line_up":
        listed = [name for side in names for name in side]
        is_listed = is_announced and spare <= 2 and types.isdisjoint([*_NOT_IN_LISTS, "VERSUS"])
        return _listed(sentence, listed) if is_listed and listed[1:] else None
    cuts = [False, *("GOVERNS" in cut.classes for cut in phrase.all("VERSUS", "CROSS"))]
    slots = [
        Slot(sentence, name, side, declined)
        for side, (own, declined) in enumerate(zip(names, cuts, strict=True))
        for name in own
    ]
    has_sheets = any(word.depth and word.type in ("NUMBER", "SIGNED") for word in words)
    has_capitals = all(slot.words[0].text[0].isupper() for slot in slots)
    is_sure = has_sheets or (not spare and (is_announced or has_capitals))
    return LineUp(sentence, tuple(slots), is_sure)


def _after_title(tokens: Sequence[Token]) -> list[Token]:
    """Drops the sheets in brackets, and a title before the first name."""
    outside = [token for token in tokens if not token.depth]
    end = next((at for at, t in enumerate(outside) if t.classes & _CUTS), len(outside))
    start = 0
    for at, token in enumerate(outside[:end]):
        if token.type in _ANNOUNCING and at + 1 < end:
            start = at + 1
        elif _ends_title(outside, at, is_announced=start > 0):
            start = at
    return outside[start:]


def _ends_title(tokens: Sequence[Token], at: int, is_announced: bool) -> bool:
    """A title ends with a colon or, if its line end is lost, with its capitals."""
    token, before = tokens[at], tokens[max(0, at - _SHORTEST_TITLE) : at]
    if ":" in token.lead:
        return is_announced or token.text[0].isupper()
    capitals = sum(word.text.isupper() for word in before)
    return capitals == _SHORTEST_TITLE and token.text.istitle()


def _with_roles(tokens: Sequence[Token]) -> list[Token]:
    """Says of each word whether it may start a name or go on with one."""
    has_capitals = any(t.text[0].isupper() and t.type not in _NEVER_NAMES for t in tokens)
    roles: list[Token] = []
    for at, token in enumerate(tokens):
        is_near = not token.lead.strip('"«*') or tokens[at - 1].end + 1 == token.start
        goes_on = is_near and bool(roles) and not roles[-1].classes.isdisjoint(_IN_NAMES)
        is_name = _may_be_name(tokens, at, has_capitals)
        if goes_on and (is_name or "PARTICLE" in token.classes or _numbers(tokens, at)):
            classes = {"NAME_END"} | ({"WORD"} if not has_capitals else set())
        elif is_name and _may_start(tokens, at):
            classes = {"NAME_START"} | ({"WORD"} if not has_capitals else set())
        elif token.type == "ORDINAL" and tokens[at - 1].type == "TRAIT":
            classes = {"WORD"}
        else:
            classes = set(token.classes & _LINKS) or {"WORD"}
        roles.append(token.with_classes(frozenset(classes)))
    return roles


def _may_start(tokens: Sequence[Token], at: int) -> bool:
    """A place is no fighter («у Камней»), nor is a rank that describes one («Тень, воитель»)."""
    token, before = tokens[at], tokens[max(0, at - 2) : at]
    if before and not token.lead and before[-1].type in ("IN", "AT", "OWNER", "FOR"):
        return False
    is_joined = any(t.classes & _CUTS or t.type == "AND" for t in before)
    return (
        not token.meanings
        or not before
        or is_joined
        or (token.type == "OPTION" and token.text.istitle())
    )


def _may_be_name(tokens: Sequence[Token], at: int, has_capitals: bool) -> bool:
    token = tokens[at]
    if token.type == "OPTION" and not token.ids("label"):
        return not any(isinstance(meaning.value, bool) for meaning in token.meanings)
    if not token.is_word or token.type in _NEVER_NAMES or "CROSS" in token.classes:
        return False
    if "WHOLE_NAME" in token.classes or not has_capitals:
        return token.type == "WORD"
    is_opening = at == 0 and token.type != "WORD" and not token.meanings
    is_alone = all(t.classes & _LINKS or t.text.istitle() or t.lead for t in tokens[1:2])
    return token.text[0].isupper() and (not is_opening or (is_alone and token.type != "FILLER"))


def _numbers(tokens: Sequence[Token], at: int) -> bool:
    """«Воитель 1» and «Воитель 2» are told apart by their numbers."""
    name, number = tokens[at - 1 : at + 1]
    has_namesake = sum(other.key == name.key for other in tokens[:_SHORT]) > 1
    is_generic = name.type in ("OPTION", "HEADING") or has_namesake
    return number.type == "NUMBER" and number.value < 10 and is_generic and not number.is_word


def _written(words: Sequence[Token], name: Phrase) -> tuple[Token, ...]:
    start, end = name.tokens[0].start, name.tokens[-1].end
    return tuple(word for word in words if start <= word.start < end)


def _compares_totals(tokens: Sequence[Token], phrase: Phrase) -> bool:
    """«Тень 10 против Когтя 7» and «атака Жана против защиты Поля» compare rolls."""
    for name in phrase.within("name"):
        after = tokens[name.last + 1 : name.last + 3]
        is_number = bool(after) and after[0].type in ("NUMBER", "PAIR") and not after[0].is_word
        if is_number and not any(t.is_word and t.type != "VERSUS" for t in after[1:]):
            return True
        if name.tokens[0].ids("kind") and name.tokens[1:]:
            return True
    return any(token.type == "PRONOUN" for token in tokens[: phrase.last])


def _listed(sentence: Sentence, names: Sequence[tuple[Token, ...]]) -> LineUp:
    """A list is never sure, and gives sides only for a pair."""
    declined = any("GOVERNS" in word.classes and not word.depth for word in sentence.words)
    sides = range(2) if len(names) == 2 else [None] * len(names)
    slots = (Slot(sentence, name, side, declined) for name, side in zip(names, sides, strict=True))
    return LineUp(sentence, tuple(slots), sure=False, is_list=True)
