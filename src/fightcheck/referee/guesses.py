"""Keeps a guess from making either an error or a green.

Whatever the guess is about, the fight is replayed with the other choices made. If the thread's own
numbers leave one of them, it is taken. If not, the guess is a doubt, as is each error that rests
on it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from fightcheck.log.record import Entrant, Guess, Record
from fightcheck.messages import Message
from fightcheck.referee import hints, undeclared, wording
from fightcheck.referee.blanks import Partial, sheets_that_fit
from fightcheck.referee.faults import Fault, of_remark
from fightcheck.referee.footing import Footing, resting_on, weigh
from fightcheck.referee.readings import Reading, best_reading
from fightcheck.referee.sheet_faults import is_faces_only
from fightcheck.rules.model import Sheet
from fightcheck.verdict import Question

_MOST_RIVALS = 24

Read = Callable[[Record], Reading]


def sure_reading(record: Record, rulings: Mapping[str, str]) -> Reading:
    """The reading to report, with no error that rests on anything uncertain."""
    read = partial(best_reading, fixed=rulings)
    reading, faults, footings = _among_rivals(read(record), read)
    for index in range(len(reading.audit.record.entrants)):
        for try_sheet in (_by_the_header, _without_the_name):
            if found := try_sheet(reading, reading.audit.record.entrants[index], read):
                reading, doubt, footing = found
                faults.append(doubt)
                footings.append(footing)
    audit = reading.audit
    if found_action := undeclared.played_as_made(reading, read):
        other, doubts = found_action
        told = resting_on(Footing(None, others=[other]), reading, reading.troubles())
        audit.faults = [fault for fault in audit.faults if fault not in told] + doubts
    audit.faults += [*faults, *hints.unmet(audit)]
    undeclared.note_unanswered(reading)
    weigh(reading, footings)
    return reading


def _among_rivals(first: Reading, read: Read) -> tuple[Reading, list[Fault], list[Footing]]:
    """Settles the reader's guesses, each by the readings that it leaves open."""
    rivals_left = _MOST_RIVALS

    def choices(guess: Guess, taken: Reading) -> list[Reading]:
        nonlocal rivals_left
        rivals_left -= len(guess.rivals)
        return [taken, *map(read, guess.rivals)] if rivals_left >= 0 and guess.rivals else []

    open_ = {guess.spans: (guess, choices(guess, first)) for guess in first.audit.record.guesses}
    answers = (_only_sound(readings) for _, readings in open_.values())
    chosen = next((answer for answer in answers if answer), first)
    for guess in chosen.audit.record.guesses if chosen is not first else ():
        known = open_.get(guess.spans, (guess, []))[1]
        if not any(_is_same(chosen, each) for each in known):
            open_[guess.spans] = guess, choices(guess, chosen)
    faults, footings = [], []
    for guess, readings in open_.values():
        doubt, answer = of_remark(guess.doubt), _only_sound(readings)
        if answer and _is_same(answer, chosen):
            faults.append(_settled(guess, chosen.audit.record))
        else:
            faults.append(doubt)
            others = [each for each in readings if not _is_same(each, chosen)]
            is_whole = len(others) < len(readings)
            footings.append(Footing(doubt.question, guess.spans, others if is_whole else ()))
    return chosen, faults, footings


def _only_sound(readings: Sequence[Reading]) -> Reading | None:
    sound = [reading for reading in readings if not reading.troubles()]
    return sound[0] if len(sound) == 1 else None


def _is_same(one: Reading, other: Reading) -> bool:
    a, b = one.audit.record, other.audit.record
    return (a.entrants, a.entries) == (b.entrants, b.entries)


def _settled(guess: Guess, record: Record) -> Fault:
    doubt = guess.doubt
    note = Fault("settled-by-numbers", Message("referee.settled"), doubt.span)
    owners = {roll.fighter for roll in record.rolls if roll.span in guess.spans}
    if doubt.alias and len(owners) == 1:
        nickname, note.fighter = doubt.alias[0], owners.pop()
        if nickname != note.fighter:
            note.message = Message("referee.settled_name", name=nickname, fighter=note.fighter)
            note.question = Question("alias", nickname, (note.fighter,))
    return note


def _by_the_header(
    reading: Reading, entrant: Entrant, read: Read
) -> tuple[Reading, Fault, Footing] | None:
    """The profile stands, unless the rolls follow the header or cannot tell the two apart."""
    if not entrant.overruled:
        return None
    other = read(_with_sheet(reading.audit.record, entrant, {**entrant.sheet, **entrant.overruled}))
    is_alike = reading.marks() == other.marks()
    ends_otherwise = reading.result().say("en") != other.result().say("en")
    if not (reading.marks() - other.marks() or (is_alike and ends_otherwise)):
        return None
    system = reading.audit.record.system
    in_profile = {name: entrant.sheet[name] for name in entrant.overruled if name in entrant.sheet}
    message = Message(
        "referee.sheet-conflict",
        fighter=entrant.name,
        header=wording.sheet(system, entrant.overruled, whole=True),
        profile=wording.sheet(system, in_profile, whole=True),
    )
    doubt = _about_sheet("sheet-conflict", message, entrant)
    if ends_otherwise:
        results = {"header": other.result(), "profile": reading.result()}
        doubt.effect = Message("referee.by_either_sheet", **results)
    taken, left = sorted([reading, other], key=lambda each: len(each.troubles()))
    return taken, doubt, Footing(doubt.question, others=[left])


def _without_the_name(
    reading: Reading, entrant: Entrant, read: Read
) -> tuple[Reading, Fault, Footing] | None:
    """A name is a sure sheet only if his rolls bear it out, or their bonus fits no other."""
    if not entrant.by_name:
        return None
    record, rolls = reading.audit.record, reading.fits[entrant.name].rolls
    lines = wording.sheet(record.system, entrant.by_name)
    if rolls and all(each.roll is None or is_faces_only(each) for each in rolls):
        message = _question("name_gives_bonus", entrant, lines)
        doubt = _about_sheet("sheet-needed", message, entrant)
        spans = [each.roll.span for each in rolls if each.roll]
        return (reading, doubt, Footing(doubt.question, spans)) if spans else None
    if not reading.troubles():
        return None
    bare = {name: value for name, value in entrant.sheet.items() if name not in entrant.by_name}
    other = read(_with_sheet(record, entrant, bare))
    plain = other.fits[entrant.name].plain
    fits_another = not plain or sheets_that_fit(Partial.of(record, bare), plain)
    if not (fits_another and reading.marks() - other.marks()):
        return None
    message = _question("name_or_kind", entrant, lines)
    doubt = _about_sheet("sheet-needed", message, entrant)
    return other, doubt, Footing(doubt.question, others=[reading])


def _question(key: str, entrant: Entrant, lines: object) -> Message:
    key = "sheet_from_story" if entrant.is_from_story else key
    return Message(f"referee.{key}", fighter=entrant.name, sheet=lines)


def _with_sheet(record: Record, entrant: Entrant, sheet: Sheet) -> Record:
    def entrants() -> Iterator[Entrant]:
        for each in record.entrants:
            yield each._replace(sheet=sheet) if each is entrant else each

    return record._replace(entrants=tuple(entrants()))


def _about_sheet(code: str, message: Message, entrant: Entrant) -> Fault:
    return Fault(
        code, message, entrant.span, entrant.name, question=Question("sheet", entrant.name)
    )
