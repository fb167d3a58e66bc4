"""Plays a fight through the interpreter with random dice, and writes down what happens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from fightcheck.engine import Ask, Bout, DiceSource, State, Told
from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.simulation.script import (
    Script,
    ScriptedDeclaration,
    ScriptedRoll,
    ScriptedRound,
    Spot,
)
from fightcheck.report import notation
from fightcheck.report.notation import CounterChange, CounterValues
from fightcheck.rules.model import Action, BonusTerm, Counter, Result, Step, nested
from fightcheck.rules.scope import Actor, Rolled

MOST_ROUNDS = 100
"""A fight that the rules have not ended by then is left unfinished."""
_CHANCE_TO_DECLARE = 0.4


def play(
    line_up: Matchup,
    seed: str,
    miswritten: Mapping[Spot, ScriptedRoll] | None = None,
    most: int = MOST_ROUNDS,
) -> Script:
    """Plays at `most` so many rounds. The players take each `miswritten` roll for right."""
    table, state, rounds = _Table(line_up, seed), Bout.start(line_up), list[ScriptedRound]()
    while not state.finished and len(rounds) < most:
        here = {s.item: roll for s, roll in (miswritten or {}).items() if s.round == len(rounds)}
        played, state = table.round(state, here)
        rounds.append(played)
    winners = tuple(each.name for each in line_up.fighters if each.side == state.winner)
    return Script(tuple(rounds), winners if state.finished else None, state, tuple(table.told))


def play_on(line_up: Matchup, end: State, seed: str) -> ScriptedRound:
    """The rolls of one more round, made as if the fight were not over."""
    state = end._replace(finished=False, winner=None, out=(False,) * len(end.out))
    played, _ = _Table(line_up, seed).round(state, {})
    return ScriptedRound(played.number, played.rolls)


class _Dice(DiceSource):
    """Throws for one round, and keeps each roll as it will be written."""

    def __init__(
        self, line_up: Matchup, random: Random, miswritten: Mapping[int, ScriptedRoll]
    ) -> None:
        self.rolls: list[ScriptedRoll] = []
        self._line_up, self._random, self._miswritten = line_up, random, miswritten

    def throw(self, ask: Ask) -> Rolled:
        throws = ask.complete(lambda sides: self._random.randint(1, sides))
        ask = ask.showing(throws)
        bonus, target = self._line_up.bonus(ask), self._aim(ask)
        total = ask.rolled(throws, bonus).total
        roll = ScriptedRoll(
            ask, ask.actor.name, ask.sides, throws, _terms(ask, bonus), total, target
        )
        roll = self._miswritten.get(len(self.rolls), roll)
        self.rolls.append(roll)
        return ask.rolled(roll.throws, bonus)._replace(total=roll.total)

    def choose(self, actor: Actor, kinds: Sequence[str]) -> str:
        return self._random.choice(kinds)

    def _aim(self, ask: Ask) -> str | None:
        """In a crowd, a fighter whose rolls can hurt a foe names one with his first sum."""
        actor = ask.actor
        if actor.target or ask.kind.any_sides or len(actor.everyone()) <= 2 or not actor.foes():
            return None
        if not _touches_a_foe(self._line_up.system.round):
            return None
        actor.target = self._random.choice(actor.foes())
        return actor.target.name


class _Table:
    """The players: they throw, declare what helps them, and keep count."""

    def __init__(self, line_up: Matchup, seed: str) -> None:
        self.told: list[Told] = []
        self._line_up, self._random = line_up, Random(seed)
        self._counters = [each for each in line_up.system.counters.values() if not each.hidden]

    def round(
        self, before: State, miswritten: Mapping[int, ScriptedRoll]
    ) -> tuple[ScriptedRound, State]:
        bout, dice = Bout(self._line_up, before), _Dice(self._line_up, self._random, miswritten)
        bout.play(dice)
        self.told += bout.told + bout.notices(self._line_up.system.notices, bout.actors)
        rolled = bout.state()
        changes = tuple(self._changes(before, rolled, dice.rolls))
        moved = {change.fighter for change in changes}
        declared, refused = self._declare(bout, [a for a in bout.actors if a.name in moved], dice)
        after = bout.settle()
        standings = tuple(
            CounterValues(counter, {name: max(value, 0) for name, value in values.items()})
            for counter in self._counters
            if (values := self._values(counter, after)) != self._values(counter, before)
        )
        is_scored = before.round and rolled.round > before.round and dice.rolls
        said = changes if changes or is_scored else None
        rolls, results = tuple(dice.rolls), tuple(self._results(before, rolled))
        return ScriptedRound(
            before.round, rolls, said, declared, standings, refused, results
        ), after

    def _results(self, before: State, after: State) -> Iterator[tuple[str, Result]]:
        system = self._line_up.system
        for result in system.results.values():
            was, now = (self._values(system.counters[result.id], each) for each in (before, after))
            yield from ((name, result) for name in now if now[name] != was[name])

    def _changes(
        self, before: State, after: State, rolls: Sequence[ScriptedRoll]
    ) -> Iterator[CounterChange]:
        """What a side gains is credited to its best roll."""
        sides = {each.name: each.side for each in self._line_up.fighters}
        best = {sides[r.fighter]: r.fighter for r in sorted(rolls, key=lambda r: r.total)}
        for counter in self._counters:
            was = self._values(counter, before)
            for name, value in self._values(counter, after).items():
                if value != was[name]:
                    who = best.get(sides[name], name) if counter.shared else name
                    yield CounterChange(who, counter, value - was[name])

    def _values(self, counter: Counter, state: State) -> dict[str, int]:
        column, holders = self._line_up.counter_ids.index(counter.id), dict[object, str]()
        return {
            fighter.name: row[column]
            for fighter, row in zip(self._line_up.fighters, state.counters, strict=True)
            if holders.setdefault(fighter.side if counter.shared else fighter.name, fighter.name)
            == fighter.name
        }

    def _declare(
        self, bout: Bout, actors: Sequence[Actor], dice: _Dice
    ) -> tuple[tuple[ScriptedDeclaration, ...], tuple[ScriptedDeclaration, ...]]:
        """What these fighters declare in answer to the round, and what they may not."""
        declared, refused = [], []
        for actor in actors:
            for action in self._line_up.system.actions.values():
                if action.timing == "roll" or not (words := notation.declaration(action)):
                    continue
                if bout.refusal(actor, action, None):
                    refused.append(ScriptedDeclaration(actor.name, words))
                elif (
                    self._shows(bout, actor, action) and self._random.random() < _CHANCE_TO_DECLARE
                ):
                    bout.act(actor, action, None, dice)
                    declared.append(ScriptedDeclaration(actor.name, words))
        return tuple(declared), tuple(refused)

    def _shows(self, bout: Bout, actor: Actor, action: Action) -> bool:
        """Whether an action would move a counter that players see, and with no roll of its own."""
        trial, dice = Bout(self._line_up, bout.state()), _Dice(self._line_up, Random(0), {})
        trial.act(trial.actors[bout.actors.index(actor)], action, None, dice)
        return not dice.rolls and any(self._changes(bout.state(), trial.state(), ()))


def _terms(ask: Ask, bonus: int) -> tuple[tuple[str | None, int], ...]:
    """What no sheet accounts for comes first, with no label."""
    known = [(_in_words(term), int(value)) for term, value in ask.bonus() if value]
    rest = bonus - sum(value for _, value in known)
    return ((None, rest), *known) if rest else tuple(known)


def _in_words(term: BonusTerm) -> str | None:
    """A term with no label goes by its expression, which no player would write."""
    return None if term.label.ru == term.add.source else term.label.ru


def _touches_a_foe(steps: Iterable[Step]) -> bool:
    return any(s.each == "defender" or any(e.of_foe for e in s.effects) for s in nested(steps))
