"""Builds a user's YAML from the parser's events, not by PyYAML's constructor.

That keeps `no` and `11:14` text, catches repeated keys, and stops deep nesting and alias bombs
before they cost.
"""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from fightcheck import limits, yaml_text
from fightcheck.documents.model import DocumentError, Section
from fightcheck.messages import Message

_INTEGER = re.compile(rf"[-+]?[0-9]{{1,{limits.NUMBER_DIGITS}}}")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_LONGEST_LINE = 500
_QUOTED_OR_COMMENT = r""""[^"]*"|(?<!\w)'[^']*'|(?<!\S)#.*"""
_SLIPS = {
    "tab": r"^ *\t",
    "quote": '"',
    "unquoted": r"""(?x)
        (?::\ |[\[,]\ *)[*@`%]              # a value that starts with a sign
        | [\[{].*[^\s:,\[{]\ *[\[{]         # a bracket within a value, within brackets
        | ^[^\[{]*:\ [^\[{]*:(?:\ |$)       # a second colon
        | :\ _\ *[^\s,\]}_]                 # more after a quoted text""",
}
"""What a line that is not YAML may show, with its quoted texts blanked, by message."""


def build(text: str, name: str) -> Any:
    """The data, with a `Section` for each mapping. `name` is the file's, for a refusal."""
    builder = _Builder(name)
    try:
        for event in yaml_text.events(text):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise DocumentError(name, *_syntax_slip(text, error)) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise DocumentError(name, None, Message("documents.not_text")) from error
    return builder.root[0] if builder.root else None


def _syntax_slip(text: str, error: yaml.MarkedYAMLError) -> tuple[int | None, Message]:
    """The parser stops at a slip, or further on if the slip left a bracket or quote open."""
    lines = [re.sub(_QUOTED_OR_COMMENT, "_", line[:_LONGEST_LINE]) for line in text.split("\n")]
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    suspects = {index + 1: line for index in marks for line in lines[index : index + 1]}
    found = [
        (n, key) for n in suspects for key, slip in _SLIPS.items() if re.search(slip, suspects[n])
    ]
    if _is_unpaired("".join(lines)):
        found += [(n, "brackets") for n in suspects if _is_unpaired(suspects[n])]
    line, key = next(iter(found), (max(suspects, default=None), "indent"))
    return line, Message("documents.syntax", cause=Message(f"documents.slip_{key}"))


def _is_unpaired(text: str) -> bool:
    return any(text.count(opening) != text.count(closing) for opening, closing in ("{}", "[]"))


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    value: list[Any] | Section
    anchor: str | None
    nodes_before: int
    key: str | None = None
    height: int = 0


class _Builder:
    def __init__(self, name: str) -> None:
        self.root: list[Any] = []
        self._name = name
        self._open = [_Open(self.root, None, 0)]
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._nodes = 0
        self._line = 1

    def take(self, event: Any) -> None:
        self._line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            self._open.append(_Open(Section() if is_mapping else [], event.anchor, self._nodes))
            self._require(len(self._open) <= limits.DOCUMENT_DEPTH, "too_deep")
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            self._add(done.value, done.anchor, 1, done.height + 1)
            if done.anchor:
                size = self._nodes - done.nodes_before
                self._anchors[done.anchor] = (done.value, size, done.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            self._require(event.anchor in self._anchors, "unknown_anchor")
            value, size, height = self._anchors[event.anchor or ""]
            self._add(value, None, size, height)

    def _scalar(self, event: Any) -> None:
        top, text = self._open[-1], event.value
        if isinstance(top.value, Section) and top.key is None:
            self._require(text not in top.value, "duplicate", key=text[:100])
            top.key, top.value.lines[text] = text, self._line
        else:
            self._add(text if event.style else _plain(text), event.anchor, 1 + len(text) // 20, 0)

    def _add(self, value: Any, anchor: str | None, size: int, height: int) -> None:
        top = self._open[-1]
        self._nodes += size
        top.height = max(top.height, height)
        self._require(self._nodes <= limits.DOCUMENT_NODES, "too_many")
        self._require(len(self._open) + height <= limits.DOCUMENT_DEPTH, "too_deep")
        if anchor:
            self._anchors[anchor] = (value, size, height)
        if isinstance(top.value, list):
            self._require(top.value is not self.root or not self.root, "several_documents")
            top.value.append(value)
        else:
            self._require(top.key is not None, "complex_key")
            top.value[top.key or ""], top.key = value, None

    def _require(self, holds: bool, problem: str, **arguments: object) -> None:
        if not holds:
            raise DocumentError(
                self._name, self._line, Message(f"documents.{problem}", **arguments)
            )


def _plain(text: str) -> int | bool | str | None:
    return int(text) if _INTEGER.fullmatch(text) else _CONSTANTS.get(text.lower(), text)
