import pytest

from fightcheck.engine import Ask, Bout
from fightcheck.errors import InputError
from fightcheck.oracle.heading import read_line_up
from fightcheck.profile import parse_profile


def bonuses(line_up, kind):
    bout = Bout(line_up, Bout.start(line_up))
    return [line_up.bonus(Ask.of(actor, line_up.system.rolls[kind])) for actor in bout.actors]


def assumed(line_up):
    return [message.say("en") for message in line_up.assumed]


def test_ranks_sides_and_terms_are_read():
    line_up = read_line_up("Оруженосец и Воитель против Рыси, до 5")
    assert [fighter.side for fighter in line_up.fighters] == [0, 0, 1]
    assert (bonuses(line_up, "strike"), line_up.terms["target"]) == ([2, 4, 7], 5)
    assert assumed(line_up) == []


def test_a_stated_bonus_is_the_final_one():
    assert bonuses(read_line_up("Тень (+3) и Луч (+2) против Волка (+6)"), "strike") == [3, 2, 6]


def test_bonuses_that_name_their_rolls_tell_the_system():
    line_up = read_line_up("Жан (атака +3, защита +5) против Поля (атака +1, защита -2)")
    assert (bonuses(line_up, "attack"), bonuses(line_up, "defence")) == ([3, 1], [5, -2])


def test_a_stated_bonus_beats_the_sheet_and_says_so():
    line_up = read_line_up("Тень (воительница, +5) против Барсука (+2)")
    assert bonuses(line_up, "strike") == [5, 2]
    assert assumed(line_up)[0] == (
        "Тень: the stated bonus of +5 is used, though the sheet gives +3 (roll)."
    )


def test_for_a_thread_that_will_be_checked_the_sheet_stands():
    line_up = read_line_up("Тень (воительница, +5) против Лисы", as_stated=False)
    assert bonuses(line_up, "strike") == [3, 6]
    assert assumed(line_up) == [
        "Тень: the stated bonus is +5, but the sheet gives +3 (roll); the sheet stands."
    ]


def test_an_open_attribute_takes_the_first_value_that_fits_the_stated_bonus():
    line_up = read_line_up("Тень (12 лун, +3) против Луча (12 лун)")
    assert bonuses(line_up, "strike") == [3, 2]
    assert "Rank or creature = senior apprentice" in assumed(line_up)[1]


def test_the_profile_gives_sheets_and_rulings():
    profile = parse_profile(
        {"format": 1, "rulings": {"crit_chain": "chain"}, "fighters": {"Клык": {"strength": 2}}}
    )
    line_up = read_line_up("Клык против Лисы", profile=profile)
    assert (bonuses(line_up, "strike"), line_up.rulings) == ([2, 6], {"crit_chain": "chain"})


def test_rolls_after_the_header_are_said_to_be_left_out():
    line_up = read_line_up("Тень (+3) против Волка (+1)\nТень: 7+3=10\nВолк: 4+1=5")
    assert "Only the line-up counts" in assumed(line_up)[0]


def test_an_unknown_bonus_says_what_to_add():
    with pytest.raises(InputError, match=r"Тень: .*Rank or creature.*«Тень \(\+3\)»"):
        bonuses(read_line_up("Тень против Лисы"), "strike")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "who fights whom"),
        ("Над лесом вставало солнце.", "who fights whom"),
        ("Воитель и Воитель против Лисы", "«Воитель» occurs twice"),
    ],
)
def test_what_is_no_line_up_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_line_up(text)
