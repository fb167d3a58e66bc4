"""What a format is given."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from fightcheck.messages import Lang
from fightcheck.verdict import STATUSES, Finding, Report, Status, Verdict, gist, gravest

if TYPE_CHECKING:
    from fightcheck.profile import Profile
    from fightcheck.rules.model import System


GISTS = ("changes-result", "changes-score", "errors-and-doubts", "same-result", "unsure", "agrees")
"""What `verdict.gist` can give, the gravest first."""


def all_findings(report: Report) -> list[Finding]:
    return [*report.findings, *(finding for fight in report.fights for finding in fight.findings)]


class Style(NamedTuple):
    """What the terminal can show. The default suits a file."""

    colour: bool = False
    width: int | None = None


class Checked(NamedTuple):
    """A report with what it was made from, for formats that quote the paste or the spec."""

    report: Report
    source: str | None = None
    paste: str | bytes | None = None
    system: "System | None" = None
    """None when each fight's system is the built-in one that it names."""
    style: Style = Style()
    profile: "Profile | None" = None
    rulings: Mapping[str, str] = MappingProxyType({})
    """Those that were fixed beside the profile's."""


class Entry(NamedTuple):
    """One file of an archive: its rendered `part`, or else its `failure`."""

    source: str
    verdict: Verdict = "unsure"
    fights: tuple[Verdict, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those that belong to no fight."""
    codes: tuple[str, ...] = ()
    """Of all its errors and doubts."""
    part: str = ""
    failure: str | None = None
    refined: str | None = None
    """Its gist, where that is known."""

    @property
    def gist(self) -> str:
        return self.refined or self.verdict

    @classmethod
    def of(cls, checked: Checked, part: str) -> "Entry":
        report = checked.report
        verdicts = tuple(fight.verdict for fight in report.fights)
        codes = dict.fromkeys(f.code for f in all_findings(report) if f.severity != "note")
        source = checked.source or ""
        entry = cls(source, report.verdict, verdicts, report.findings, tuple(codes), part)
        return entry._replace(refined=gist(report.verdict, report.fights))


class Archive(NamedTuple):
    entries: tuple[Entry, ...]
    skipped: tuple[str, ...]
    lang: Lang
    style: Style = Style()

    @property
    def verdict(self) -> Verdict:
        return gravest(entry.verdict for entry in self.entries)

    @property
    def gist(self) -> str:
        return min((entry.gist for entry in self.entries), key=GISTS.index, default=self.verdict)

    @property
    def status(self) -> Status:
        return STATUSES[self.verdict]

    def problems_first(self) -> list[Entry]:
        """Unread files, then the gravest verdicts; otherwise in the archive's order."""
        gravity = list(STATUSES).index
        return sorted(self.entries, key=lambda entry: (not entry.failure, -gravity(entry.verdict)))
