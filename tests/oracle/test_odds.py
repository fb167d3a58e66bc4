import json
import re

import pytest
from click.testing import CliRunner

from fightcheck import check
from fightcheck.cli import main
from fightcheck.errors import InputError
from fightcheck.oracle import chances, odds, odds_of_fight
from fightcheck.oracle.chances.trials import margin
from fightcheck.rules import builtin, parse_spec

PAIR = "Тень против Волка"
HUMANS = "Жан (человек, сила {}, экипировка 4) против Поля (человек, сила {}, экипировка 3)"


def wins(found):
    return [side.win for side in found.sides]


def by_spec(body, line_up=PAIR):
    return odds(line_up, system=parse_spec(f"format: 1\nid: tried\n{body}"), lang="en")


def run(*args):
    return CliRunner().invoke(main, ["odds", *args], catch_exceptions=False)


@pytest.fixture
def estimating(monkeypatch):
    monkeypatch.setattr(chances, "EXACT_BUDGET", 0)
    monkeypatch.setattr(chances, "TRIAL_BUDGET", 60_000)


@pytest.mark.parametrize(
    ("line_up", "fighters", "win"),
    [
        ("Оруженосец против Воителя", ("Оруженосец",), 0.19790),
        (
            "Оруженосец, Воитель и Старший воитель против Рыси",
            ("Оруженосец", "Воитель", "Старший воитель"),
            0.68526,
        ),
    ],
)
def test_the_known_figures(line_up, fighters, win):
    found = odds(line_up)
    assert (found.sides[0].fighters, round(found.sides[0].win, 5)) == (fighters, win)
    assert (found.exact, found.margin, found.no_winner, found.note) == (True, 0, 0, "")


def test_the_note_names_the_actions_left_unused():
    (line,) = [n for n in odds(HUMANS.format(5, 5), lang="en").note.splitlines() if "unused" in n]
    assert "armour" in line


def test_fighters_too_weak_to_wound_are_in_a_stalemate():
    found = odds(HUMANS.format(1, 1), lang="en")
    assert (wins(found), found.no_winner, found.expected_rounds) == ([0, 0], 1, 0)
    assert "stalemate" in found.note


def test_a_stalemate_may_be_a_cycle_that_only_some_fights_enter():
    found = by_spec("""
counters: {lucky: {}, tide: {}}
rolls: {throw: {die: 4}}
opening: [{when: position == 1, roll: throw, set: {lucky: throw == 4}}]
round: [{set: {tide: (tide + 1) % 3}}]
ends: [{when: lucky and tide == 2, result: wins}]
""")
    assert (wins(found), found.no_winner, found.expected_rounds) == ([0.25, 0], 0.75, 0.5)


def test_a_replayed_round_skips_its_later_steps_and_counts_once():
    found = by_spec("""
counters: {points: {}}
rolls: {throw: {die: 2, bonus: [{add: position == 1}]}}
round:
  - roll: throw
  - {when: throw == foe.throw and position == 1, replay: true}
  - {when: throw <= foe.throw, add: {foe.points: 1}}
ends: [{when: points >= 2, result: wins}]
""")
    assert (wins(found), found.expected_rounds) == ([1, 0], 2)


@pytest.mark.parametrize(
    ("roll", "when", "chance"),
    [
        ("{dice: 8, die: 6}", "throw == 9", 8 / 6**8),
        ("{dice: 2, die: 20, keep: max(dice)}", "throw == 20", 39 / 400),
        ("{dice: 3, die: 6}", "count(throw.dice, it == 6) == 2", 15 / 216),
        ("{dice: 2, die: 6}", "throw.first > throw.last", 15 / 36),
        ("{dice: 2, die: 4, again: {when: min(dice) == max(dice)}}", "throw.rerolls > 1", 1 / 16),
        ("{die: 6, bonus: [{add: 3}], at_least: 5, at_most: 7}", "throw in [5, 7]", 5 / 6),
    ],
)
def test_rolls_of_every_build(roll, when, chance):
    found = by_spec(f"""
rolls: {{throw: {roll}}}
round: [{{when: position == 1, roll: throw}}]
ends: [{{when: "{when}", result: wins}}, {{when: true, result: draw}}]
""")
    assert found.exact
    assert found.sides[0].win == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize("system", ["brawl", "exchange"])
def test_an_even_fight_in_another_forums_system(system):
    found = odds(PAIR, system=system)
    assert found.exact
    assert wins(found) == pytest.approx([(1 - found.no_winner) / 2] * 2, abs=1e-8)
    assert found.no_winner < 0.2


def test_an_estimate_repeats_and_its_interval_holds_the_exact_figure(estimating):
    found = odds("Оруженосец против Воителя")
    assert found == odds("Оруженосец против Воителя")
    assert not found.exact
    assert abs(found.sides[0].win - 0.19790) < found.margin < 0.04
    assert found.expected_rounds == pytest.approx(4.25, abs=0.15)


def test_an_estimate_is_never_certain():
    assert margin(0, 100) == pytest.approx(0.037, abs=0.001)
    assert margin(0.5, 100) == pytest.approx(0.096, abs=0.001)


def test_a_fight_with_endless_states_and_no_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(chances, "EXACT_BUDGET", 20_000)
    monkeypatch.setattr(chances, "TRIAL_BUDGET", 20_000)
    found = by_spec("""
counters: {miles: {}}
rolls: {throw: {die: 6}}
round: [{roll: throw, add: {miles: throw}}]
ends: [{when: miles < 0, result: wins}]
""")
    assert (found.exact, found.no_winner) == (False, 1)
    assert "not ended after 1000 rounds" in found.note


def test_in_a_crowd_everyone_strikes_the_first_foe_standing(estimating):
    found = odds("Тень и Луч против Волка", system="exchange", lang="en")
    assert found.sides[0].win > 0.9
    assert "first listed opponent" in found.note


def test_a_checked_fight_is_reckoned_from_its_start_with_the_bonuses_it_shows():
    (fight,) = check("Тень против Волка, до 5\nРаунд 1\nТень: 7+1=8\nВолк: 4+3=7\n").fights
    found = odds_of_fight(fight, builtin("clans"), "en")
    assert wins(found) == wins(odds("Оруженосец против Воителя, до 5"))
    assert "Тень: the bonus is taken from the rolls" in found.note


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="de"):
        odds("Оруженосец против Воителя", lang="de")


def test_the_command_prints_a_table():
    assert run("Оруженосец", "против", "Воителя").stdout.splitlines() == [
        "Племена (d10, до трёх очков)",
        "",
        "19,79%  Оруженосец",
        "80,21%  Воитель",
        "",
        "Раундов в среднем: 4,3.",
        "Расчёт точный.",
    ]


def test_the_command_prints_json():
    data = json.loads(run("Оруженосец против Воителя", "--format", "json").stdout)
    assert data["sides"][0] == {"fighters": ["Оруженосец"], "win": pytest.approx(0.1979, abs=1e-4)}
    assert (data["system"], data["no_winner"], data["exact"]) == ("clans", 0, True)


def test_a_slim_chance_is_not_shown_as_none():
    text = run("Тень (+1) против Волка (+14)", "--lang", "en").stdout
    assert "< 0.01%  Тень" in text
    assert "> 99.99%  Волк" in text


def test_the_command_gives_an_estimates_interval(estimating):
    text = run("Оруженосец против Воителя", "--lang", "en").stdout
    assert re.search(r"estimate from trial fights: ±[23]\.\d% with 95% confidence", text)
