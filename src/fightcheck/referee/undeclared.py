"""Actions that nobody declared: those that play goes on as if made, and those that still may be."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import islice

from fightcheck.log.record import Declaration, Record
from fightcheck.messages import Message
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.blanks import read_by
from fightcheck.referee.faults import Fault
from fightcheck.referee.readings import Reading, read_as
from fightcheck.rules.model import nested
from fightcheck.span import Span

_MOST_TRIES = 16
_ROUNDS_BACK = 2
_OF_PLAY = frozenset({"wrong-bonus", "impossible-roll", "after-end"})
"""Errors that show how the players went on rolling, as opposed to what they said."""
_NO_TURN = -1


def played_as_made(
    reading: Reading, read: Callable[[Record], Reading]
) -> tuple[Reading, list[Fault]] | None:
    """The fight with the undeclared actions that its rolls follow, and a doubt for each of them."""
    made: list[Declaration] = []
    best, audit = reading, reading.audit
    for action, is_hinted in islice(_candidates(reading), _MOST_TRIES):
        if not best.troubles():
            break
        other = _with(best, action)
        if _is_followed(best, other) and (is_hinted or _is_shown_by_rolls(best, other, action)):
            best = other
            made.append(action)
    if not made:
        return None
    best = read(best.audit.record)
    audit.record = audit.record._replace(
        hints=tuple(h for h in audit.record.hints if not any(s in made for s in h.senses)),
    )
    return best, [_doubt(action, reading, best) for action in made]


def open_answers(reading: Reading) -> list[Declaration]:
    """What may still be declared in answer to the last blow, and would change the result."""
    return [] if reading.audit.is_closed() else _saving_answers(reading)


def note_unanswered(reading: Reading) -> None:
    """Tells those who played on past the end what they would have had to declare."""
    late = [fault for fault in reading.audit.faults if fault.code == "after-end"]
    for answer in _saving_answers(reading)[:1] if late else ():
        action = reading.audit.record.system.actions[answer.action]
        late[0].effect = Message("referee.unanswered", fighter=answer.fighter, action=action.label)
        late[0].also_rules = (action.rule,) if action.rule else ()


def _saving_answers(reading: Reading) -> list[Declaration]:
    audit = reading.audit
    if not (audit.rounds and audit.versions.result()[0]):
        return []
    answers = (each for name in reading.fits for each in _answers(audit, name, audit.rounds[-1]))
    return [
        answer
        for answer in islice(answers, _MOST_TRIES)
        if (other := _with(reading, answer)).audit.versions.results() != audit.versions.results()
        and ("not-allowed", answer.span) not in other.marks()
    ]


def _candidates(reading: Reading) -> Iterator[tuple[Declaration, bool]]:
    """Each action that story hints at, then each answer to a blow shortly before an error."""
    audit = reading.audit
    if not reading.troubles() or reading.is_past_telling():
        return
    for hint in audit.record.hints:
        for sense in hint.senses:
            if isinstance(sense, Declaration) and not _is_refused(audit, sense):
                yield sense, True
    errors = [fault for fault in reading.errors() if fault.code in _OF_PLAY and fault.round]
    for name in reading.fits:
        if slips := [fault.round or 0 for fault in errors if fault.fighter in (name, None)]:
            blows = [p for p in audit.rounds if p.number < min(slips) and _is_hit(audit, name, p)]
            for played in reversed(blows[-_ROUNDS_BACK:]):
                yield from ((answer, False) for answer in _answers(audit, name, played))


def _is_hit(audit: Audit, name: str, played: Played) -> bool:
    rows = zip(audit.setup.fighters, played.change, strict=False)
    return any(any(audit.setup.visible(row).values()) for each, row in rows if each.name == name)


def _answers(audit: Audit, name: str, played: Played) -> Iterator[Declaration]:
    """Those that he has neither made nor refused after this round, if it touched him."""
    made = {each.action for each, _ in played.declarations if each.fighter == name}
    rolls = [each.roll.span for each in played.reckonings if each.roll]
    for action in audit.record.system.actions.values() if rolls else ():
        if action.timing == "answer" and action.id not in made and _is_hit(audit, name, played):
            end = max(rolls).end
            answer = Declaration(Span(end - 1, end), None, name, action.id, _NO_TURN)
            if not _is_refused(audit, answer):
                yield answer


def _is_refused(audit: Audit, action: Declaration) -> bool:
    """He says, between the same two rounds, that he does not take it."""
    return any(
        (each.fighter, each.action) == (action.fighter, action.action)
        and audit.rounds_before(each.span) == audit.rounds_before(action.span)
        for each in audit.record.refusals
    )


def _with(reading: Reading, action: Declaration) -> Reading:
    record, chosen = reading.audit.record, reading.chosen
    at = bisect_left([entry.span.start for entry in record.entries], action.span.start)
    entries = (*record.entries[:at], action, *record.entries[at:])
    moves = {index + (index >= at): to for index, to in chosen.moves.items()}
    return read_as(record._replace(entries=entries), chosen._replace(moves=moves, on_trial=True))


def _is_followed(without: Reading, made: Reading) -> bool:
    return made.marks() < without.marks() and made.rolls_counted() >= without.rolls_counted()


def _is_shown_by_rolls(without: Reading, made: Reading, action: Declaration) -> bool:
    """With no word of it, his own next rolls have to be just what it would make them.

    If it leaves a mark of its own on some bonus, they have to show that mark, or they may as well
    have just forgotten the blow.
    """
    own = [
        (played.number, each.ask.kind)
        for played in made.audit.rounds
        for each in played.reckonings
        if each.roll and each.roll.fighter == action.fighter and each.roll.span > action.span
    ]
    first = min((number for number, _ in own), default=None)
    system = made.audit.record.system
    steps = nested(system.actions[action.action].do)
    hidden = {e.counter for s in steps for e in s.effects if system.counters[e.counter].hidden}
    marks = hidden & read_by(system.rolls.values())
    if marks and marks.isdisjoint(read_by(kind for number, kind in own if number == first)):
        return False
    is_off = any((f.fighter, f.round) == (action.fighter, first) for f in made.errors())
    cured = {code for code, _ in without.marks() - made.marks()}
    return first is not None and not is_off and not cured.isdisjoint(_OF_PLAY)


def _doubt(declared: Declaration, without: Reading, made: Reading) -> Fault:
    audit = without.audit
    action, span = audit.record.system.actions[declared.action], declared.span
    if declared.turn == _NO_TURN:
        cured = (f.span for f in without.troubles() if (f.code, f.span) not in made.marks())
        span = min(filter(None, cured), default=span)
    done = audit.rounds_before(declared.span)
    return Fault(
        "undeclared",
        Message("referee.undeclared", fighter=declared.fighter, action=action.label),
        span,
        declared.fighter,
        audit.passages[done - 1].number if done else None,
        action.rule,
        effect=Message("referee.if_declared", made=made.result(), without=without.result()),
        slip=frozenset([declared]),
        mattered=audit.versions.results() != made.audit.versions.results(),
        advice=Message("referee.add_declaration"),
    )
