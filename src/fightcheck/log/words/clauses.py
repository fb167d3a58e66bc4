"""Divides a sentence's parts into clauses, each of which says one thing of one subject."""

from collections.abc import Sequence

from fightcheck.log.words.parts import Part

VALUES = frozenset(["dice", "code", "face", "faces", "sum", "number", "addend", "total"])
"""The parts that carry a roll's numbers."""
TURNING = ", so"
"""The key of a comma that «но» or «так что» follows."""
_LOCAL = frozenset(["лучший", "нужен", "нужна"])
"""Hedges that go no further than their own clause."""
_PASSING = frozenset(["чуть", "можно", "удачи", "готов", "готова"])
"""The same among the words of intent."""
_PARTICLES = ("ли", "бы", "б")
_SUBORDINATING = ("чтобы", "чтоб")
_WILLING = frozenset(["хочу", "буду", "чтобы", "чтоб"])


class Clause:
    """A `hedged` clause is a wish, a condition, a question or a memory: it states no fact.

    One that `is_willed` is hedged only by words like «хочу», which may declare an action.
    """

    __slots__ = ("hedged", "in_order", "is_claim", "is_willed", "parts", "rules", "tokens", "types")

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self.rules = {part.rule for part in parts}
        self.tokens = [token for part in parts for token in part.tokens]
        self.types = {token.type for token in self.tokens}
        self.is_claim = "claim" in self.rules or "count" in self.rules
        self.hedged = self.is_willed = False
        self.in_order = _in_order(parts) if "who" in self.rules or "KIND" in self.types else parts
        """The parts with a name or purpose that follows its numbers put before them."""

    @property
    def unknown(self) -> int:
        return sum(token.type == "WORD" for token in self.tokens)

    def has(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    def of(self, rule: str) -> list[Part]:
        return [part for part in self.parts if part.rule == rule]


def clauses_of(parts: Sequence[Part]) -> list[Clause]:
    groups: list[list[Part]] = [[]]
    valued = claimed = named = False
    turns: set[Part] = set()
    for at, part in enumerate(parts):
        rule = part.rule
        if rule == "pause" and (part.type != "AND" or valued):
            ends = not _lists_names(parts, at, groups[-1], claimed)
        else:
            ends = (valued or claimed) and _turns(parts, at, valued, claimed, named)
            ends = ends or (bool(groups[-1]) and part.tokens[0].key in _SUBORDINATING)
            ends = ends or (bool(groups[-1]) and rule != "prose" and _ends_story(parts, at))
        if part.tokens[0].key == TURNING:
            turns.update(parts[at + 1 : at + 2])
        if ends:
            groups.append([])
            valued = claimed = named = False
        if not (ends and rule == "pause"):
            groups[-1].append(part)
        claimed = claimed or rule == "claim" or rule == "count"
        valued = valued or (rule in VALUES and not claimed)
        named = named or (rule == "who" and not claimed)
    clauses = [Clause(group) for group in groups if group]
    _mark_hedged(clauses, turns)
    return clauses


def _lists_names(parts: Sequence[Part], at: int, before: list[Part], claimed: bool) -> bool:
    """The comma of «Тень, Клык и Ива побеждают» or of «победители: Тень, Клык»."""
    if not before or before[-1].type != "NAME" or at + 1 == len(parts):
        return False
    if parts[at + 1].type != "NAME" or parts[at].type == "BAR":
        return False
    if claimed:
        return at + 2 == len(parts) or parts[at + 2].rule == "pause"
    return before[0].rule == "who" and (len(before) == 1 or before[-2].rule == "pause")


def _turns(parts: Sequence[Part], at: int, valued: bool, claimed: bool, named: bool) -> bool:
    """Whether a new clause starts with no comma: «Тень 7+3=10 Коготь 5+3=8 ничья»."""
    part = parts[at]
    following = parts[at + 1].rule if at + 1 < len(parts) else "pause"
    is_taken = part.rule == "cue" and part.type == "TAKE" and following == "who"
    if part.rule in ("claim", "count", "versus") or part.type == "ROUND" or is_taken:
        return valued
    if part.rule == "purpose":
        return claimed and following in ("sum", "code", "dice")
    if part.rule != "who" or part.type in ("AT", "FAVOUR") or following == "pause":
        return False
    if part.type == "OWNER" and following == "sum" and parts[at + 1].tokens[0].depth and not named:
        return False
    if valued:
        return following != "purpose" or at + 2 < len(parts)
    is_subject = part.type == "NAME" and not part.tokens[0].oblique
    return following in ("sum", "code") or (named and is_subject and following != "pair")


def _ends_story(parts: Sequence[Part], at: int) -> bool:
    """«Сталь прошла насквозь: Поль получил среднее ранение» states a result after its story."""
    name = parts[at].tokens[0]
    if name.type in ("ROUND", "FIGHT", "WIN", "WINNER", "TIE"):
        is_set_off = name.lead.endswith((":", "–", "—")) and not name.depth
        return is_set_off and (parts[at - 1].rule == "prose" or parts[at - 1].type == "OUT")
    if not 0 < at < len(parts) - 1 or name.type != "NAME" or name.oblique:
        return False
    is_set_off = parts[at - 1].type == "AND" or (bool(name.lead) and not name.depth)
    is_result = parts[at + 1].rule in ("count", "claim") or parts[at + 1].type == "TAKE"
    return is_set_off and is_result and any(p.rule == "prose" for p in parts[max(0, at - 2) : at])


def _mark_hedged(clauses: list[Clause], turns: set[Part]) -> None:
    """«Если» makes a whole sentence no fact, «однажды» the rest of it, «чтобы» up to a turn."""
    conditions = (token for clause in clauses for token in clause.tokens if token.type == "IF")
    hedged = any(token.key not in _PARTICLES for token in conditions) or _is_threat(clauses)
    intents: set[str] = set()
    for clause in clauses:
        hedges = {token.key for token in clause.tokens if token.type in ("HEDGE", "IF")}
        hedged = hedged or not hedges <= _LOCAL
        intents = set() if clause.parts[0] in turns else intents - _PASSING
        intents |= {token.key for token in clause.tokens if token.type == "INTENT"}
        is_asked = "QUERY" in clause.types or bool(hedges)
        clause.hedged = hedged or is_asked or bool(intents)
        clause.is_willed = not (hedged or is_asked) and bool(intents) and intents <= _WILLING
        if "NOT" in clause.types and intents == {"буду"}:
            intents.clear()


def _is_threat(clauses: Sequence[Clause]) -> bool:
    """«Два средних — и он выбывает» and «одно очко, и я победил» are conditions with no «если»."""
    parts = [part for clause in clauses for part in clause.parts][:4]
    is_counted = len(parts) > 2 and parts[0].rule == "count" and parts[0].type == "NUMBER"
    return is_counted and any(c.has("OUT", "WIN") for c in clauses) and not clauses[0].has("OWNER")


def _in_order(parts: Sequence[Part]) -> Sequence[Part]:
    """«14+3=17 на атаку» and «выпало 14 у Жана, +3» say whose and what for too late."""
    values = [at for at, part in enumerate(parts) if part.rule in VALUES]
    starts = [at for at in values if parts[at].rule not in ("addend", "total")]
    if not starts or values[0] < starts[0]:
        return parts
    depth = parts[starts[0]].tokens[-1].depth
    starts = [at for at in starts if parts[at].tokens[-1].depth <= depth]
    said = {part.rule for part in parts[: starts[0]]}
    late = [
        part
        for part in parts[starts[-1] :]
        if part.rule not in said
        and (
            part.rule == "purpose" or (part.rule == "who" and part.type in ("NAME", "OWNER", "FOR"))
        )
    ]
    if not late:
        return parts
    return [*parts[: starts[0]], *late, *(p for p in parts[starts[0] :] if p not in late[:4])]
