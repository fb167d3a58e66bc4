"""Reads a line again by its arithmetic, if its rolls came out unread, doubled or not adding up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.record import Addend, Number
from fightcheck.log.rolls import soundness
from fightcheck.log.rolls.solving import NUMBERS, Figure, Solution, figures_of, solve, solve_each
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_NO_ROLL_PARTS = ("round", "pair", "quantity", "term", "count")
_SUMMING = ("SIGNED", "BONUS", "TRAIT", "TOTAL", "EQUALS", "AGAIN", "KIND")
_UNSOLVABLE = ("CODE", "BUTTON", "RESULT", "PIP", "OR", "TIMES", "COMPARE", "IF")
_ROLL_DOUBTS = ("log.unread", "log.whose-roll")
_LONGEST = 120


class _Solved(NamedTuple):
    fighter: str
    kind: str | None
    solution: Solution


class RolledLine:
    """The sentences of the line at hand, and how much had been written down before it."""

    def __init__(self, draft: Draft) -> None:
        self.readings: list[Reading] = []
        self._draft, self._subject = draft, draft.subject
        self._entries, self._remarks = len(draft.entries), len(draft.remarks)

    def reread(self) -> OpenRoll | None:
        """Replaces the line's rolls, and returns the last, if arithmetic gives better ones."""
        draft, readings = self._draft, self.readings
        rolls = [entry for entry in draft.entries[self._entries :] if isinstance(entry, OpenRoll)]
        remarks = draft.remarks[self._remarks :]
        others = [remark for remark in remarks if remark.message.key not in _ROLL_DOUBTS]
        left_over = soundness.left_over(rolls, readings)
        is_broken = remarks != others or left_over or soundness.are_doubled(rolls, draft.system)
        if not (is_broken or self._is_suspect(rolls)):
            return None
        solved = self._solve(rolls)
        if any(roll.again for roll in rolls) and not any(each.solution.again for each in solved):
            solved = []
        is_summed = all(roll.throws[-1].addends and roll.throws[-1].total for roll in rolls)
        is_proved = all(each.solution.adds_up for each in solved)
        if len(solved) < max(1, len(soundness.slots(rolls))) or (
            is_summed and not (is_broken or is_proved)
        ):
            if left_over:
                draft.remark("unread", "unread", left_over.sentence.span())
            elif soundness.are_garbled(rolls, draft.system):
                self._give_up(rolls)
            return None
        new = [self._roll(each, rolls) for each in solved]
        if not rolls and any(map(self._retells, new)):
            return None
        kept = [entry for entry in draft.entries[self._entries :] if entry not in rolls]
        draft.entries[self._entries :] = sorted([*new, *kept], key=lambda entry: entry.span.end)
        draft.remarks[self._remarks :] = others
        draft.last_rolls.update({roll.fighter: roll for roll in new})
        draft.subject = new[-1].fighter
        return new[-1]

    def _give_up(self, rolls: Sequence[OpenRoll]) -> None:
        """Keeps only that the rolls were made, so that a misreading is not called an error."""
        draft, slots = self._draft, soundness.slots(rolls)
        kept = {(r.fighter, r.kind): r for r in rolls[::-1] if (r.fighter, r.kind) in slots}
        for roll in kept.values():
            roll.origin, roll.total = "hidden", None
        spare = set(rolls) - set(kept.values())
        entries = draft.entries[self._entries :]
        draft.entries[self._entries :] = [
            e for e in entries if not (isinstance(e, OpenRoll) and e in spare)
        ]
        if len(draft.remarks) == self._remarks:
            draft.remark("unread", "unread", rolls[0].span.join(rolls[-1].span))

    def _is_suspect(self, rolls: Sequence[OpenRoll]) -> bool:
        """A line that gave no roll may hold one, unless it adds to an earlier one."""
        if rolls:
            is_own = all(roll.origin == "typed" and not roll.again for roll in rolls)
            return is_own and soundness.are_odd(rolls, self.readings)
        if not any("NUMBER" in r.types and r.has(*_SUMMING) for r in self.readings):
            return False
        start, last = self.readings[0].sentence.span().start, self._draft.last_rolls.values()
        is_shown = any(r.origin != "typed" and r.turn == self._draft.turn for r in last)
        return not is_shown and all(roll.span.end <= start for roll in last)

    def _solve(self, rolls: Sequence[OpenRoll]) -> list[_Solved]:
        """All the line's rolls, or none."""
        solved: list[_Solved] = []
        tokens = self._tokens()
        for fighter, own in self._by_fighter(tokens, rolls):
            found = self._solutions(own)
            if fighter is None or not found or any(token.type == "VERSUS" for token in own[:-1]):
                return self._solve_both(tokens)
            solved += [_Solved(fighter, kind, solution) for kind, solution in found.items()]
        return solved

    def _solve_both(self, tokens: list[Token]) -> list[_Solved]:
        """«Тени выпадает 9, Когтю 2, с бонусами 12 и 5». With no names, by the line-up."""
        draft, figures = self._draft, figures_of(tokens)
        heads = {token: token.key for token in tokens if token.type == "NAME"}
        is_unowned = draft.speaker is None and draft.round is not None and not heads
        order = list(draft.roster.fighters if is_unowned else dict.fromkeys(heads.values()))
        count, sides = draft.dice_of(None)
        if len(draft.system.rolls) > 1 or count > 1 or len(order) != 2 or not figures:
            return []
        solved = solve_each(figures, heads, order, sides)
        return [_Solved(fighter, None, solution) for fighter, solution in solved.items()]

    def _tokens(self) -> list[Token]:
        """The line's words outside its claims."""
        if any(r.has(*_UNSOLVABLE) or r.sentence.maybe_quoted for r in self.readings):
            return []
        tokens: list[Token] = []
        for reading in self.readings:
            clauses = (c for c in reading.clauses if not c.is_claim and "HEDGE" not in c.types)
            kept = {part for c in clauses for part in c.parts if part.rule not in _NO_ROLL_PARTS}
            parts = (part for part in reading.parts if part in kept or part.rule == "pause")
            tokens += [token for part in parts for token in part.tokens]
            tokens.append(replace(reading.tokens[-1], type="COMMA"))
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
            if token.type == "NAME" and any(other.type in NUMBERS for other in runs[-1]):
                runs.append([])
            runs[-1].append(token)
        for run in runs:
            own = sorted((token for token in run if token.type == "NAME"), key=lambda t: t.oblique)
            if any(token.type in NUMBERS for token in run):
                yield own[0].key if own else None, run

    def _solutions(self, tokens: list[Token]) -> dict[str | None, Solution]:
        """One fighter's rolls by purpose. Only rolls of a single die are solved for."""
        draft, figures = self._draft, figures_of(tokens)
        kinds = list(dict.fromkeys(t.ids("kind")[0] for t in tokens if t.type == "KIND"))
        (count, sides), *others = {draft.dice_of(kind) for kind in kinds} or {draft.dice_of(None)}
        if not figures or others or count > 1 or len(kinds) > 2:
            return {}
        if len(kinds) == 2:
            heads = {token: token.ids("kind")[0] for token in tokens if token.type == "KIND"}
            return dict(solve_each(figures, heads, kinds, sides).items())
        rerolls = any(kind.again for kind in draft.system.rolls.values())
        solution = solve(list(figures.values()), sides, rerolls)
        return {next(iter(kinds), None): solution} if solution else {}

    def _roll(self, solved: _Solved, rolls: Sequence[OpenRoll]) -> OpenRoll:
        """It keeps what the first reading knew of its round, purpose, target and dice."""
        draft, (fighter, kind, (face, again, addends, total, _)) = self._draft, solved
        throws = [OpenThrow([self._number(each)]) for each in (face, again) if each]
        throws = throws or [OpenThrow()]
        throws[-1].addends = [Addend(*self._number(each), each.is_named) for each in addends]
        spans = sorted(self._number(each).span for each in (face, again, total, *addends) if each)
        roll = OpenRoll(spans[0].join(spans[-1]), draft.round, fighter, kind, draft.turn, throws)
        if again:
            roll.total = self._number(total)
        else:
            throws[0].total = self._number(total)
        if like := next(
            (r for r in rolls if r.fighter == fighter and kind in (None, r.kind)), None
        ):
            roll.round, roll.kind, roll.target = like.round, like.kind, like.target
            if any("DIE" in reading.types for reading in self.readings):
                throws[0].dice = like.throws[0].dice
        return roll

    def _number(self, figure: Figure) -> Number:
        return Number(figure.value, self.readings[0].sentence.span(figure.token))

    def _retells(self, roll: OpenRoll) -> bool:
        earlier = self._draft.last_rolls.get(roll.fighter)
        totals = [r.total or r.throws[0].total for r in (roll, earlier) if r]
        is_same = len({total and total.value for total in totals}) == 1
        return earlier is not None and earlier.round == roll.round and is_same
