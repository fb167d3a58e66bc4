import pytest

from fightcheck.engine import Ask, Bout, Combatant, Setup
from fightcheck.engine.courses import courses
from fightcheck.rules import parse_spec

HEAD = """
format: 1
id: test
attributes: {power: {default: 0}}
counters:
  a: {}
  b: {start: 5}
  team: {of: side}
  scratch: {start: 7, lasts: round}
"""
D6 = "rolls: {hit: {die: 6, bonus: [{add: power}]}}\n"


class Faces:
    def __init__(self, *faces):
        self.faces, self.asked, self.voided = list(faces), [], []

    def throw(self, ask):
        self.asked.append(ask)
        throws = ask.complete(lambda _: self.faces.pop(0))
        return ask.rolled(throws, sum(value for _, value in ask.bonus()))

    def void(self, ask):
        self.voided.append((ask.actor.name, ask.kind.id))


def make(body, sides=(0, 1), sheets=None, rolls=D6, **options):
    fighters = [Combatant("xyz"[i], s, (sheets or {}).get(i, {})) for i, s in enumerate(sides)]
    return Setup(parse_spec(HEAD + rolls + body), fighters, **options)


def play(setup, *faces, state=None, goes_on=False):
    bout = Bout(setup, state or Bout.start(setup))
    bout.play(Faces(*faces))
    return bout.settle(goes_on)


def column(setup, state, counter):
    return [setup.visible(row)[counter] for row in state.counters]


def test_counters_start_from_the_spec_or_the_sheet():
    setup = make("round: []", sides=(0, 0, 1), sheets={0: {"team": 2}, 1: {"b": 9}})
    state = Bout.start(setup)
    assert state == (
        1,
        ((0, 5, 2, 0), (0, 9, 2, 0), (0, 5, 0, 0)),
        (True,) * 3,
        (False,) * 3,
        False,
        None,
    )
    assert setup.visible(state.counters[1]) == {"a": 0, "b": 9, "team": 2}


def test_defaults_fill_in_terms_and_rulings():
    body = "terms: {n: {default: 3}, m: {default: 1}}\nround: []\n"
    body += "rulings: {r: {readings: {p: p, q: q}}, s: {readings: {p: p, q: q}}}"
    setup = make(body, terms={"n": 4}, rulings={"s": "q", "other": "x"})
    assert (setup.terms, setup.rulings) == ({"n": 4, "m": 1}, {"r": "p", "s": "q"})


def test_everyone_does_a_step_before_the_next_starts():
    body = "round: [{roll: hit}, {when: hit > foe.hit, add: {foe.b: -hit}, set: {a: foe.b}}]"
    setup = make(body, sheets={0: {"power": 2}})
    state = play(setup, 2, 3)
    assert (column(setup, state, "a"), column(setup, state, "b"), state.round) == (
        [1, 0],
        [5, 1],
        2,
    )


def test_let_feeds_effects_and_nested_steps():
    setup = make("round: [{let: {n: position + 1}, set: {b: n}, do: [{add: {b: n * 10}}]}]")
    assert column(setup, play(setup), "b") == [22, 33]


def test_an_unknown_value_or_foe_changes_nothing():
    setup = make("round: [{add: {a: hit, foe.b: 1}}]", sides=(0, 1, 1))
    state = play(setup)
    assert (column(setup, state, "a"), column(setup, state, "b")) == ([0, 0, 0], [7, 5, 5])


@pytest.mark.parametrize(("each", "expected"), [("side", [1, 1, 1]), ("fighter", [2, 2, 1])])
def test_a_side_shares_a_counter(each, expected):
    setup = make(f"round: [{{each: {each}, add: {{team: 1}}}}]", sides=(0, 0, 1))
    assert column(setup, play(setup), "team") == expected


def test_a_round_counter_starts_afresh():
    setup = make("round: [{add: {scratch: 1, a: scratch}}]")
    assert column(setup, play(setup, state=play(setup)), "a") == [16, 16]


@pytest.mark.parametrize(("sign", "bound"), [("+", 10**9), ("-", -(10**9))])
def test_a_counter_cannot_grow_without_bound(sign, bound):
    setup = make(f"round: [{{set: {{a: {sign}999999999 {sign} 5}}}}]")
    assert column(setup, play(setup), "a") == [bound, bound]


def test_a_void_roll_is_zero():
    setup = make("round: [{void: hit, set: {b: hit}}]")
    bout, dice = Bout(setup, Bout.start(setup)), Faces()
    bout.play(dice)
    assert (dice.voided, column(setup, bout.state(), "b")) == ([("x", "hit"), ("y", "hit")], [0, 0])


