"""Takes out the numbers that stand beside a roll and are no part of it.

These are its target («14 против КД 12», «55/60»), a range of results («(7-9)»), a multiplier,
and the working of a counter's new level («8-3=5 хп»).
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise, takewhile

from fightcheck.log.draft import Draft
from fightcheck.log.words.scanner import Token
from fightcheck.rules.model import Step, System

_AGAINST = ("VERSUS", "COMPARE")
_VALUES = ("NUMBER", "SIGNED")
_COMMENTING = ("WORD", "DEAL", "DROP", "HEDGE")
_NEXT_ROLL = ("NAME", "KIND")
_ROLLING = ("AND", "AGAIN", "FACE", "THROW", "DIE", "TOTAL", "EQUALS", "SIGNED", "TAKE", "VERSUS")
_SUMMING = frozenset(["EQUALS", "TOTAL", "SIGNED"])
_LARGEST_PENALTY = 10
_COMMENT_REACH, _SUM_REACH = 16, 4
_WORKINGS = (
    ["NUMBER", "SIGNED", "EQUALS", "NUMBER", "COUNTER"],
    ["COUNTER", "NUMBER", "SIGNED", "EQUALS", "NUMBER"],
    ["NUMBER", "EQUALS", "NUMBER", "COUNTER"],
    ["COUNTER", "NUMBER", "EQUALS", "NUMBER"],
)


@lru_cache(maxsize=16)
def targets_of(system: System) -> frozenset[str]:
    """The sheet's numbers that the rules compare with a roll, rather than add to it."""
    read = [value.reads for value in system.values.values()]
    read += _conditions([*system.opening, *system.round])
    compared = {name for names in read if not names.isdisjoint(system.rolls) for name in names}
    return frozenset(
        id_
        for id_ in compared & system.attributes.keys()
        if system.attributes[id_].type == "number"
    )


def _conditions(steps: Iterable[Step]) -> Iterator[frozenset[str]]:
    for step in steps:
        yield from (one.reads for one in (step.when, *step.let.values()) if one)
        yield from _conditions(step.do)


def without_targets(draft: Draft, tokens: Sequence[Token]) -> list[Token]:
    """A target follows the roll, and is told by its attribute's words, «против», or its value."""
    targets, attributes = targets_of(draft.system), draft.system.attributes
    values = {f.sheet.get(id_, attributes[id_].default) for id_ in targets for f in draft.roster}
    kept: list[Token] = []
    is_begun = False
    for token, after in zip(tokens, [*tokens[1:], None], strict=True):
        if is_begun and token.type == "NUMBER":
            is_foes_roll = after is not None and after.type in ("NAME", "OWNER")
            if (start := _target_start(kept, token, targets, values, is_foes_roll)) is not None:
                kept[start:] = [replace(token, type="COMMA")]
                continue
        is_begun = (
            is_begun or token.type in ("KIND", "DIE") or (token.type == "NUMBER" and bool(kept))
        )
        kept.append(token)
    return kept


def _target_start(
    before: list[Token],
    number: Token,
    targets: frozenset[str],
    values: Container[object],
    is_foes: bool,
) -> int | None:
    """Where the words start that make a number a target."""
    last = len(before) - 1
    for at in (last, last - (last > 0 and before[last].type == "NAME")):
        if targets.intersection(before[at].ids("attribute")):
            return at - (at > 0 and before[at - 1].type in _AGAINST)
    if before[last].type in _AGAINST and not is_foes:
        return last
    if number.value not in values or "NUMBER" not in (before[last].type, before[last - 1].type):
        return None
    return {"NUMBER": last + 1, "BAR": last}.get(before[last].type)


def without_ranges(tokens: Sequence[Token]) -> list[Token]:
    """A band of results: «= 8, частичный успех (7-9)», «среднее (15–18)», «полоса 11–14»."""
    kept = list(tokens)
    for at in range(len(tokens) - 2, 0, -1):
        before, low, high, *rest = tokens[at - 1 : at + 3]
        if (low.type, high.type) != _VALUES or low.end != high.start or low.value >= -high.value:
            continue
        totals = [token.value for token in tokens[:at] if token.type == "NUMBER"]
        is_met = "(" in low.lead and bool(totals) and low.value <= totals[-1] <= -high.value
        is_named = before.type in ("WORD", "COUNTER") and not {t.type for t in rest} & _SUMMING
        if (is_met and not rest) or (is_named and -high.value > _LARGEST_PENALTY):
            del kept[at : at + 2]
    return kept


