"""Explains an outcome by the chain of rules that made it, from the interpreter's own steps."""

from collections.abc import Iterable, Sequence

from fightcheck.engine import Done, Setup
from fightcheck.messages import Lang, say
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.faults import Fault
from fightcheck.verdict import Reason

_OF_THE_END = ("after-end", "wrong-winner")
_MOST_LINKS = 4


def of_round(setup: Setup, played: Played, lang: Lang) -> tuple[Reason, ...]:
    return _reasons(setup, ((played.number, done) for done in played.done), lang)


def of_finding(audit: Audit, faults: Sequence[Fault], lang: Lang) -> tuple[Reason, ...]:
    """The steps that a player has to see in order to accept a finding."""
    first, rounds = faults[0], audit.rounds
    links = _behind_the_bonus(audit, first)[-_MOST_LINKS:] if first.code == "wrong-bonus" else []
    if first.code in _OF_THE_END and audit.versions.certain.finished:
        scored = [played for played in rounds if any(done.moved for done in played.done)]
        links = [(p.number, done) for p in scored[-1:] for done in p.done if done.moved]
    elif decisive := next((f for f in faults if f.mattered or f.code == "disputed"), None):
        own = [(p.number, done) for p in rounds if p.number == decisive.round for done in p.done]
        if len(own) > _MOST_LINKS:
            own = [(n, done) for n, done in own if first.fighter in (done.fighter, *done.moved)]
        links += own[:_MOST_LINKS]
    return _reasons(audit.setup, links, lang)


def _behind_the_bonus(audit: Audit, fault: Fault) -> list[tuple[int, Done]]:
    """The earlier steps that moved what the wrong term is reckoned from."""
    terms = (term for kind in audit.setup.system.rolls.values() for term in kind.bonus)
    read = {name for term in terms if term.rule == fault.rule for name in term.add.reads}
    return [
        (played.number, done)
        for played in audit.rounds
        if played.number < (fault.round or 0)
        for done in played.done
        if fault.fighter in done.moved and any(e.counter in read for e in done.step.effects)
    ]


def _reasons(setup: Setup, links: Iterable[tuple[int, Done]], lang: Lang) -> tuple[Reason, ...]:
    """What every side says alike, as of a tie, is said once."""
    found: dict[tuple[object, ...], Reason] = {}
    for number, done in links:
        if words := _in_words(setup, done, lang):
            of_side = done.step.each == "side"
            key = (number, words, None if of_side else done.fighter)
            side = next(each.side for each in setup.fighters if each.name == done.fighter)
            who = wording.side_names(setup, side) if of_side else [done.fighter]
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
    words = "; ".join(told.text().say(lang) for told in done.said)
    words = words or (system.rules[rule].text.say(lang).rstrip(".") if rule else "")
    for ruling in map(system.rulings.__getitem__, sorted(done.rulings) if words else ()):
        reading = ruling.readings[setup.rulings[ruling.id]]
        words = say("referee.by_ruling", lang, text=words, question=ruling.question, answer=reading)
    return words
