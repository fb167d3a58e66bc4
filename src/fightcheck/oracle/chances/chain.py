"""Solves a Markov chain: where a walk from its first node ends, and how long it takes."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heapify, heappop, heappush

from fightcheck.oracle.chances.budget import Budget

Row = dict[int, float]
"""The chance of each next node. A number that has no row of its own is an end."""

ENDLESS = -1
"""The end of a walk that can reach no other."""
LENGTH = -2
"""No node: a row keeps the expected length of its step here, as the two add up alike."""
_SOURCE = -3


def solve(rows: Mapping[int, Row], budget: Budget) -> Row:
    """The row that leads from node 0 straight to the ends.

    Nodes are taken out one by one, each passing its traffic on. Taking first the one with the
    fewest ways in follows the course of a fight, and so keeps the rows short.
    """
    rows = {_SOURCE: {0: 1.0}, **rows}
    for node in _trapped(rows) - {_SOURCE}:
        rows[node] = {ENDLESS: 1.0}
    sources = _sources(rows)
    queue = [(len(sources[node]), node) for node in rows if node != _SOURCE]
    heapify(queue)
    while queue:
        ways_in, node = heappop(queue)
        if node not in rows or ways_in != len(sources[node]):
            continue
        row = _without_loop(node, rows.pop(node))
        before = sources.pop(node) - {node}
        budget.spend(len(row) * (len(before) + 2) // 2)
        for source in before:
            into = rows[source]
            share = into.pop(node)
            for target, chance in row.items():
                into[target] = into.get(target, 0.0) + share * chance
        for target in row.keys() & rows.keys():
            sources[target] |= before
            sources[target].remove(node)
            heappush(queue, (len(sources[target]), target))
    return rows[_SOURCE]


def _without_loop(node: int, row: Row) -> Row:
    """Summing the ways out, rather than taking the loop from 1, loses no digits."""
    leaving = sum(chance for target, chance in row.items() if target not in (node, LENGTH))
    return {target: chance / leaving for target, chance in row.items() if target != node}


def _sources(rows: Mapping[int, Row]) -> dict[int, set[int]]:
    sources = defaultdict(set)
    for node, row in rows.items():
        for target in row:
            sources[target].add(node)
    return sources


def _trapped(rows: Mapping[int, Row]) -> set[int]:
    """The nodes from which no end can be reached."""
    sources, trapped = _sources(rows), set(rows)
    reached = [node for node in sources if node not in rows and node != LENGTH]
    while reached:
        freed = sources[reached.pop()] & trapped
        trapped -= freed
        reached += freed
    return trapped
