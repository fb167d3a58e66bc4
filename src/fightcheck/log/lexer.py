"""Gives a sentence's words their meanings in one fight: the token types of grammar/log.lark."""

from collections.abc import Sequence
from dataclasses import replace

from fightcheck.log.roster import Roster
from fightcheck.log.scanner import Token
from fightcheck.log.vocabulary import Match, Meaning, Vocabulary, general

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
_SKIPPED = frozenset(["FILLER", "IN", "TITLE"])
_INSIDE_SUM = frozenset(["TRAIT", "COUNTER", "OPTION", "WORD", "FOR", "BONUS"])
_NO_SUM_AFTER = frozenset(["ROUND", "EQUALS", "TOTAL", "RESULT", "TRAIT"])


def lex(words: Sequence[Token], vocabulary: Vocabulary, roster: Roster) -> list[Token]:
    """The longest reading wins at each word; on a tie a name, then the spec's word."""
    keys = [word.key for word in words]
    tokens: list[Token] = []
    pieces: list[tuple[tuple[str, ...], int]] = []
    phrases, terms, lead, at = general().starting, vocabulary.starting, "", 0
    while at < len(words):
        token, length = words[at], 1
        starting = phrases(token.key)
        if starting and len(starting[0].pattern) > 1:
            token, length = _general_phrase(words, keys, at)
        if terms(keys[at]):
            token, length = _spec_word(words, at, vocabulary.matches(keys, at), token, length)
            pieces += [
                (match.pattern, len(tokens))
                for index in range(at, at + length)
                for match in vocabulary.matches(keys, index)
            ]
        if (name := roster.match(words, at)) and _is_name(name.length, token, length, tokens):
            length = name.length
            token = _joined(words, at, length, "NAME", token.meanings)
            token.key, token.oblique = name.fighter, name.oblique
        at += length
        if token.type in _SKIPPED:
            lead = lead[-3:] + token.lead
        else:
            tokens.append(replace(token, lead=lead + token.lead) if lead else token)
            lead = ""
    if len(pieces) > 1:
        _join_compounds(tokens, pieces, vocabulary)
    _settle_numbers(tokens)
    return tokens


def _joined(
    words: Sequence[Token], at: int, length: int, kind: str, meanings: tuple[Meaning, ...] = ()
) -> Token:
    first, last = words[at], words[at + length - 1]
    text = first.text if length == 1 else " ".join(w.text for w in words[at : at + length])
    return Token(kind, first.key, text, first.start, last.end, first.lead, first.depth, 0, meanings)


def _general_phrase(words: Sequence[Token], keys: list[str], at: int) -> tuple[Token, int]:
    for match in general().matches(keys, at):
        length = len(match.pattern)
        if length > 1 and words[at].depth == words[at + length - 1].depth:
            return _joined(words, at, length, match.meanings[0].id), length
    return words[at], 1


def _spec_word(
    words: Sequence[Token], at: int, matches: list[Match], token: Token, length: int
) -> tuple[Token, int]:
    longest = max((len(match.pattern) for match in matches if match.meanings), default=0)
    if longest < length:
        return token, length
    meanings = tuple(
        m for match in matches if len(match.pattern) == longest for m in match.meanings
    )
    kind = _type_of(meanings, token.type if longest == length else "WORD")
    return _joined(words, at, longest, kind, meanings), longest


def _type_of(meanings: tuple[Meaning, ...], otherwise: str) -> str:
    roles = {meaning.role for meaning in meanings}
    for role, kind in _TYPES.items():
        if role in roles:
            return kind
    return "ACTION" if otherwise == "WORD" or otherwise in _SKIPPED else otherwise


def _is_name(name_length: int, rival: Token, length: int, before: list[Token]) -> bool:
    """A name that is also a word of the spec is that word in «Тень (воитель)» and «+3 Сила»."""
    if name_length != length or not rival.meanings or not before:
        return name_length >= length
    return not rival.depth and not (rival.type == "TRAIT" and before[-1].type == "SIGNED")


def _join_compounds(
    tokens: list[Token], pieces: list[tuple[tuple[str, ...], int]], vocabulary: Vocabulary
) -> None:
    """Puts the meaning of each entry `a + b` on its first word, in place of that word's own."""
    clause_of, clause = [], 0
    for token in tokens:
        clause += token.type == "COMMA"
        clause_of.append(clause)
    clauses: dict[int, dict[tuple[str, ...], int]] = {}
    for pattern, index in pieces:
        if index < len(tokens) and tokens[index].type != "NAME":
            clauses.setdefault(clause_of[index], {}).setdefault(pattern, index)
    for found in clauses.values():
        complete = [c for c in vocabulary.compounds if c.pieces <= found.keys()]
        for compound in complete:
            for index in {found[piece] for piece in compound.pieces}:
                kept = tuple(m for m in tokens[index].meanings if m.role != compound.meaning.role)
                kind = "FILLER" if tokens[index].type == "WORD" else tokens[index].type
                tokens[index] = replace(tokens[index], type=kind, meanings=kept)
        for compound in complete:
            index = min(found[piece] for piece in compound.pieces)
            meanings = (*tokens[index].meanings, compound.meaning)
            kind = _type_of(meanings, tokens[index].type)
            tokens[index] = replace(tokens[index], type=kind, meanings=meanings)
    tokens[:] = [token for token in tokens if token.type != "FILLER"]


def _settle_numbers(tokens: list[Token]) -> None:
    """Tells a minus from a dash («12 - 5 = 7», «Тень - 7»), and «2 раунд» from a count."""
    summing, before = False, ""
    for index, token in enumerate(tokens):
        kind = token.type
        if kind == "NUMBER" or kind == "SIGNED":
            after = tokens[index + 1].type if index + 1 < len(tokens) else ""
            if kind == "SIGNED":
                if token.value < 0 and after == "SIGNED" and before in ("NAME", "KIND", "NUMBER"):
                    if not summing:
                        tokens[index] = replace(token, type="NUMBER", value=-token.value)
            elif summing and token.lead[-1:] in ("-", "–", "—"):
                tokens[index] = replace(token, type="SIGNED", value=-token.value)
            elif after == "ROUND" and before in ("", "WIN", "LOSE", "TAKE", "TOTAL", "AT"):
                tokens[index] = replace(token, type="ORDINAL")
            summing = before not in _NO_SUM_AFTER
        elif kind not in _INSIDE_SUM:
            summing = False
        before = kind
