"""Reads specs and profiles: strict YAML, held to a JSON Schema, with errors that name their place.

The data is built from the parser's events, not by PyYAML's constructor. That keeps `no` and
`11:14` text, catches repeated keys, and stops deep nesting and alias bombs before they cost.
"""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from fightcheck import limits, yaml_text
from fightcheck.charsets import to_text
from fightcheck.errors import InputError
from fightcheck.hints import hint
from fightcheck.messages import Message
from fightcheck.resources import SPECS

_INTEGER = re.compile(rf"[-+]?[0-9]{{1,{limits.NUMBER_DIGITS}}}")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_FENCE = r"\A```\w*|(?m:^)```\s*\Z"
"""The marks around a block of code, when it is copied from a chat or a manual."""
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


class Section(dict[str, Any]):
    """A YAML mapping that remembers the line of each key. Keys are always text."""

    def __init__(self, *items: Any) -> None:
        super().__init__(*items)
        self.lines: dict[str, int] = {}


class DocumentError(InputError):
    """A fault in a spec or profile. An editor can show its `problem` at its `line`."""

    def __init__(
        self, name: str, line: int | None, problem: Message, path: Sequence[str | int] = ()
    ) -> None:
        keys = dotted(path)
        place = [name, line and Message("documents.line", line=line), keys]
        super().__init__("documents.refused", place=list(filter(None, place)), problem=problem)
        self.line, self.path, self.keys, self.problem = line, path, keys, problem


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: Any

    def error(self, path: Sequence[str | int], problem: Message) -> InputError:
        """A refusal that names the file, the line and the keys that lead to the fault."""
        node, line = self.data, None
        for key in path:
            if isinstance(node, Section):
                line = node.lines.get(str(key), line)
            try:
                node = node[key]
            except (LookupError, TypeError):
                break
            if isinstance(key, int) and isinstance(node, Section):
                line = min(node.lines.values(), default=line)
        return DocumentError(self.name, line, problem, path)

    def validate(self, schema_name: str) -> None:
        from jsonschema import Draft202012Validator  # Slow to import, and built-in specs skip it.

        if self.data is None:
            raise self.error([], Message("documents.empty"))
        schema = json.loads((SPECS / "schema" / f"{schema_name}.schema.json").read_bytes())
        errors = Draft202012Validator(schema).iter_errors(self.data)
        # A mistyped key also leaves a required one missing; the typo is the better report.
        error = min(errors, key=lambda e: e.validator != "additionalProperties", default=None)
        if error is not None:
            raise self.error(*_explain(error))


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(limits.DOCUMENT_BYTES + 1)
    except OSError as error:
        problem = "no_file" if isinstance(error, FileNotFoundError) else "unreadable"
        raise DocumentError(str(path), None, Message(f"documents.{problem}")) from error
    if len(data) > limits.DOCUMENT_BYTES:
        raise DocumentError(str(path), None, Message("documents.too_large"))
    if (text := to_text(data)) is None:
        raise DocumentError(str(path), None, Message("documents.not_text"))
    return parse_document(text, str(path))


def parse_document(text: str, name: str) -> Document:
    if len(text.encode(errors="replace")) > limits.DOCUMENT_BYTES:
        raise DocumentError(name, None, Message("documents.too_large"))
    builder = _Builder(name)
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Indents become these when copied from a forum.
    text = re.sub(_FENCE, "", text)
    try:
        for event in yaml_text.events(text):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise DocumentError(name, *_syntax_slip(text, error)) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise DocumentError(name, None, Message("documents.not_text")) from error
    return Document(name, builder.root[0] if builder.root else None)


def dotted(path: Sequence[str | int]) -> str:
    """A place as people are told it, with lists counted from 1: `round.2.when`."""
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in path)


def unknown(kind: str, name: object, known: Iterable[object]) -> Message:
    """«Unknown <kind> "name"», with the closest known name or, failing that, all of them."""
    shown = str(name)[:100]
    return Message(f"documents.unknown_{kind}", name=shown, hint=hint(shown, known))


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


def _explain(error: Any) -> tuple[list[str | int], Message]:
    path, wanted = list(error.absolute_path), error.validator_value
    match error.validator:
        case "additionalProperties":
            known = error.schema.get("properties", {})
            key = next(key for key in error.instance if key not in known)
            return [*path, key], unknown("key", key, known)
        case "required":
            key = next(key for key in wanted if key not in error.instance)
            return path, Message("documents.required", key=key)
        case "type":
            types = [wanted] if isinstance(wanted, str) else wanted
            names = [Message(f"documents.type_{name}") for name in types if name != "null"]
            return path, Message("documents.wrong_type", types=names)
        case "enum":
            return path, unknown("value", error.instance, wanted)
        case "const" if not isinstance(error.instance, int):
            return path, Message("documents.wrong_type", types=[Message("documents.type_integer")])
        case "const":
            return path, Message("documents.format", found=str(error.instance)[:20], known=wanted)
        case "minimum" | "maximum" | "minLength" | "maxLength" | "minProperties" | "pattern":
            return path, Message(f"documents.{error.validator}", limit=wanted)
    return path, Message("documents.invalid", detail=error.message[:200])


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
