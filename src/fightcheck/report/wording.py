"""The phrases that the formats share. They are plain text, which each format makes safe."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, get_args

from fightcheck.messages import Lang, say
from fightcheck.report.model import Archive, Entry, all_findings
from fightcheck.verdict import (
    STATUSES,
    Fight,
    Finding,
    Place,
    Report,
    Roll,
    Round,
    Severity,
    spell_number,
    spell_sum,
)

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_MOST_ROUNDS_NAMED = 8


class Detail(NamedTuple):
    kind: str
    label: str
    text: str


class Wording:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **arguments: object) -> str:
        return say(f"report.{key}", self.lang, **arguments)

    def tally(self, findings: Iterable[Finding]) -> str:
        """«2 ошибки, 1 замечание»."""
        counts = Counter(finding.severity for finding in findings)
        return ", ".join(self(f"{s}_count", count=counts[s]) for s in _SEVERITIES if counts[s])

    def overview(self, report: Report) -> str:
        if not report.fights:
            return self("no_fight")
        tally = self.tally(all_findings(report))
        checked = self("fights_checked", count=len(report.fights))
        return f"{checked}: {tally}." if tally else f"{checked}."

    def archive_overview(self, archive: Archive) -> str:
        fights = sum(len(entry.fights) for entry in archive.entries)
        return self("archive_size", files=len(archive.entries), fights=fights)

    def archive_counts(self, archive: Archive) -> list[tuple[str, str, int]]:
        """Each standing that some file has, the gravest first: its id, its words, how many."""
        counts = Counter(map(standing, archive.entries))
        order = ["failed", *reversed(list(STATUSES))]
        return [(key, self(f"brief_{key}"), counts[key]) for key in order if counts[key]]

    def status(self, entry: Entry) -> str:
        return entry.failure or self(f"brief_{entry.verdict}" if entry.fights else "brief_no_fight")

    def line_up(self, fight: Fight) -> str:
        """Sides are parted by a dash, since «против» would need the genitive."""
        return " — ".join(", ".join(names) for names in _sides(fight)) or self("fight")

    def where(self, finding: Finding) -> str:
        """«раунд 2, строка 10»."""
        line = self("line", number=finding.line) if finding.line else ""
        return ", ".join(filter(None, [self.rounds(finding), line]))

    def rounds(self, finding: Finding) -> str:
        if len(finding.rounds) > 1:
            more = ["…"] if len(finding.rounds) > _MOST_ROUNDS_NAMED else []
            return self("rounds", numbers=[*finding.rounds[:_MOST_ROUNDS_NAMED], *more])
        return self("round", number=finding.round) if finding.round else ""

    def details(self, finding: Finding) -> list[Detail]:
        texts = {
            "written": finding.written,
            "expected" if finding.severity == "error" else "supposed": finding.expected,
            "working": finding.working,
            "cause": finding.cause,
            "rule": self._rule(finding),
            "effect": self.effect(finding),
            "advice": self._advice(finding),
        }
        return [Detail(kind, self(kind), text) for kind, text in texts.items() if text]

    def effect(self, finding: Finding) -> str:
        decides = finding.changes_result and finding.severity == "error"
        return " ".join(filter(None, [finding.effect, self("changes") if decides else ""]))

    def conclusion(self, fight: Fight) -> Iterator[Detail]:
        yield Detail("result", self("result"), fight.result)
        for update in fight.sheet_updates:
            yield Detail("sheet_update", self("sheet_update"), update)

    def remark(self, roll: Roll) -> str:
        """What sets a roll apart, in words, so that nothing is told by colour alone."""
        if roll.state == "right":
            return ""
        if roll.state == "wrong" and roll.written not in (None, roll.total):
            return self("roll_written", total=spell_number(roll.written))
        return self(f"roll_{roll.state}")

    def _rule(self, finding: Finding) -> str | None:
        if not (citation := finding.citation):
            return None
        if not citation.source:
            return citation.text
        return self("citation", text=citation.text, source=citation.source)

    def _advice(self, finding: Finding) -> str | None:
        if not (question := finding.question):
            return None
        key = f"ask_{question.kind}"
        return self(key, subject=question.subject or "…", options=list(question.options) or "…")


def standing(entry: Entry) -> str:
    return "failed" if entry.failure else entry.verdict


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: _SEVERITIES.index(finding.severity))


def by_line(places: Iterable[Place]) -> list[list[Place]]:
    """Places grouped by the excerpt that shows them, in the order of the paste."""
    groups: dict[tuple[int, str], list[Place]] = {}
    for place in sorted(places, key=lambda place: place.start):
        groups.setdefault((place.line, place.excerpt), []).append(place)
    return list(groups.values())


def total(roll: Roll) -> str:
    return spell_number(roll.total) if roll.summed or roll.total is None else ""


def working(roll: Roll) -> str:
    if roll.summed:
        return spell_sum(roll.terms)
    return ", ".join(spell_number(term.value) for term in roll.terms)


def scores(fight: Fight) -> Iterator[str]:
    """For each round, the counters that it changed: «очки 1:0»."""
    before: Mapping[str, Mapping[str, int]] = {}
    for round in fight.rounds:
        yield "; ".join(
            f"{label} {_counts(fight, round, counter)}"
            for counter, label in fight.counter_labels.items()
            if any(
                counters.get(counter, 0) != before.get(name, {}).get(counter, 0)
                for name, counters in round.counters.items()
            )
        )
        before = round.counters or before


def names_roll_kinds(fight: Fight) -> bool:
    """A fight with one kind of roll needs no column to say which."""
    return len({roll.kind for round in fight.rounds for roll in round.rolls}) > 1


def _counts(fight: Fight, round: Round, counter: str) -> str:
    """By side, in the order of the line-up, unless the fighters of a side differ."""
    held = {name: spell_number(values.get(counter, 0)) for name, values in round.counters.items()}
    sides = [{held[name] for name in names if name in held} for names in _sides(fight)]
    if len(sides) > 1 and all(len(values) == 1 for values in sides):
        return ":".join(value for (value,) in sides)
    return "— " + ", ".join(f"{name} {value}" for name, value in held.items())


def _sides(fight: Fight) -> Iterable[list[str]]:
    sides: dict[int, list[str]] = {}
    for fighter in fight.fighters:
        sides.setdefault(fighter.side, []).append(fighter.name)
    return sides.values()
