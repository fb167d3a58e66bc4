"""Gives a sentence's words their meanings in one fight: the token types of grammar/log.lark."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from fightcheck.log.words.clauses import TURNING
from fightcheck.log.words.numbers import settle_numbers
from fightcheck.log.words.roster import Mention
from fightcheck.log.words.scanner import Token, Words, is_initial
from fightcheck.log.words.vocabulary import Compound, Match, Meaning, Vocabulary, general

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
}
_SKIPPED = frozenset(["FILLER", "IN", "TITLE", "SO"])
_COMPOUND_REACH = 4
_NO_OBJECT_ENDINGS = ("й", "ую", "юю", "ое", "ее", "ые", "ие", "х", "о", "м", "ми", "ью")
"""Those of adjectives, adverbs and the instrumental case."""
_Piece = tuple[tuple[str, ...], int]


def lex(words: Words, vocabulary: Vocabulary, mentions: Sequence[Mention]) -> list[Token]:
    """The longest reading wins at each word; on a tie a name, then the spec's word."""
    keys = [word.key for word in words]
    names = {mention.at: mention for mention in mentions}
    tokens: list[Token] = []
    pieces: list[_Piece] = []
    phrases, terms, lead, at = general().starting, vocabulary.starting, "", 0
    while at < len(words):
        token, length = words[at], 1
        if (starting := phrases(token.key)) and len(starting[0].pattern) > 1:
            token, length = _general_phrase(words, keys, at)
        if terms(keys[at]):
            token, length = _spec_word(words, at, vocabulary.matches(keys, at), token, length)
            inner = (vocabulary.matches(keys, index) for index in range(at, at + length))
            pieces += [(match.pattern, len(tokens)) for matches in inner for match in matches]
        elif (
            len(token.key) == 1
            and is_initial(words, at)
            and (named := vocabulary.initial(token.key))
        ):
            token = replace(token, type="TRAIT", meanings=named)
        elif token.type == "WORD" and at not in names and _heads_number(words, at):
            token = (
                replace(token, type="KIND", meanings=m)
                if (m := vocabulary.misspelled(token.key))
                else token
            )
        if (name := names.get(at)) and _is_name(name.length, token, length, tokens):
            token, length = _joined(words, at, name.length, "NAME"), name.length
            token.key, token.oblique = name.fighter, name.oblique or _is_object(token, tokens)
        at += length
        if token.type == "SO" and tokens and tokens[-1].type == "COMMA":
            tokens[-1] = replace(tokens[-1], key=TURNING)
        if token.type in _SKIPPED or (token.type == "OWNED" and not _ends_clause(words, at)):
            lead = lead[-3:] + token.lead
        else:
            tokens.append(replace(token, lead=lead + token.lead) if lead else token)
            lead = ""
    if len(pieces) > 1 and vocabulary.compounds:
        tokens = _with_compounds(tokens, pieces, vocabulary)
    return settle_numbers(tokens)


def _is_object(name: Token, before: list[Token]) -> bool:
    """«Тьерри» has one form for every case, so in «атакую Тьерри» only the verb shows which."""
    is_after_verb = bool(before) and before[-1].key.endswith(("ать", "ять", "ить", "аю", "ую"))
    return is_after_verb and not name.lead and name.text.endswith(("и", "о", "э"))


def _heads_number(words: Words, at: int) -> bool:
    return at + 1 < len(words) and words[at + 1].type in ("NUMBER", "DIE", "CODE")


def _ends_clause(words: Words, at: int) -> bool:
    """«Раунд её» says whose it is, while the «её» of «её удар» changes nothing."""
    return at == len(words) or not words[at].is_word


def _joined(
    words: Words, at: int, length: int, kind: str, meanings: tuple[Meaning, ...] = ()
) -> Token:
    first, last = words[at], words[at + length - 1]
    text = first.text if length == 1 else " ".join(w.text for w in words[at : at + length])
    return Token(kind, first.key, text, first.start, last.end, first.lead, first.depth, 0, meanings)


def _general_phrase(words: Words, keys: list[str], at: int) -> tuple[Token, int]:
    for match in general().matches(keys, at):
        length = len(match.pattern)
        if length > 1 and words[at].depth == words[at + length - 1].depth:
            return _joined(words, at, length, match.meanings[0].id), length
    return words[at], 1


