import pytest

from fightcheck import check
from fightcheck.errors import InputError
from fightcheck.oracle.simulation import simulate
from fightcheck.profile import parse_profile
from fightcheck.rules import find_system, parse_spec

CATS = "Оруженосец против Воителя"
POOL = """
format: 1
id: pool
title: {ru: Горсть, en: Pool}
rules: {roll: {ru: Больше — лучше., en: Higher wins.}}
counters: {wins: {label: {ru: очки, en: points}, words: [очко]}}
score: wins
rolls: {pool: {label: {ru: бросок, en: roll}, rule: roll, die: 6, HOW}}
round:
  - {rule: roll, roll: pool}
  - {rule: roll, when: pool > foe.pool, add: {wins: 1}}
ends: [{rule: roll, when: wins >= 2, result: wins}]
"""


def pool(how):
    return parse_spec(POOL.replace("HOW", how))


def notes(made):
    return " ".join(note.say("en") for note in made.notes)


def test_the_seed_decides_the_fight_whatever_the_style():
    assert simulate(CATS, 5) == simulate(CATS, 5) != simulate(CATS, 6)
    assert simulate(CATS, 5).counters == simulate(CATS, 5, style="page").counters


def test_a_mistake_goes_into_the_same_fight_if_it_has_room():
    legal, spoilt = simulate(CATS, 5), simulate(CATS, 5, fault="wrong-score")
    lines = zip(legal.text.splitlines(), spoilt.text.splitlines(), strict=True)
    assert [n for n, (was, now) in enumerate(lines, 1) if was != now] == [*spoilt.planted.lines]


def test_an_unknown_style_is_refused():
    with pytest.raises(InputError, match="typed"):
        simulate(CATS, 1, style="tiped")


def test_the_heading_is_one_line_that_steers_no_terminal():
    assert simulate("Воитель\nпротив  Лиса \x1b", 1).text.startswith("Воитель против Лиса \ufffd\n")


def test_verbs_agree_with_a_plural_name():
    text = simulate("Воитель против Крыс", 1).text
    assert "Крысы бросают 1d10 и получают" in text
    assert "Воитель бросает 1d10 и получает" in text


def test_players_declare_what_helps_them():
    line_up = "Жан (человек, сила 3, экипировка 4) против Поля (человек, сила 3, экипировка 5)"
    text = "".join(simulate(line_up, seed).text for seed in range(10))
    assert "использую доспех" in text
    assert "лечение лёгких ранений" in text
    assert "сдаюсь" not in text


def test_it_warns_of_a_doubt_that_the_rules_themselves_raise():
    made = simulate("Оруженосец и Воитель против Лиса и Барсука", 1)
    assert "several against several" in notes(made)
    assert [finding.code for finding in check(made.text).fights[0].findings] == ["not-covered"]


def test_a_fight_with_no_end_is_cut_short():
    options = {"system": find_system("exchange"), "rulings": {"ending": "agreement"}}
    made = simulate("Ада против Бруно", 1, style="typed", **options)
    assert (made.winners, made.text.count("Раунд")) == (None, 100)
    assert "left unfinished" in notes(made)


def test_too_many_dice_for_a_glued_code_name_the_profile_line():
    system = pool("dice: 10")
    made = simulate("Ада против Бруно", 1, style="codes", system=system)
    profile = parse_profile("format: 1\ndice_codes: plain")
    assert "dice_codes: plain" in notes(made)
    assert check(made.text, system=system).status == "unsure"
    assert check(made.text, system=system, profile=profile).status == "ok"


@pytest.mark.parametrize("style", ["narrated", "typed", "column", "page", "codes"])
@pytest.mark.parametrize(
    "how",
    [
        "dice: 2, bonus: [{label: {ru: удача, en: luck}, words: [удача], add: 2}]",
        'dice: 2, keep: "max(dice)"',
        "dice: 2, again: {when: face >= 10}",
    ],
)
def test_rolls_of_several_dice_are_read_back(how, style):
    system = pool(how)
    for seed in range(3):
        made = simulate("Ада против Бруно", seed, style=style, system=system)
        report = check(made.text, system=system)
        assert (report.status, report.fights[0].winners) == ("ok", made.winners), made.text
