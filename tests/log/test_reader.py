"""Places, profiles, limits and the choice of a system."""

import pytest

from fightcheck import check, limits, rules
from fightcheck.errors import InputError
from fightcheck.log.record import WrittenRoll
from fightcheck.messages import LANGS
from fightcheck.profile import Profile
from fightcheck.resources import SPECS

from .notation import describe, line_up, read

DUEL = "Тень против Когтя\n"


def test_numbers_keep_their_place_in_the_paste():
    text = DUEL + "[b]Тень[/b]: выпало [i]7[/i], +3 Сила, итого [u]11[/u]"
    (roll,) = read(text).records[0].entries
    (throw,) = roll.throws
    places = [throw.faces[0].span, throw.addends[0].span, throw.total.span]
    assert [text[start:end] for start, end in places] == ["7", "+3", "11"]


def test_a_cell_of_a_table_keeps_its_place():
    text = "Клык\tКоготь\n10\t7\n8\t12"
    rolls = read(text).records[0].entries
    assert [text[slice(*roll.span)] for roll in rolls] == ["10", "7", "8", "12"]


def test_rolls_of_one_line_share_a_turn():
    text = "Жан против Поля\nЖан: атака 4+3=7, защита 5+3=8\nЖан: атака 9+3=12"
    first, second, third = read(text).records[0].entries
    assert first.turn == second.turn != third.turn


def test_sheets_merge_with_the_profile_first_and_the_name_last():
    profile = Profile(sheets={"Рысь": {"moons": 20}, "Тень": {"rank": "leader"}})
    (fight,) = read("Тень (воитель, 30 лун) против Рыси (40 лун)", profile=profile).records
    assert line_up(fight) == "Тень (rank=leader moons=30) vs Рысь (rank=lynx moons=20)"


def test_an_alias_is_the_fighter_and_no_doubt():
    profile = Profile(sheets={"Тень": {}}, aliases={"Тень": ("shadow_7",)})
    log = read(DUEL + "shadow_7: 7+3=10", profile=profile)
    assert describe(log) == ["clans: Тень vs Коготь", "Тень [7]+3=10"]


def test_an_unknown_name_comes_with_a_suggestion():
    (guess,) = read(DUEL + "Тенька 7+3=10\nКоготь 2+4=6").records[0].guesses
    remark = guess.doubt
    assert (remark.code, remark.alias) == ("unclear-name", ("Тенька", "Тень"))
    assert all("Тенька" in remark.message.say(lang) for lang in LANGS)


@pytest.mark.parametrize(
    ("scheme", "origin", "remarks"),
    [(None, "assumed", 1), ("plain", "button", 0), ("salted", "hidden", 1)],
)
def test_codes_are_trusted_as_far_as_the_profile_allows(scheme, origin, remarks):
    text = DUEL + "Тень [dice=13552-1:10:3:]\nКоготь [dice=3872-1:10:4:]"
    (fight,) = read(text, profile=Profile(dice_codes=scheme)).records
    assert [roll.origin for roll in fight.entries] == [origin] * 2
    assert [remark.code for remark in fight.remarks] == ["code-assumed"] * remarks


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Анна: атака 3d6 (5, 3, 6)\nВера: защита 3d6 (1, 2, 1)", "exchange"),
        ("Ada rolls: 19\nTae rolls: 3\nTae HP: 3 Ada HP: 4", "brawl"),
        ("Анна: атака 14+3=17, защита 2+3=5\nВера: атака 4+1=5, защита 12+1=13", "knights"),
        ("Анна 4+3=7\nВера 9+1=10", "clans"),
    ],
)
def test_the_system_is_told_from_the_specs_alone(text, system):
    examples = [rules.load_spec(SPECS / "examples" / f"{n}.yaml") for n in ("brawl", "exchange")]
    systems = [*examples, rules.builtin("knights"), rules.builtin("clans")]
    assert read(text, systems).records[0].system.id == system


def test_sheets_in_the_profile_hint_at_the_system():
    text = "Анна 4+3=7\nВера 9+1=10"
    profile = Profile(sheets={"Анна": {"race": "elf"}, "Вера": {"race": "human"}})
    assert read(text, profile=profile).records[0].system.id == "knights"


def test_a_fight_at_the_limit_of_rounds_is_read():
    (fight,) = read("Клык\tКоготь\n" + "7\t7\n" * limits.ROUNDS, [rules.builtin("clans")]).records
    assert sum(isinstance(entry, WrittenRoll) for entry in fight.entries) == 2 * limits.ROUNDS


