"""A short, polite reply to post in the thread."""

from collections.abc import Iterable, Iterator, Sequence

from fightcheck.report.model import Archive, Checked
from fightcheck.report.safe import one_line
from fightcheck.report.wording import Wording, gravest_first
from fightcheck.verdict import Fight, Finding

# These forums have no tag that turns markup off. Look-alike brackets will not do either, as
# Windows turns them back into square ones when it converts to a code page.
_NO_TAGS = str.maketrans("[]", "()")
_MOST_FINDINGS = 10
_NOTES_FOR_PLAYERS = ("other-reading", "interpretation", "stated-modifier", "corrected")


def render(checked: Checked) -> str:
    report, words = checked.report, Wording(checked.report.lang)
    closing = words("reply_closing") if report.fights and report.verdict != "agrees" else ""
    return _paragraphs([_bold(words(report.verdict)), part(checked), closing]) + "\n"


def part(checked: Checked) -> str:
    report, words = checked.report, Wording(checked.report.lang)
    fights = ["\n".join(_fight(fight, words)) for fight in report.fights]
    loose = "\n".join(_findings(report.findings, words))
    return _paragraphs([*(fights or [words("no_fight")]), loose])


def join(archive: Archive) -> str:
    words = Wording(archive.lang)
    head = f"{_bold(words(archive.verdict))}\n{words.archive_overview(archive)}"
    files = (
        f"[u]{_text(entry.source)}[/u]: {_text(words.status(entry))}\n{entry.part}".rstrip()
        for entry in archive.problems_first()
    )
    return _paragraphs([head, *files]) + "\n"


def _fight(fight: Fight, words: Wording) -> Iterator[str]:
    yield _bold(words.line_up(fight))
    yield from _findings(fight.findings, words)
    for _, label, text in words.conclusion(fight):
        yield f"{_bold(label + ':')} {_text(text)}"


def _findings(findings: Sequence[Finding], words: Wording) -> Iterator[str]:
    """Notes about sheets and edited posts are for the moderator, not for a public reply."""
    public = [f for f in findings if f.severity != "note" or f.code in _NOTES_FOR_PLAYERS]
    for finding in gravest_first(public)[:_MOST_FINDINGS]:
        yield "— " + _text(" ".join(_sentences(finding, words)))
    if len(public) > _MOST_FINDINGS:
        yield "— " + words("more_findings", count=len(public) - _MOST_FINDINGS)


def _sentences(finding: Finding, words: Wording) -> Iterator[str]:
    """Line numbers are left out: they mean nothing on the forum."""
    if rounds := words.rounds(finding):
        yield f"{rounds.capitalize()}."
    yield finding.message
    if finding.working and not finding.working.endswith("?"):
        yield f"{words('working')}: {finding.working}."
    if effect := words.effect(finding):
        yield effect


def _text(text: str) -> str:
    return one_line(text).translate(_NO_TAGS)


def _bold(text: str) -> str:
    return f"[b]{_text(text)}[/b]"


def _paragraphs(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))
