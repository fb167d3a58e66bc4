"""Respells a line-up as it is typed in a hurry into a header that a thread could have.

A thread is mostly story, so there a fighter's name has a capital and is his own. A line-up is known
to be one, so here «два воителя против лисы» can become «Воитель 1 и Воитель 2 против Лисы».
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import Meaning, general, of_systems
from fightcheck.report.notation import capitalised
from fightcheck.rules import System

_PIECE = r"\([^()]*\)|[^\W_]+(?:[-'’][^\W_]+)*|[,:]"
"""A sheet in brackets, a word, or a sign that a name may follow."""
_GROUPS = {"дво[еи]х?|пар[аы]": 2, "тро[еи]х?": 3, "четвер(о|ых)": 4, "пятер(о|ых)": 5}
_AFTER_A_NAME = r"$|[(,:\d]|до$"


class _Mention(NamedTuple):
    """Where one or more fighters are named. `kind` is the rank or creature that names them."""

    start: int
    end: int
    kind: str | None = None
    count_: int = 1
    sheet: str = ""


def respelt(line: str, systems: Sequence[System]) -> str:
    mentions = list(_mentions(line, systems))
    totals, seen = Counter[str | None](), Counter[str | None]()
    for each in mentions:
        totals[each.kind] += each.count_
    if totals.total() > limits.FIGHTERS:
        raise InputError("odds.too_many", limit=limits.FIGHTERS)
    pieces, done = [], 0
    for start, end, kind, count, sheet in mentions:
        if kind and totals[kind] > 1:
            numbers = range(seen[kind] + 1, seen[kind] + count + 1)
            names = " и ".join(f"{capitalised(kind)} {n} {sheet}".strip() for n in numbers)
            seen[kind] += count
        else:
            names = capitalised(line[start:end])
        pieces += [line[done:start], names]
        done = end
    return "".join([*pieces, line[done:]])


def general_types(key: str) -> set[str]:
    """The types of players' general words that this folded word is, by itself."""
    return {meaning.id for meaning in _general(key)}


def _general(key: str) -> list[Meaning]:
    return [meaning for match in general().matches([key], 0) for meaning in match.meanings]


def _mentions(line: str, systems: Sequence[System]) -> Iterator[_Mention]:
    """After a comma, a rank is a fighter only in a list of ranks: else it says who a name is."""
    pieces = list(re.finditer(_PIECE, line))
    keys = [fold(piece[0]) for piece in pieces]
    last = None
    for at, piece in enumerate(pieces):
        before = keys[at - 1] if at else ":"
        opens = before == ":" or _parts_names(before)
        if before != "," and not opens:
            continue
        ranked = _ranked(pieces[at:], keys[at:], systems)
        if ranked and (opens or piece[0][0].isupper() or (last and last.kind)):
            yield (last := ranked)
        elif piece[0][0].isupper() or (opens and _is_a_lone_name(*keys[at : at + 2])):
            yield (last := _Mention(*piece.span()))


def _parts_names(key: str) -> bool:
    return not general_types(key).isdisjoint({"VERSUS", "AND"})


def _is_a_lone_name(key: str, following: str = "") -> bool:
    """Of several words in lower case, there is no telling which are the name."""
    is_last = re.match(_AFTER_A_NAME, following) or _parts_names(following)
    return bool(is_last) and not general_types(key)


def _count(key: str) -> int:
    """How many fighters a word before their rank says. Any other word leaves it at one."""
    said = [int(key)] if re.fullmatch("[0-9]{1,9}", key) else []
    said += [int(each.value or 1) for each in _general(key) if each.id == "NUMBER"]
    said += [size for words, size in _GROUPS.items() if re.fullmatch(words, key)]
    return max([1, *said])


def _ranked(
    pieces: Sequence[re.Match[str]], keys: Sequence[str], systems: Sequence[System]
) -> _Mention | None:
    """The fighters that these words begin with, if they go by their rank: «два воителя (+4)»."""
    count = _count(keys[0])
    first = int(count > 1)
    for system in systems if keys[first:] else ():
        for pattern, meanings in of_systems(system).matches(keys, first):
            lines = [(system.attributes[m.id], m.value) for m in meanings if m.role == "option"]
            labels = [line.options[key].label.ru for line, key in lines if line.names and key]
            last, after = pieces[first + len(pattern) - 1], pieces[first + len(pattern) :][:1]
            if labels and not (after and after[0][0].isdigit()):
                name = " ".join(pattern)
                kind = labels[0] if "*" in name or fold(labels[0]) == name else name
                sheet = after[0] if after and after[0][0].startswith("(") else None
                end, brackets = (sheet.end(), sheet[0]) if sheet else (last.end(), "")
                return _Mention(pieces[0].start(), end, kind, count, brackets)
    return None