def _spec_word(
    words: Words, at: int, matches: list[Match], token: Token, length: int
) -> tuple[Token, int]:
    longest = max((len(match.pattern) for match in matches if match.meanings), default=0)
    if longest < length:
        return token, length
    best = [match for match in matches if len(match.pattern) == longest]
    meanings = tuple(meaning for match in best for meaning in match.meanings)
    kind = _type_of(meanings, token.type if longest == length else "WORD")
    return _joined(words, at, longest, kind, meanings), longest


def _type_of(meanings: tuple[Meaning, ...], otherwise: str) -> str:
    roles = {meaning.role for meaning in meanings}
    for role, kind in _TYPES.items():
        if role in roles:
            return kind
    return (
        "ACTION" if otherwise in ("WORD", "CONSENT", "USE") or otherwise in _SKIPPED else otherwise
    )


def _is_name(name_length: int, rival: Token, length: int, before: list[Token]) -> bool:
    """A name that is also a word of the spec is that word in «Тень (воитель)» and «+3 Сила»."""
    if len(rival.key) == length == 1 and (rival.meanings or rival.type == "FILLER"):
        return False
    if name_length != length or not rival.meanings or not before:
        return name_length >= length
    if rival.depth:
        is_next = [t.type for t in before[-3:]] == ["EQUALS", "NUMBER", "COMMA"]
        return (
            is_next
            or before[-1].type in ("NUMBER", "CODE")
            or before[-1].lead + before[-1].key == "(за"
        )
    return not (rival.type == "TRAIT" and before[-1].type == "SIGNED")


def _with_compounds(
    tokens: list[Token], pieces: list[_Piece], vocabulary: Vocabulary
) -> list[Token]:
    """Puts the meaning of each entry `a + b` on its first word, in place of that word's own."""
    for found in _by_clause(tokens, pieces):
        placed = ((compound, _places(compound, found)) for compound in vocabulary.compounds)
        complete = [(c, at) for c, at in placed if at and not _is_parted(tokens, min(at), max(at))]
        for compound, places in complete:
            for index in places:
                token = tokens[index]
                kept = tuple(m for m in token.meanings if m.role != compound.meaning.role)
                kind = "FILLER" if token.type in ("WORD", "USE") else token.type
                tokens[index] = replace(token, type=kind, meanings=kept)
        for compound, places in complete:
            index = min(places)
            meanings = (*tokens[index].meanings, compound.meaning)
            kind = _type_of(meanings, tokens[index].type)
            tokens[index] = replace(tokens[index], type=kind, meanings=meanings)
    return [token for token in tokens if token.type != "FILLER"]


def _places(compound: Compound, found: dict[tuple[str, ...], int]) -> set[int]:
    """Where an entry's pieces stand, if they are all there and close together."""
    choices = ([at for form, at in found.items() if form in piece] for piece in compound.pieces)
    return next((set(p) for p in product(*choices) if max(p) - min(p) <= _COMPOUND_REACH), set())


def _is_parted(tokens: list[Token], first: int, last: int) -> bool:
    """In «использует брешь в броне» and «снимает шлем и трёт рану» the verb has another object."""
    between = tokens[first + 1 : last]
    unknown = [token for token in between if token.type == "WORD"]
    if not unknown or tokens[last].type not in ("TRAIT", "COUNTER"):
        return False
    is_place = tokens[last].type == "TRAIT" and tokens[last].key.endswith("е")
    has_object = between[0] is unknown[0] and not unknown[0].key.endswith(_NO_OBJECT_ENDINGS)
    return is_place or has_object or any(token.type == "AND" for token in between)


def _by_clause(tokens: list[Token], pieces: list[_Piece]) -> list[dict[tuple[str, ...], int]]:
    """For each run of tokens between commas, where each pattern first stands in it."""
    clause_of, clause = [], 0
    for token in tokens:
        clause += token.type == "COMMA"
        clause_of.append(clause)
    clauses: dict[int, dict[tuple[str, ...], int]] = {}
    for pattern, index in pieces:
        if index < len(tokens) and tokens[index].type != "NAME" and not _is_cause(tokens, index):
            clauses.setdefault(clause_of[index], {}).setdefault(pattern, index)
    return list(clauses.values())


def _is_cause(tokens: list[Token], index: int) -> bool:
    """«Снимаю 5 за среднее ранение» does nothing to the wound."""
    return index > 0 and tokens[index - 1].text.lower() in ("за", "из за")
