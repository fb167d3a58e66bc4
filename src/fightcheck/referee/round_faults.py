"""Gathers the faults of one round from its plays."""

from collections.abc import Sequence
from dataclasses import replace

from fightcheck.engine import Told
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
            note = Fault("stated-modifier", message, modifier.span, slot[0], number, rule)
            found.append(replace(note, slip=slip, advice=Message("referee.check_modifier")))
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
            advice=Message("referee.look_for_it"),
        )
        for (fighter, _, _), each in truth.reckonings.items()
        if each.total is None and not each.faults and not each.owes_reroll
    ]


def refusals(plays: Sequence[Play], number: int) -> list[Fault]:
    return [
        Fault(
            "not-allowed",
            told.text(),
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


def told_in_round(truth: Play, number: int, here: Span) -> list[Fault]:
    """The notices of the round's steps, and the blows that found nobody to land on."""
    if not (truth.bout.told or truth.bout.unaimed):
        return []
    spans = {name: each.roll.span for (name, _, _), each in truth.reckonings.items() if each.roll}
    found = [_notice(told, spans.get(told.fighter, here), number) for told in truth.bout.told]
    for name in truth.bout.unaimed:
        message = Message("referee.no_target", fighter=name)
        found.append(Fault("not-covered", message, spans.get(name, here), name, number))
    return found


def of_line_up(truth: Play) -> list[Fault]:
    bout = truth.bout
    present = [actor for actor in bout.actors if actor.present]
    return [_notice(told, None, None) for told in bout.notices(bout.setup.system.notices, present)]


def _notice(told: Told, span: Span | None, number: int | None) -> Fault:
    text, notice = told.text(), told.notice
    fighter = told.fighter if "name" in told.values else None
    slip = frozenset([text])
    return Fault(notice.code, text, span, fighter, number, notice.rule, slip=slip, on_history=True)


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
    if not roll.fighter:
        return Fault("unread", Message("referee.nobodys_roll"), roll.span, None, round_)
    fault = Fault("extra-roll", message, roll.span, roll.fighter, round_, kind.rule)
    return replace(fault, on_history=True, for_players="players.quoted")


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
