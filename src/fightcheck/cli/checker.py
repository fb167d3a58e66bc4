"""Checks files and renders their reports, by the settings of one command line."""

from collections.abc import Mapping
from typing import NamedTuple

from fightcheck.api import check
from fightcheck.cli.failures import explain_failure
from fightcheck.cli.inputs import read_input
from fightcheck.cli.options import load_forum
from fightcheck.messages import Lang
from fightcheck.report import Checked, Entry, Style, load_format


class Settings(NamedTuple):
    """Plain data that can be sent to a worker, as a loaded system cannot."""

    system: str | None
    profile: str | None
    rulings: Mapping[str, str]
    lang: Lang
    format: str
    style: Style


class Checker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.format = load_format(settings.format)
        self._forum = load_forum(settings.system, settings.profile, settings.rulings)

    def check(self, paste: bytes, source: str | None) -> Checked:
        system, profile, rulings = self._forum
        lang = self.settings.lang
        report = check(
            paste, system=system, profile=profile, rulings=rulings, lang=lang, source=source
        )
        return Checked(report, source, paste, system, self.settings.style, profile, rulings)

    def entry(self, name: str) -> Entry:
        """One file of an archive. Whatever goes wrong with it must not stop the others."""
        try:
            checked = self.check(read_input(name, self.settings.lang), name)
            return Entry.of(checked, self.format.part(checked))
        except Exception as error:
            return Entry(name, failure=explain_failure(error, self.settings.lang))
