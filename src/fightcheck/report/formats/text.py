"""The report for a terminal: the verdict, each finding as a compiler gives it, then the rounds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from fightcheck.report.layout import TextCell, TextLayout
from fightcheck.report.model import Archive, Checked, Entry, Style, all_findings
from fightcheck.report.wording import (
    Wording,
    by_line,
    gravest_first,
    names_roll_kinds,
    standing,
    total,
    working,
)
from fightcheck.verdict import Citation, Fight, Finding, Report, Round

_INKS = {
    **dict.fromkeys(["failed", "changes-result", "same-result", "error", "wrong"], "red"),
    **dict.fromkeys(["changes-score", "errors-and-doubts"], "red"),
    **dict.fromkeys(["unsure", "doubt", "missing"], "yellow"),
    **dict.fromkeys(["agrees", "expected"], "green"),
    "note": "blue",
}
_MOST_LINES_QUOTED = 5
_MOST_SKIPPED_NAMED = 5


def render(checked: Checked) -> str:
    report = checked.report
    page = _Page(Wording(report.lang), checked.style)
    page.line(report.headline, _INKS[report.verdict])
    page.line(page.words.overview(report))
    if report.scope:
        page.line(report.scope, "dim")
    page.loose_findings(report)
    for index, fight in enumerate(report.fights, 1):
        page.fight(fight, index, len(report.fights))
        page.rounds(fight)
    page.how_to_explain(report)
    return page.text()


def part(checked: Checked) -> str:
    """A sound fight takes one line; the others leave out their notes and rounds."""
    report = checked.report
    page = _Page(Wording(report.lang), checked.style)
    page.findings(report.findings, {})
    page.gap()
    for index, fight in enumerate(report.fights, 1):
        if fight.verdict == "agrees":
            page.sound_fight(fight)
        else:
            problems = tuple(finding for finding in fight.findings if finding.severity != "note")
            page.fight(replace(fight, findings=problems), index, len(report.fights))
            page.gap()
    return page.text()


def join(archive: Archive) -> str:
    page = _Page(Wording(archive.lang), archive.style)
    page.verdict(archive)
    page.totals(archive)
    entries = archive.problems_first()
    page.problem_list([entry for entry in entries if entry.verdict != "agrees"])
    for entry in entries:
        if entry.part.strip():
            page.file(entry)
    page.gap()
    page.verdict(archive)  # Again, as the top has scrolled away by now.
    page.line(page.words.archive_overview(archive))
    return page.text()


class _Page(TextLayout):
    def __init__(self, words: Wording, style: Style) -> None:
        super().__init__(style)
        self.words = words

    def verdict(self, archive: Archive) -> None:
        self.line(self.words(archive.gist), _INKS[archive.verdict])

    def loose_findings(self, report: Report) -> None:
        self.findings(report.findings, {})
        if not report.fights:
            self.gap()
            self.line(f"{self.words('advice')}:", "bold")
            for advice in self.words("no_fight_advice").splitlines():
                self.item(TextCell("- "), TextCell(advice))

    def fight(self, fight: Fight, index: int, count: int) -> None:
        words = self.words
        self.gap()
        title = words("fight_number", number=index) if count > 1 else words("fight")
        self.item(TextCell(f"{title}: ", "bold"), TextCell(words.line_up(fight), "bold"))
        self.line(words("fight_origin", system=fight.system_title, line=fight.line), "dim")
        if count > 1:
            self.line(words.headline(fight), _INKS[fight.verdict])
        self.findings(fight.findings, fight.rules)
        self.gap()
        conclusion = words.conclusion(fight)
        self.items(
            [
                (TextCell(label and f"{label}:", "bold"), TextCell(text))
                for _, label, text in conclusion
            ]
        )

    def sound_fight(self, fight: Fight) -> None:
        notes = self.words.tally(fight.findings)
        caveats = fight.caveats if fight.provisional else ()
        summary = " ".join([f"{self.words.line_up(fight)}.", fight.result, *caveats])
        self.line(f"{summary} ({notes})" if notes else summary)
        for update in fight.sheet_updates:
            self.item(
                TextCell(f"{self.words('sheet_update')}: ", "bold"), TextCell(update), indent=2
            )

    def findings(self, findings: Sequence[Finding], rules: Mapping[str, Citation]) -> None:
        for finding in gravest_first(findings):
            self.gap()
            self._finding(finding, rules)

    def _finding(self, finding: Finding, rules: Mapping[str, Citation]) -> None:
        words, ink = self.words, _INKS[finding.severity]
        title = f"{words(finding.severity)} [{finding.code}]"
        self.item(TextCell(f"{title} ", ink), TextCell(words.where(finding)))
        self.line(finding.message, None if finding.severity == "note" else "bold", indent=2)
        lines = by_line(finding.places)
        gutter = 2 + max((len(str(places[0].line)) for places in lines), default=0)
        for places in lines[:_MOST_LINES_QUOTED]:
            self.excerpt(places, gutter, ink)
        if len(lines) > _MOST_LINES_QUOTED:
            self.line(words("more_lines", count=len(lines) - _MOST_LINES_QUOTED), "dim", indent=2)
        details = [
            (
                TextCell(label and f"{label}:", "dim"),
                TextCell(text, ink if kind == "written" else _INKS.get(kind)),
            )
            for kind, label, text in words.details(finding, rules)
        ]
        self.items(details, indent=2)

    def rounds(self, fight: Fight) -> None:
        if not fight.rounds:
            return
        words, kinds = self.words, names_roll_kinds(fight)
        worked = any(roll.terms for round in fight.rounds for roll in round.rolls)
        head = [
            TextCell(words("column_round"), "dim"),
            TextCell(words("column_fighter"), "dim"),
            TextCell(words("column_roll") if kinds else "", "dim"),
            TextCell(words("working") if worked else "", "dim"),
            TextCell(words("column_total"), "dim", right=True),
            TextCell(""),
        ]
        rows = [head]
        for round in fight.rounds:
            for index, row in enumerate(self._round_rows(round, kinds)):
                rows.append(
                    [TextCell("" if index else str(round.number), "bold", right=True), *row]
                )
        self.gap()
        self.line(words("as_understood"), "bold")
        self.table(rows)

    def _round_rows(self, round: Round, kinds: bool) -> Iterator[list[TextCell]]:
        for before, roll in zip([None, *round.rolls], round.rolls, strict=False):
            ink = _INKS.get(roll.state)
            yield [
                TextCell("" if before and before.fighter == roll.fighter else roll.fighter),
                TextCell(roll.label if kinds else ""),
                TextCell(working(roll)),
                TextCell(total(roll), ink or "bold", right=True),
                TextCell(self.words.remark(roll), ink or "dim"),
            ]
        for each in round.actions:
            yield [TextCell(self.words("declares", fighter=each.fighter, action=each.label))]
        yield from ([TextCell(f"{reason.text}.", "dim")] for reason in round.reasons)
        yield [TextCell(f"→ {round.outcome}" + (round.standing and f" ({round.standing})"))]
        yield from ([TextCell(self.words.telling(quote), "dim")] for quote in round.tellings)

    def how_to_explain(self, report: Report) -> None:
        findings = gravest_first(all_findings(report))
        if findings and findings[0].severity != "note":
            self.gap()
            self.line(self.words("explain_hint", code=findings[0].code), "dim")

    def totals(self, archive: Archive) -> None:
        self.line(self.words.archive_overview(archive))
        counts = self.words.archive_counts(archive)
        rows = [
            [TextCell(str(n), _INKS[key], right=True), TextCell(label)] for key, label, n in counts
        ]
        self.table(rows, indent=2)
        if skipped := archive.skipped:
            names = [*skipped[:_MOST_SKIPPED_NAMED], *["…"] * (len(skipped) > _MOST_SKIPPED_NAMED)]
            self.line(self.words("skipped", count=len(skipped), names=names), "dim")

    def problem_list(self, entries: Sequence[Entry]) -> None:
        self.gap()
        self.items(
            [(TextCell(entry.source), self._status(entry, entry.codes)) for entry in entries]
        )

    def file(self, entry: Entry) -> None:
        self.gap()
        self.item(TextCell(f"== {entry.source}: ", "bold"), self._status(entry))
        self.insert(entry.part)

    def _status(self, entry: Entry, codes: Sequence[str] = ()) -> TextCell:
        status = self.words.status(entry)
        return TextCell(
            f"{status} [{', '.join(codes)}]" if codes else status, _INKS[standing(entry)]
        )