def test_rolls_of_one_step_share_a_stage():
    setup = make("round: [{when: position == 1, roll: [hit, hit], do: [{roll: hit}]}]")
    dice = Faces(1, 1, 1)
    Bout(setup, Bout.start(setup)).play(dice)
    first, second, third = (ask.stage for ask in dice.asked)
    assert first == second < third


def test_the_opening_is_replayed_until_it_passes():
    opening = "[{roll: hit}, {when: hit == foe.hit, replay: true}, {add: {a: 1}}]"
    setup = make(f"opening: {opening}\nround: [{{add: {{b: round}}}}]")
    tied = play(setup, 3, 3)
    assert tied == Bout.start(setup)
    opened = play(setup, 3, 4, state=tied)
    assert (opened.round, column(setup, opened, "a")) == (1, [1, 1])
    assert column(setup, play(setup, state=opened), "b") == [6, 6]


ENDS = """
round: [{roll: hit}]
rules: {one: a, six: b, five: c}
ends:
  - {rule: six, when: hit == 6, result: wins}
  - {rule: five, when: hit == 5 and not goes_on, result: draw}
  - {rule: one, when: hit == 1, result: loses}
aftermath: [{each: fallen, add: {a: 1}}, {add: {b: finished}}]
"""


@pytest.mark.parametrize(
    ("faces", "finished", "winner", "rule"),
    [
        ((2, 3, 4), False, None, None),
        ((1, 3, 4), False, None, "one"),
        ((1, 1, 4), True, 1, "one"),
        ((1, 1, 1), True, None, "one"),
        ((6, 2, 1), True, 0, "one"),
        ((6, 6, 5), True, 0, "six"),
        ((1, 2, 6), True, 1, "six"),
        ((6, 2, 6), True, None, "six"),
        ((5, 2, 2), True, None, "five"),
    ],
)
def test_ends(faces, finished, winner, rule):
    setup = make(ENDS, sides=(0, 0, 1))
    bout = Bout(setup, Bout.start(setup))
    bout.play(Faces(*faces))
    state = bout.settle()
    assert (state.finished, state.winner, bout.ended_by) == (finished, winner, rule)
    assert state.out == tuple(face == 1 for face in faces)


def test_an_end_can_wait_while_play_goes_on():
    assert not play(make(ENDS), 5, 2, goes_on=True).finished


def test_the_fallen_and_the_absent_do_not_roll():
    setup = make(ENDS, sides=(0, 0, 1))
    start = Bout.start(setup)
    for state in (play(setup, 1, 2, 2), start._replace(present=(False, True, True))):
        dice = Faces(2, 2)
        Bout(setup, state).play(dice)
        assert [ask.actor.name for ask in dice.asked] == ["y", "z"]


def test_the_aftermath_keeps_the_result():
    setup = make(ENDS)
    state = play(setup, state=play(setup, 1, 2))
    assert (column(setup, state, "a"), column(setup, state, "b")) == ([1, 0], [5, 6])
    assert (state.finished, state.winner) == (True, 1)


def test_actions_see_their_amount_and_may_be_refused():
    action = "{words: [x], refuse: [{when: amount > b, ru: '{amount}'}], do: [{add: {b: -amount}}]}"
    setup = make(f"actions: {{spend: {action}}}\nround: [{{set: {{a: spend}}}}]")
    bout = Bout(setup, Bout.start(setup))
    actor, spend = bout.actors[0], setup.system.actions["spend"]
    assert bout.refusal(actor, spend, 5) is None
    assert bout.refusal(actor, spend, 6)[1:] == ("x", {"amount": 6})
    bout.act(actor, spend, 2, Faces())
    assert bout.state().round == 1
    bout.play(Faces())
    assert (column(setup, bout.state(), "a"), column(setup, bout.state(), "b")) == ([1, 0], [3, 5])


def test_a_step_tells_its_notice_to_those_it_applies_to():
    setup = make("round: [{notice: {when: position == 2, ru: '{b}'}}]")
    bout = Bout(setup, Bout.start(setup))
    bout.play(Faces())
    assert [told[1:] for told in bout.told] == [("y", {"b": 5})]


def ask_for(roll, power=0):
    setup = make("round: []", sheets={0: {"power": power}}, rolls=f"rolls: {{hit: {roll}}}\n")
    return Ask.of(Bout(setup, Bout.start(setup)).actors[0], setup.system.rolls["hit"])


