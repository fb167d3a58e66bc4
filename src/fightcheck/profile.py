"""The forum profile: a forum's system, rulings, dice scheme and sheets, and how they changed."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from fightcheck.dice.model import Scheme
from fightcheck.documents import Document, parse_document, read_document, unknown, validate
from fightcheck.errors import InputError
from fightcheck.messages import Message
from fightcheck.rules import parse_spec
from fightcheck.rules.model import Attribute, Scalar, Sheet, System
from fightcheck.rules.sheets import misfit, sheet_lines

_MOMENT = r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9]{2}:[0-9]{2}(?::[0-9]{2})?)?"
_Path = list[str | int]


@dataclass(frozen=True, slots=True)
class Patch:
    """An entry of a profile's history. A line or a ruling set to None is taken off."""

    since: datetime
    system: str | None = None
    rulings: Mapping[str, str | None] = field(default_factory=dict)
    sheets: Mapping[str, Mapping[str, Scalar | None]] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """A fighter's whole list, where it changes."""
    number: int = field(default=0, compare=False)
    """Its place in the file, from 0."""

    def data(self) -> dict[str, Any]:
        """As the profile's file has it."""
        return _written({"since": spell_moment(self.since), "system": self.system}, self)


@dataclass(frozen=True, slots=True)
class Profile:
    """A forum's settings and its fighters' sheets."""

    system: str | None = None
    dice_codes: Scheme | None = None
    rulings: Mapping[str, str] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other names of each fighter in `sheets`."""
    document: Document = field(default=Document("profile", None), compare=False, repr=False)
    history: tuple[Patch, ...] = ()
    """In the order of their dates. The fields above are what held before the first."""
    specs: Mapping[str, System] = field(default_factory=dict, compare=False, repr=False)
    """The system of its own `spec`, and those that it names by a path once they are loaded."""
    spec: str | None = None
    """A forum's own spec as text, so that the page can keep it and one file can carry both."""
    _fitted: list[System] = field(default_factory=list, compare=False, repr=False, init=False)

    def stage(self, moment: datetime | None) -> int:
        """How many patches are in force at a moment. With no moment, all are."""
        if moment is None:
            return len(self.history)
        return bisect_right(self.history, moment, key=lambda patch: patch.since)

    def at(self, moment: datetime | None) -> "Profile":
        """The profile as it stood then, with no history."""
        if not self.history:
            return self
        system, aliases = self.system, dict(self.aliases)
        rulings: dict[str, str | None] = dict(self.rulings)
        sheets: dict[str, Mapping[str, Scalar | None]] = dict(self.sheets)
        for patch in self.history[: self.stage(moment)]:
            system = patch.system or system
            rulings |= patch.rulings
            aliases |= patch.aliases
            for name, lines in patch.sheets.items():
                sheets[name] = {**sheets.get(name, {}), **lines}
        return replace(
            self,
            system=system,
            rulings=_given(rulings),
            sheets={name: _given(lines) for name, lines in sheets.items()},
            aliases=aliases,
            history=(),
        )

    def data(self) -> dict[str, Any]:
        """As its file has it: the keys that are set, and no others."""
        data = _written({"format": 1, "system": self.system, "dice_codes": self.dice_codes}, self)
        rest = {"history": [patch.data() for patch in self.history], "spec": self.spec}
        return data | {key: value for key, value in rest.items() if value}

    def validate(self, systems: Sequence[System]) -> None:
        """Refuses a ruling or a line of a sheet that none of these systems has.

        A long history is gone through once, not for every file of an archive.
        """
        if self._fitted and {*map(id, self._fitted)} <= {*map(id, systems)}:
            return
        lines = [sheet_lines(system) for system in systems]
        self._validate([], self, systems, lines)
        for patch in self.history:
            self._validate(["history", patch.number], patch, systems, lines)
        self._fitted[:] = systems

    def _validate(
        self,
        path: _Path,
        state: "Profile | Patch",
        systems: Sequence[System],
        lines: Sequence[Mapping[str, Attribute]],
    ) -> None:
        for name, reading in state.rulings.items():
            if problem := ruling_problem(name, reading, systems):
                raise self.document.error([*path, "rulings", name], problem)
        for fighter, sheet in state.sheets.items():
            for key, value in sheet.items():
                if problem := _sheet_problem(key, value, lines):
                    raise self.document.error([*path, "fighters", fighter, key], problem)


def load_profile(path: str | PathLike[str]) -> Profile:
    """Loads a profile file. Raises `InputError`, naming the place, if it is faulty."""
    return _profile(read_document(Path(path)))


