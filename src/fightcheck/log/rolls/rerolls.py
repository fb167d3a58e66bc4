"""When further numbers are a re-roll of the typed roll before."""

from dataclasses import replace

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import fill, set_total, shows_top
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import FACES, NUMBERS, is_figure


def add_reroll(notes: Notes, lead: Lead, phrase: Phrase) -> bool:
    """Adds a phrase to the typed roll just made, if it is that roll's re-roll."""
    last = notes.rolls[-1] if notes.rolls else None
    if last is None or not _may_follow(notes, lead, last, phrase):
        return False
    more = replace(last, throws=[OpenThrow(dice=lead.throw.dice)], total=None)
    fill(notes, more, phrase)
    first, sides = more.throws[0], notes.dice_of(last.kind)[1]
    is_top = shows_top(notes, last)
    has_cause = is_top or (lead.again is not None and lead.again.type == "AGAIN")
    if phrase.has("CAUSE", "WITH") and not first.faces:
        return False
    if first.is_bare and first.shown[0].value <= sides:
        first.take_total_for_face()
    is_summary = bool(first.addends[1:] and first.faces) and first.faces[0].value == sides
    lead.again = None
    if is_summary if is_top else _is_second_try(last.throws[0], first):
        return False
    if last.throws[-1].total and last.throws[-1].total.value <= sides:
        last.throws[-1].take_total_for_face()
    last.throws += more.throws
    last.is_strained |= not has_cause
    if first.total and not more.throws[1:]:
        total, first.total = first.total, None
        set_total(last, total)
    last.total, lead.throw = more.total or last.total, OpenThrow()
    last.reach(more.span)
    return True


def _may_follow(notes: Notes, lead: Lead, last: OpenRoll, phrase: Phrase) -> bool:
    """«Переброс» says so outright. The spec's «крит» does after the top face or on the same line,
    and with no word for it only a low number just after the top face is one."""
    is_same = (last.fighter, last.round, last.origin) == (notes.subject, notes.round, "typed")
    if not is_same or lead.kinds:
        return False
    is_top, is_near = shows_top(notes, last), last.turn == notes.turn
    is_total = phrase.has("TOTAL", "RESULT") and not phrase.has("SECOND", *FACES)
    if lead.again is None:
        return is_top and is_near and not is_total and _may_be_face(notes, phrase)
    is_called = not lead.again.meanings or is_top or (is_near and phrase.has("SECOND"))
    return is_called and (not is_total or _may_be_face(notes, phrase))


def _may_be_face(notes: Notes, phrase: Phrase) -> bool:
    is_aside = is_figure(phrase) and not phrase.has("SECOND", "SUM")
    is_other = is_aside or notes.statement.is_before_noun(phrase) or phrase.has_part("roller")
    return 0 < phrase.all(*NUMBERS)[0].value < notes.dice_of(None)[1] and not is_other


def _is_second_try(first: OpenThrow, second: OpenThrow) -> bool:
    """A sum of its own, or a face with the same bonus as before, is added to nothing."""
    if not (second.faces and second.total):
        return False
    bonus = first.total.value - first.faces[0].value if first.total and first.faces else None
    return second.adds_up if second.addends else second.total.value - second.faces[0].value == bonus
