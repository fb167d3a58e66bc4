"""A post of a copied page while the furniture is being taken off it."""

from dataclasses import dataclass, field

from fightcheck.span import Span
from fightcheck.thread.copied.headers import Header
from fightcheck.thread.model import Line


@dataclass(slots=True)
class Draft:
    """A post whose lines may still hold the page's furniture."""

    header: Header
    span: Span
    lines: list[Line]
    author: str | None = None
    edited: Span | None = None
    rated: bool = False
    """Its rating has been taken off."""
    signature: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.lines]


def by_author(drafts: list[Draft]) -> list[list[Draft]]:
    groups: dict[str | None, list[Draft]] = {}
    for draft in drafts:
        groups.setdefault(draft.author, []).append(draft)
    return list(groups.values())


def distinct(drafts: list[Draft]) -> int:
    """How many different posts these are: later pages repeat the first."""
    return len({(d.header.number or d.header.start, d.header.time) for d in drafts})