def parse_profile(source: str | Mapping[str, Any]) -> Profile:
    """Loads a profile from its YAML text, or from the same data."""
    if isinstance(source, str):
        return _profile(parse_document(source, "profile"))
    try:
        text = json.dumps(source, ensure_ascii=False, default=_as_json)
    except (RecursionError, TypeError, ValueError) as error:
        raise InputError("rules.refused", problem=Message("documents.not_text")) from error
    return parse_profile(text)


def parse_moment(text: object) -> datetime | None:
    """«2026-04-01», perhaps with a time. None for anything else: 01.04.26 can be read two ways."""
    try:
        return datetime.fromisoformat(str(text)) if re.fullmatch(_MOMENT, str(text)) else None
    except ValueError:
        return None


def spell_moment(moment: datetime) -> str:
    return (
        moment.date().isoformat() if moment.time() == time() else moment.isoformat(" ", "seconds")
    )


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(name.casefold().replace("ё", "е").split())


def ruling_problem(name: str, reading: str | None, systems: Sequence[System]) -> Message | None:
    rulings = {ruling.id: ruling for system in systems for ruling in system.rulings.values()}
    if name not in rulings:
        return unknown("ruling", name, rulings)
    readings = rulings[name].readings
    return None if reading is None or reading in readings else unknown("value", reading, readings)


def _sheet_problem(
    key: str, value: Scalar | None, lines: Sequence[Mapping[str, Attribute]]
) -> Message | None:
    attributes = [known[key] for known in lines if key in known]
    if not attributes:
        return unknown("key", key, ["aliases", *(name for known in lines for name in known)])
    problems = [None if value is None else misfit(attribute, value) for attribute in attributes]
    return problems[0] if all(problems) else None


def _profile(document: Document) -> Profile:
    validate(document, "profile")
    data = document.data
    sheets, aliases = _fighters(data, {})
    names = {name_key(name): name for name in sheets}
    patches = [_patch(document, at, names) for at in range(len(data.get("history") or ()))]
    own = [_own_system(data["spec"])] if data.get("spec") else []
    return Profile(
        data.get("system") or next((system.id for system in own), None),
        data.get("dice_codes"),
        dict(data.get("rulings") or {}),
        sheets,
        dict.fromkeys(sheets, ()) | aliases,
        document,
        tuple(sorted(patches, key=lambda patch: patch.since)),
        {system.id: system for system in own},
        data.get("spec"),
    )


@lru_cache(maxsize=1)
def _own_system(spec: str) -> System:
    """The page sends the same profile with every call."""
    return parse_spec(spec)


def _patch(document: Document, number: int, names: dict[str, str]) -> Patch:
    """`names` are the fighters so far, so that «Уголек» patches the sheet of «Уголёк»."""
    data = document.data["history"][number]
    if (since := parse_moment(data["since"])) is None:
        problem = Message("documents.bad_date", text=str(data["since"])[:40])
        raise document.error(["history", number, "since"], problem)
    for name in data.get("fighters") or ():
        names.setdefault(name_key(name), name)
    rulings = dict(data.get("rulings") or {})
    return Patch(since, data.get("system"), rulings, *_fighters(data, names), number)


def _fighters(
    data: Mapping[str, Any], names: Mapping[str, str]
) -> tuple[dict[str, Any], dict[str, tuple[str, ...]]]:
    given = (data.get("fighters") or {}).items()
    sheets = {names.get(name_key(name), name): dict(sheet or {}) for name, sheet in given}
    aliased = [name for name, sheet in sheets.items() if "aliases" in sheet]
    return sheets, {name: tuple(map(str, sheets[name].pop("aliases"))) for name in aliased}


def refuse_shared_names(profile: Profile) -> None:
    """An alias that is another fighter's name or alias would give one's rolls to the other."""
    latest = profile.at(None)
    owners = {name_key(name): name for name in latest.sheets}
    for name, aliases in latest.aliases.items():
        for alias in aliases:
            if (owner := owners.setdefault(name_key(alias), name)) != name:
                problem = Message("documents.alias_taken", alias=alias, owner=owner)
                raise profile.document.error(["fighters", name, "aliases"], problem)


def _written(head: dict[str, Any], state: Profile | Patch) -> dict[str, Any]:
    fighters: dict[str, dict[str, Any]] = {name: {**each} for name, each in state.sheets.items()}
    for name, aliases in state.aliases.items():
        if aliases or isinstance(state, Patch):
            fighters[name]["aliases"] = list(aliases)
    data = {**head, "rulings": dict(state.rulings), "fighters": fighters}
    return {key: value for key, value in data.items() if value}


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _as_json(value: date | Iterable[Any]) -> object:
    return value.isoformat() if isinstance(value, date) else dict(value)
