"""`simulate()`: a line-up and a seed in, a thread out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from fightcheck.api import candidate_systems
from fightcheck.documents import unknown
from fightcheck.engine import Told
from fightcheck.errors import InputError
from fightcheck.messages import Message, Text
from fightcheck.oracle.heading import read_line_up
from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.respelling import respelt
from fightcheck.oracle.simulation import playing, styles
from fightcheck.oracle.simulation.mistakes import MISTAKES, Legal
from fightcheck.oracle.simulation.page import page
from fightcheck.oracle.simulation.script import Script, Spot
from fightcheck.oracle.simulation.styles import StyledLine
from fightcheck.profile import Profile
from fightcheck.report import notation
from fightcheck.report.safe import one_line
from fightcheck.rules import System
from fightcheck.verdict import SEVERITIES

STYLES: Mapping[str, Callable[[str, Matchup, Script], Iterator[StyledLine]]] = {
    "narrated": styles.narrated,
    "typed": styles.typed,
    "column": styles.column,
    "page": page,
    "codes": styles.codes,
}
_SEEN_IN_A_TOTAL = ("crit-missed", "impossible-roll")
_ROUNDS_SEARCHED = 1000
"""Fights are invented, up to so many rounds in all, until one has room for the mistake."""


class Planted(NamedTuple):
    """Where the mistake is. `lines` count from 1; a roll on a page takes several."""

    code: str
    lines: range
    round: int | None
    fighter: str | None


class Simulation(NamedTuple):
    """`winners` (None if unfinished) and `counters` are the players' own, mistake and all.

    `notes` say what was assumed, and what a check will doubt even in a legal thread.
    """

    text: str
    winners: tuple[str, ...] | None
    counters: Mapping[str, Mapping[str, int]]
    planted: Planted | None
    notes: tuple[Message | Text, ...]
    is_doubted: bool = False
    """A notice of the spec raises a doubt or an error in this fight."""


def simulate(
    line_up: str,
    seed: int,
    *,
    style: str = "narrated",
    fault: str | None = None,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    most_rounds: int = playing.MOST_ROUNDS,
) -> Simulation:
    """Writes a thread headed by `line_up`. `system`, `profile` and `rulings` are as in `check`.

    Raises `InputError` if the style does not suit the system, or the mistake cannot be made.
    """
    if style not in STYLES:
        raise InputError("rules.refused", problem=unknown("value", style, STYLES))
    systems = candidate_systems(system, profile or Profile())
    heading = respelt(one_line(" ".join(line_up.split())), systems)
    setup = read_line_up(heading, system=system, profile=profile, rulings=rulings, strict=False)
    script, spot = playing.play(setup, f"{seed}/0", most=most_rounds), None
    setup.refuse_blanks()
    if not suits(style, setup.system):
        raise InputError("simulate.no_button", system=setup.system.title)
    if style == "column" and not styles.fits_a_column(setup, script):
        raise InputError("simulate.no_column", system=setup.system.title)
    if fault is not None:
        _refuse_if_impossible(fault, style, setup, script)
        fixed = {*(rulings or ()), *(profile.rulings if profile else ())}
        spot, script = _plant(fault, style, setup, seed, fixed)
    lines = list(STYLES[style](heading, setup, script))
    rows = zip(setup.fighters, script.end.counters, strict=True)
    return Simulation(
        text="".join(f"{line.text}\n" for line in lines),
        winners=script.winners,
        counters={fighter.name: setup.visible(row) for fighter, row in rows},
        planted=_planted(fault, spot, script, lines) if fault and spot else None,
        notes=(*setup.assumed, *_warnings(script, style)),
        is_doubted=any(SEVERITIES[each.notice.code] != "note" for each in script.told),
    )


def suits(style: str, system: System) -> bool:
    """The forum's button throws only dice that start at 1."""
    return style not in ("page", "codes") or all(each.lowest == 1 for each in system.rolls.values())


