"""A checked thread as a scenario that `fightcheck examples` runs: a precedent.

Users' text stands only in doc strings, in cells and after a keyword, and is escaped for each.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from urllib.parse import quote
from zlib import crc32

from fightcheck import yaml_text
from fightcheck.messages import Lang, say
from fightcheck.profile import Profile
from fightcheck.report.model import Archive, Checked
from fightcheck.report.safe import one_line
from fightcheck.report.wording import Wording
from fightcheck.thread import decode
from fightcheck.verdict import Fight, Fighter, Finding, Report

NONE = "—"
"""A cell that says "there is none", as an empty one is not compared."""

_PINNED = ("fight", "code", "severity", "fighter", "round", "changes_result")
_QUOTES, _ESCAPED_QUOTES = '"""', r"\"\"\""
_CELL_ESCAPES = str.maketrans({"\\": "\\\\", "|": "\\|"})

_Step = list[str]
"""The step's text, then the lines of its doc string or table."""


def render(checked: Checked) -> str:
    return _feature([part(checked)], checked.report.lang)


def part(checked: Checked) -> str:
    report, lang = checked.report, checked.report.lang
    paste = decode(checked.paste) if isinstance(checked.paste, bytes) else checked.paste or ""
    line_up = Wording(lang).line_up(report.fights[0]) if report.fights else None
    source = checked.source or f"{crc32(paste.encode(errors='replace')):08x}"
    title = say("bdd.scenario", lang, line_up=line_up or say("bdd.no_fight", lang), source=source)
    remarks = [finding.message for _, finding in numbered_findings(report)]
    if checked.paste is None:
        remarks.append(say("bdd.paste_here", lang))
    body = [
        *(f"# {one_line(remark)}" for remark in remarks),
        *_block("given", _settings(checked), lang),
        *_block("when", [_thread(paste, lang)], lang),
        *_block("then", _expectations(report), lang),
    ]
    return "\n".join(_indented([one_line(title), *_indented(body)]))


def join(archive: Archive) -> str:
    parts = (
        entry.part or "  # " + one_line(f"{entry.source}: {entry.failure}")
        for entry in archive.entries
    )
    return _feature(parts, archive.lang)


def numbered_findings(report: Report) -> Iterator[tuple[int | None, Finding]]:
    """Every finding with the number of its fight, if it has one."""
    yield from ((None, finding) for finding in report.findings)
    for number, fight in enumerate(report.fights, 1):
        yield from ((number, finding) for finding in fight.findings)


def finding_cells(fight: int | None, finding: Finding, lang: Lang) -> dict[str, str]:
    """A finding as a row of a scenario's table, by column."""
    cells = {
        "fight": fight,
        "code": finding.code,
        "severity": say(f"bdd.{finding.severity}", lang),
        "fighter": finding.fighter,
        "round": ", ".join(map(str, finding.rounds)),
        "line": finding.line,
        "written": finding.written,
        "expected": finding.expected,
        "rule": finding.rule,
        "changes_result": say(f"bdd.flag_{str(finding.changes_result).lower()}", lang),
        "working": finding.working,
        "message": finding.message,
        "cause": finding.cause,
        "effect": finding.effect,
    }
    return {column: str(value or NONE) for column, value in cells.items()}


def counters_in_words(fight: Fight, fighter: Fighter, lang: Lang) -> str:
    held = [f"{fight.counter_labels[key]} {n}" for key, n in fighter.counters.items() if n]
    return ", ".join(held) or say("bdd.all_zero", lang)


def result_in_words(fight: Fight, lang: Lang) -> str:
    """The step that states the fight's result."""
    if not fight.winners:
        return say("bdd.step_no_winner" if fight.finished else "bdd.step_unfinished", lang)
    key = "bdd.step_winner" if len(fight.winners) == 1 else "bdd.step_winners"
    return say(key, lang, names=list(fight.winners))


def _feature(scenarios: Iterable[str], lang: Lang) -> str:
    return "\n\n".join([f"# language: {lang}\n{say('bdd.precedents', lang)}", *scenarios]) + "\n"


