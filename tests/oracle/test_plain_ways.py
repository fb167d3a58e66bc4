"""Turns, choices, ranges and bonuses by face: odds against arithmetic, and threads read back."""

import pytest

from fightcheck import InputError, check, odds
from fightcheck.oracle.chances.trials import trial_tally
from fightcheck.oracle.heading import read_line_up
from fightcheck.oracle.lint import lint_text
from fightcheck.oracle.simulation import simulate
from fightcheck.rules import parse_spec

DUEL = "Ада против Бруно"


def one_throw(roll, wins, more=""):
    """The first fighter throws once, and loses unless this holds."""
    return f"""
        format: 1
        id: once
        rolls: {{throw: {roll}}}
        round: [{{each: first, roll: throw}}]
        ends:
          - {{when: "{wins}", result: wins}}
          - {{when: "rolled(throw) and not ({wins})", result: loses}}
        {more}
    """


def first_six(turns):
    return f"""
        format: 1
        id: six
        turns: {turns}
        counters: {{hurt: {{hidden: true}}}}
        rolls:
          blow: {{label: удар, words: [удар], die: 6}}
          {"speed: {label: прыть, words: [прыть], die: 4}" * (turns == "speed")}
        round: [{{each: attacker, roll: blow, add: {{foe.hurt: blow == 6}}}}]
        ends: [{{when: hurt, result: loses}}]
    """


CHANCES = [
    (one_throw("{die: 0..9}", "throw <= 2"), 3 / 10),
    (one_throw("{die: 5-15, dice: 2}", "throw == 10"), 1 / 121),
    (one_throw("{die: 6, dice: 3}", "nth(throw.dice, 2) > nth(throw.dice, 3)"), 15 / 36),
    (one_throw("{die: 4, dice: 2, keep: 'nth(dice, 1) * 2 + nth(dice, 2)'}", "throw == 4"), 1 / 16),
    (one_throw("{die: 6, bonus: [{when: face > 1, add: 4}]}", "throw >= 5"), 5 / 6),
    (one_throw("{die: 6, bonus: [{add: throw.face // 2}]}", "throw >= 7"), 2 / 6),
    (one_throw("{die: 6, dice: 2, bonus: [{add: 'count(dice, it == 6)'}]}", "throw > 10"), 5 / 36),
    (first_six("line_up"), 6 / 11),
    (first_six("any"), 6 / 11),
    (first_six("speed"), 1 / 2),
]


@pytest.mark.parametrize(("spec", "chance"), CHANCES)
def test_the_odds_are_those_of_arithmetic(spec, chance):
    found = odds(DUEL, system=parse_spec(spec))
    assert (found.exact, found.sides[0].win) == (True, pytest.approx(chance))


@pytest.mark.parametrize("spec", [spec for spec, _ in CHANCES])
def test_a_simulated_fight_is_read_back(spec):
    assert [flaw.message.say("en") for flaw in lint_text(spec)] == []


@pytest.mark.parametrize("turns", ["line_up", "speed"])
def test_turns_in_a_crowd_are_reckoned_as_they_are_played(turns):
    system, crowd = parse_spec(first_six(turns)), "Ада и Вера против Бруно"
    exact = odds(crowd, system=system)
    tried = trial_tally(read_line_up(crowd, system=system), 200_000)
    assert (exact.exact, exact.sides[0].win) == (True, pytest.approx(tried.wins[0], abs=0.03))


def troubles(text, system):
    (fight,) = check(text, system=system).fights
    return [(each.code, each.fighter) for each in fight.findings if each.severity != "note"]


def test_only_under_any_may_the_second_fighter_start():
    thread = f"{DUEL}\nБруно: удар 2\nАда: удар 3\nБруно: удар 6"
    assert troubles(thread, parse_spec(first_six("any"))) == []
    assert troubles(thread, parse_spec(first_six("line_up"))) != []


def test_a_tie_for_the_first_turn_is_rolled_again():
    speeds = "Ада: прыть 2\nБруно: прыть 2\nАда: прыть 1\nБруно: прыть 3"
    report = check(f"{DUEL}\n{speeds}\nБруно: удар 6", system=parse_spec(first_six("speed")))
    assert (report.status, report.fights[0].winners) == ("ok", ("Бруно",))


@pytest.mark.parametrize(("face", "found"), [(4, 1), (5, 0), (15, 0), (16, 1)])
def test_a_face_outside_the_range_is_impossible(face, found):
    system = parse_spec(one_throw("{die: 5..15}", "throw > 9"))
    assert troubles(f"{DUEL}\nАда: {face}", system) == [("impossible-roll", "Ада")] * found


def test_the_button_cannot_throw_a_range():
    with pytest.raises(InputError, match="does not start at 1"):
        simulate(DUEL, 1, style="page", system=parse_spec(one_throw("{die: 0..9}", "throw > 4")))


def test_a_term_that_nobody_gave_is_asked_for():
    terms = "terms: {bar: {label: порог, words: [порог]}}"
    system = parse_spec(one_throw("{die: 6}", "throw >= bar", terms))
    assert odds(f"{DUEL}, порог 5", system=system).sides[0].win == pytest.approx(1 / 3)
    with pytest.raises(InputError, match="порог 3"):
        odds(DUEL, system=system)
    assert troubles(f"{DUEL}\nАда: 5", system) == [("not-covered", None)]


def test_only_the_sheets_that_play_reads_are_needed():
    sheets = "attributes: {luck: {label: удача, words: [удача]}}"
    system = parse_spec(one_throw("{die: 6}", "rolled(throw) and throw <= luck", sheets))
    assert odds("Ада (удача 2) против Бруно", system=system).sides[0].win == pytest.approx(1 / 3)
    for command in (odds, lambda line_up, system: simulate(line_up, 1, system=system)):
        with pytest.raises(InputError, match=r"«Ада \(удача 3\)»"):
            command(DUEL, system=system)
