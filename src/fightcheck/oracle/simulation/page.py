"""Writes a script as a forum's page looks when it is copied whole from a browser."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.simulation import styles
from fightcheck.oracle.simulation.script import Script, ScriptedRoll, Spot
from fightcheck.oracle.simulation.styles import StyledLine, words
from fightcheck.report import notation
from fightcheck.rules import System

_FIRST_POSTED = datetime(2024, 5, 18, 18, 4, 27)
_BETWEEN_POSTS = timedelta(minutes=11, seconds=19)


class _Post(NamedTuple):
    author: str
    body: list[StyledLine]


def page(heading: str, line_up: Matchup, script: Script) -> Iterator[StyledLine]:
    """The forum's button throws the dice, and nobody numbers the rounds."""
    posts = _posts(heading, line_up, script)
    yield from _lines(words("page_top", count=len(posts)))
    for index, (author, body) in enumerate(posts):
        time = _FIRST_POSTED + index * _BETWEEN_POSTS
        yield from _lines(words("post_top", number=index + 1, time=time, author=author))
        yield from body
        yield from _lines(words("post_bottom"))


def _posts(heading: str, line_up: Matchup, script: Script) -> list[_Post]:
    """Whoever ends a round says how it went."""
    system, posts = line_up.system, [_Post(line_up.fighters[0].name, [StyledLine(heading)])]
    if styles.fits_a_column(line_up, script):
        posts[0].body.extend(styles.cells(line_up, script, "cell"))
    for at, played in enumerate(script.rounds):
        for turn in styles.turns(at, played):
            body = [line for spot, roll in turn for line in _button_roll(system, roll, spot)]
            posts.append(_Post(turn[0][1].fighter, body))
        posts[-1].body.extend(styles.outcome(system, at, played))
        for index, (fighter, text) in enumerate(played.declarations):
            said = StyledLine(f"{notation.capitalised(text)}.", [Spot("declaration", at, index)])
            posts.append(_Post(fighter, [said]))
        posts[-1].body.extend(styles.standings(system, at, played))
    posts[-1].body.extend(styles.result(script))
    return posts


def _button_roll(system: System, roll: ScriptedRoll, spot: Spot) -> Iterator[StyledLine]:
    """The button adds the bonus to a re-roll too, so the player gives the total himself."""
    event = notation.purpose(system, roll.ask.kind, roll.target)
    for faces in roll.throws:
        thrown = words("button", count=len(faces), sides=roll.sides)
        if event:
            thrown = words("button_event", thrown=thrown, event=notation.capitalised(event))
        shown = f"({' + '.join(map(str, faces))})" + (f"{roll.bonus:+}" if roll.bonus else "")
        result = words("button_result", sum=shown, total=sum(faces) + roll.bonus)
        yield from _lines(f"{thrown}\n{result}", [spot])
        event = words("button_reroll")
    if len(roll.throws) > 1 or roll.total != sum(roll.throws[0]) + roll.bonus:
        yield StyledLine(words("post_total", total=roll.total), [spot])


def _lines(text: str, spots: Sequence[Spot] = ()) -> Iterator[StyledLine]:
    return (StyledLine(line, spots) for line in text.split("\n"))
