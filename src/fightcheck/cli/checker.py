"""Checks files and renders their reports, by the settings of one command line."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from fightcheck.api import check, examine
from fightcheck.cli.inputs import read_input
from fightcheck.cli.options import load_dated_forum
from fightcheck.cli.tracing import traced
from fightcheck.messages import Lang
from fightcheck.profile import parse_moment
from fightcheck.report import Checked, Entry, Style, load_format
from fightcheck.thread import read_paste
from fightcheck.verdict import Report


class Settings(NamedTuple):
    """Plain data that can be sent to a worker, as a loaded system cannot."""

    system: str | None
    profile: str | None
    rulings: Mapping[str, str]
    lang: Lang
    format: str
    style: Style
    day: date | None = None


class Checker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.format = load_format(settings.format)
        self._system, self.profile, _ = load_dated_forum(settings.system, settings.profile, {})

    def check(self, paste: bytes, source: str | None) -> Checked:
        """A format that quotes the profile gets it as it stood at the first fight."""
        settings, profile, system = self.settings, self.profile, self._system
        report = check(
            paste,
            system=system,
            profile=profile,
            rulings=settings.rulings,
            lang=settings.lang,
            source=source,
            date=settings.day,
        )
        if profile and report.fights:
            profile = profile.at(parse_moment(report.fights[0].started))
            system = system or profile.specs.get(profile.system or "")
        return Checked(report, source, paste, system, settings.style, profile, settings.rulings)

    def document(self, checked: Checked) -> Iterable[str]:
        """The report on one paste, in as many pieces as its format gives."""
        stream = getattr(self.format, "stream", None)
        return stream(checked) if stream else [self.format.render(checked)]

    def trace(self, paste: bytes, source: str | None) -> tuple[str, Report]:
        """How each line was read, and the report that came of it."""
        settings = self.settings
        examined = examine(
            read_paste(paste, ()),
            system=self._system,
            profile=self.profile,
            rulings=settings.rulings,
            lang=settings.lang,
            source=source,
            date=settings.day,
        )
        return traced(examined, settings.lang), examined.report

    def report(self, name: str) -> Report:
        return self._file(name).report

    def entry(self, name: str) -> Entry:
        """One file of an archive, rendered."""
        checked = self._file(name)
        return Entry.of(checked, self.format.part(checked))

    def entry_of(self, report: Report, name: str) -> Entry:
        checked = Checked(report, name, style=self.settings.style)
        return Entry.of(checked, self.format.part(checked))

    def _file(self, name: str) -> Checked:
        return self.check(read_input(name, self.settings.lang), name)