@pytest.mark.parametrize(
    ("roll", "faces", "rolled"),
    [
        ("{die: 6, dice: 3}", [1, 2, 4], (7, (1, 2, 4), 7, 0)),
        ("{die: 6, dice: 2, keep: max(dice)}", [5, 2], (5, (5, 2), 5, 0)),
        ("{die: 6, again: {when: face == 6}}", [6, 6, 2], (14, (6,), 6, 2)),
        ("{die: 6, again: {when: face == 6 and rerolls == 0}}", [6, 6], (12, (6,), 6, 1)),
        ("{die: 6, dice: 2, again: {when: max(dice) == 6}}", [1, 6, 2, 2], (11, (1, 6), 7, 1)),
        ("{die: 6, again: {when: true}}", [1] * 21, (21, (1,), 1, 20)),
        ("{die: 6, bonus: [{add: 2}, {add: 9, when: false}]}", [1], (3, (1,), 1, 0)),
        ("{die: 6, at_least: 0, bonus: [{add: -5}]}", [1], (0, (1,), 1, 0)),
        ("{die: 6, at_most: 4}", [6], (4, (6,), 6, 0)),
    ],
)
def test_a_roll(roll, faces, rolled):
    dice = Faces(*faces)
    assert dice.throw(ask_for(roll)) == rolled
    assert dice.faces == []


@pytest.mark.parametrize(
    ("power", "dice"), [(-1, (1, 1)), (0, (1, 1)), (4, (4, 4)), (9999, (30, 1000))]
)
def test_computed_dice_stay_within_the_limits(power, dice):
    ask = ask_for("{die: power, dice: power}", power)
    assert (ask.dice, ask.sides) == dice


def test_completing_a_roll_can_stop_early():
    ask = ask_for("{die: 6, again: {when: face == 6}}")
    assert ask.complete(lambda sides: sides, [(6,)], most_rerolls=2) == [(6,), (6,), (6,)]


def test_courses_cover_every_fall_once_even_when_one_die_calls_for_another():
    seen = []
    for course in courses():
        first = course.draw(3)
        seen.append((first, course.draw(2)) if first == 2 else (first,))
    assert seen == [(1,), (2, 1), (2, 2), (3,)]
    assert course.faces == [3]


def test_expressions_see_the_terms_the_rulings_and_what_was_ever_rolled():
    body = "terms: {n: {}}\nrulings: {r: {readings: {p: p, q: q}}, s: {readings: {p: p, q: q}}}\n"
    system = parse_spec(HEAD + D6 + body + "round: [{set: {a: n + (r == 'q'), b: ever(hit)}}]")
    fighters = [Combatant("x", 0, {}, frozenset(["hit"])), Combatant("y", 1, {})]
    setup = Setup(system, fighters, {"n": 4}, {"r": "q"})
    state = play(setup)
    assert (column(setup, state, "a"), column(setup, state, "b")) == ([5, 5], [1, 0])
    assert setup.consulted == {"r"}


def test_a_start_is_asked_of_the_fighter_and_sees_later_counters_at_zero():
    counters = "{a: {start: power + b}, b: {}, fresh: {start: power, lasts: round}}"
    spec = f"format: 1\nid: t\nattributes: {{power: {{}}}}\ncounters: {counters}\n{D6}"
    system = parse_spec(spec + "round: [{set: {b: fresh}}]\nends: [{when: b, result: wins}]")
    for power in (0, 2):
        setup = Setup(system, [Combatant("x", 0, {"power": power})])
        state = play(setup)
        assert (state.counters, state.finished) == (((power, power, 0),), bool(power))


def test_notices_and_declarations_add_up():
    body = (
        "actions: {p: {words: [p]}, q: {words: [q]}}\nround: [{set: {a: p + q}, notice: {ru: x}}]"
    )
    setup = make(body)
    bout = Bout(setup, Bout.start(setup))
    for action in setup.system.actions.values():
        bout.act(bout.actors[0], action, None, Faces())
    bout.play(Faces())
    assert column(setup, bout.state(), "a") == [2, 0]
    assert [(told.notice.text.ru, told.fighter) for told in bout.told] == [("x", "x"), ("x", "y")]


def test_an_action_may_void_a_roll():
    setup = make("actions: {duck: {words: [x], do: [{void: hit}]}}\nround: []")
    bout, dice = Bout(setup, Bout.start(setup)), Faces()
    bout.act(bout.actors[1], setup.system.actions["duck"], None, dice)
    assert dice.voided == [("y", "hit")]


def test_a_loss_that_begins_to_hold_only_after_others_drop_out_is_no_draw():
    ends = "[{when: position == 1, result: loses}, {when: count(everyone) == 2, result: loses}]"
    assert not play(make(f"round: []\nends: {ends}", sides=(0, 0, 1))).finished


def test_conditions_of_a_roll_are_asked_of_the_fighter():
    ask = ask_for("{die: 6, keep: 'count(dice, it > 4)', bonus: [{add: 3, when: power}]}", power=1)
    assert Faces(2).throw(ask).total == 3


def test_rerolls_stop_at_the_limit():
    ask = ask_for("{die: 6, again: {when: true}}")
    assert (ask.again((1,), 19), ask.again((1,), 20)) == (True, False)
