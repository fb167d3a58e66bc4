"""Writes a script as a thread, in one of the ways in which players do."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from fightcheck.dice.code import MULTIPLIERS
from fightcheck.messages import say
from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.simulation.script import Script, ScriptedRoll, ScriptedRound, Spot
from fightcheck.report import notation
from fightcheck.report.notation import phrase
from fightcheck.rules import System
from fightcheck.rules.model import Result

MOST_GLUED_DICE = 9
"""A glued code has one digit for the number of dice."""
_FORGERY = 7


class StyledLine(NamedTuple):
    """A line of the thread, and the parts of the script that it shows."""

    text: str
    spots: Sequence[Spot] = ()


Turn = Sequence[tuple[Spot, ScriptedRoll]]
"""Rolls that one fighter posts together."""


def narrated(heading: str, line_up: Matchup, script: Script) -> Iterator[StyledLine]:
    """A sentence for each roll."""

    def lines(turn: Turn) -> Iterator[StyledLine]:
        return (StyledLine(_sentences(line_up.system, roll), [spot]) for spot, roll in turn)

    return _by_rounds(heading, line_up.system, script, lines)


def typed(heading: str, line_up: Matchup, script: Script) -> Iterator[StyledLine]:
    """Rolls typed out as sums: «Жан: Атака 16+3=19, Защита 9+3=12»."""
    system = line_up.system
    return _by_rounds(heading, system, script, _on_a_line(lambda r: notation.typed(system, r.sum)))


def codes(heading: str, line_up: Matchup, script: Script) -> Iterator[StyledLine]:
    """Rolls as dice codes: «Жан: Атака [dice=30976-120] +3»."""
    system = line_up.system
    return _by_rounds(heading, system, script, _on_a_line(lambda roll: _coded(system, roll)))


def column(heading: str, line_up: Matchup, script: Script) -> Iterator[StyledLine]:
    """The names, then the totals round by round."""
    yield StyledLine(heading)
    yield from cells(line_up, script, "roll")
    yield from result(script)


def fits_a_column(line_up: Matchup, script: Script) -> bool:
    """Whether every round is played once, with one roll by each, of one kind and at no target."""
    names = [fighter.name for fighter in line_up.fighters]
    if any(played.number != number for number, played in enumerate(script.rounds, 1)):
        return False
    return len(line_up.system.rolls) == 1 and all(
        list(dict.fromkeys(roll.fighter for roll in played.rolls)) == names
        and not (played.declarations or any(roll.target for roll in played.rolls))
        for played in script.rounds
    )


def cells(line_up: Matchup, script: Script, part: str) -> Iterator[StyledLine]:
    yield from (StyledLine(fighter.name) for fighter in line_up.fighters)
    for at, played in enumerate(script.rounds):
        for (spot, roll), *_ in turns(at, played):
            total = roll.total if roll.copied_as is None else roll.copied_as
            yield StyledLine(str(total), [spot._replace(part=part)])


def turns(at: int, played: ScriptedRound) -> Iterator[Turn]:
    """Each fighter's rolls of a round, in the order in which the rules first call on them."""
    by_fighter: dict[str, list[tuple[Spot, ScriptedRoll]]] = {}
    for index, roll in enumerate(played.rolls):
        by_fighter.setdefault(roll.fighter, []).append((Spot("roll", at, index), roll))
    return iter(by_fighter.values())


def outcome(system: System, at: int, played: ScriptedRound) -> list[StyledLine]:
    said = [] if played.changes is None else notation.outcome(system, played.changes)
    announced = [
        phrase("says", name=name, text=f"{_name_of(each)}.") for name, each in played.results
    ]
    return _numbered(announced, "announced", at) + _numbered(said, "outcome", at)


def standings(system: System, at: int, played: ScriptedRound) -> list[StyledLine]:
    return _numbered(notation.standings(system, played.standings), "standing", at)


def result(script: Script) -> Iterator[StyledLine]:
    if script.winners is not None:
        yield StyledLine(notation.result(script.winners), [Spot("result")])


def words(key: str, /, **arguments: object) -> str:
    return say(f"simulate.{key}", "ru", **arguments)


def _by_rounds(
    heading: str, system: System, script: Script, write: Callable[[Turn], Iterable[StyledLine]]
) -> Iterator[StyledLine]:
    yield StyledLine(heading)
    for number, repeats in groupby(enumerate(script.rounds), key=lambda pair: pair[1].number):
        yield StyledLine("")
        if number:
            yield StyledLine(phrase("round", number=number))
        for at, played in repeats:
            if not played.rolls:
                yield StyledLine(words("no_rolls"))
            for turn in turns(at, played):
                yield from write(turn)
            yield from outcome(system, at, played)
            said = [
                phrase("says", name=name, text=f"{text}.") for name, text in played.declarations
            ]
            yield from _numbered(said, "declaration", at)
            yield from standings(system, at, played)
    yield from result(script)


def _name_of(result: Result) -> str:
    whole = (entry for entry in result.words if not set(entry) & set("*+/"))
    return result.label.ru if result.label.ru in result.words else next(whole, result.label.ru)


def _numbered(texts: Iterable[str], part: str, at: int) -> list[StyledLine]:
    return [StyledLine(text, [Spot(part, at, index)]) for index, text in enumerate(texts)]


def _on_a_line(write: Callable[[ScriptedRoll], str]) -> Callable[[Turn], Iterable[StyledLine]]:
    def lines(turn: Turn) -> Iterator[StyledLine]:
        spots, rolls = zip(*turn, strict=True)
        yield StyledLine(phrase("says", name=rolls[0].fighter, text=list(map(write, rolls))), spots)

    return lines


def _sentences(system: System, roll: ScriptedRoll) -> str:
    (first, *rerolls), numbers = roll.throws, roll.sum
    who: Mapping[str, object] = {"name": roll.fighter, "count": notation.number_of([roll.fighter])}
    dice = (
        f"{len(first)}d{roll.sides}"
        if numbers.kind.lowest == 1
        else words("dice", count=len(first))
    )
    parts = [words("throws", dice=dice, faces=notation.listed(first), **who)]
    if roll.terms:
        terms = [f"{value:+} ({label})" if label else f"{value:+}" for label, value in roll.terms]
        parts.append(words("adds", terms=notation.listed(terms), **who))
    if numbers.is_added_up and (roll.terms or len(first) > 1):
        parts.append(phrase("total", total=numbers.subtotal))
    sentences = [", ".join(parts)]
    sentences += [words("throws_again", faces=notation.listed(faces), **who) for faces in rerolls]
    if rerolls or numbers.kind.keep or numbers.subtotal != roll.total:
        sentences[-1] += ", " + words("final_total", total=roll.total)
    text = ". ".join(sentences) + "."
    purpose = notation.purpose(system, numbers.kind, roll.target)
    return f"{notation.capitalised(purpose)}: {text}" if purpose else text


def _coded(system: System, roll: ScriptedRoll) -> str:
    first, *rerolls = (_code(faces, roll) for faces in roll.throws)
    purpose = notation.purpose(system, roll.ask.kind, roll.target)
    thrown = " ".join(filter(None, [purpose, first, f"{roll.bonus:+}" if roll.bonus else ""]))
    return ", ".join([thrown, *(phrase("reroll", faces=code) for code in rerolls)])


def _code(faces: tuple[int, ...], roll: ScriptedRoll) -> str:
    numbers = "-".join(str(face * MULTIPLIERS[0] + _FORGERY * roll.forged) for face in faces)
    return f"[dice={numbers}-{len(faces)}{':' * (len(faces) > MOST_GLUED_DICE)}{roll.sides}]"
