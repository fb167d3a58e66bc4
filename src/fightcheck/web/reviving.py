"""Turns JSON back into the frozen data that it was written from."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

_hints = cache(get_type_hints)


def revived(kind: Any, value: Any) -> Any:
    """Raises TypeError if the value is not of this kind. A dataclass ignores unknown fields."""
    origin, inner = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
        names = {each.name for each in fields(kind) if each.init} & value.keys()
        return kind(**{name: revived(_hints(kind)[name], value[name]) for name in names})
    if origin is tuple and isinstance(value, list):
        return tuple(revived(inner[0], item) for item in value)
    if origin is Mapping and isinstance(value, dict):
        return {key: revived(inner[1], item) for key, item in value.items()}
    if origin in (Union, UnionType):
        return revived(type(value) if type(value) in inner else inner[0], value)
    if type(value) is kind or (origin is Literal and value in inner):
        return value
    raise TypeError(f"not {kind}")
