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
    line_up = read_line_up("Тень (воительница, +5) против Лисы", strict=False)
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
        ("Тень (+1) и Тень против Лисы", "«Тень» occurs twice"),
        ("Воитель (ранен) против Лисы", "«ранен» was not understood"),
        ("Воитель (воитель, хромой) против Лисы", "was not understood"),
        ("Тень (+3) против Лисы, в тумане", "«тумане» was not understood"),
        ("много воителей против Лисы", "who fights whom"),
        ("99 воителей против Лисы", "at most 50"),
    ],
)
def test_what_is_no_line_up_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_line_up(text)


@pytest.mark.parametrize(
    ("text", "sides", "expected"),
    [
        ("оруженосец против воителя", [0, 1], [1, 3]),
        ("тень (+3) против ветра (+2), до 5 очков", [0, 1], [3, 2]),
        ("Тень (Сила +3) против Ветра (Сила +2)", [0, 1], [3, 2]),
        ("Воитель против Воителя", [0, 1], [3, 3]),
        ("Воитель и Воитель против Лисы", [0, 0, 1], [4, 4, 6]),
        ("два Воителя против Лисы", [0, 0, 1], [4, 4, 6]),
        ("Трое оруженосцев против барсука", [0, 0, 0, 1], [3, 3, 3, 7]),
        ("2 воителя (+5) против воителя", [0, 0, 1], [5, 5, 3]),
        ("барсук против трёх старших воителей", [0, 1, 1, 1], [7, 6, 6, 6]),
        ("оруженосец, воитель и глашатай против рыси", [0, 0, 0, 1], [3, 5, 6, 7]),
    ],
)
def test_a_line_up_as_it_is_typed_in_a_hurry(text, sides, expected):
    line_up = read_line_up(text)
    assert ([each.side for each in line_up.fighters], bonuses(line_up, "strike")) == (
        sides,
        expected,
    )


def test_a_header_may_repeat_the_profile():
    profile = parse_profile({"format": 1, "fighters": {"Клык": {"rank": "warrior"}}})
    assert bonuses(read_line_up("Клык (воитель) против Лисы", profile=profile), "strike") == [3, 6]


def test_the_words_around_a_sheets_lines_are_no_cause_to_refuse():
    first = "Жан (эльф, на чужбине, класс силы 3, класс экипировки 2)"
    line_up = read_line_up(f"Бой: {first} против Поля (человек, на родине, сила 4, экипировка 4)")
    assert [each.sheet["home"] for each in line_up.fighters] == [False, True]
