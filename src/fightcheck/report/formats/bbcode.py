"""A short, polite reply to post in the thread."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from fightcheck.report.model import Archive, Checked
from fightcheck.report.safe import one_line
from fightcheck.report.wording import Wording, gravest_first
from fightcheck.verdict import Citation, Fight, Finding

# These forums have no tag that turns markup off. Look-alike brackets will not do either, as
# Windows turns them back into square ones when it converts to a code page.
_NO_TAGS = str.maketrans("[]", "()")
_MOST_FINDINGS = 10
_NOTES_FOR_PLAYERS = (
    "other-reading",
    "interpretation",
    "stated-modifier",
    "corrected",
    "date-assumed",
)


def render(checked: Checked) -> str:
    report, words = checked.report, Wording(checked.report.lang)
    closing = words("reply_closing") if report.fights and report.verdict != "agrees" else ""
    ending = " ".join(filter(None, [report.scope, closing]))
    return _paragraphs([_bold(report.headline), part(checked), ending]) + "\n"


def part(checked: Checked) -> str:
    report, words = checked.report, Wording(checked.report.lang)
    is_alone = len(report.fights) == 1
    fights = ["\n".join(_fight(fight, words, is_alone)) for fight in report.fights]
    loose = "\n".join(_findings(report.findings, {}, words))
    return _paragraphs([*(fights or [words("no_fight")]), loose])


def join(archive: Archive) -> str:
    words = Wording(archive.lang)
    head = f"{_bold(words(archive.gist))}\n{words.archive_overview(archive)}"
    files = (
        f"[u]{_text(entry.source)}[/u]: {_text(words.status(entry))}\n{entry.part}".rstrip()
        for entry in archive.problems_first()
    )
    return _paragraphs([head, *files]) + "\n"


def table(title: str, rows: Sequence[Iterable[object]], remarks: Iterable[str]) -> str:
    """The first row is the head."""
    lines = (
        "".join(f"[td]{_text(str(cell)) if at else _bold(str(cell))}[/td]" for cell in row)
        for at, row in enumerate(rows)
    )
    body = "\n".join(f"[tr]{line}[/tr]" for line in lines)
    return _paragraphs([_bold(title), f"[table]\n{body}\n[/table]", *remarks]) + "\n"


def _fight(fight: Fight, words: Wording, is_alone: bool) -> Iterator[str]:
    """Changing the sheets is the moderator's work, so the reply does not ask for it."""
    yield _bold(words.line_up(fight))
    if not is_alone:
        yield _text(words.headline(fight))
    yield from _findings(fight.findings, fight.rules, words)
    for kind, label, text in words.conclusion(fight):
        if kind != "sheet_update":
            yield f"{_bold(label + ':')} {_text(text)}" if label else _text(text)


def _findings(
    findings: Sequence[Finding], rules: Mapping[str, Citation], words: Wording
) -> Iterator[str]:
    """Notes about sheets and edited posts are for the moderator. A rule is cited once."""
    public = [f for f in findings if f.severity != "note" or f.code in _NOTES_FOR_PLAYERS]
    cited: set[str] = set()
    for finding in gravest_first(public)[:_MOST_FINDINGS]:
        yield "— " + _text(" ".join(_sentences(finding, words)))
        if reasons := words.reasons(finding):
            yield f"{words('reason')}: {_text(' '.join(reasons))}"
        fresh = [text for text in words.citations(finding, rules) if text not in cited]
        yield from (f"[i]{words('rule')}: {_text(text)}[/i]" for text in fresh)
        cited.update(fresh)
    if len(public) > _MOST_FINDINGS:
        yield "— " + words("more_findings", count=len(public) - _MOST_FINDINGS)


def _sentences(finding: Finding, words: Wording) -> Iterator[str]:
    """Line numbers are left out: they mean nothing on the forum."""
    if where := ", ".join(filter(None, [words.rounds(finding), words.post(finding)])):
        yield f"{where.capitalize()}."
    yield finding.for_players or finding.message
    is_explained = finding.code == "wrong-outcome" and finding.reasons
    if finding.working and not (is_explained or finding.working.endswith("?")):
        yield f"{words('working')}: {finding.working}."
    if finding.cause:
        yield words("likely_cause", cause=finding.cause)
    if effect := words.effect(finding):
        yield effect


def _text(text: str) -> str:
    return one_line(text).translate(_NO_TAGS)


def _bold(text: str) -> str:
    return f"[b]{_text(text)}[/b]"


def _paragraphs(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))
