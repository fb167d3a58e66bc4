"""Reads a line again by its arithmetic, if its rolls came out unread, doubled or not adding up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.reading import Reading
from fightcheck.log.record import Addend, Number
from fightcheck.log.scanner import Token
from fightcheck.log.sentences import Sentence
from fightcheck.log.solving import Figure, Solution, figures_of, solve, solve_each

_NUMBERS = ("NUMBER", "SIGNED")
_NO_ROLL_PARTS = ("round", "pair", "quantity", "term", "count")
_SUMMING = frozenset(["SIGNED", "BONUS", "TRAIT", "TOTAL", "EQUALS", "AGAIN", "KIND"])
_UNSOLVABLE = ("CODE", "BUTTON", "RESULT", "PIP", "OR", "TIMES", "VERSUS", "COMPARE", "IF")
_ROLL_DOUBTS = ("log.unread", "log.whose-roll")
_LATE_LABEL = re.compile(
    r"SIGNED (FACE|FOR AGAIN)( COMMA)? (SIGNED|EQUALS)|FACE NUMBER (TOTAL )?WITH (BONUS|TRAIT)$"
)
_LONGEST = 120


class Line:
    """The sentences of the line at hand, and what had been written down before it."""

    def __init__(self, draft: Draft) -> None:
        self.readings: list[Reading] = []
        self._draft, self._subject = draft, draft.subject
        self._entries, self._remarks = len(draft.entries), len(draft.remarks)
        self._earlier = dict(draft.last_rolls)

    def reread(self) -> OpenRoll | None:
        """Replaces the line's rolls, and returns the last, if arithmetic gives better ones."""
        draft = self._draft
        rolls = [entry for entry in draft.entries[self._entries :] if isinstance(entry, OpenRoll)]
        doubts = [r for r in draft.remarks[self._remarks :] if r.message.key in _ROLL_DOUBTS]
        is_broken = bool(doubts) or _are_doubled(rolls, len(draft.system.rolls))
        if not (is_broken or self._is_doubtful(rolls)) or not (tokens := self._tokens()):
            return None
        if any(
            roll.origin not in ("typed", "hidden") or roll.again for roll in rolls if not is_broken
        ):
            return None
        found = [
            one for name, own in self._by_fighter(tokens, rolls) for one in self._solve(name, own)
        ]
        solutions = [solution for _, _, solution in found if solution]
        if not found or len(solutions) < len(found) or len(found) < len(_slots(rolls)):
            return None
        is_told = not all(roll.throws[-1].addends and roll.throws[-1].total for roll in rolls)
        if not (is_broken or is_told or all(solution.adds_up for solution in solutions)):
            return None
        solved = [
            self._roll(name, kind, solution, rolls) for name, kind, solution in found if solution
        ]
        if not rolls and any(map(self._retells, solved)):
            return None
        self._replace(rolls, solved)
        draft.remarks[self._remarks :] = [
            r for r in draft.remarks[self._remarks :] if r not in doubts
        ]
        return solved[-1]

    def _is_doubtful(self, rolls: Sequence[OpenRoll]) -> bool:
        if rolls:
            return any(map(_is_odd, rolls)) or any(map(_has_late_label, self.readings))
        start, last = self.readings[0].sentence.span().start, self._draft.last_rolls.values()
        return all(roll.span.end <= start and roll.origin == "typed" for roll in last)

    def _tokens(self) -> list[Token]:
        """The line's words outside its claims, with each token's place in the whole line."""
        if any(r.has(*_UNSOLVABLE) or r.sentence.maybe_quoted for r in self.readings):
            return []
        tokens: list[Token] = []
        for reading in self.readings:
            for clause in reading.clauses:
                if not clause.is_claim and "HEDGE" not in clause.types:
                    parts = (part for part in clause.parts if part.rule not in _NO_ROLL_PARTS)
                    tokens += [token for part in parts for token in part.tokens]
                    tokens.append(replace(clause.tokens[-1], type="COMMA"))
        return tokens if len(tokens) <= _LONGEST else []

    def _by_fighter(
        self, tokens: list[Token], rolls: Sequence[OpenRoll]
    ) -> Iterator[tuple[str | None, list[Token]]]:
        """One fighter's numbers may stand anywhere. Those of several follow their names."""
        names = [token for token in tokens if token.type == "NAME"]
        if len({name.key for name in names}) < 2:
            is_target = bool(names) and names[0].oblique and self._draft.speaker is not None
            named = names[0].key if names and not is_target else self._subject
            yield rolls[0].fighter if rolls else named, tokens
            return
        runs: list[list[Token]] = [[]]
        for token in tokens:
            if token.type == "NAME" and any(t.type in _NUMBERS for t in runs[-1]):
                runs.append([])
            runs[-1].append(token)
        for run in runs:
            own = sorted((token for token in run if token.type == "NAME"), key=lambda t: t.oblique)
            if any(token.type in _NUMBERS for token in run):
                yield own[0].key if own else None, run

    def _solve(
        self, name: str | None, tokens: list[Token]
    ) -> list[tuple[str, str | None, Solution | None]]:
        draft, figures = self._draft, figures_of(tokens)
        kinds = list(dict.fromkeys(t.ids("kind")[0] for t in tokens if t.type == "KIND"))
        dice = {draft.dice_of(kind) for kind in kinds or [None]}
        (count, sides), *others = dice
        is_summed = any(token.type in _SUMMING for token in tokens)
        if name is None or not figures or others or count > 1 or len(kinds) > 2 or not is_summed:
            return [("", None, None)]
        if len(kinds) == 2:
            solved = solve_each(tokens, figures, sides)
            return [(name, kind, solved.get(kind)) for kind in kinds]
        rerolls = any(kind.again for kind in draft.system.rolls.values())
        return [(name, next(iter(kinds), None), solve(list(figures.values()), sides, rerolls))]

    def _roll(
        self, name: str, kind: str | None, solution: Solution, rolls: Sequence[OpenRoll]
    ) -> OpenRoll:
        face, again, addends, total, _ = solution
        throws = [OpenThrow([self._number(each)]) for each in (face, again) if each] or [
            OpenThrow()
        ]
        throws[-1].addends = [Addend(*self._number(each), _is_named(each)) for each in addends]
        spans = sorted(self._number(each).span for each in (face, again, total, *addends) if each)
        span, draft = spans[0].join(spans[-1]), self._draft
        roll = OpenRoll(span, draft.round, name, kind, draft.turn, throws)
        if again:
            roll.total = self._number(total)
        else:
            throws[0].total = self._number(total)
        if like := next((r for r in rolls if r.fighter == name and kind in (None, r.kind)), None):
            roll.round, roll.kind, roll.target = like.round, like.kind, like.target
            throws[0].dice = like.throws[0].dice if self._names_dice() else None
        return roll

    def _names_dice(self) -> bool:
        return any("DIE" in reading.types for reading in self.readings)

    def _number(self, figure: Figure) -> Number:
        sentence: Sentence = self.readings[0].sentence
        return Number(figure.value, sentence.span(figure.token))

    def _retells(self, roll: OpenRoll) -> bool:
        earlier = self._earlier.get(roll.fighter)
        totals = [(r.total or r.throws[0].total) for r in (roll, earlier) if r]
        is_same = len({total and total.value for total in totals}) == 1
        return earlier is not None and earlier.round == roll.round and is_same

    def _replace(self, rolls: Sequence[OpenRoll], solved: Sequence[OpenRoll]) -> None:
        draft = self._draft
        kept = [entry for entry in draft.entries[self._entries :] if entry not in rolls]
        draft.entries[self._entries :] = sorted([*solved, *kept], key=lambda e: e.span.end)
        draft.last_rolls.update({roll.fighter: roll for roll in solved})
        draft.subject = solved[-1].fighter


