"""The phrases that the formats share. They are plain text, which each format makes safe."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple, get_args

from fightcheck.messages import Lang, say
from fightcheck.report.model import GISTS, Archive, Entry, all_findings
from fightcheck.verdict import (
    Citation,
    Fight,
    Finding,
    Place,
    Quote,
    Report,
    Roll,
    Severity,
    gist,
    headline,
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
        """How many findings there are of each severity: «2 ошибки, 1 замечание»."""
        counts = Counter(finding.severity for finding in findings)
        return ", ".join(self(f"{s}_count", count=counts[s]) for s in _SEVERITIES if counts[s])

    def overview(self, report: Report) -> str:
        if not report.fights:
            return self("no_fight")
        tally = self.tally(all_findings(report))
        checked = self("fights_checked", count=len(report.fights))
        return f"{checked}: {tally}." if tally else f"{checked}."

    def headline(self, fight: Fight) -> str:
        return headline(fight.verdict, [fight], self.lang)

    def brief(self, fight: Fight) -> str:
        return self(f"brief_{gist(fight.verdict, [fight])}")

    def archive_overview(self, archive: Archive) -> str:
        fights = sum(len(entry.fights) for entry in archive.entries)
        return self("archive_size", files=len(archive.entries), fights=fights)

    def archive_counts(self, archive: Archive) -> list[tuple[str, str, int]]:
        """Each standing that some file has, the gravest first: its id, its words, how many."""
        counts = Counter(map(standing, archive.entries))
        return [
            (key, self(f"brief_{key}"), counts[key]) for key in ("failed", *GISTS) if counts[key]
        ]

    def status(self, entry: Entry) -> str:
        return entry.failure or self(f"brief_{entry.gist}" if entry.fights else "brief_no_fight")

    def line_up(self, fight: Fight) -> str:
        """Sides are parted by a dash, since «против» would need the genitive."""
        return " — ".join(", ".join(names) for names in _sides(fight)) or self("fight")

    def where(self, finding: Finding) -> str:
        """Where a finding stands, as far as is known: «раунд 2, сообщение 4, строка 10»."""
        line = self("line", number=finding.line) if finding.line else ""
        return ", ".join(filter(None, [self.rounds(finding), self.post(finding), line]))

    def post(self, at: Finding | Quote) -> str:
        return self("post", number=at.post) if at.post else ""

    def telling(self, quote: Quote) -> str:
        where = self.post(quote) or self("line", number=quote.line)
        return self("telling", where=where, text=quote.text)

    def rounds(self, finding: Finding) -> str:
        if len(finding.rounds) > 1:
            more = ["…"] if len(finding.rounds) > _MOST_ROUNDS_NAMED else []
            return self("rounds", numbers=[*finding.rounds[:_MOST_ROUNDS_NAMED], *more])
        return self("round", number=finding.round) if finding.round else ""

    def details(self, finding: Finding, rules: Mapping[str, Citation]) -> list[Detail]:
        texts = [
            ("written", finding.written),
            ("expected" if finding.severity == "error" else "supposed", finding.expected),
            ("working", finding.working),
            ("cause", finding.cause),
            *(("reason", text) for text in self.reasons(finding)),
            *(("rule", text) for text in self.citations(finding, rules)),
            ("effect", self.effect(finding)),
            ("advice", finding.advice),
            ("advice", self._advice(finding)),
        ]
        return self._labelled((kind, text) for kind, text in texts if text)

    def reasons(self, finding: Finding) -> list[str]:
        """The links name their rounds, unless all are of the finding's only one."""
        is_of_one = all(finding.rounds == (each.round,) for each in finding.reasons)
        return [
            f"{each.text}."
            if is_of_one
            else self("reason_of_round", number=each.round, text=f"{each.text}.")
            for each in finding.reasons
        ]

    def citations(self, finding: Finding, rules: Mapping[str, Citation]) -> list[str]:
        cited = dict.fromkeys(filter(None, [finding.citation, *map(rules.get, finding.rules)]))
        return [
            self("citation", text=c.text, source=c.source) if c.source else c.text for c in cited
        ]

    def effect(self, finding: Finding) -> str:
        decides = finding.changes_result and finding.severity == "error"
        return " ".join(filter(None, [finding.effect, self("changes") if decides else ""]))

    def conclusion(self, fight: Fight) -> list[Detail]:
        to_roll = [("next", text) for text in fight.next_in_words]
        updates = [("sheet_update", text) for text in fight.sheet_updates]
        result, *rest = self._labelled([("result", fight.result), *to_roll, *updates])
        if fight.provisional or any(finding.severity == "doubt" for finding in fight.findings):
            result = result._replace(label=self("result_so_far"))
        return [result, *rest]

    def remark(self, roll: Roll) -> str:
        """What sets a roll apart, in words, so that nothing is told by colour alone."""
        if roll.state == "right":
            return ""
        if roll.state == "wrong" and roll.written not in (None, roll.total):
            return self("roll_written", total=spell_number(roll.written))
        return self(f"roll_{roll.state}")

    def _labelled(self, texts: Iterable[tuple[str, str]]) -> list[Detail]:
        """Of several texts of one kind, only the first has the label."""
        return [
            Detail(kind, "" if index else self(kind), text)
            for kind, alike in groupby(texts, key=lambda pair: pair[0])
            for index, (_, text) in enumerate(alike)
        ]

    def _advice(self, finding: Finding) -> str | None:
        if not (question := finding.question):
            return None
        key = f"ask_{question.kind}"
        return self(key, subject=question.subject or "…", options=list(question.options) or "…")


def standing(entry: Entry) -> str:
    return "failed" if entry.failure else entry.gist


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


def names_roll_kinds(fight: Fight) -> bool:
    """A fight with one kind of roll needs no column to say which."""
    return len({roll.kind for round in fight.rounds for roll in round.rolls}) > 1


def _sides(fight: Fight) -> Iterable[list[str]]:
    sides: dict[int, list[str]] = {}
    for fighter in fight.fighters:
        sides.setdefault(fighter.side, []).append(fighter.name)
    return sides.values()
