"""Reads the JSON body of a request into the arguments of a call."""

import json
from base64 import b64decode
from collections.abc import Callable, Mapping
from inspect import Parameter, signature

from fightcheck import limits, rules
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Lang
from fightcheck.profile import Profile, parse_profile
from fightcheck.thread import Correction

MEGABYTE = 1024 * 1024

BODY_BYTES = 3 * (limits.PASTE_BYTES + limits.DOCUMENT_BYTES)
"""Room for the largest paste and profile, even with each Cyrillic letter escaped as `\\uXXXX`."""


class TooLargeError(InputError):
    def __init__(self) -> None:
        super().__init__("web.too_large", megabytes=limits.PASTE_BYTES // MEGABYTE)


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
    """A call takes the fields that its keyword-only parameters name."""
    known = {
        name: parameter.default
        for name, parameter in signature(call).parameters.items()
        if parameter.kind is Parameter.KEYWORD_ONLY
    }
    for name in fields:
        if name not in known:
            raise InputError("web.unknown_field", field=name[:40], options=[*known, "lang"])
    for name, default in known.items():
        if default is Parameter.empty and name not in fields:
            raise InputError("web.missing_field", field=name)
    return {name: _READERS[name](name, value) for name, value in fields.items()}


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


def _system(field: str, value: object) -> str:
    """Only the id of a built-in system: the command would take anything else for a path."""
    if not isinstance(value, str) or value not in rules.builtin_ids():
        raise InputError("web.not_builtin", field=field, options=list(rules.builtin_ids()))
    return value


def _profile(field: str, value: object) -> Profile:
    if not isinstance(value, str | dict):
        raise InputError("web.not_profile", field=field)
    profile = parse_profile(value)
    if profile.system is not None:
        _system(f"{field}.system", profile.system)
    return profile


_READERS: Mapping[str, Callable[[str, object], object]] = {
    "text": _parts,
    "corrections": _corrections,
    "line_up": _text,
    "file": _bytes,
    "fight": _index,
    "system": _system,
    "profile": _profile,
}
