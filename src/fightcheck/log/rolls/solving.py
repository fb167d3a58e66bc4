"""Finds which number of a roll is which by arithmetic, where the order of words does not tell.

In «17 у Тени: десятка, четвёрка на перебросе и 3 силы» only one choice of face, re-roll, bonus and
total adds up and goes against no word.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations, takewhile
from typing import Literal, NamedTuple

from fightcheck.log.words.scanner import Token

Role = Literal["face", "again", "bonus", "total"]
_CUES: dict[str, Role] = {
    **dict.fromkeys(["FACE", "ROLL", "THROW", "DIE"], "face"),
    **dict.fromkeys(["TOTAL", "EQUALS"], "total"),
    **dict.fromkeys(["BONUS", "TRAIT"], "bonus"),
    "AGAIN": "again",
}
NUMBERS = ("NUMBER", "SIGNED")
_BOUNDS = frozenset([*NUMBERS, "COMMA", "KIND", "AND", "BAR", "VERSUS"])
_INCLUDING = ("с", "со", "после", "учитывая", "включая")
_MOST_NUMBERS = 6
_MOST_TERMS = 3
_LARGEST_SLIP = 3


class Figure(NamedTuple):
    """A number, and what the words beside it suggest that it is."""

    token: Token
    cue: Role | None

    @property
    def value(self) -> int:
        return self.token.value

    @property
    def is_named(self) -> bool:
        """Whether words call it a bonus, as a sign alone does not."""
        return self.cue == "bonus" and self.token.type == "NUMBER"


class Solution(NamedTuple):
    """`adds_up` when arithmetic bears it out, as against the words alone."""

    face: Figure | None
    again: Figure | None
    addends: tuple[Figure, ...]
    total: Figure
    adds_up: bool = False


def figures_of(tokens: Sequence[Token]) -> dict[Token, Figure]:
    """The numbers among the tokens. In «на кубах 14 и 9» the second shares the first one's cue."""
    figures: dict[Token, Figure] = {}
    for at, token in enumerate(tokens):
        if token.type not in NUMBERS:
            continue
        before, after = tokens[max(0, at - 8) : at][::-1], tokens[at + 1 : at + 5]
        is_summed = len(before) > 1 and _CUES.get(before[0].type) == "total" and bool(figures)
        cue = "total" if is_summed else _cue_after(after) or _cue_before(before, token)
        if is_summed and before[1].type in ("AGAIN", "DIE"):
            cue = _CUES[before[1].type]
        if cue == "total" and after and after[0].type == "SIGNED" and not after[0].depth:
            cue = None
        if len(before) > 1 and before[0].type in ("AND", "BAR", "VERSUS") and before[1] in figures:
            cue = cue or figures[before[1]].cue
        if token.type == "SIGNED" and cue in (None, "total"):
            cue = "total" if before and before[0].type == "EQUALS" else "bonus"
        figures[token] = Figure(token, cue)
    return figures


def _cue_before(before: Sequence[Token], number: Token) -> Role | None:
    near = list(takewhile(lambda token: token.type not in _BOUNDS, before))
    cue = next((_CUES[token.type] for token in near if token.type in _CUES), None)
    return None if cue == "face" and number.type == "SIGNED" else _included(cue, near)


def _cue_after(after: Sequence[Token]) -> Role | None:
    """«7 на кубике», «3 силы», «10 вместе с бонусом»: words that have no number of their own."""
    near = list(takewhile(lambda token: token.type not in {*_BOUNDS, "EQUALS"}, after))
    following = after[len(near)] if len(near) < len(after) else None
    if following and not following.lead.strip("(") and following.type in NUMBERS:
        is_own = following.type == "NUMBER" or any(t.type in ("BONUS", "TRAIT") for t in near)
        if is_own:
            return None
    cues = [token for token in near if token.type in _CUES and token.type != "DIE"]
    if not cues or any(token.type in ("NAME", "NOT") or ":" in token.lead for token in near):
        return None
    return _included(_CUES[cues[0].type], near)


def _included(cue: Role | None, near: Sequence[Token]) -> Role | None:
    """«Бонус 3» is the bonus, and «с бонусом 10» the total."""
    return "total" if cue == "bonus" and any(t.key in _INCLUDING for t in near) else cue


def solve(figures: Sequence[Figure], sides: int, rerolls: bool) -> Solution | None:
    """The reading that adds up and suits the most words or, failing that, one that words settle."""
    if not 0 < len(figures) <= _MOST_NUMBERS:
        return None
    sums = list(_sums(figures, sides, rerolls))
    return max(sums, key=_fit) if sums else _by_words(figures, sides, rerolls)


