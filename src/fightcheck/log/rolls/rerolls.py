"""When further numbers are a re-roll of the roll before, and when they are a second try."""

from dataclasses import replace

from fightcheck.log.notes import Notes
from fightcheck.log.record import Number
from fightcheck.log.rolls.evidence import NUMBERS, counts_things, is_figure
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import FACES, fill, set_total, shows_top
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.span import Span


def add_reroll(notes: Notes, lead: Lead, phrase: Phrase) -> bool:
    """Adds a phrase to the typed roll just made, if it is that roll's re-roll."""
    last = notes.rolls[-1] if notes.rolls else None
    if last is None or not _may_follow(notes, lead, last, phrase):
        return False
    more = replace(last, throws=[OpenThrow(dice=lead.throw.dice)], total=None)
    fill(notes, more, phrase)
    first, sides = more.throws[0], notes.dice_of(last.kind)[1]
    if (first.is_bare and phrase.has("WITH")) or (phrase.has("CAUSE") and not first.faces):
        return False
    if first.is_bare and first.total and first.total.value <= sides:
        first.take_total_for_face()
    is_summary = (
        bool(first.addends[1:] and first.total)
        and first.faces[0:1]
        and first.faces[0].value == sides
    )
    lead.again = None
    if is_summary if shows_top(notes, last) else _is_second_try(last.throws[0], first):
        return False
    if not first.faces and any(token.type == "SIGNED" for token in phrase.all("SECOND")):
        first.faces = [Number(*first.addends.pop(0)[:2])]
    _append(last, more, sides)
    lead.throw = OpenThrow()
    return True


def add_total(notes: Notes, lead: Lead, phrase: Phrase) -> bool:
    """Once the re-roll is made, «с критом 18» is too much for a face, and is the whole's total."""
    last, numbers = notes.roll_at_hand, phrase.all(*NUMBERS)
    is_called = lead.again is not None or phrase.has("AGAIN", "ON_AGAIN")
    if not (is_called and last and last.fighter == notes.subject) or last.total or numbers[1:]:
        return False
    before = notes.rolls[-2:-1]
    follows_top = any(one.turn == last.turn and shows_top(notes, one) for one in before)
    if not (last.is_rerolled or follows_top) or numbers[0].value <= notes.dice_of(last.kind)[1]:
        return False
    last.total, last.is_amended, lead.again = notes.number(numbers[0]), True, None
    last.reach(notes.span_of(phrase))
    return True


def part_second_try(notes: Notes, roll: OpenRoll) -> None:
    """A whole second sum, unearned and added to nothing, is a roll of its own."""
    if (
        len(roll.throws) != 2
        or roll.total
        or shows_top(notes, replace(roll, throws=roll.throws[:1]))
    ):
        return
    if all(throw.faces and throw.addends and throw.adds_up for throw in roll.throws):
        second = roll.throws.pop()
        start = second.faces[0].span.start
        notes.add_roll(replace(roll, span=Span(start, roll.span.end), throws=[second]))
        roll.span = Span(roll.span.start, start)


def _may_follow(notes: Notes, lead: Lead, last: OpenRoll, phrase: Phrase) -> bool:
    """«Переброс» says so outright. The spec's «крит» does after the top face or on the same line,
    and with no word for it only a low number just after the top face is one."""
    is_same = (last.fighter, last.round, last.origin) == (notes.subject, notes.round, "typed")
    if not is_same or lead.kinds:
        return False
    is_top, is_near = shows_top(notes, last), last.turn == notes.turn
    is_total = phrase.has("TOTAL", "RESULT") and not phrase.has("SECOND", *FACES)
    if lead.again is None:
        is_first = not (last.throws[1:] or notes.in_table or is_total)
        return is_top and is_near and is_first and _may_be_face(notes, phrase)
    if not lead.again.meanings:
        return not is_total or _may_be_face(notes, phrase)
    return not is_total and (is_top or (is_near and phrase.has("SECOND")))


def _may_be_face(notes: Notes, phrase: Phrase) -> bool:
    first = phrase.all(*NUMBERS)[0]
    is_aside = is_figure(phrase) and (first.depth > 0 or not phrase.has("SECOND", "SUM"))
    is_other = is_aside or counts_things(notes, phrase) or phrase.has_part("roller")
    is_total = phrase.has("WITH") and not phrase.has(*FACES)
    return 0 < first.value < notes.dice_of(None)[1] and not (is_other or is_total)


def _is_second_try(first: OpenThrow, second: OpenThrow) -> bool:
    """A sum of its own, or a face with the same bonus as before, is added to nothing."""
    if not (second.faces and second.total):
        return False
    bonus = first.total.value - first.faces[0].value if first.total and first.faces else None
    return second.adds_up if second.addends else second.total.value - second.faces[0].value == bonus


def _append(roll: OpenRoll, more: OpenRoll, sides: int) -> None:
    last, first = roll.throws[-1], more.throws[0]
    if last.total and last.total.value <= sides:
        last.take_total_for_face()
    roll.throws += more.throws
    if first.total and not more.throws[1:]:
        total, first.total = first.total, None
        set_total(roll, total)
    roll.total = more.total or roll.total
    roll.reach(more.span)