def _refuse_if_impossible(code: str, style: str, line_up: Matchup, script: Script) -> None:
    if code not in MISTAKES:
        raise InputError("simulate.no_such_mistake", code=code, codes=list(MISTAKES))
    mistake, system = MISTAKES[code], line_up.system
    kinds, actions = system.rolls.values(), system.actions.values()
    has = {
        "sum": any(kind.bonus for kind in kinds) or any(count > 1 for count, _ in system.dice),
        "bonus": any(kind.bonus for kind in kinds),
        "reroll": any(kind.again for kind in kinds),
        "refusal": any(action.refuse and notation.declaration(action) for action in actions),
        "column": styles.fits_a_column(line_up, script),
    }
    if mistake.needs and not has[mistake.needs]:
        lack = Message(f"simulate.lacks_{mistake.needs}")
        raise InputError("simulate.not_in_system", code=code, system=system.title, lack=lack)
    if style not in mistake.styles:
        fitting = [each for each in mistake.styles if each != "column" or has["column"]]
        raise InputError("simulate.not_in_style", code=code, style=style, styles=fitting)
    if style == "column" and line_up.assumed and code in _SEEN_IN_A_TOTAL:
        raise InputError("simulate.needs_sheets", code=code)


def _plant(
    code: str, style: str, line_up: Matchup, seed: int, fixed: Collection[str]
) -> tuple[Spot, Script]:
    others, random = _other_readings(line_up, fixed), Random(f"{seed}/{code}")
    attempt = searched = 0
    excusing: Counter[str] = Counter()
    while searched < _ROUNDS_SEARCHED:
        dice = f"{seed}/{attempt}"
        script = playing.play(line_up, dice)
        attempt, searched = attempt + 1, searched + len(script.rounds)
        legal = Legal(line_up, dice, style, script, [], random)
        if not any(MISTAKES[code].ways(legal)):
            continue
        most = len(script.rounds)
        otherwise = [(name, playing.play(other, dice, most=most)) for name, other in others]
        legal = legal._replace(otherwise=[other for _, other in otherwise])
        if ways := list(MISTAKES[code].ways(legal)):
            spot, make = random.choice(ways)
            return spot, make()
        excusing.update(name for name, other in otherwise if other != script)
    if excusing:
        raise InputError("simulate.only_disputed", code=code, ruling=excusing.most_common(1)[0][0])
    raise InputError("simulate.no_room", code=code, count=attempt)


def _other_readings(line_up: Matchup, fixed: Collection[str]) -> list[tuple[str, Matchup]]:
    """The line-up under each other reading of each open ruling."""
    system, rulings = line_up.system, line_up.rulings
    return [
        (name, Matchup(system, line_up.fighters, line_up.terms, changed, line_up.bases))
        for name, ruling in system.rulings.items()
        if name not in fixed
        for changed in ({**rulings, name: reading} for reading in ruling.readings)
        if changed != rulings
    ]


def _planted(code: str, spot: Spot, script: Script, lines: Sequence[StyledLine]) -> Planted:
    numbers = [number for number, line in enumerate(lines, 1) if spot in line.spots]
    played, fighter = script.rounds[spot.round], None
    if spot.part in ("roll", "cell") and code != "after-end":
        fighter = played.rolls[spot.item].fighter
    elif spot.part == "declaration":
        fighter = played.declarations[spot.item].fighter
    number = None if spot.part == "result" else played.number
    return Planted(code, range(numbers[0], numbers[-1] + 1), number, fighter)


def _warnings(script: Script, style: str) -> Iterator[Message | Text]:
    doubts = (each for each in script.told if SEVERITIES[each.notice.code] == "doubt")
    for text in dict.fromkeys(map(Told.text, doubts)):
        yield Message("simulate.will_be_doubted", doubt=text)
    most_dice = max((r.ask.dice for played in script.rounds for r in played.rolls), default=0)
    if style == "codes" and most_dice > styles.MOST_GLUED_DICE:
        yield Message("simulate.needs_scheme")
    if script.winners is None:
        yield Message("simulate.cut_short", count=len(script.rounds))