def _sums(figures: Sequence[Figure], sides: int, rerolls: bool) -> Iterator[Solution]:
    for face, total in permutations(figures, 2):
        if not (_may_be_face(face, sides) and _may_be_total(total, sides)):
            continue
        rest = [each for each in figures if each is not face and each is not total]
        again = next((each for each in rest if each.cue == "again" and rerolls), None)
        restated = {face.value, total.value}
        if rerolls and face.value == sides:
            restated.update(sides + each.value for each in rest)
        if again and sum(each.value == again.value for each in rest) > 1:
            restated.add(again.value)
        new = [each for each in rest if each.token.type == "SIGNED" or each.value not in restated]
        for terms in (rest, new):
            if 0 < len(terms) <= _MOST_TERMS and _is_sum(face, terms, total):
                second = again if again in terms else _restating(again, terms)
                addends = tuple(each for each in terms if each is not second)
                yield Solution(face, second, addends, total, adds_up=True)


def _restating(again: Figure | None, terms: Sequence[Figure]) -> Figure | None:
    """The term that repeats the re-roll: the +4 of «переброс 4, итого 10+4+3=17»."""
    return next((each for each in terms if again and each.value == again.value), None)


def _is_sum(face: Figure, terms: Sequence[Figure], total: Figure) -> bool:
    is_free = all(each.cue != "total" for each in terms)
    return is_free and face.value + sum(each.value for each in terms) == total.value


def _may_be_face(figure: Figure, sides: int) -> bool:
    is_unsigned = figure.token.type == "NUMBER" or figure.cue == "face"
    return is_unsigned and figure.cue != "total" and 0 < figure.value <= sides


def _may_be_total(figure: Figure, sides: int) -> bool:
    if figure.token.type == "SIGNED":
        return figure.cue == "total"
    return figure.cue != "face" or figure.value > sides


def _fit(solution: Solution) -> tuple[int, int]:
    """How many words it suits; then the earlier face."""
    face, _, addends, total, _ = solution
    suited = sum(each.cue == "bonus" for each in addends) + (total.cue == "total")
    suited -= sum(each.cue == "face" for each in addends)
    if face is None:
        return suited, 0
    return suited + (face.cue == "face") - (face.cue == "bonus"), -face.token.start


def _by_words(figures: Sequence[Figure], sides: int, rerolls: bool) -> Solution | None:
    totals = [each for each in figures if each.cue == "total"]
    faces = [each for each in figures if each.cue == "face"]
    if len(totals) != 1 and len(faces) == len(figures) - 1 == 1:
        totals = [each for each in figures if each.cue is None]
    if len(totals) != 1:
        return None
    total, rest = totals[0], [each for each in figures if each is not totals[0]]
    if not rest:
        return Solution(None, None, (), total)
    face, *others = rest
    if face.cue == "bonus" or not _may_be_face(face, sides):
        return None
    if all(each.cue == "bonus" for each in others):
        slip = total.value - sum(each.value for each in rest)
        is_near = not others or abs(slip) <= _LARGEST_SLIP
        return Solution(face, None, tuple(others), total) if is_near else None
    is_rerolled = rerolls and face.value == sides and len(others) == 1
    if is_rerolled and 0 < others[0].value <= min(sides, total.value - sides):
        return Solution(face, others[0], (), total)
    return None


def solve_each(
    figures: dict[Token, Figure], heads: dict[Token, str], order: Sequence[str], sides: int
) -> dict[str, Solution]:
    """Two rolls, whose numbers may come roll by roll or in pairs: «14 и 9, итого 17 и 10».

    `heads` are the words that name one of the two: their purposes, or their fighters.
    """
    found: list[dict[str, Solution]] = []
    for dealt in _dealings(list(figures), heads, order):
        groups = {name: [f for t, f in figures.items() if dealt[t] == name] for name in order}
        solved = {name: solve(own, sides, rerolls=False) for name, own in groups.items()}
        whole = {name: one for name, one in solved.items() if one and one.face}
        if len(whole) == len(order):
            found.append(whole)
    return max(found, key=lambda one: sum(s.adds_up for s in one.values()), default={})


def _dealings(
    numbers: list[Token], heads: dict[Token, str], order: Sequence[str]
) -> Iterator[dict[Token, str]]:
    """A number beside a head is its own. The others follow it, alternate, or go by halves."""
    told = sorted([*numbers, *heads], key=lambda token: token.start)
    for run in (told, told[::-1]) if told[0] in heads else (told[::-1], told):
        beside = {
            number: heads[head]
            for other, head, number in zip([None, *run], run, run[1:], strict=False)
            if head in heads and number not in heads and other not in heads
        }
        rest = [token for token in numbers if token not in beside]
        latest, following = order[0], {}
        for token in numbers:
            latest = following[token] = beside.get(token, latest)
        yield following
        yield {token: order[at % 2] for at, token in enumerate(rest)} | beside
        yield {token: order[2 * at >= len(rest)] for at, token in enumerate(rest)} | beside
