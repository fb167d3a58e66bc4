"""Each side's chances in a fight by any spec: exact where that is quick, else estimated.

exact, chain      the states of a fight, and where they lead in the end
rounds, probe     every way in which one round can go, found by watching the interpreter
spreads           every way in which one roll can fall
calendar          which rounds are alike
trials            the estimate
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fightcheck import limits, verdict
from fightcheck.documents import unknown
from fightcheck.engine import Bout, Told
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Lang, Message, Text
from fightcheck.oracle.chances.budget import Budget, ExhaustedError
from fightcheck.oracle.chances.exact import exact_tally
from fightcheck.oracle.chances.tactics import aim_matters
from fightcheck.oracle.chances.tally import Tally
from fightcheck.oracle.chances.trials import margin, trial_tally
from fightcheck.oracle.heading import read_line_up
from fightcheck.oracle.line_up import Matchup, line_up_of
from fightcheck.profile import Profile
from fightcheck.rules import System
from fightcheck.rules.model import nested

EXACT_BUDGET = 1_500_000
TRIAL_BUDGET = 400_000
_DIGITS = 9


@dataclass(frozen=True, slots=True)
class Side:
    fighters: tuple[str, ...]
    win: float


@dataclass(frozen=True, slots=True)
class Odds:
    """`no_winner` is a draw, the fall of all, or a stalemate. `note` has an assumption a line.

    Unless `exact`, each chance is within `margin` of the true one, with 95% confidence.
    """

    system: str
    system_title: str
    sides: tuple[Side, ...]
    no_winner: float
    expected_rounds: float
    exact: bool
    margin: float
    note: str


def odds(
    line_up: str,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Lang = "ru",
) -> Odds:
    """The chances in «Тень (+3) против Ветра (+2), до 5». The options are those of `check`."""
    return odds_of(read_line_up(line_up, system=system, profile=profile, rulings=rulings), lang)


def odds_of_fight(fight: verdict.Fight, system: System, lang: Lang = "ru") -> Odds:
    """What the chances in a checked fight were before its first roll."""
    return odds_of(line_up_of(fight, system), lang)


def odds_of(line_up: Matchup, lang: Lang = "ru") -> Odds:
    if lang not in LANGS:
        raise InputError("rules.refused", problem=unknown("lang", lang, LANGS))
    try:
        tally = exact_tally(line_up, Budget(EXACT_BUDGET))
    except (ExhaustedError, RecursionError):  # The latter if a step reads hundreds of rolls.
        tally = trial_tally(line_up, TRIAL_BUDGET)
    line_up.refuse_blanks()
    names: dict[int, tuple[str, ...]] = {}
    for fighter in line_up.fighters:
        names[fighter.side] = (*names.get(fighter.side, ()), fighter.name)
    wins = [tally.wins.get(side, 0.0) for side in names]
    no_winner = tally.wins.get(None, 0.0) + tally.stalemate
    error = max(margin(share, tally.trials) for share in [*wins, no_winner]) if tally.trials else 0
    return Odds(
        system=line_up.system.id,
        system_title=line_up.system.title.say(lang),
        sides=tuple(map(Side, names.values(), (round(win, _DIGITS) for win in wins))),
        no_winner=round(no_winner, _DIGITS),
        expected_rounds=round(tally.rounds, _DIGITS),
        exact=not tally.trials,
        margin=round(float(error), _DIGITS),
        note="\n".join(dict.fromkeys(each.say(lang) for each in _notes(line_up, tally))),
    )


def _notes(line_up: Matchup, tally: Tally) -> Iterator[Message | Text]:
    system = line_up.system
    yield from line_up.assumed
    bout = Bout(line_up, Bout.start(line_up))
    yield from map(Told.text, bout.notices(system.notices, bout.actors))
    if system.actions:
        yield Message("odds.no_actions", actions=[each.label for each in system.actions.values()])
    if system.turns == "any":
        yield Message("odds.first_starts", name=line_up.fighters[0].name)
    if chosen := [s.roll[0] for s in nested(system.opening + system.round) if s.chooses]:
        yield Message("odds.first_choice", rolls=[system.rolls[each].label for each in chosen])
    if aim_matters(line_up):
        yield Message("odds.aim")
    if tally.stalemate:
        key = "odds.cut_short" if tally.trials else "odds.stalemate"
        yield Message(key, limit=limits.ROUNDS)
