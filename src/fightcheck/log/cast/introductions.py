"""Fighters whom no «против» joins, known by their sheets: «Мадлен (человек, сила 4) ловит …»."""

from collections.abc import Iterator, Sequence

from fightcheck.log.cast.lineup import LineUp, Slot
from fightcheck.log.syntax.automaton import INTRODUCTIONS
from fightcheck.log.syntax.phrases import parse
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.vocabulary import Vocabulary

_OF_SHEETS = frozenset(["OPTION", "TRAIT", "SIGNED"])
_LONGEST_NAME = 4
_LONGEST_SENTENCE = 80


def introduced(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> LineUp | None:
    """The line-up that starts at the first sentence, if that and the rest give two sheets."""
    slots: dict[str, Slot] = {}
    for at, sentence in enumerate(sentences):
        below = sentences[at + 1].words[:4] if at + 1 < len(sentences) else ()
        for slot in _owners(sentence, below, vocabulary):
            slots.setdefault(slot.words[-1].key, slot)
        if not slots:
            return None
    found = list(slots.values())
    sides = _sides(found)
    sided = (slot._replace(side=side) for slot, side in zip(found, sides, strict=True))
    is_list = len(found) == 2 or None in sides
    return LineUp(sentences[0], tuple(sided), False, True, is_list) if found[1:] else None


def _sides(slots: Sequence[Slot]) -> Sequence[int | None]:
    """Two are foes. More are parted by being on two lines."""
    lines = [slot.sentence.line for slot in slots]
    is_parted = len(set(lines)) == 2
    return [0, 1] if len(slots) == 2 else [int(n != lines[0]) if is_parted else None for n in lines]


def _owners(sentence: Sentence, below: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Slot]:
    """The names that a sheet follows, in the sentence or at the start of the next."""
    words = sentence.words[:_LONGEST_SENTENCE]
    own, next_line = lex(words, vocabulary, ()), lex(tuple(below), vocabulary, ())
    if all(token.type not in _OF_SHEETS for token in (*own, *next_line)):
        return
    has_capitals = any(word.text[0].isupper() for word in words)
    tokens = [_with_roles(own, at, has_capitals) for at in range(len(own))]
    tokens += [t.with_classes(t.classes | {f"{t.type}_BELOW"}) for t in next_line]
    for phrase in parse(tokens, "opening", INTRODUCTIONS):
        (name,), player = phrase.within("name"), phrase.all("PLAYER")
        first = max(name.first, name.last + 1 - _LONGEST_NAME)
        is_governed = first > 0 and "PREPOSITION" in own[first - 1].classes and not own[first].lead
        written = (word for word in words if own[first].start <= word.start < own[name.last].end)
        credit = sentence.line.text[player[0].start : player[-1].end] if player else ""
        yield Slot(sentence, tuple(written), None, is_governed, credit)


def _with_roles(tokens: Sequence[Token], at: int, has_capitals: bool) -> Token:
    """Says whether a word may be in a name. So may one of a sheet: «Луна, воительница»."""
    token, after = tokens[at], tokens[min(at + 1, len(tokens) - 1)]
    is_parted = after.lead == "(" or (after.type == "COMMA" and token.type != "OPTION")
    is_namesake = token.type in ("TRAIT", "UNIT", "OPTION") and token.text.istitle() and is_parted
    is_outside = not token.depth or (at > 0 and tokens[at - 1].type == "SELF")
    is_unknown = token.type == "WORD" and token.text[0].isupper() >= has_capitals
    if (is_unknown or is_namesake) and is_outside and len(token.key) > 1:
        roles = ["NAME_START", "NAME_END"] if has_capitals and token.lead in "-" else ["NAME_START"]
        return token.with_classes(frozenset(roles))
    is_credit = token.depth and token.type == "WORD"
    return token.with_classes(token.classes | {"PLAYER"}) if is_credit else token
