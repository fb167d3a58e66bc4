"""A spec's entries `a + b`, whose pieces may stand apart: «трачу свою старую броню»."""

from dataclasses import replace
from itertools import product

from fightcheck.log.words.index import Pattern
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import ends_as
from fightcheck.log.words.vocabulary import Compound, Meaning, Vocabulary

Piece = tuple[Pattern, int]
"""A pattern, and the token at which it stands."""
_REACH = 4


def with_compounds(tokens: list[Token], pieces: list[Piece], vocabulary: Vocabulary) -> list[Token]:
    """Gives each entry's meaning to its words, in place of any that they have of that role."""
    for found in _by_clause(tokens, pieces):
        if not vocabulary.make_compound(frozenset(found)):
            continue
        placed = ((one.meaning, _places(one, found, tokens)) for one in vocabulary.compounds)
        meanings: dict[int, list[Meaning]] = {}
        for meaning, places in placed:
            for at in places:
                meanings.setdefault(at, []).append(meaning)
        for at, own in meanings.items():
            tokens[at] = _as_piece(tokens[at], own)
    return tokens


def _as_piece(token: Token, meanings: list[Meaning]) -> Token:
    """A piece of an action says nothing else, though it may still name a roll."""
    roles = {meaning.role for meaning in meanings}
    kept = tuple(meaning for meaning in token.meanings if meaning.role not in roles)
    classes = (
        token.classes - {"WORD", "STRANGER"} if roles == {"story"} else token.classes & {"KIND"}
    )
    classes |= {"ACTED_ON"} if "COUNTER" in token.classes else set()
    return replace(
        token,
        type="ACTION" if "action" in roles and token.type != "KIND" else token.type,
        meanings=(*kept, *meanings),
        classes=classes | {meaning.terminal for meaning in meanings},
    )


def _places(compound: Compound, found: dict[Pattern, int], tokens: list[Token]) -> set[int]:
    """Where an entry's pieces stand, if they are all there and close together."""
    choices = ([at for form, at in found.items() if form in piece] for piece in compound.pieces)
    for places in product(*choices):
        between = [t for t in tokens[min(places) + 1 : max(places)] if t.type != "FILLER"]
        if len(between) < _REACH and not _is_parted(between, tokens[max(places)]):
            return set(places)
    return set()


def _is_parted(between: list[Token], last: Token) -> bool:
    """In «использует брешь в броне» and «снимает шлем и трёт рану» the verb has another object."""
    unknown = [token for token in between if token.type == "WORD"]
    if not unknown or last.type not in ("TRAIT", "COUNTER"):
        return False
    has_object = between[0] is unknown[0] and not ends_as("no_object", unknown[0].key)
    return has_object or any(token.type in ("AND", "IN") for token in between)


def _by_clause(tokens: list[Token], pieces: list[Piece]) -> list[dict[Pattern, int]]:
    """Where each pattern first stands between two commas. A cause («за ранение») is no piece."""
    clause_of, clause = [], 0
    for token in tokens:
        clause += token.type == "COMMA"
        clause_of.append(clause)
    clauses: dict[int, dict[Pattern, int]] = {}
    for pattern, at in pieces:
        if not at or "BEHIND" not in tokens[at - 1].classes:
            clauses.setdefault(clause_of[at], {}).setdefault(pattern, at)
    return [found for found in clauses.values() if len(found) > 1]
