"""Addends that stand apart from any sum: the rest of a roll, its explanation, or a reminder."""

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.modifiers import note_reason, note_stated_modifier
from fightcheck.log.rolls.throws import addend_of, fill
from fightcheck.log.syntax.phrases import Phrase


def read_bonus(notes: Notes, lead: Lead, phrase: Phrase) -> None:
    """One that is none of these, such as a bonus that the sum beside it lacks, stays unread."""
    if _is_added(notes, phrase):
        notes.account(phrase, "roll")
    elif _explains(notes, phrase):
        notes.ignore(phrase, "retelling")
    elif not notes.statement.of("roll") and note_stated_modifier(notes, phrase):
        pass
    elif _is_reminder(notes, phrase):
        lead.heed(phrase)
        notes.ignore(phrase, "reminder")


def _is_added(notes: Notes, phrase: Phrase) -> bool:
    """It goes to the roll just made, if that has no total yet."""
    last = notes.rolls[-1] if notes.rolls else None
    if last is None or last.fighter != notes.subject or notes.is_story:
        return False
    throw, is_near = last.throws[-1], notes.turn - last.turn <= (last.origin == "typed")
    is_others = any(token.type == "NAME" and token.key != last.fighter for token in phrase.tokens)
    has_room = not phrase.has("WITH") if throw.is_bare else last.lacks_total
    if not (is_near and has_room) or is_others or notes.statement.has("EVERYONE", "MASTER"):
        return False
    throw.take_total_for_face()
    fill(notes, last, phrase)
    return True


def _explains(notes: Notes, phrase: Phrase) -> bool:
    """Brackets after a finished sum spell out its bonus: «12−1=11 (+1 щит, −2 за дождь)»."""
    last, parts = notes.roll_at_hand, phrase.within("addend", "bonus")
    if not (last and parts) or notes.statement.has("EVERYONE"):
        return False
    values = [addend_of(notes, part).value for part in parts]
    used = [addend.value for throw in last.throws for addend in throw.addends or throw.promised]
    is_penalty = min(values) < 0 and phrase.has("REASON")
    if not (sum(values) == sum(used) or set(values) <= set(used) or is_penalty):
        return False
    for part in parts:
        note_reason(notes, last, part)
    last.reach(notes.span_of(phrase))
    return True


def _is_reminder(notes: Notes, phrase: Phrase) -> bool:
    """A bonus that the rules give anyway may be recalled at any time: «дальше −5 за рану»."""
    statement = notes.statement
    if statement.has("EQUALS") and not statement.of("roll", "won_tersely", "hurt_tersely"):
        return False
    rolled = {token for roll in statement.of("roll") for token in roll.tokens}
    is_labelled = statement.says("BONUS") or any(
        token.meanings for token in statement.tokens if token not in rolled
    )
    is_penalty = all(token.value <= 0 for token in phrase.all("ADDEND"))
    is_bare = (
        bool(notes.rolls and statement.names and statement.is_covered)
        and not phrase.tokens[-1].lead
    )
    return is_labelled or is_penalty or not (is_bare or notes.roll_at_hand)
