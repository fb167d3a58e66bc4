"""Turns faults into findings: weighs what each rests on, and gives one finding for one cause."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from fightcheck.log.record import Record, Remark, Roll
from fightcheck.messages import Lang, Message
from fightcheck.referee.audit import Audit
from fightcheck.referee.faults import Fault, Phrase
from fightcheck.referee.wording import in_words
from fightcheck.rules.model import System
from fightcheck.span import LineIndex, Span
from fightcheck.verdict import SEVERITIES, Citation, Finding, Place, Question, Severity

_UNSETTLING = frozenset({"unread", "unclear-name", "missing-posts", "missing-roll"})
"""After the reader's remarks of these codes, the fight may have gone otherwise than understood."""
_SURE_IN_ANY_CODE = frozenset({"bad-code", "wrong-die", "wrong-bonus"})
"""A dice code's count, sides and bonus do not depend on the forum's scheme."""
_EXCERPT = 160
_MOST_PLACES = 20
_ORDER = {"error": 0, "doubt": 1, "note": 2}


class Writer:
    """Writes findings about one paste in one language."""

    def __init__(self, text: str, lang: Lang) -> None:
        self.lang = lang
        self.lines = LineIndex(text)
        self._text = text

    def finding(self, faults: Sequence[Fault], system: System | None, decisive: bool) -> Finding:
        """`decisive`: the fight's result is not the one that the thread gives."""
        first = faults[0]
        severity = _severity(first)
        rounds = tuple(sorted({fault.round for fault in faults if fault.round is not None}))
        spans = list(dict.fromkeys(fault.span for fault in faults if fault.span))
        places = tuple(self._place(span) for span in spans[:_MOST_PLACES])
        weightiest = next((fault for fault in faults if fault.mattered and fault.effect), first)
        effect, message = weightiest.effect, first.message
        if effect and len(rounds) > 1:
            effect = Message("referee.in_round", round=weightiest.round, text=effect)
        if first.doubtful:
            message = Message("referee.doubtful", text=message)
        mattered = any(fault.mattered for fault in faults)
        return Finding(
            code=first.code,
            severity=severity,
            message=in_words(message, self.lang),
            fighter=first.fighter,
            round=rounds[0] if rounds else None,
            rounds=rounds,
            line=places[0].line if places else None,
            places=places,
            written=self._optional(first.written),
            expected=self._optional(first.expected),
            working=self._optional(first.working),
            cause=self._optional(first.cause),
            effect=self._optional(effect),
            rule=first.rule,
            citation=self.citation(system, first.rule) if system and first.rule else None,
            changes_result=mattered and (decisive or first.code == "disputed"),
            question=first.question,
        )

    def citation(self, system: System, rule: str) -> Citation:
        return Citation(system.rules[rule].text.say(self.lang), system.rules[rule].source)

    def _optional(self, phrase: Phrase | None) -> str | None:
        return None if phrase is None else in_words(phrase, self.lang)

    def _place(self, span: Span) -> Place:
        number = self.lines.number(span.start)
        start, end = self.lines.line(number)
        if end - start > _EXCERPT:
            start = max(start, min(span.start - _EXCERPT // 3, end - _EXCERPT))
            end = start + _EXCERPT
        return Place(number, span.start, span.end, self._text[start:end], span.start - start)


def findings(audit: Audit, writer: Writer) -> tuple[Finding, ...]:
    record = audit.record
    _weigh(audit)
    faults = [*audit.faults, *map(_from_remark, record.remarks), *_long_gaps(record)]
    decisive = audit.versions.results() != {audit.claimed()}
    found = [writer.finding(group, record.system, decisive) for group in _by_cause(faults)]
    return tuple(
        sorted(found, key=lambda f: (_ORDER[f.severity], f.places[0].start if f.places else 0))
    )


def loose_findings(remarks: Iterable[Remark], writer: Writer) -> tuple[Finding, ...]:
    """The findings for remarks that belong to no fight."""
    groups = _by_cause(map(_from_remark, remarks))
    return tuple(writer.finding(group, None, decisive=False) for group in groups)


def _weigh(audit: Audit) -> None:
    """An error that rests on an unread line, a missing page or an assumed face is only a doubt."""
    record = audit.record
    for remark in record.remarks:
        if remark.code in _UNSETTLING:
            audit.unsettle(remark.span.start)
    assumed = [
        each.number
        for each in audit.rounds
        if any(r.roll and r.roll.origin == "assumed" for r in each.reckonings)
    ]
    own = [
        entry.span
        for entry in record.entries
        if isinstance(entry, Roll) and entry.origin == "assumed"
    ]
    for fault in audit.faults:
        if SEVERITIES[fault.code] != "error":
            continue
        unsettled = audit.unsettled_from is not None and (
            fault.round is None or fault.span is None or audit.unsettled_from <= fault.span.end
        )
        number = fault.round or len(record.entries)
        if fault.code in _SURE_IN_ANY_CODE:
            on_faces = fault.on_history and bool(assumed) and assumed[0] < number
        elif fault.on_history:
            on_faces = bool(assumed) and assumed[0] <= number
        else:
            on_faces = any(fault.span and s.start <= fault.span.start <= s.end for s in own) or (
                fault.code.startswith("crit") and number in assumed
            )
        fault.doubtful = on_faces or (fault.on_history and unsettled)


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


def _from_remark(remark: Remark) -> Fault:
    question = None
    if remark.alias:
        question = Question("alias", remark.alias[0], remark.alias[1:])
    elif remark.code == "code-assumed":
        question = Question("dice_codes")
    slip = frozenset([remark.message.say("en")])
    return Fault(
        remark.code, remark.message, remark.span, remark.fighter, question=question, slip=slip
    )


def _long_gaps(record: Record) -> Iterator[Fault]:
    if pause := record.system.pause:
        for (earlier, _), (later, span) in pairwise(record.times):
            if (gap := later - earlier) > timedelta(days=min(pause.days, timedelta.max.days)):
                message = Message("referee.long-gap", days=gap.days)
                yield Fault("long-gap", message, span, rule=pause.rule)
