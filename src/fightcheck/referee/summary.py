"""Describes a judged fight as a report shows it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from fightcheck import verdict
from fightcheck.batches import batches
from fightcheck.engine import Setup, State
from fightcheck.log.record import Claim, Record
from fightcheck.messages import Message, say
from fightcheck.referee import carrying, chain, outlook, undeclared, wording
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.blanks import Partial, plain_bonus
from fightcheck.referee.findings import citation, findings
from fightcheck.referee.guesses import sure_reading
from fightcheck.referee.readings import Reading
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.sheets import Fit
from fightcheck.referee.writer import Writer
from fightcheck.span import Span

_MOST_TELLINGS = 6
_NOTHING = Message("referee.no_change")


def judge(
    cases: Iterable[tuple[Record, Mapping[str, str]]], writer: Writer, source: str | None = None
) -> Iterator[verdict.Fight]:
    """Each record comes with the rulings that are fixed for it."""
    for batch in batches(cases):
        readings = [sure_reading(record, rulings) for record, rulings in batch]
        yield from [_fight(reading, writer, source) for reading in readings]


def _fight(reading: Reading, writer: Writer, source: str | None) -> verdict.Fight:
    audit, fits, _ = reading
    setup, record, system, lang = audit.setup, audit.record, audit.record.system, writer.lang
    found = findings(audit, writer)
    finished, winner = result = audit.versions.result()
    state = audit.versions.certain._replace(finished=finished, winner=winner)
    next_rolls = () if finished else outlook.next_rolls(audit, fits, lang)
    to_roll = tuple(dict.fromkeys(roll.fighter for roll in next_rolls))
    in_words = wording.summary(setup, state, result)
    if agreed := {k: v for k, v in record.terms.items() if v != system.terms[k].default}:
        in_words = Message(
            "referee.with_terms", result=in_words, terms=wording.sheet(system, agreed)
        )
    if to_roll:
        in_words = Message("referee.to_roll", result=in_words, who=list(to_roll))
    told = zip(audit.rounds, _tellings(audit), strict=True)
    rounds = tuple(_round(setup, played, spans, writer) for played, spans in told)
    cited = [term.rule for each in rounds for roll in each.rolls for term in roll.terms]
    cited += [term.rule for roll in next_rolls for term in roll.terms]
    cited += [rule for each in rounds for reason in each.reasons for rule in reason.rules]
    cited += [rule for finding in found for rule in finding.rules]
    judged = verdict.verdict_of(found)
    believed = audit.versions.written
    changes_score = verdict.STATUSES[judged] == "errors" and not finished
    changes_score &= _visible(setup, believed) != _visible(setup, state)
    caveats = _caveats(audit, changes_score and judged == "same-result")
    answers = undeclared.open_answers(reading)
    caveats += [
        Message("referee.caveat_answer", who=each.fighter, what=system.actions[each.action].label)
        for each in answers
    ]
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
        sheet_updates=carrying.sheet_updates(setup, state, lang),
        carried=carrying.carried(setup, state, lang),
        fighters=tuple(
            verdict.Fighter(
                name, side, setup.visible(row), sheet, _inferred(audit, name, fits[name])
            )
            for (name, side, sheet, _), row in zip(setup.fighters, state.counters, strict=True)
        ),
        counter_labels={k: c.label.say(lang) for k, c in system.counters.items() if not c.hidden},
        terms=setup.terms,
        rulings=setup.rulings,
        rules={rule: citation(system, rule, lang) for rule in dict.fromkeys(cited) if rule},
        rounds=rounds,
        findings=found,
        caveats=tuple(caveat.say(lang) for caveat in caveats),
        changes_score=changes_score,
        provisional=bool(answers),
        next_rolls=next_rolls,
        next_in_words=outlook.in_words(next_rolls, lang),
        rolls_checked=sum(roll.line is not None for each in rounds for roll in each.rolls),
        claims_checked=_count_claims(audit),
    )


def _caveats(audit: Audit, with_scores: bool) -> list[Message]:
    setup, versions = audit.setup, audit.versions
    if versions.result()[0]:
        return []
    if with_scores:
        said, due = (
            held if (held := wording.standing(setup, state, setup.system.score)).ru else _NOTHING
            for state in (versions.written, versions.certain)
        )
        return [Message("referee.caveat_score", said=said, due=due)]
    is_open = len(versions.results()) > 1 or versions.lost
    return [Message("referee.caveat_unknown" if is_open else "referee.caveat_unfinished")]


def _visible(setup: Setup, state: State) -> list[dict[str, int]]:
    return [setup.visible(row) for row in state.counters]


def _count_claims(audit: Audit) -> int:
    """What is said of rounds after the end is not compared with anything."""
    record = audit.record
    claims = [entry.span for entry in record.entries if isinstance(entry, Claim)]
    hinted = [h.span for h in record.hints if any(isinstance(sense, Claim) for sense in h.senses)]
    return sum(span.start < audit.late_from for span in claims + hinted) + len(record.column)


def _tellings(audit: Audit) -> list[list[Span]]:
    """For each round, the story between its last roll and the next round's."""
    found: list[list[Span]] = [[] for _ in audit.rounds]
    for span in audit.record.tellings:
        if 0 < (done := audit.rounds_before(span)) <= len(found):
            found[done - 1].append(span)
    return found


def _round(setup: Setup, played: Played, tellings: Sequence[Span], writer: Writer) -> verdict.Round:
    lang, actions = writer.lang, setup.system.actions
    if played.state == "played":
        outcome = wording.outcome(setup, played.change).say(lang)
    else:
        lacks_sheet = played.state == "open" and all(r.total is not None for r in played.reckonings)
        outcome = say(f"referee.round_{'unknown' if lacks_sheet else played.state}", lang)
    standing = wording.after_round(setup, played.change, played.after) if played.change else ""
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
        standing=wording.in_words(standing, lang),
        reasons=chain.of_round(setup, played, lang),
        tellings=tuple(map(writer.quote, tellings[:_MOST_TELLINGS])),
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


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
