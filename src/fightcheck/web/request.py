"""Reads the JSON body of a request into the arguments of a call."""

import dataclasses
import json
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from inspect import Parameter, signature
from typing import Any

from fightcheck import api, limits, rules
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Lang, Message
from fightcheck.profile import Profile, parse_moment, parse_profile
from fightcheck.thread import Correction, read_paste
from fightcheck.verdict import Fight
from fightcheck.web.reviving import revived

BODY_BYTES = 3 * (limits.PASTE_BYTES + limits.DOCUMENT_BYTES)
"""Room for the largest paste and profile, even with each Cyrillic letter escaped as `\\uXXXX`."""


Json = dict[str, Any]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Thread:
    """The fields of every request that has a thread checked."""

    text: Sequence[str]
    corrections: Sequence[Correction] = ()
    date: datetime | None = None
    system: str | None = None
    profile: Profile = dataclasses.field(default_factory=Profile)

    def examine(self, lang: Lang) -> api.Examined:
        paste = read_paste(self.text, self.corrections)
        return api.examine(
            paste, system=self.system, profile=self.profile, lang=lang, date=self.date
        )

    def fight(self, index: int, lang: Lang) -> Fight:
        fights = self.examine(lang).report.fights
        if index >= len(fights):
            raise InputError("web.no_such_fight", fight=index)
        return fights[index]


class TooLargeError(InputError):
    def __init__(self) -> None:
        super().__init__("web.too_large", megabytes=limits.PASTE_BYTES // 2**20)


def read_fields(body: bytes | str) -> dict[str, object]:
    """The body's fields, less those that are null."""
    try:
        fields = json.loads(body)
    except json.JSONDecodeError as error:
        raise InputError("web.not_json_at", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise InputError("web.not_json") from None
    if not isinstance(fields, dict):
        raise InputError("web.not_json")
    return {name: value for name, value in fields.items() if value is not None}


def read_lang(fields: dict[str, object]) -> Lang:
    """Takes out `lang`, which any request may have: errors are worded in it too."""
    wanted = fields.pop("lang", LANGS[0])
    for lang in LANGS:
        if lang == wanted:
            return lang
    raise InputError("web.not_one_of", field="lang", options=list(LANGS))


def read_arguments(call: Callable[..., object], fields: Mapping[str, object]) -> dict[str, object]:
    """A call takes the fields that its keyword-only parameters name; `thread` stands for many."""
    own = _parameters(call)
    of_thread = _parameters(Thread) if own.pop("thread", None) else {}
    known = of_thread | own
    for name in fields:
        if name not in known:
            raise InputError("web.unknown_field", field=name[:40], options=[*known, "lang"])
    for name, parameter in known.items():
        if parameter.default is Parameter.empty and name not in fields:
            raise InputError("web.missing_field", field=name)
    values: dict[str, Any] = {name: _READERS[name](name, value) for name, value in fields.items()}
    if "system" in values:
        _require_known("system", values["system"], values.get("profile", Profile()))
    if of_thread:
        values["thread"] = Thread(**{name: values.pop(name) for name in of_thread.keys() & values})
    return values


def _parameters(call: Callable[..., object]) -> dict[str, Parameter]:
    parameters = signature(call).parameters.items()
    return {name: each for name, each in parameters if each.kind is Parameter.KEYWORD_ONLY}


def _text(field: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError("web.not_text", field=field)
    # JSON can carry half of a surrogate pair, which UTF-8 cannot. It becomes one "?".
    return _within_limit(value.encode(errors="replace")).decode()


def _parts(field: str, value: object) -> list[str]:
    parts = [_text(field, part) for part in (value if isinstance(value, list) else [value])]
    _within_limit("".join(parts).encode())
    return parts


def _corrections(field: str, value: object) -> list[Correction]:
    if not isinstance(value, list):
        raise InputError("web.not_corrections", field=field)
    return [_correction(field, each) for each in value]


def _correction(field: str, value: object) -> Correction:
    match value:
        case {"kind": "retype" | "drop" | "add" as kind, **rest}:
            part, start, end = (_index(name, rest.get(name)) for name in ("part", "start", "end"))
            return Correction(kind, part, start, end, _text("text", rest.get("text", "")))
    raise InputError("web.not_corrections", field=field)


def _bytes(field: str, value: object) -> bytes:
    if not isinstance(value, str):
        raise InputError("web.not_text", field=field)
    try:
        return _within_limit(b64decode(value, validate=True))
    except ValueError:
        raise InputError("web.not_base64", field=field) from None


def _within_limit(data: bytes) -> bytes:
    if len(data) > limits.PASTE_BYTES:
        raise TooLargeError
    return data


def _index(field: str, value: object) -> int:
    if type(value) is not int or value < 0:
        raise InputError("web.not_index", field=field)
    return value


def _require_known(field: str, system: object, profile: Profile) -> None:
    """Only a built-in system, or the profile's own: the command takes anything else for a path."""
    known = [*rules.builtin_ids(), *profile.specs]
    if system not in known:
        raise InputError("web.not_builtin", field=field, options=known)


def _profile(field: str, value: object) -> Profile:
    if not isinstance(value, str | dict):
        raise InputError("web.not_profile", field=field)
    profile = parse_profile(value)
    for system in filter(None, [profile.system, *(patch.system for patch in profile.history)]):
        _require_known(f"{field}.system", system, profile)
    return profile


def _date(field: str, value: object) -> datetime:
    if moment := parse_moment(value):
        return moment
    problem = Message("documents.bad_date", text=str(value)[:40])
    raise InputError("documents.refused", place=field, problem=problem)


def _features(field: str, value: object) -> list[tuple[str, str]]:
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise InputError("web.not_features", field=field)
    return [(_text("name", each.get("name")), _text("text", each.get("text"))) for each in value]


def _journal(field: str, value: object) -> tuple[Fight, ...]:
    try:
        fights: tuple[Fight, ...] = revived(tuple[Fight, ...], value)
    except TypeError:
        raise InputError("web.not_fights", field=field) from None
    for moment in {moment for fight in fights for moment in (fight.started, fight.ended)} - {None}:
        _date(field, moment)
    return fights


_READERS: Mapping[str, Callable[[str, object], object]] = {
    "text": _parts,
    "corrections": _corrections,
    "line_up": _text,
    "file": _bytes,
    "fight": _index,
    "start": _index,
    "count": _index,
    "date": _date,
    "spec": _text,
    "features": _features,
    "journal": _journal,
    "checked": lambda field, value: _journal(field, [value])[0],
    "system": lambda _, value: value,  # Which there are depends on the profile.
    "profile": _profile,
}
