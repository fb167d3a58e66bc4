"""Compares what an example expects with what the report holds."""

from collections.abc import Iterable, Mapping, Sequence

from fightcheck.messages import LANGS, Lang, catalogue, say
from fightcheck.report.formats.gherkin import NONE, finding_cells, numbered_findings
from fightcheck.report.safe import one_line
from fightcheck.verdict import SEVERITIES, Fight, Report, Roll, spell_number, spell_sum

Row = Mapping[str, str]
"""The cells of a table's row that are not empty, by column id."""

COLUMNS = {
    text.say(lang): key.removeprefix("column_")
    for key, text in catalogue("bdd").items()
    for lang in LANGS
    if key.startswith("column_")
}
"""The id of each heading."""

_PROSE = ("message", "cause", "effect")
"""A cell of these columns need only be a part of the report's sentence."""
_ALWAYS_SHOWN = ("code", "severity", "fighter", "round", "message")
_AS_TYPED = str.maketrans("ё−–—", "е---")


class MismatchError(AssertionError):
    def __init__(self, expected: Sequence[str], actual: Sequence[str]) -> None:
        super().__init__("\n".join(["expected:", *expected, "actual:", *actual]))
        self.expected, self.actual = expected, actual


def plain(text: str) -> str:
    """The text without what a keyboard makes hard to type alike: case, ё, dashes and spacing."""
    return " ".join(one_line(text).casefold().translate(_AS_TYPED).split())


def rows_of(table: Sequence[Sequence[str]]) -> list[Row]:
    heading = [COLUMNS[title] for title in table[0]]
    return [
        {column: cell for column, cell in zip(heading, row, strict=True) if cell}
        for row in table[1:]
    ]


def expect(expected: str, actual: str) -> None:
    if plain(expected) != plain(actual):
        raise MismatchError([expected], [actual])


def expect_items(expected: str, actual: str) -> None:
    """For lists with commas, in any order."""
    if not same_items(expected.split(","), actual.split(",")):
        raise MismatchError([expected], [actual])


def expect_phrases(phrases: Iterable[str], document: str) -> None:
    if absent := [phrase for phrase in phrases if plain(phrase) not in plain(document)]:
        raise MismatchError(absent, document.splitlines())


def same_items(expected: Iterable[str], actual: Iterable[str]) -> bool:
    return sorted(map(plain, expected)) == sorted(map(plain, actual))


def expect_findings(rows: Sequence[Row], report: Report, *, other_notes: bool) -> None:
    """Each row is one finding, of its code's usual severity unless it says otherwise.

    Nothing else may be found, but for `other_notes`: notes of the codes that no row has.
    """
    lang, codes = report.lang, {row["code"] for row in rows}
    found = [
        finding_cells(fight, finding, lang)
        for fight, finding in numbered_findings(report)
        if finding.severity != "note" or finding.code in codes or not other_notes
    ]
    absent = []
    for row in sorted(rows, key=len, reverse=True):
        wanted = {"severity": say(f"bdd.{SEVERITIES[row['code']]}", lang), **row}
        if match := next((cells for cells in found if _fits(wanted, cells)), None):
            found.remove(match)
        else:
            absent.append(wanted)
    if absent or found:
        shown = {*_ALWAYS_SHOWN, *(column for row in absent for column in row)}
        unexpected = [{k: v for k, v in cells.items() if k in shown} for cells in found]
        raise MismatchError(
            [row_in_words(row, lang) for row in absent] or [say("bdd.no_more", lang)],
            [row_in_words(row, lang) for row in unexpected] or [say("bdd.not_found", lang)],
        )


def expect_rolls(rows: Sequence[Row], fight: Fight, lang: Lang) -> None:
    made = [
        {
            "round": str(each.number),
            "fighter": roll.fighter,
            "roll": roll.label,
            "working": _sum(roll, lang),
        }
        for each in fight.rounds
        for roll in each.rolls
    ]
    for row in rows:
        which = {column: cell for column, cell in row.items() if column != "working"}
        meant = [cells for cells in made if _fits(which, cells)]
        if not any(_fits(row, cells) for cells in meant):
            actual = [row_in_words(cells, lang) for cells in meant] or [say("bdd.nothing", lang)]
            raise MismatchError([row_in_words(row, lang)], actual)


def _sum(roll: Roll, lang: Lang) -> str:
    """«10 + переброс 2 + Сила 3 = 15», or the total alone where the dice are not known."""
    if roll.state == "void":
        return say("bdd.void", lang)
    return (
        f"{spell_sum(roll.terms)} = {spell_number(roll.total)}"
        if roll.terms
        else spell_number(roll.total)
    )


def _fits(row: Row, cells: Row) -> bool:
    return all(
        plain(cell) in plain(cells[column])
        if column in _PROSE and plain(cell) != plain(NONE)
        else plain(cell) == plain(cells[column])
        for column, cell in row.items()
    )


def row_in_words(row: Row, lang: Lang) -> str:
    columns = [column for column in dict.fromkeys(COLUMNS.values()) if column in row]
    return "; ".join(f"{say(f'bdd.column_{column}', lang)}: {row[column]}" for column in columns)
