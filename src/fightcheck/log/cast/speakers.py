"""Who is speaking in a text that has no authors: «Тень: …», a name alone on a line, «я Тень»."""

from collections.abc import Sequence

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence

_LABEL = 5
"""A label's name is among this many first words."""
_BEFORE_LABELS = ("PAIR", "STEP", "ROUND", "NUMBER", "ORDINAL", "FILLER", "TITLE", "COMMA")


def note_speaker(notes: Notes, lead: Lead) -> None:
    """A label names who speaks and rolls, unless it heads a sheet in somebody's post.

    In plain text, story names only who rolls next.
    """
    sentence, tokens = notes.sentence, notes.statement.tokens
    if name := _labelled(sentence, notes.statement):
        if notes.poster and notes.statement.of("item") and not notes.statement.of(*ROLLS):
            return
        if sentence.author is None:
            notes.poster = name if len(tokens) == 1 else None
            is_listing = notes.labelled is sentence.line and notes.speaker != name
            notes.speaker, notes.labelled = None if is_listing else name, sentence.line
    elif sentence.author:
        return
    elif _is_bystanders(sentence, tokens):
        notes.speaker = notes.narrator = None
        notes.subject = None if notes.statement.has("MASTER") else notes.subject
    elif notes.roll_at_hand or not lead.has_subject:
        is_deed = notes.statement.of("declaration", "fallen", "blow")
        name = _opening(tokens) if is_deed or not notes.statement.is_covered else None
    if name:
        lead.name(name)
        lead.has_subject = True


def _labelled(sentence: Sentence, statement: Statement) -> str | None:
    """The fighter whose words follow: «Тень:», «сноска от Тени:», «Мастер (за Лиса):»."""
    if not statement.names:
        return None
    tokens, text, name = statement.tokens, sentence.line.text, statement.names[0]
    rest = text[name.end : name.end + 5].lstrip(") ")
    if rest[:1].isalpha() or (at := tokens.index(name)) >= _LABEL:
        return None
    before = [token for token in tokens[:at] if token.type not in _BEFORE_LABELS]
    if before and before[0].type in ("WORD", "MASTER") and [*before, name][1].lead == "(":
        before = before[1:]
    is_owned = bool(before) and not before[-1].classes.isdisjoint(["FROM", "BEHIND", "ROLL"])
    if before[is_owned:] or (name.oblique and not is_owned):
        return None
    is_heading = text.endswith("):") and all(token.type != "WORD" for token in tokens)
    is_dashed = rest[:2] in ("— ", "– ") and rest[2:3].isupper()
    is_alone = len(tokens) == 1 and rest[:1] in ("", ",", "—")
    return name.key if is_heading or is_dashed or is_alone or rest.startswith((":", ">")) else None


def _opening(tokens: Sequence[Token]) -> str | None:
    """The fighter whom a sentence opens with, unless it calls to him: «Коготь, твой ход»."""
    first = next((token for token in tokens if token.type not in _BEFORE_LABELS), tokens[0])
    is_called = any(token.type == "YOU" for token in tokens)
    return first.key if first.type == "NAME" and not (first.oblique or is_called) else None


def _is_bystanders(sentence: Sentence, tokens: Sequence[Token]) -> bool:
    """Whether a line is labelled with someone who is no fighter: «Ведущий: …»."""
    if len(tokens) < 2 or ":" not in tokens[1].lead:
        return False
    first = tokens[0]
    is_opening = not any(map(str.isalpha, sentence.line.text[: first.start][-20:]))
    is_other = "STRANGER" in first.classes and any(t.type in ("NAME", "YOU") for t in tokens)
    return is_opening and (first.type == "MASTER" or is_other)


def note_named(notes: Notes) -> None:
    """Keeps whom a sentence names, for the pronouns and sheets of the sentences after it."""
    statement, names = notes.statement, notes.statement.names
    subjects = [name.key for name in names if not name.oblique]
    notes.last_named, notes.described = (subjects or [names[0].key])[0], None
    if statement.of(*ROLLS):
        return
    if subjects.count(notes.last_named) == len(names) and not notes.is_story:
        notes.described = notes.last_named
    if len(notes.roster) > 2:
        notes.mentions.append((notes.sentence, statement))


def note_narrator(notes: Notes, phrase: Phrase) -> None:
    """A post has its author for a narrator, though he may roll for another."""
    (name,), is_post = phrase.all("WHO", "WHOM"), notes.sentence.author is not None
    if name.type == "NAME" and (phrase.has("BEHIND") or not is_post):
        notes.subject, notes.narrator = name.key, None if is_post else name.key
        notes.account(phrase, "line-up")