def _settings(checked: Checked) -> Iterator[_Step]:
    lang, profile = checked.report.lang, checked.profile or Profile()
    if system := checked.system.id if checked.system else profile.system:
        yield _step("system", lang, name=system)
    in_play = {name for fight in checked.report.fights for name in fight.rulings}
    for name, reading in {**profile.rulings, **checked.rulings}.items():
        if name in in_play:
            yield _step("ruling", lang, name=name, reading=reading)
    if profile.dice_codes:
        yield _step("dice_codes", lang, scheme=profile.dice_codes)
    if sheets := _sheets_in_play(checked.report, profile):
        text = yaml_text.dump_compactly(sheets)
        yield _step("sheets", lang) + _doc_string(map(one_line, text.splitlines()))


def _sheets_in_play(report: Report, profile: Profile) -> dict[str, Mapping[str, object]]:
    """Those of the fighters, and of anyone whom an unclear name might have meant."""
    names = {fighter.name for fight in report.fights for fighter in fight.fighters}
    questions = [finding.question for _, finding in numbered_findings(report) if finding.question]
    names.update(option for question in questions for option in question.options)
    sheets: dict[str, Mapping[str, object]] = {}
    for name, sheet in profile.sheets.items():
        if name in names:
            aliases = profile.aliases.get(name)
            sheets[name] = {**sheet, "aliases": list(aliases)} if aliases else dict(sheet)
    return sheets


def _thread(paste: str, lang: Lang) -> _Step:
    """Percent-encoded if a doc string would not give it back as it is, or it is unsafe to show."""
    text = paste.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")
    flat = text.replace("\t", " ").replace("\n", " ")
    indented = all(line[0] in " \t" for line in text.split("\n") if line.strip())
    if one_line(flat) == flat and _ESCAPED_QUOTES not in text and not (indented and text):
        return _step("thread", lang) + _doc_string(text.split("\n"))
    return _step("encoded_thread", lang) + _doc_string(map(_encoded, text.split("\n")))


def _encoded(line: str) -> str:
    safe = "".join(
        each if each.isprintable() and each not in "%\\" else quote(each, errors="surrogatepass")
        for each in line
    )
    return "%20" + safe[1:] if safe.startswith(" ") else safe


def _expectations(report: Report) -> Iterator[_Step]:
    lang, several = report.lang, len(report.fights) > 1
    rows = [finding_cells(number, finding, lang) for number, finding in numbered_findings(report)]
    columns = [column for column in _PINNED if several or column != "fight"]
    heading = [say(f"bdd.column_{column}", lang) for column in columns]
    table = _table([heading, *([row[column] for column in columns] for row in rows)])
    if rows:
        yield _step("findings", lang) + table
    else:
        yield _step("no_findings" if report.fights else "no_fight", lang)
    if several or (rows and not report.fights):
        yield _step("fights", lang, count=len(report.fights))
    for number, fight in enumerate(report.fights, 1):
        if several:
            yield _step("fight", lang, number=number)
        yield [one_line(result_in_words(fight, lang))]
        for fighter in fight.fighters:
            counters = counters_in_words(fight, fighter, lang)
            yield _step("counters", lang, name=fighter.name, counters=counters)


def _step(key: str, lang: Lang, **arguments: object) -> _Step:
    return [one_line(say(f"bdd.step_{key}", lang, **arguments))]


def _block(keyword: str, steps: Iterable[_Step], lang: Lang) -> Iterator[str]:
    for index, (text, *argument) in enumerate(steps):
        first_word = say(f"bdd.keyword_{'and' if index else keyword}", lang)
        yield f"{first_word} {text}"
        yield from _indented(argument)


def _doc_string(lines: Iterable[str]) -> list[str]:
    return [_QUOTES, *(line.replace(_QUOTES, _ESCAPED_QUOTES) for line in lines), _QUOTES]


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[one_line(cell).translate(_CELL_ESCAPES) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]
