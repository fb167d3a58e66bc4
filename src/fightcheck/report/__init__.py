"""Renders reports. Each format is a module of `formats/`, imported when it is asked for."""

from importlib import import_module
from typing import Protocol, cast

from fightcheck.errors import InputError
from fightcheck.report.data import to_dict
from fightcheck.report.model import Archive, Checked, Entry, Style
from fightcheck.verdict import Report

__all__ = ["FORMATS", "Archive", "Checked", "Entry", "Style", "load_format", "render", "to_dict"]

FORMATS = ("text", "json", "bbcode", "html", "csv", "fixed", "gherkin")


class Format(Protocol):
    """What a module of `formats/` defines.

    One that can escape any character also has `in_ascii(document)`, for streams that are not UTF-8.
    One whose document may be huge also has `stream(checked)`, which gives `render`'s in pieces.
    """

    def render(self, checked: Checked) -> str:
        """The whole document for one paste."""

    def part(self, checked: Checked) -> str:
        """One file's share of an archive's document. It is made in a worker."""

    def join(self, archive: Archive) -> str:
        """The whole document for an archive, files that could not be read included."""


def load_format(name: str) -> Format:
    if name not in FORMATS:
        raise InputError("report.no_such_format", name=name, formats=list(FORMATS))
    return cast(Format, import_module(f"{__name__}.formats.{name}"))


def render(report: Report, format: str = "text") -> str:
    """The report as a document in one of `FORMATS`, in the language it was checked in."""
    return load_format(format).render(Checked(report))
