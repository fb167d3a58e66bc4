"""Turns faults into findings: one finding for one cause."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from fightcheck.log.record import Record, Remark
from fightcheck.messages import Lang, Message, say
from fightcheck.referee import chain
from fightcheck.referee.audit import Audit
from fightcheck.referee.faults import Fault, Phrase, of_remark
from fightcheck.referee.wording import in_words, joined
from fightcheck.referee.writer import Writer
from fightcheck.rules.model import System
from fightcheck.verdict import SEVERITIES, Citation, Finding, Reason, Severity

_OF_TWO_RESULTS = ("disputed", "undeclared")
"""Doubts that compare two readings, and matter if the results of those differ."""
_MOST_PLACES = 20
_ORDER = {"error": 0, "doubt": 1, "note": 2}


def findings(audit: Audit, writer: Writer) -> tuple[Finding, ...]:
    record = audit.record
    faults = [*audit.faults, *map(of_remark, record.remarks), *_long_gaps(record)]
    decisive = audit.versions.results() != {audit.claimed()}
    found = []
    for group in _by_cause(faults):
        first, reasons = group[0], chain.of_finding(audit, group, writer.lang)
        if premises := list(chain.premises(audit, first, reasons)):
            group[0] = replace(first, message=joined([first.message, *premises], " "))
        found.append(_finding(group, writer, record.system, decisive, reasons))
    return tuple(
        sorted(found, key=lambda f: (_ORDER[f.severity], f.places[0].start if f.places else 0))
    )


def loose_findings(remarks: Iterable[Remark], writer: Writer) -> tuple[Finding, ...]:
    """The findings for remarks that belong to no fight."""
    return tuple(_finding(group, writer) for group in _by_cause(map(of_remark, remarks)))


def citation(system: System, rule: str, lang: Lang) -> Citation:
    return Citation(system.rules[rule].text.say(lang), system.rules[rule].source)


def _finding(
    faults: Sequence[Fault],
    writer: Writer,
    system: System | None = None,
    decisive: bool = False,
    reasons: tuple[Reason, ...] = (),
) -> Finding:
    """`decisive`: the fight's result is not the one that the thread gives."""
    first, lang = faults[0], writer.lang

    def optional(phrase: Phrase | None) -> str | None:
        return None if phrase is None else in_words(phrase, lang)

    rounds = tuple(sorted({fault.round for fault in faults if fault.round is not None}))
    spans = list(dict.fromkeys(fault.span for fault in faults if fault.span))
    places = tuple(writer.place(span) for span in spans[:_MOST_PLACES])
    weightiest = next((fault for fault in faults if fault.mattered and fault.effect), first)
    effect = weightiest.effect
    mattered = any(fault.mattered for fault in faults)
    if effect and len(rounds) > 1:
        key = "referee.in_round" if mattered else "referee.same_outcomes"
        effect = Message(key, round=weightiest.round, text=effect)
    rules = [first.rule, *first.also_rules, *(rule for each in reasons for rule in each.rules)]
    return Finding(
        code=first.code,
        severity=_severity(first),
        message=in_words(first.message, lang),
        fighter=first.fighter,
        round=rounds[0] if rounds else None,
        rounds=rounds,
        line=places[0].line if places else None,
        places=places,
        written=optional(first.written),
        expected=optional(first.expected),
        working=optional(first.working),
        cause=optional(first.cause),
        effect=optional(effect),
        rule=first.rule,
        citation=citation(system, first.rule, lang) if system and first.rule else None,
        changes_result=mattered and (decisive or first.code in _OF_TWO_RESULTS),
        question=first.question,
        post=places[0].post if places else None,
        reasons=reasons,
        rules=tuple(dict.fromkeys(filter(None, rules))),
        advice=optional(first.advice),
        for_players=_for_players(first, writer),
    )


def _for_players(fault: Fault, writer: Writer) -> str | None:
    if fault.for_players is None:
        return None
    words = writer.quote(fault.span).text if fault.span else ""
    return say(
        fault.for_players, writer.lang, fighter=fault.fighter, words=words, text=fault.message
    )


def _by_cause(faults: Iterable[Fault]) -> list[list[Fault]]:
    groups: list[list[Fault]] = []
    by_mark: dict[object, list[Fault]] = {}
    for fault in faults:
        keys = [(fault.code, fault.fighter, fault.doubtful, mark) for mark in fault.slip or [None]]
        group = next((by_mark[key] for key in keys if key in by_mark), None)
        if group is None:
            groups.append(group := [])
        group.append(fault)
        by_mark.update(dict.fromkeys(keys, group))
    return groups


def _severity(fault: Fault) -> Severity:
    return "doubt" if fault.doubtful else SEVERITIES[fault.code]


def _long_gaps(record: Record) -> Iterator[Fault]:
    if pause := record.system.pause:
        for (earlier, _), (later, span) in pairwise(record.times):
            if (gap := later - earlier) > timedelta(days=min(pause.days, timedelta.max.days)):
                message = Message("referee.long-gap", days=gap.days)
                yield Fault("long-gap", message, span, rule=pause.rule)