def without_spans(tokens: Sequence[Token]) -> list[Token]:
    """«Я в отъезде с 5 по 9» tells dates."""
    for at in range(len(tokens) - 3):
        since, first, until, last = tokens[at : at + 4]
        if (since.key, first.type, until.key, last.type) == ("с", "NUMBER", "по", "NUMBER"):
            return [*tokens[:at], replace(since, type="UNIT"), *tokens[at + 4 :]]
    return list(tokens)


def without_remarks(tokens: Sequence[Token]) -> list[Token]:
    """Brackets after a finished sum that only chat: «= 14 (ещё бы 2 и пробил!)», «(щит уже 3)»."""
    kept: list[Token] = []
    for is_inside, group in groupby(tokens, key=lambda token: token.depth > 0):
        run = list(group)
        types = {token.type for token in run}
        if is_inside and [token.type for token in kept[-2:-1]] == ["EQUALS"]:
            if types & {"IF", "HEDGE", "INTENT"} and "EQUALS" not in types:
                continue
            if "TRAIT" in types and types.isdisjoint(_ROLLING) and _ends_in_sum(kept):
                run = [t for t in run if t.type != "NUMBER"]
            elif "WORD" in types:
                run = [t for t in run if not (t.type in _VALUES and t.is_word)]
        kept += run
    return kept


def _ends_in_sum(tokens: Sequence[Token]) -> bool:
    return [token.type for token in tokens[-3:]] == ["SIGNED", "EQUALS", "NUMBER"]


def without_comments(tokens: Sequence[Token]) -> list[Token]:
    """A remark after a finished sum may repeat its numbers, explain its bonus, or recall another.

    «20-10=10 (двадцатка пропала зря)», «= 12 (единицу снял за царапину)».
    """
    spare: set[Token] = set()
    for at in (at for at, token in enumerate(tokens) if token.type == "EQUALS"):
        following = tokens[at + 2 : at + _COMMENT_REACH]
        comment = list(takewhile(lambda token: token.type not in _NEXT_ROLL, following))
        types = {token.type for token in comment}
        if types.isdisjoint(_COMMENTING) or not types.isdisjoint(_ROLLING):
            continue
        summed = {t.value for t in tokens[max(0, at - _SUM_REACH) : at + 2] if t.type == "NUMBER"}
        has_cause = any(a.type == "FOR" and b.meanings for a, b in pairwise(comment))
        spare.update(t for t in comment if t.type == "NUMBER" and (has_cause or t.value in summed))
    return [token for token in tokens if token not in spare]


def without_multipliers(system: System, tokens: Sequence[Token]) -> list[Token]:
    """«Урон 4×2 = 8» and «урон 4, doubled to 8» keep the face and the total.

    Where the roll has no bonus to double it, the product is the loss that it deals.
    With no purpose, or no product, the multiplier stays and makes the line unread.
    """
    at = next(at for at, token in enumerate(tokens) if token.type == "TIMES")
    before, after = list(tokens[:at]), list(tokens[at + 1 :])
    if before and before[-1].type == "COMMA":
        before.pop()
    if after and after[0].type in ("EQUALS", "TOTAL", "FOR", "TERM"):
        after.pop(0)
    is_plain = before and after and before[-1].type == after[0].type == "NUMBER"
    purpose = next((token for token in reversed(before) if token.type == "KIND"), None)
    if not is_plain or purpose is None:
        return list(tokens)
    if purpose.ids("loss") and not system.rolls[purpose.ids("kind")[0]].bonus:
        product, *rest = after
        comma, verb = (replace(tokens[at], type=kind) for kind in ("COMMA", "DEAL"))
        loss = replace(product, type="COUNTER", meanings=purpose.meanings)
        return [*before, comma, verb, product, loss, *rest]
    return [*before, replace(tokens[at], type="EQUALS"), *after]


def without_workings(draft: Draft, tokens: Sequence[Token]) -> list[Token]:
    """«8-3=5 хп» and «хп 8 → 5» come to «хп 5». Beside a score or a bonus, a sum is a roll."""
    for shape in _WORKINGS:
        tail = tokens[-len(shape) :]
        if [token.type for token in tail] == shape:
            counter, level = tail[shape.index("COUNTER")], tail[shape.index("EQUALS") + 1]
            is_own = len(ids := counter.ids("counter")) == 1 and not counter.ids("label")
            if is_own and ids != [draft.system.score]:
                moved = replace(counter, start=tail[0].start, lead=tail[0].lead)
                return [*tokens[: -len(shape)], moved, level]
    return list(tokens)
