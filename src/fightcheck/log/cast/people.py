"""Whom a name or a pronoun stands for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fightcheck.log.notes import Notes
from fightcheck.log.words.scanner import Token


def person(notes: Notes, token: Token) -> str | None:
    match token.type:
        case "NAME":
            return token.key
        case "SELF":
            return notes.speaker or notes.narrator
        case "YOU":
            return _addressee(notes)
        case "PRONOUN" | "OWNED":
            return _antecedent(notes, token)
        case "TEAM":
            return _of_the_team(notes)
    return None


def people(notes: Notes, tokens: Iterable[Token]) -> list[str]:
    """Each fighter once. «Оба» is everyone."""
    found: list[str | None] = []
    for token in tokens:
        found += notes.roster.fighters if token.type == "EVERYONE" else [person(notes, token)]
    return list(dict.fromkeys(filter(None, found)))


def names_in(tokens: Sequence[Token]) -> list[Token]:
    """The names of a sentence, less its speaker's if it has another."""
    names = [token for token in tokens if token.type == "NAME"]
    return names[1:] if names[1:] and "SPEAKER" in names[0].classes else names


def _addressee(notes: Notes) -> str | None:
    """Whoever is called by name, else the speaker's foe, else the one whom the sentence names."""
    tokens = notes.statement.tokens
    for name, comma, you in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (name.type, comma.type, you.type) == ("NAME", "COMMA", "YOU"):
            return name.key
    if len(tokens) > 2 and tokens[-1].type == "NAME" and tokens[-2].type in ("COMMA", "TITLE"):
        return tokens[-1].key
    if notes.speaker is None or notes.is_guest:
        named = {token.key for token in tokens if token.type == "NAME"}
        return named.pop() if len(named) == 1 else None
    foes = notes.foes(notes.speaker)
    foes = [foe for foe in foes if foe in notes.last_rolls] if foes[1:] else foes
    return foes[0] if len(foes) == 1 else None


def _antecedent(notes: Notes, pronoun: Token) -> str | None:
    """The one name before it, or the last if that is the subject, or the sentence before's."""
    earlier = [name for name in names_in(notes.statement.tokens) if name.start < pronoun.start]
    if len({name.key for name in earlier}) > 1:
        return None if earlier[-1].oblique else earlier[-1].key
    return earlier[-1].key if earlier else notes.last_named


def _of_the_team(notes: Notes) -> str | None:
    """«Патруль» and «коты» are the one side that has several fighters, and so any of them."""
    sides = Counter(fighter.side for fighter in notes.roster)
    teams = [side for side, size in sides.items() if size > 1 and side is not None]
    return next((f.name for f in notes.roster if [f.side] == teams), None)
