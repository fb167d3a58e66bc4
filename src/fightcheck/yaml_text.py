"""The one place where YAML is read and written. Every scalar is read as text."""

from collections.abc import Iterator
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def load(text: str) -> Any:
    """One of the package's own files."""
    return yaml.load(text, _LOADER)


def events(text: str) -> Iterator[yaml.Event]:
    """A user's file, for `documents` to build with its lines and limits."""
    return iter(yaml.parse(text, _LOADER))


def dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False)


def dump_compactly(data: object) -> str:
    """With each innermost list or mapping on one line."""
    return yaml.safe_dump(data, allow_unicode=True, default_flow_style=None, sort_keys=False)


class _Dumper(yaml.SafeDumper):
    """Quotes any text that could be read back as something else, such as the nickname 089."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        if "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|")
        plain = data[:1].isalpha() and data.lower() not in ("true", "false", "null")
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if plain else '"')


_Dumper.add_representer(str, _Dumper.represent_str)
