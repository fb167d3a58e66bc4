"""Gives a sentence's words their meanings in one fight, and so their classes in the grammar."""

from collections.abc import Sequence
from functools import lru_cache

from fightcheck.log.words.compounds import Piece, with_compounds
from fightcheck.log.words.index import Pattern
from fightcheck.log.words.roster import Mention
from fightcheck.log.words.scanner import Token, Words, as_step, is_initial
from fightcheck.log.words.spelling import ends_as
from fightcheck.log.words.vocabulary import Meaning, Vocabulary, general

# A word of the spec takes the type of the first of its roles here.
_TYPES = {
    "kind": "KIND",
    "counter": "COUNTER",
    "loss": "COUNTER",
    "again": "AGAIN",
    "attribute": "TRAIT",
    "label": "TRAIT",
    "option": "OPTION",
    "term": "TERM",
    "action": "ACTION",
    "result": "OUTCOME",
    "master": "MASTER",
}
_SELF_EVIDENT = frozenset(["COMMA", "SIGNED", "EQUALS", "PAIR", "DIE", "CODE"])
_NOMINATIVE = frozenset(["NAME", "NOMINATIVE", "UNDECLINED"])
_OBLIQUE = frozenset(["NAME", "OBLIQUE"])
_INSTRUMENTAL = frozenset(["NAME", "INSTRUMENTAL"])
_THROWN = ("NUMBER", "DIE", "CODE")
_PRONOUNS = ("SELF", "YOU", "PRONOUN", "OWNED")


def lex(words: Words, vocabulary: Vocabulary, mentions: Sequence[Mention]) -> list[Token]:
    """The longest reading wins at each word. A name wins a tie, and hides any word inside it."""
    keys = [word.key for word in words]
    names = {mention.at: mention for mention in mentions}
    tokens: list[Token] = []
    pieces: list[Piece] = []
    at = 0
    ends = iter([*sorted(names), len(words)])
    reach: list[str] = []
    while at < len(words):
        while len(reach) <= at:
            reach = keys[: next(ends)]
        token, length = _meant(words, reach, at, vocabulary)
        if (name := names.get(at)) and _is_name(name.length, token, length, tokens):
            token, length = _name(words, name, tokens), name.length
        elif vocabulary.compounds and vocabulary.starting(keys[at]):
            inner = (vocabulary.matches(keys, index) for index in range(at, at + length))
            pieces += [(match.pattern, len(tokens)) for matches in inner for match in matches]
        tokens.append(token)
        at += length
    if len(pieces) > 1:
        tokens = with_compounds(tokens, pieces, vocabulary)
    return _with_opening(tokens)


def _meant(words: Words, keys: list[str], at: int, vocabulary: Vocabulary) -> tuple[Token, int]:
    """The word or phrase that starts here, with its general classes and the spec's."""
    token, length = words[at], 1
    if "WHOLE_NAME" in token.classes or token.type in _SELF_EVIDENT:
        return token, length
    for match in general().phrases(keys, at):
        size = len(match.pattern)
        if token.depth == words[at + size - 1].depth:
            classes = frozenset(meaning.terminal for meaning in match.meanings)
            token, length = _joined(words, at, size, match.meanings[0].id, classes), size
            break
    matches = vocabulary.matches(keys, at)
    if matches:
        matches = [one for one in matches if one.meanings and _is_unbroken(words, at, one.pattern)]
    if matches and (longest := len(matches[0].pattern)) >= length:
        meanings = tuple(m for one in matches if len(one.pattern) == longest for m in one.meanings)
        if longest > length:
            token, length = _joined(words, at, longest, "WORD", frozenset()), longest
    elif len(token.key) == 1 and is_initial(words, at):
        meanings = vocabulary.initial(token.key)
    elif token.type == "WORD" and at + 1 < len(words) and words[at + 1].type in _THROWN:
        meanings = vocabulary.misspelled(token.key)
    else:
        meanings = ()
    return _classified(token, meanings, vocabulary), length


def _is_unbroken(words: Words, at: int, pattern: Pattern) -> bool:
    return not any(":" in word.lead for word in words[at + 1 : at + len(pattern)])


def _classified(token: Token, meanings: tuple[Meaning, ...], vocabulary: Vocabulary) -> Token:
    key, text, value = token.key, token.text, token.value
    if not (found := _classes(token.type, key, text, value, token.classes, meanings, vocabulary)):
        return token
    (type_, classes), place = found, (token.start, token.end, token.lead, token.depth)
    return Token(type_, key, text, *place, value, classes, meanings, token.oblique)


