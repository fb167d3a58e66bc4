"""Gathers the faults of one round from its plays."""

from collections.abc import Sequence
from dataclasses import replace

from fightcheck.log.record import Record
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.dealer import Card
from fightcheck.referee.faults import Fault, which_roll
from fightcheck.referee.play import Play
from fightcheck.rules.model import System
from fightcheck.span import Span
from fightcheck.verdict import SEVERITIES


def in_rolls(written: Play, plays: Sequence[Play], number: int) -> list[Fault]:
    """The faults of each roll that no version of the fight explains."""
    found = []
    for slot, reckoning in plays[0].reckonings.items():
        if reckoning.faults:
            others = [
                play.reckonings[slot] for play in (written, *plays) if slot in play.reckonings
            ]
            reckoning.faults = [
                fault
                for fault in reckoning.faults
                if all(any(f.code == fault.code for f in other.faults) for other in others)
            ]
            working = wording.working(reckoning)
            found += [replace(fault, round=number, working=working) for fault in reckoning.faults]
        for modifier in reckoning.bonus.modifiers:
            message = Message(
                "referee.stated-modifier",
                fighter=slot[0],
                amount=modifier.amount,
                reason=modifier.reason,
            )
            rule, slip = written.bout.setup.system.modifiers, frozenset([modifier.reason])
            found.append(
                Fault("stated-modifier", message, modifier.span, slot[0], number, rule, slip=slip)
            )
    return found


def missing(truth: Play, number: int, here: Span) -> list[Fault]:
    """Rolls that are absent or unusable, unless a fault has already said why."""
    return [
        Fault(
            "missing-roll",
            Message("referee.missing-roll", fighter=fighter, roll=which_roll(each.ask)),
            each.roll.span if each.roll else here,
            fighter,
            number,
            each.ask.kind.rule,
        )
        for (fighter, _, _), each in truth.reckonings.items()
        if each.total is None and not each.faults and not each.owes_reroll
    ]


def refusals(plays: Sequence[Play], number: int) -> list[Fault]:
    return [
        Fault(
            "not-allowed",
            wording.told(told),
            declaration.span,
            declaration.fighter,
            declaration.round or number,
            told.notice.rule,
            slip=frozenset([declaration.action]),
            mattered=True,
            on_history=True,
        )
        for declaration, told in (plays[0].refusals if plays else ())
        if all(any(declaration == refused for refused, _ in play.refusals) for play in plays)
    ]


def notices(truth: Play, number: int, here: Span) -> list[Fault]:
    """What the round's steps told, and what the spec has to say of the line-up."""
    bout = truth.bout
    present = [actor for actor in bout.actors if actor.present]
    of_line_up = bout.notices(bout.setup.system.notices, present)
    return [
        Fault(
            told.notice.code,
            text := wording.told(told),
            span,
            told.fighter if "name" in told.values else None,
            round_,
            told.notice.rule,
            slip=frozenset([text]),
            on_history=True,
        )
        for some, span, round_ in ((bout.told, here, number), (of_line_up, None, None))
        for told in some
    ]


def add_effects(
    faults: Sequence[Fault], written: Play, plays: Sequence[Play], complete: bool, is_open: bool
) -> None:
    """Says of each fault what it does to its round."""
    if not faults:
        return
    setup, truth = written.bout.setup, plays[0]
    right, believed = (wording.changes(play.before, play.after) for play in (truth, written))
    said, due = (wording.outcome(setup, change) for change in (believed, right))
    differs = said.say("en") != due.say("en")
    if not complete:
        effect = Message("referee.open")
    elif truth.course.sides:
        alike = [play for play in plays if play.before == truth.before]
        effect = wording.what_faces_would_mean(setup, alike)
    else:
        effect = Message(f"referee.{'other' if differs else 'same'}_outcome", said=said, due=due)
    for fault in faults:
        if SEVERITIES[fault.code] != "note":
            fault.mattered, fault.effect = is_open or right != believed, effect


def extra(system: System, card: Card, number: int) -> Fault:
    roll = card.roll
    kind = system.rolls[roll.kind or next(iter(system.rolls))]
    message = Message("referee.extra-roll", fighter=roll.fighter)
    round_ = card.mark or max(number, 1)
    return Fault("extra-roll", message, roll.span, roll.fighter, round_, kind.rule, on_history=True)


def after_end(cards: Sequence[Card], last_round: int, rule: str | None) -> list[Fault]:
    """One fault for each round that the thread marks after the end."""
    firsts = {max(card.mark, last_round + 1): card for card in reversed(cards)}
    message = Message("referee.after-end", round=last_round)
    return [
        Fault(
            "after-end", message, card.roll.span, None, number, rule, mattered=True, on_history=True
        )
        for number, card in sorted(firsts.items())
    ]


def no_rolls(record: Record) -> list[Fault]:
    """Nothing is added where the reader has already said why it found none."""
    if any(remark.code == "missing-roll" for remark in record.remarks):
        return []
    return [Fault("missing-roll", Message("referee.no_rolls"), record.entrants[0].span)]