def test_too_many_rounds_are_refused():
    with pytest.raises(InputError, match="rounds"):
        read(f"{DUEL}Раунд {limits.ROUNDS + 1}\nТень 7+3=10")


def test_too_many_fighters_are_refused():
    names = [f"Кот{first}{second}р" for first in "бвгджзклм" for second in "аоуыэю"]
    with pytest.raises(InputError, match="fighters"):
        read("\n".join(f"{name} 7+3=10" for name in names))


def test_a_line_with_too_many_numbers_is_refused():
    with pytest.raises(InputError, match="A line has"):
        read(DUEL + "7 " * (limits.LINE_NUMBERS + 1))


def test_too_many_lines_with_numbers_are_refused():
    with pytest.raises(InputError, match="lines with numbers"):
        read("глава 7 из книги\n" * (limits.FIGHT_SENTENCES_WITH_NUMBERS + 1))


@pytest.mark.parametrize(
    ("rolls", "system"),
    [("Тень 7+3=10, Коготь 6+4=10", "clans"), ("Тень 17+3=20, Коготь 16+4=20", "knights")],
)
def test_a_long_fight_is_read_whole_under_the_system_of_its_first_rolls(rolls, system):
    (record,) = read(DUEL + "".join(f"Раунд {n}: {rolls}\n" for n in range(1, 401))).records
    assert (record.system.id, len(record.entries)) == (system, 800)


@pytest.mark.parametrize(
    "line",
    [
        "7, ой, то есть 6",
        "7+3=11, ой, 10",
        "7+3=11, то есть 10",
        "7+3=10, точнее 6+3=9",
        "7+3=11. Опечатка, итого 10",
    ],
)
def test_a_roll_taken_back_in_its_own_line_is_a_question(line):
    report = check(f"{DUEL}Тень: {line}\nКоготь: 4+2=6")
    codes = [finding.code for finding in report.fights[0].findings if finding.severity != "note"]
    assert report.status == "unsure"
    assert "unread" in codes


@pytest.mark.parametrize(
    ("sums", "status", "codes"),
    [
        (["3+7=10", "3+2=5", "3+9=12"], "ok", ["settled-by-numbers"]),
        (["2+7=9", "2+2=4", "2+9=11"], "unsure", ["unread"]),
    ],
)
def test_a_bonus_written_first_is_a_guess_that_the_sheet_may_settle(sums, status, codes):
    rounds = "".join(f"Тень: {own}\nКоготь: 5+3=8\n" for own in sums)
    report = check(f"Тень (воитель) против Когтя (воитель)\n{rounds}")
    found = [finding.code for finding in report.fights[0].findings]
    assert (report.status, found[:1]) == (status, codes)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Раунд Тень не взяла", "unsure"),
        ("Раунд Коготь не взял", "ok"),
        ("Раунд, пожалуй, Коготь заграбастал", "unsure"),
        ("Раунд Тень заграбастала", "ok"),
        ("Коготь +1", "unsure"),
    ],
)
def test_a_terse_or_denied_result_is_tried(line, status):
    assert check(f"{DUEL}Тень: 7+3=10\nКоготь: 4+2=6\n{line}").status == status


def test_all_may_write_the_bonus_first_though_only_one_shows_it():
    rolls = "Тень: 3+7=10\nКоготь: 2+4=6\nТень: 3+2=5\nКоготь: 2+9=11"
    assert check(f"Тень (воитель) против Когтя (старший оруженосец)\n{rolls}").status == "ok"


@pytest.mark.parametrize("name", ["Луна", "Марта"])
def test_a_word_of_the_game_may_be_a_roller(name):
    (fight,) = read(f"{name} бросает 7+3=10\nКоготь бросает 4+2=6").records
    assert (fight.system.id, line_up(fight)) == ("clans", f"{name} vs Коготь")


def test_a_narrator_is_known_by_the_line_up():
    log = read("я Пушинка, против Когтя\nя 7+3=10")
    assert describe(log) == ["clans: Пушинка vs Коготь", "Пушинка [7]+3=10"]


def test_a_comparison_after_a_roll_takes_nothing_back():
    assert check(f"{DUEL}Тень: 4+3=7\nКоготь: 4+2=6, то есть 7 против 6").status == "ok"
