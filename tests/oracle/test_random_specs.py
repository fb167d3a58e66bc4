"""The short cuts of `odds` and the proofs of `lint`, against plain play of random specs."""

import json
from collections import Counter
from random import Random

import pytest

from fightcheck.engine import Bout, Combatant
from fightcheck.engine.courses import courses
from fightcheck.oracle.chances import odds_of
from fightcheck.oracle.chances.calendar import Calendar
from fightcheck.oracle.chances.tactics import aim
from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.lint.possible import Possible
from fightcheck.oracle.lint.ranges import Ranges
from fightcheck.oracle.lint.unreachable import unreachable
from fightcheck.rules import parse_spec

SEEDS = range(25)
COUNTERS = ["x", "y", "team", "brief"]
ROLLS = ["a", "b", "foe.a", "foe.b", "a.face", "b.first"]
NAMES = [*COUNTERS, *ROLLS, "foe.x", "round", "size", "kind.step"]
NUMBERS = "# + #|# - #|# * #|# // #|# % #|-#|abs(#)|min(#, #)|first(#, #)|table[#]|# if ? else #"
CONDITIONS = (
    "# > #|# <= #|# == #|# != #|# in [#, 2]|# == none|? and ?|? or ?|not ?|#|rolled(b)"
    '|round % 2 == 0|any(foes, ?)|best(everyone, #) >= #|kind == "big"'
)


def expression(random, hole="#", depth=2):
    """`#` in a form is a number, and `?` a condition."""
    if depth <= 0 or (hole == "#" and random.random() < 0.5):
        return random.choice(NAMES if random.random() < 0.7 else "0123")
    form = random.choice((NUMBERS if hole == "#" else CONDITIONS).split("|"))
    filled = (expression(random, mark, depth - 1) if mark in "#?" else mark for mark in form)
    return f"({''.join(filled)})"


def step(random, place):
    """Its notice gives its place, and so shows that it was reached."""
    made = {"notice": {"en": place}}
    if random.random() < 0.7:
        made["when"] = expression(random, "?", 3)
    if place == "round.2":  # Each further roll would multiply the cost of playing every face.
        made["roll"] = "b"
    elif random.random() < 0.1:
        made["void"] = "b"
    target = random.choice(["", "foe."]) + random.choice(COUNTERS)
    made[random.choice(["add", "set"])] = {target: f"{expression(random)} % 3 - 1"}
    if place.count("do") < 2 and random.random() < 0.4:
        made["do"] = [step(random, f"{place}.do.1")]
    return made


def line_up(seed):
    random = Random(seed)
    spec = {
        "format": 1,
        "id": "random",
        "attributes": {
            "size": {"minimum": 0},
            "kind": {"options": {"big": {"step": 2}, "small": {"step": -1}}},
        },
        "tables": {"table": {"rows": {"..0": 2, "1": 0, "3..": 1}}},
        "counters": {
            "x": {"hidden": True},
            "y": {"start": 1},
            "team": {"of": "side"},
            "brief": {"lasts": "round", "start": "x + 1"},
        },
        "values": {f"v{n}": expression(random, "#?"[n % 2], 3) for n in range(12)}
        | {"last": "round >= 3 or round == 2 and count(everyone) > 2"},
        "rolls": {
            "a": {"die": 2, "bonus": [{"add": "x"}], "at_least": 1},
            "b": {"die": 2, "again": {"when": "face == 2 and rerolls == 0 and y > 0"}},
        },
        "round": [{"roll": "a"}, *(step(random, f"round.{n}") for n in range(2, 6))],
        "ends": [
            {"when": f"{expression(random, '?')} and a > foe.a", "result": "loses"},
            {"when": "last and x + y + team > foe.x + foe.y + foe.team", "result": "wins"},
            {"when": "last", "result": "draw"},
        ],
    }
    sheets = [
        {"size": 1, "kind": "big"},
        {"size": 3, "kind": "small"},
        {"size": 0, "kind": "small"},
    ]
    fighters = [Combatant(str(n), min(n, 1), sheets[n]) for n in range(2 + (seed % 5 == 0))]
    return Matchup(parse_spec(json.dumps(spec)), fighters)


class Dice:
    def __init__(self, line_up, draw):
        self.throw = lambda ask: ask.rolled(ask.complete(draw), line_up.bonus(ask))
        self.void = lambda ask: None


def every_round(line_up):
    """Plays every face of every die. Gives each bout, the state after it, and its chance."""
    states = Counter({Bout.start(line_up): 1.0})
    while states:
        before, states = states, Counter()
        for state, so_far in before.items():
            for course in courses():
                bout = aim(Bout(line_up, state))
                bout.play(Dice(line_up, course.draw))
                after, chance = bout.settle(), so_far / 2 ** len(course.sides)
                if not after.finished:
                    states[after] += chance
                yield bout, after, chance


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_are_those_of_playing_every_face(seed):
    fight, wins, rounds = line_up(seed), Counter(), 0
    for _, after, chance in every_round(fight):
        rounds += chance
        wins[after.winner] += chance * after.finished
    found = odds_of(fight)
    assert found.exact
    assert [*(side.win for side in found.sides), found.no_winner, found.expected_rounds] == (
        pytest.approx([wins[0], wins[1], wins[None], rounds], abs=1e-8)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_lint_rules_out_nothing_that_happens(seed):
    fight = line_up(seed)
    system, ranges = fight.system, Ranges(fight.system)
    reached, seen = set(), {value: set() for value in system.values.values()}
    for bout, _, _ in every_round(fight):
        reached |= {f"{told.notice.text.en}.when" for told in bout.told}
        for value, results in seen.items():
            results.update(map(value.run, bout.actors))
    assert reached.isdisjoint(flaw.keys for flaw in unreachable(system, ranges))
    for value, results in seen.items():
        possible = ranges.anywhere.of(value)
        assert [r for r in results if (possible & Possible.of([r])).empty] == [], value.source


@pytest.mark.parametrize(
    ("when", "firsts"),
    [
        ("true", [1, 1, 1, 1, 1, 1, 1]),
        ("round % 3 == 0", [1, 2, 3, 1, 2, 3, 1]),
        ("(2 * round + position) % 2 and round % 3", [1, 2, 3, 4, 5, 6, 1]),
        ("2 < round and round % 2", [1, 2, 3, 4, 3, 4, 3]),
        ("round in [1, 3]", [1, 2, 3, 4, 4, 4, 4]),
        ("table[round]", [1, 2, 3, 4, 5, 5, 5]),
        ("round // 2 % 2", [1, 2, 3, 4, 5, 6, 7]),
        ("round > position", [1, 2, 3, 4, 5, 6, 7]),
        ("round in [1, position]", [1, 2, 3, 4, 5, 6, 7]),
        ("foe.round % 2", [1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_rounds_are_alike_only_if_the_spec_cannot_tell_them_apart(when, firsts):
    spec = {
        "format": 1,
        "id": "timed",
        "tables": {"table": {"rows": {"..3": 0, "4..": 1}}},
        "values": {"due": when},
        "rolls": {"a": {"die": 2}},
        "round": [{"when": "due", "roll": "a"}],
    }
    calendar = Calendar(parse_spec(json.dumps(spec)))
    assert [calendar.first_like(number) for number in range(8)] == [0, *firsts]
