"""The forum profile: a forum's system, rulings, dice scheme and fighters' sheets."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from fightcheck.dice.model import Scheme
from fightcheck.documents import Document, parse_document, read_document, unknown
from fightcheck.errors import InputError
from fightcheck.messages import Message
from fightcheck.rules.model import Scalar, Sheet, System
from fightcheck.rules.sheets import misfit, sheet_lines


@dataclass(frozen=True, slots=True)
class Profile:
    system: str | None = None
    dice_codes: Scheme | None = None
    rulings: Mapping[str, str] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other names of each fighter in `sheets`."""
    document: Document = field(default=Document("profile", None), compare=False, repr=False)

    def validate(self, systems: Sequence[System]) -> None:
        """Refuses a ruling or a line of a sheet that none of these systems has."""
        for name, reading in self.rulings.items():
            if problem := ruling_problem(name, reading, systems):
                raise self.document.error(["rulings", name], problem)
        for fighter, sheet in self.sheets.items():
            for key, value in sheet.items():
                if problem := _sheet_problem(key, value, systems):
                    raise self.document.error(["fighters", fighter, key], problem)


def load_profile(path: str | PathLike[str]) -> Profile:
    """Loads a profile file. Raises `InputError`, naming the place, if it is faulty."""
    return _profile(read_document(Path(path)))


def parse_profile(source: str | Mapping[str, Any]) -> Profile:
    """Loads a profile from its YAML text, or from the same data."""
    if isinstance(source, str):
        return _profile(parse_document(source, "profile"))
    try:
        text = json.dumps(source, ensure_ascii=False, default=dict)
    except (RecursionError, TypeError, ValueError) as error:
        raise InputError("rules.refused", problem=Message("documents.not_text")) from error
    return parse_profile(text)


def ruling_problem(name: str, reading: str, systems: Sequence[System]) -> Message | None:
    rulings = {ruling.id: ruling for system in systems for ruling in system.rulings.values()}
    if name not in rulings:
        return unknown("ruling", name, rulings)
    readings = rulings[name].readings
    return None if reading in readings else unknown("value", reading, readings)


def _sheet_problem(key: str, value: Scalar, systems: Sequence[System]) -> Message | None:
    lines = [sheet_lines(system) for system in systems]
    problems = [misfit(known[key], value) for known in lines if key in known]
    if not problems:
        return unknown("key", key, ["aliases", *(name for known in lines for name in known)])
    return problems[0] if all(problems) else None


def _profile(document: Document) -> Profile:
    document.validate("profile")
    data = document.data
    sheets = {name: dict(sheet or {}) for name, sheet in (data.get("fighters") or {}).items()}
    aliases = {name: tuple(map(str, sheet.pop("aliases", ()))) for name, sheet in sheets.items()}
    rulings = dict(data.get("rulings") or {})
    return Profile(data.get("system"), data.get("dice_codes"), rulings, sheets, aliases, document)