@lru_cache(maxsize=20_000)
def _classes(
    type_: str,
    key: str,
    text: str,
    value: int,
    general_classes: frozenset[str],
    meanings: tuple[Meaning, ...],
    vocabulary: Vocabulary,
) -> tuple[str, frozenset[str]] | None:
    """A word's type and classes, if the spec, its ending or its capital gives it any."""
    roles = {meaning.role for meaning in meanings}
    type_ = next((type_ for role, type_ in _TYPES.items() if role in roles), type_)
    classes = {meaning.terminal for meaning in meanings}
    classes |= general_classes - {"WORD", "FILLER"} if roles else general_classes
    if type_ == "WORD" and text.istitle() and not ends_as("first_person", key):
        classes.add("STRANGER")
    if type_ in _PRONOUNS and classes.isdisjoint(["NOMINATIVE", "INSTRUMENTAL"]):
        classes.add("OBLIQUE")
    if "COUNTER" in classes and ends_as("active", text):
        classes = classes - {"COUNTER"} | {"WOUNDS"}
    if "COUNTER" in classes and _is_any_hurt(meanings, vocabulary):
        classes.add("ANY_HURT")
    classes.update(_by_ending(type_, key, text, classes))
    if type_ == "NUMBER" and value > vocabulary.sides:
        classes.add("OFF_THE_DIE")
    if vocabulary.done_with(key):
        classes.add("THING")
    if vocabulary.has_targets and not classes.isdisjoint(["VERSUS", "COMPARE", "OUT_OF", "VBAR"]):
        classes.add("AGAINST")
    return None if classes == general_classes else (type_, frozenset(classes))


def _by_ending(type_: str, key: str, text: str, classes: set[str]) -> list[str]:
    return [
        added
        for added, applies, endings in (
            ("NTH_ROUND", type_ == "ORDINAL", ["locative"]),
            ("OUT_VERB", type_ == "OUT", ["active"]),
            ("KIND_VERB", "KIND" in classes, ["verb", "first_person"]),
            ("ADJECTIVE", type_ in ("COUNTER", "TIE") and " " not in text, ["adjective"]),
            ("VERB", type_ in ("WORD", "UNIT"), ["verb"]),
            ("OWN_DEED", "ACTION" in classes, ["first_person"]),
        )
        if applies and any(ends_as(ending, key) for ending in endings)
    ]


def _is_any_hurt(meanings: Sequence[Meaning], vocabulary: Vocabulary) -> bool:
    """Whether a word stands for all that a blow may do, as «ранение» does and «лёгкое» does not."""
    return {m.id for m in meanings if m.terminal == "COUNTER"} >= vocabulary.hurts


def _joined(words: Words, at: int, length: int, type_: str, classes: frozenset[str]) -> Token:
    first, last = words[at], words[at + length - 1]
    text = " ".join([word.text for word in words[at : at + length]])
    return Token(type_, first.key, text, first.start, last.end, first.lead, first.depth, 0, classes)


def _name(words: Words, mention: Mention, before: list[Token]) -> Token:
    """A name with one form for every case is shown to be an object by a verb before it."""
    name = _joined(words, mention.at, mention.length, "NAME", frozenset())
    is_after_verb = bool(before) and not name.lead and ends_as("governing", before[-1].key)
    name.key = mention.fighter
    name.oblique = mention.oblique or (is_after_verb and ends_as("undeclined", name.text))
    if not name.oblique:
        name.classes = _NOMINATIVE
    elif not ends_as("instrumental", name.text):
        name.classes = _OBLIQUE
    elif ends_as("not_only_instrumental", name.text):
        name.classes = _INSTRUMENTAL | _OBLIQUE
    else:
        name.classes = _INSTRUMENTAL
    return name


def _is_name(name_length: int, rival: Token, length: int, before: list[Token]) -> bool:
    """A name that is also a word of the spec is that word in «Тень (воитель)» and «+3 Сила»."""
    if len(rival.key) == name_length == 1 and (rival.meanings or rival.type == "FILLER"):
        return False
    if name_length != length or not rival.meanings or not before:
        return name_length >= length
    if rival.depth:
        is_next = [token.type for token in before[-3:]] == ["EQUALS", "NUMBER", "COMMA"]
        is_for = "BEHIND" in before[-1].classes and before[-1].lead == "("
        is_late = before[-1].type in ("NUMBER", "CODE") and rival.type != "TRAIT"
        return is_next or is_for or is_late
    is_counted = before[-1].type == "NUMBER" and rival.text.islower()
    return not (rival.type == "TRAIT" and (is_counted or before[-1].type == "SIGNED"))


def _with_opening(tokens: list[Token]) -> list[Token]:
    """A sentence may open with its speaker, «Тень: …», or with its number, «2: Тень 5+3=8»."""
    types = [token.type for token in tokens]
    if types[:1] == ["NAME"] and tokens[1:] and ":" in tokens[1].lead and not tokens[0].oblique:
        tokens[0] = tokens[0].with_classes(tokens[0].classes | {"SPEAKER"})
    if types[:3] == ["NUMBER", "BAR", "NAME"] and tokens[1].text == "/" and "EQUALS" in types:
        tokens[0] = as_step(tokens[0])
    is_rolled = "EQUALS" in types or "TOTAL" in types or types[2:4] == ["NUMBER", "SIGNED"]
    if types[:2] == ["NUMBER", "NAME"] and is_rolled and types[-1] != "NAME":
        is_numbered = tokens[0].text.isdecimal() or ":" in tokens[1].lead
        if is_numbered and types[2] not in ("COMMA", "VERSUS"):
            tokens[0] = as_step(tokens[0])
    return tokens
