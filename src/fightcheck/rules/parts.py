"""Walks a spec's data without losing the way back to its line."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from fightcheck.documents import Document
from fightcheck.errors import InputError
from fightcheck.messages import Message, Text
from fightcheck.rules.model import Words

T = TypeVar("T")


class Part:
    """A value in the spec, with the path to it for error messages."""

    def __init__(self, document: Document, data: Any, path: tuple[str | int, ...] = ()) -> None:
        self._document = document
        self.data = data
        self.path = path

    def __getitem__(self, key: str) -> "Part":
        return Part(self._document, self.get(key), (*self.path, key))

    def __iter__(self) -> Iterator["Part"]:
        """The items of a list, or the entries of a mapping."""
        if isinstance(self.data, dict):
            return (self[key] for key in self.data)
        items = enumerate(self.data or ())
        return (Part(self._document, item, (*self.path, index)) for index, item in items)

    @property
    def id(self) -> str:
        return str(self.path[-1])

    def get(self, key: str, default: Any = None) -> Any:
        value = (self.data or {}).get(key)
        return default if value is None else value

    def holding(self, data: Any) -> "Part":
        """Another value at the same place."""
        return Part(self._document, data, self.path)

    def each(self, build: Callable[["Part"], T]) -> dict[str, T]:
        return {part.id: build(part) for part in self}

    def text(self, default: str = "") -> Text:
        """Plain text serves both languages, and either language stands in for the other."""
        if not isinstance(self.data, dict):
            return Text(*[default if self.data is None else str(self.data)] * 2)
        ru, en = self.get("ru"), self.get("en")
        return Text(str(ru or en or default), str(en or ru or default))

    def label(self) -> Text:
        return self["label"].text(self.id)

    def words(self, key: str = "words") -> Words:
        return tuple(self.get(key, ()))

    def error(self, problem: Message) -> InputError:
        return self._document.error(self.path, problem)