def _is_named(addend: Figure) -> bool:
    return addend.cue == "bonus" and addend.token.type == "NUMBER"


def _slots(rolls: Sequence[OpenRoll]) -> set[tuple[str, str | None]]:
    """Whose rolls there are and what for. Half a roll with no purpose is a stray part of one."""
    named = {roll.fighter for roll in rolls if roll.kind}
    whole = (r for r in rolls if r.kind or r.fighter not in named or _is_whole(r.throws[0]))
    return {(roll.fighter, roll.kind) for roll in whole}


def _is_whole(throw: OpenThrow) -> bool:
    return bool(throw.faces and throw.addends and throw.total)


def _are_doubled(rolls: Sequence[OpenRoll], kinds: int) -> bool:
    is_told_apart = kinds == 1 or any(roll.kind for roll in rolls)
    return is_told_apart and len(rolls) > len(_slots(rolls))


def _is_odd(roll: OpenRoll) -> bool:
    """Whether it has more numbers than a roll has places, or they do not make its total."""
    totals = [total.value for total in (roll.total, *(t.total for t in roll.throws)) if total]
    faces = [face.value for throw in roll.throws for face in throw.faces]
    bonuses = [[addend.value for addend in throw.addends] for throw in roll.throws]
    if not totals:
        return len(faces) == 1 and sum(bonuses[0]) > faces[0]
    if any(throw.total and not throw.adds_up for throw in roll.throws[:-1]):
        return True
    if not any(bonuses):
        return len(totals) > len(roll.throws) or (len(faces) > 1 and max(totals) < sum(faces))
    return all(sum(faces) + sum(each) not in totals for each in (*bonuses, chain(*bonuses)))


def _has_late_label(reading: Reading) -> bool:
    """«+7 на кубике», «+4 за крит» and «10 вместе с бонусом» say what a number was."""
    types = " ".join(token.type for token in reading.tokens)
    return bool(_LATE_LABEL.search(types))
