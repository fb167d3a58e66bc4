"""Overlaps and gaps in tables, and rows that nothing can reach."""

from collections.abc import Iterator, Sequence
from math import inf

from fightcheck.messages import Message
from fightcheck.oracle.lint import survey
from fightcheck.oracle.lint.estimator import keys_of
from fightcheck.oracle.lint.flaw import Flaw, Place
from fightcheck.oracle.lint.possible import Possible, union
from fightcheck.oracle.lint.ranges import Ranges
from fightcheck.rules.model import Row, System, Table
from fightcheck.rules.syntax import Syntax


def table_flaws(system: System, ranges: Ranges) -> Iterator[Flaw]:
    trees = survey.trees(system)
    guarded = {tree for parent in trees for tree in _may_be_none(parent)}
    uses: dict[str, list[tuple[Possible, bool]]] = {name: [] for name in system.tables}
    for tree in trees:
        match tree:
            case ("lookup", name, key) | ("call", "matches", ("name", name), key):
                uses[name].append((ranges.anywhere.value(key, {}), tree in guarded))
    for name, table in system.tables.items():
        rows = sorted(table.rows, key=lambda row: _ends(row)[0])
        yield from _overlaps(table, rows)
        if uses[name]:
            yield from _gaps(table, rows, union(keys for keys, safe in uses[name] if not safe))
            yield from _out_of_reach(table, union(keys for keys, _ in uses[name]))


def _overlaps(table: Table, rows: Sequence[Row]) -> Iterator[Flaw]:
    idle = set(table.overlaps)
    for furthest, row in _with_furthest(rows):
        low, high = _ends(row)[0], min(_ends(row)[1], _ends(furthest)[1])
        owned = {key for key in table.overlaps if low <= key <= high}
        idle -= owned
        if high - low + 1 > len(owned):
            rows_named = {"one": _text(*_ends(furthest)), "other": _text(*_ends(row))}
            message = Message("lint.overlap", keys=_text(low, high), **rows_named)
            yield Flaw("overlap", _place(table, row), message)
    if idle:
        message = Message("lint.no_overlap", keys=sorted(idle))
        yield Flaw("unused", ("tables", table.id, "overlaps"), message)


def _gaps(table: Table, rows: Sequence[Row], asked: Possible) -> Iterator[Flaw]:
    """A gap is no flaw if nothing can ask for it, or if whatever does is ready for `none`."""
    for furthest, row in _with_furthest(rows):
        low, high = _ends(furthest)[1] + 1, _ends(row)[0] - 1
        if (asked & Possible.between(low, high)).known:
            yield Flaw("gap", _place(table, row), Message("lint.gap", keys=_text(low, high)))


def _out_of_reach(table: Table, asked: Possible) -> Iterator[Flaw]:
    """A row that is open below may be there just to make the table whole, as `..0` is."""
    for row in table.rows:
        if row.low is not None and asked.known and not (asked & keys_of(row)).known:
            between = asked.low < row.low < asked.high
            key = "lint.row_skipped" if between else "lint.row_out_of_reach"
            message = Message(key, row=_text(*_ends(row)), keys=_text(asked.low, asked.high))
            yield Flaw("unreachable", _place(table, row), message)


def _with_furthest(rows: Sequence[Row]) -> Iterator[tuple[Row, Row]]:
    """Each row after the first, with the earlier one that reaches highest."""
    furthest = rows[0]
    for row in rows[1:]:
        yield furthest, row
        furthest = max(furthest, row, key=lambda each: _ends(each)[1])


def _may_be_none(tree: Syntax) -> Sequence[Syntax]:
    """The parts for which this expression has an answer even when they are `none`."""
    match tree:
        case "call", "first", *tried, _:
            return tried
        case "compare", left, _, right if ("name", "none") in (left, right):
            return left, right
    return ()


def _ends(row: Row) -> tuple[float, float]:
    return -inf if row.low is None else row.low, inf if row.high is None else row.high


def _text(low: float, high: float) -> str:
    """A range as a spec writes it."""
    ends = ["" if abs(end) == inf else str(int(end)) for end in (low, high)]
    return ends[0] if low == high else "..".join(ends)


def _place(table: Table, row: Row) -> Place:
    return "tables", table.id, "rows", _text(*_ends(row))
