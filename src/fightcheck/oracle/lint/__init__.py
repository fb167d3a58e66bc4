"""Finds what is amiss in a spec that loads. It reports only what it can prove or show.

tables, unused, unreachable   the checks
ranges, estimator, possible   what an expression can come to
words                         entries that never match, or collide
round_trip                    trial fights, simulated and checked
survey                        a spec's parts, listed
"""

from pathlib import Path
from typing import Any

from fightcheck.documents import DocumentError, Section, parse_document, read_document
from fightcheck.oracle.lint.flaw import Flaw, Place
from fightcheck.oracle.lint.ranges import Ranges
from fightcheck.oracle.lint.round_trip import round_trip
from fightcheck.oracle.lint.tables import table_flaws
from fightcheck.oracle.lint.unreachable import unreachable
from fightcheck.oracle.lint.unused import unused
from fightcheck.oracle.lint.words import word_flaws
from fightcheck.rules import System, find_system, parse_spec
from fightcheck.rules.loading import shipped

__all__ = ["Flaw", "lint", "lint_text"]

_SPOIL_A_TRIAL = ("unreachable", "words")
"""A trial fight would only tell of these flaws again, and less clearly."""


def lint(id_or_path: str) -> list[Flaw]:
    """The flaws of a shipped spec or a file, by line. Raises `InputError` if it does not load."""
    system = find_system(id_or_path)
    return _flaws(system, read_document(shipped().get(id_or_path) or Path(id_or_path)).data)


def lint_text(text: str) -> list[Flaw]:
    """The flaws of a spec's text. One that does not load has a single flaw, which is `invalid`."""
    try:
        system = parse_spec(text)
    except DocumentError as error:
        return [Flaw("invalid", tuple(error.path), error.problem, error.line)]
    return _flaws(system, parse_document(text, "spec").data)


def _flaws(system: System, data: Any) -> list[Flaw]:
    ranges = Ranges(system)
    flaws = [*table_flaws(system, ranges), *unused(system), *unreachable(system, ranges)]
    flaws += word_flaws(system)
    if not any(flaw.code in _SPOIL_A_TRIAL for flaw in flaws):
        flaws += round_trip(system)
    placed = [flaw._replace(line=_line(data, flaw.place)) for flaw in flaws]
    return sorted(placed, key=lambda flaw: (flaw.line is None, flaw.line))


def _line(data: Any, place: Place) -> int | None:
    """None for what the spec inherits from one that it extends."""
    line, node = None, data
    for key in place:
        try:
            line = node.lines[str(key)] if isinstance(node, Section) else line
            node = node[key]
            if isinstance(key, int) and isinstance(node, Section):
                line = min(node.lines.values(), default=line)
        except (LookupError, TypeError):
            return None if "extends" in data else line
    return line
