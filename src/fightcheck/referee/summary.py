"""Describes a judged fight as a report shows it."""

from collections.abc import Mapping
from typing import Literal

from fightcheck import verdict
from fightcheck.engine import Bout, Setup, State
from fightcheck.log.record import Record
from fightcheck.messages import Lang, Message, say
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.blanks import Partial, plain_bonus
from fightcheck.referee.findings import Writer, findings
from fightcheck.referee.readings import best_reading
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.sheets import Fit


def judge(
    record: Record, rulings: Mapping[str, str], writer: Writer, source: str | None = None
) -> verdict.Fight:
    audit, fits, _ = best_reading(record, rulings)
    setup, system, lang = audit.setup, record.system, writer.lang
    found = findings(audit, writer)
    finished, winner = result = audit.versions.result()
    state = audit.versions.certain._replace(finished=finished, winner=winner)
    to_roll = () if finished else tuple(_owing(audit) or audit.to_roll)
    in_words = wording.summary(setup, state, result)
    if agreed := {k: v for k, v in record.terms.items() if v != system.terms[k].default}:
        in_words = Message(
            "referee.with_terms", result=in_words, terms=wording.sheet(system.terms, agreed)
        )
    if to_roll:
        in_words = Message("referee.to_roll", result=in_words, who=list(to_roll))
    rounds = tuple(_round(setup, played, writer) for played in audit.rounds)
    cited = [term.rule for each in rounds for roll in each.rolls for term in roll.terms]
    cited += [finding.rule for finding in found]
    judged = verdict.verdict_of(found)
    return verdict.Fight(
        source=source,
        system=system.id,
        system_title=system.title.say(lang),
        line=writer.lines.number(record.span.start),
        status=verdict.STATUSES[judged],
        verdict=judged,
        finished=finished,
        winners=tuple(
            fighter.name
            for fighter, present in zip(setup.fighters, state.present, strict=True)
            if fighter.side == winner and present
        ),
        result=_sentence(in_words.say(lang)),
        to_roll=to_roll,
        sheet_updates=_sheet_updates(setup, state, lang),
        fighters=tuple(
            verdict.Fighter(
                name, side, setup.visible(row), sheet, _inferred(audit, name, fits[name])
            )
            for (name, side, sheet, _), row in zip(setup.fighters, state.counters, strict=True)
        ),
        counter_labels={k: c.label.say(lang) for k, c in system.counters.items() if not c.hidden},
        terms=setup.terms,
        rulings=setup.rulings,
        rules={rule: writer.citation(system, rule) for rule in dict.fromkeys(cited) if rule},
        rounds=rounds,
        findings=found,
    )


def _owing(audit: Audit) -> list[str]:
    """Those whose missing dice hold up the last round."""
    last = [
        each for played in audit.rounds[-1:] if played.state == "open" for each in played.reckonings
    ]
    return list(dict.fromkeys(each.ask.actor.name for each in last if each.total is None))


def _round(setup: Setup, played: Played, writer: Writer) -> verdict.Round:
    lang, actions = writer.lang, setup.system.actions
    if played.state == "played":
        outcome = wording.outcome(setup, played.change).say(lang)
    else:
        outcome = say(f"referee.round_{played.state}", lang)
    rows = zip(setup.fighters, played.after.counters, strict=True)
    return verdict.Round(
        number=played.number,
        state=played.state,
        rolls=tuple([_roll(each, writer) for each in played.reckonings]),
        actions=tuple(
            verdict.Declared(
                each.fighter,
                each.action,
                actions[each.action].label.say(lang),
                each.amount,
                refused,
            )
            for each, refused in played.declarations
        ),
        outcome=outcome,
        counters={fighter.name: setup.visible(row) for fighter, row in rows},
    )


def _roll(reckoning: Reckoning, writer: Writer) -> verdict.Roll:
    ask, roll = reckoning.ask, reckoning.roll
    state: Literal["right", "wrong", "missing", "void"]
    if reckoning.void or reckoning.total is None:
        state = "void" if reckoning.void else "missing"
    else:
        state = "right" if reckoning.written_total in (None, reckoning.total) else "wrong"
    return verdict.Roll(
        fighter=ask.actor.name,
        kind=ask.kind.id,
        label=ask.kind.label.say(writer.lang),
        state="wrong" if state == "right" and reckoning.faults else state,
        terms=wording.terms(reckoning, writer.lang),
        total=reckoning.total,
        written=reckoning.written_total,
        line=writer.lines.number(roll.span.start) if roll else None,
        summed=not ask.kind.any_sides,
        target=roll.target if roll else None,
    )


def _inferred(audit: Audit, name: str, fit: Fit) -> dict[str, int]:
    sheet = Partial.of(audit.record, audit.assumptions.sheets[name])
    gaps = {kind: plain_bonus(sheet, kind).gap for kind in fit.plain}
    return {kind: fit.bases[gap] for kind, gap in gaps.items() if gap in fit.bases}


def _sheet_updates(setup: Setup, state: State, lang: Lang) -> tuple[str, ...]:
    if not setup.system.sheet_updates:
        return ()
    bout = Bout(setup, state)
    return tuple(t.text().say(lang) for t in bout.notices(setup.system.sheet_updates, bout.actors))


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
