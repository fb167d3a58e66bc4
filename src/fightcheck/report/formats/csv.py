"""A row per fight, as a Russian Excel opens it: UTF-8 with a BOM, and semicolons."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO

from fightcheck.report.model import Archive, Checked
from fightcheck.report.safe import one_line
from fightcheck.report.wording import Wording, gravest_first
from fightcheck.verdict import STATUSES, Fight, Finding, verdict_of

_COLUMNS = (
    *("source", "line", "system", "fighters", "status", "verdict", "finished", "winners"),
    *("result", "rounds", "errors", "doubts", "notes", "codes", "findings"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_LONGEST_CELL = 32_000  # Excel splits a longer one across rows.

_Row = Mapping[str, str | int]


def render(checked: Checked) -> str:
    return _header(Wording(checked.report.lang)) + part(checked)


def part(checked: Checked) -> str:
    """A paste with no fight, or with findings outside its fights, gets a row for that too."""
    report, words = checked.report, Wording(checked.report.lang)
    rows = [_fight_row(fight, words) for fight in report.fights]
    if report.findings or not report.fights:
        verdict = verdict_of(report.findings) if report.fights else report.verdict
        rows.append(
            {
                "source": checked.source or "",
                "status": STATUSES[verdict],
                "verdict": words(f"brief_{verdict}"),
                "result": words("outside_fights" if report.fights else "no_fight"),
                **_finding_cells(report.findings, words),
            }
        )
    return _lines(rows)


def join(archive: Archive) -> str:
    words = Wording(archive.lang)
    parts = [_header(words)]
    for entry in archive.entries:
        if entry.failure:
            row = {
                "source": entry.source,
                "status": STATUSES[entry.verdict],
                "verdict": words("brief_failed"),
                "result": entry.failure,
            }
            parts.append(_lines([row]))
        else:
            parts.append(entry.part)
    return "".join(parts)


def table(rows: Iterable[Iterable[str | int]]) -> str:
    return "\ufeff" + _written(rows)


def _header(words: Wording) -> str:
    return "\ufeff" + _lines([{column: words(f"csv_{column}") for column in _COLUMNS}])


def _fight_row(fight: Fight, words: Wording) -> _Row:
    return {
        "source": fight.source or "",
        "line": fight.line,
        "system": fight.system,
        "fighters": words.line_up(fight),
        "status": fight.status,
        "verdict": words.brief(fight),
        "finished": words("yes" if fight.finished else "no"),
        "winners": ", ".join(fight.winners),
        "result": fight.result,
        "rounds": len(fight.rounds),
        **_finding_cells(fight.findings, words),
    }


def _finding_cells(findings: Sequence[Finding], words: Wording) -> _Row:
    ordered = gravest_first(findings)
    severities = [finding.severity for finding in findings]
    return {
        "errors": severities.count("error"),
        "doubts": severities.count("doubt"),
        "notes": severities.count("note"),
        "codes": " ".join(dict.fromkeys(finding.code for finding in ordered)),
        "findings": " | ".join(
            f"{finding.message} ({where})" if (where := words.where(finding)) else finding.message
            for finding in ordered
        ),
    }


def _lines(rows: Iterable[_Row]) -> str:
    return _written([row.get(column, "") for column in _COLUMNS] for row in rows)


def _written(rows: Iterable[Iterable[str | int]]) -> str:
    buffer = StringIO()
    csv.writer(buffer, delimiter=";").writerows(map(_cell, row) for row in rows)
    return buffer.getvalue()


def _cell(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    text = one_line(value if len(value) <= _LONGEST_CELL else value[:_LONGEST_CELL] + "…")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
