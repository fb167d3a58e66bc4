"""Explains an outcome by the chain of rules that made it, from the interpreter's own steps."""

from collections.abc import Iterable, Iterator, Sequence

from fightcheck.engine import Done, Setup
from fightcheck.messages import Lang, Message, say
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.faults import Fault
from fightcheck.verdict import SEVERITIES, Reason

_OF_ALL_ROUNDS = ("after-end", "wrong-winner", "wrong-score")
_MOST_LINKS = 4


def of_round(setup: Setup, played: Played, lang: Lang) -> tuple[Reason, ...]:
    return _reasons(setup, ((played.number, done) for done in played.done), lang)


def of_finding(audit: Audit, faults: Sequence[Fault], lang: Lang) -> tuple[Reason, ...]:
    """The steps that a player has to see in order to accept a finding."""
    first = faults[0]
    steps = [(played.number, done) for played in audit.rounds for done in played.done]
    if first.code in _OF_ALL_ROUNDS:
        links = [(n, done) for n, done in steps if done.moved and n <= (first.round or n)]
        return _reasons(audit.setup, links[-2 * _MOST_LINKS :], lang)
    read = _read_by_the_bonus(audit, first)
    links = [
        (number, done)
        for number, done in (steps if read else ())
        if number < (first.round or 0) and first.fighter in done.moved
        if any(effect.counter in read for effect in done.step.effects)
    ][-_MOST_LINKS:]
    decisive = next((f for f in faults if f.mattered or f.code == "disputed"), None)
    if decisive and first.code != "not-allowed":
        own = [(number, done) for number, done in steps if number == decisive.round]
        if len(own) > _MOST_LINKS:
            own = [(n, done) for n, done in own if first.fighter in (done.fighter, *done.moved)]
        links += own[:_MOST_LINKS]
    return _reasons(audit.setup, links, lang)


def premises(audit: Audit, fault: Fault, reasons: Sequence[Reason]) -> Iterator[Message]:
    """What an error takes as given and its chain does not show: a sheet's lines, a ruling."""
    setup, system = audit.setup, audit.setup.system
    if SEVERITIES[fault.code] != "error":
        return
    read = _read_by_the_bonus(audit, fault)
    sheet = audit.assumptions.sheets.get(fault.fighter or "", {})
    if lines := {name: value for name, value in sheet.items() if name in read}:
        yield Message("referee.by_sheet", sheet=wording.sheet(system, lines, whole=True))
    wrong = (r for p in audit.rounds if p.number == fault.round for r in p.reckonings if r.faults)
    if read and any(each.bonus.gap and each.ask.actor.name == fault.fighter for each in wrong):
        yield Message("referee.by_his_other_rolls")
    shown = {ruling for reason in reasons for ruling in reason.rulings}
    for ruling in system.rulings.values():
        if fault.rule and ruling.rule == fault.rule and ruling.id in setup.consulted - shown:
            answer = ruling.readings[setup.rulings[ruling.id]]
            yield Message("referee.under_ruling", question=ruling.question, answer=answer)


def _read_by_the_bonus(audit: Audit, fault: Fault) -> set[str]:
    """The names that the wrong term of a bonus is reckoned from."""
    rules = (fault.rule, *fault.also_rules) if fault.code == "wrong-bonus" else ()
    terms = (term for kind in audit.setup.system.rolls.values() for term in kind.bonus)
    parts = (part for term in terms if term.rule in rules for part in (term.add, term.when) if part)
    return {name for part in parts for name in part.reads}


def _reasons(setup: Setup, links: Iterable[tuple[int, Done]], lang: Lang) -> tuple[Reason, ...]:
    """What every side says alike, as of a tie, is said once."""
    found: dict[tuple[object, ...], Reason] = {}
    for number, done in links:
        if words := _in_words(setup, done, lang):
            of_side = done.step.each == "side"
            key = (number, words, None if of_side else done.fighter)
            who = (
                wording.side_names(setup, setup.sides[done.fighter]) if of_side else [done.fighter]
            )
            cited = [told.notice.rule for told in done.said] or [done.step.rule]
            found[key] = Reason(
                number,
                words if key in found else f"{', '.join(who)}: {words}",
                tuple(dict.fromkeys(filter(None, cited))),
                tuple(sorted(done.rulings)),
            )
    return tuple(found.values())


def _in_words(setup: Setup, done: Done, lang: Lang) -> str:
    """A step that the spec gives no words is told by its rule."""
    system, rule = setup.system, done.step.rule
    words = "; ".join(told.say(lang) for told in done.said)
    words = words or (system.rules[rule].text.say(lang).rstrip(".") if rule else "")
    for ruling in map(system.rulings.__getitem__, sorted(done.rulings) if words else ()):
        reading = ruling.readings[setup.rulings[ruling.id]]
        words = say("referee.by_ruling", lang, text=words, question=ruling.question, answer=reading)
    return words
