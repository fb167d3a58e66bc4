"""Whom a claim is about: by its own names, or else by the rest of its sentence."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fightcheck.log.cast.people import names_in, people, person
from fightcheck.log.notes import Notes
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import ends_as

ABOUT = ("WHO", "WHOM", "BY_WHOM", "EVERYONE", "TO_EVERYONE")
AGAINST = ("FOE", "FOES", "BY_FOE")
_VERBS = ("TAKE", "DEAL", "DROP", "WIN", "LOSE", "OUT", "NOT", "MISS")
_SURELY_STRIKES, _STRIKES, _UNKNOWN, _IS_SUBJECT, _SUFFERS, _SURELY_SUFFERS = -3, -2, 0, 1, 2, 3


class Parties(NamedTuple):
    """`is_sure` when the words leave no other choice."""

    names: Sequence[str]
    is_sure: bool


NO_ONE = Parties((), False)


def parties(notes: Notes, phrase: Phrase, is_foes: bool = False) -> Parties:
    """Those whom a phrase names, else the foes of those whom it names, else its subject.

    `is_foes` when an unnamed subject stands on the other side, as that of «проиграл» does.
    """
    if about := [token for token in phrase.all(*ABOUT) if token.type != "WORD"]:
        is_plain = all(token.type not in ("PRONOUN", "OWNED") for token in about)
        return Parties(people(notes, about), is_plain or notes.statement.has("NAME"))
    if notes.speaker and any("CONCEDES" in token.classes for token in phrase.tokens):
        return _foes(notes, Parties([notes.speaker], True))
    if phrase.has(*AGAINST):
        return _foes(notes, Parties(people(notes, phrase.all(*AGAINST)), True))
    names, is_sure = _subject(notes, phrase)
    subject = Parties(names, is_sure and not phrase.has("WHO"))
    return _foes(notes, subject) if is_foes else subject


def victims(notes: Notes, phrase: Phrase, is_dealt: bool) -> Parties:
    """Who suffers a blow. With no name of its own, it goes to whom the sentence sets against it."""
    statement = notes.statement
    if any(token.type == "PRONOUN" for token in phrase.all(*ABOUT)):
        if phrase.has("FOE", "FOES"):
            return _foes(notes, Parties(people(notes, phrase.all("FOE", "FOES")), True))
        if statement.names and all(name.oblique for name in statement.names):
            return parties(notes, phrase)._replace(is_sure=False)
    is_paused = any(token.type == "COMMA" for token in statement.over(phrase))
    is_apart = phrase.rule == "hurt_tersely" and is_paused
    if (phrase.has(*ABOUT, *AGAINST) and not is_apart) or notes.spoken_of:
        return parties(notes, phrase, is_foes=is_dealt and not notes.spoken_of)
    if notes.in_table and notes.subject and not is_dealt:
        return Parties([notes.subject], True)
    if struck := _struck(notes):
        return Parties([struck], True)
    has_verb = is_dealt or phrase.has("TAKE", "DROP", "NEVER")
    return parties(notes, phrase, is_dealt) if has_verb else NO_ONE


def likely_subject(notes: Notes) -> list[str]:
    """The sentence's one name, or its one name in the nominative. A label or a call is neither."""
    tokens = notes.statement.tokens
    names = [
        name
        for at, name in enumerate(tokens)
        if name.type == "NAME" and "SPEAKER" not in name.classes and not _is_called(tokens, at)
    ]
    for likely in ({name.key for name in names}, {name.key for name in names if not name.oblique}):
        if len(likely) == 1:
            return [*likely]
    return []


def _is_called(tokens: Sequence[Token], at: int) -> bool:
    """Whether commas set a name off, as in «спасибо за бой, Тень»."""
    around = (*tokens[max(0, at - 1) : at], *tokens[at + 1 : at + 2])
    return not tokens[at].oblique and all(token.type == "COMMA" for token in around)


def _foes(notes: Notes, of: Parties) -> Parties:
    foes = notes.foes(of.names[0]) if of.names else []
    sides = {notes.roster.fighters[foe].side for foe in foes}
    return Parties(foes, of.is_sure and (len(foes) == 1 or bool(foes and None not in sides)))


def _subject(notes: Notes, phrase: Phrase) -> Parties:
    """A claim with no name goes on from the one before, or has the sentence's subject."""
    statement, tokens = notes.statement, notes.statement.tokens
    if notes.spoken_of:
        since = [t.key for t in tokens[notes.claimed_to : phrase.first] if t.type == "NAME"]
        is_of_rival = any(t.type == "RIVAL" for t in tokens[notes.claimed_to : phrase.first])
        if is_of_rival and (foe := notes.only_foe(notes.spoken_of[0])):
            return Parties([foe], False)
        if set(since) <= set(notes.spoken_of):
            return Parties(notes.spoken_of, statement.is_whole(phrase))
        return Parties(since[-1:], False)
    names, has_verb = names_in(tokens), any(token.type in _VERBS for token in phrase.tokens)
    is_plain = has_verb and len({name.key for name in names}) < 2
    if notes.subject and (notes.in_table or statement.of(*ROLLS)):
        return Parties([notes.subject], is_plain)
    if subjects := [name.key for name in names if not name.oblique]:
        return Parties(subjects[:1], is_plain and names[0] is tokens[0])
    others = (person(notes, token) for token in tokens if token.type in ("NAME", "SELF", "YOU"))
    if named := next(filter(None, others), None):
        return Parties([named], False)
    is_first_person = any(ends_as("first_person", token.key) for token in phrase.tokens)
    is_own = not notes.is_guest and (is_first_person or phrase.has("TAKE", "DROP", "LEVEL"))
    return Parties([notes.speaker], True) if is_own and notes.speaker else NO_ONE


def _struck(notes: Notes) -> str | None:
    """Whom the sentence sets against the blow, by the cases of its names."""
    statement, votes = notes.statement, Counter[str]()
    if statement.of(*ROLLS) and not statement.has("VERSUS", "COMPARE"):
        return None
    for name in names_in(statement.tokens):
        votes[name.key] += _suffering(notes, statement.tokens, statement.tokens.index(name))
    (first, most), *others = votes.most_common() or [("", _UNKNOWN)]
    if others:
        return first if most > others[0][1] else None
    return first if most > _UNKNOWN else notes.only_foe(first) if most else None


def _suffering(notes: Notes, tokens: Sequence[Token], at: int) -> int:
    """How surely a name is that of the one struck, as against the one who strikes."""
    name, blow = tokens[at], next(iter(notes.system.rolls))
    before = tokens[at - 1].classes if at else frozenset()
    if "FROM" in before or ("INSTRUMENTAL" in name.classes and "OBLIQUE" not in name.classes):
        return _SURELY_STRIKES
    if before & {"OWNER", "AT", "TO", "VERSUS", "EQUAL"}:
        return _SURELY_SUFFERS
    if "KIND" in before and "KIND_VERB" not in before and not name.lead:
        return _STRIKES if blow in tokens[at - 1].ids("kind") else _SUFFERS
    if name.oblique:
        return _SUFFERS if ends_as("receiving", name.text) or "DEAL" in before else _UNKNOWN
    for verb in tokens[at + 1 : at + 2]:
        is_attack = "KIND_VERB" in verb.classes and blow in verb.ids("kind")
        if is_attack or verb.classes & {"DEAL", "HIT", "MISS", "EQUAL"}:
            return _STRIKES
    return _UNKNOWN if "SPEAKER" in name.classes and notes.statement.has("YOU") else _IS_SUBJECT
