"""A spec or profile as data that knows its lines, and the faults that are found in it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from fightcheck.errors import InputError
from fightcheck.hints import hint
from fightcheck.messages import Message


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


class Document(NamedTuple):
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


def dotted(path: Sequence[str | int]) -> str:
    """A place as people are told it, with lists counted from 1: `round.2.when`."""
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in path)


def unknown(kind: str, name: object, known: Iterable[object]) -> Message:
    """«Unknown <kind> "name"», with the closest known name or, failing that, all of them."""
    shown = str(name)[:100]
    return Message(f"documents.unknown_{kind}", name=shown, hint=hint(shown, known))
