"""What an unfinished fight is waiting for, and what the headline makes of it."""

import pytest

from fightcheck import check
from fightcheck.report import Archive, Checked, Entry, load_format

KNIGHTS = "Марк (человек, сила 4, экипировка 4) против Тибо (человек, сила 3, экипировка 3)\n"
CATS = "Ива (воитель) против Дуба (оруженосец)\n"


def owed(fight):
    return [(r.fighter, r.roll, r.round, r.dice, r.bonus) for r in fight.next_rolls]


def test_only_the_rolls_still_to_come_are_owed_with_their_terms(judge):
    fight = judge(
        KNIGHTS + "Марк: атака 13+3=16, защита 10+3=13\nТибо: атака 3+1=4, защита 6+1=7\n"
        "Тибо: использую доспех\nМарк: атака 2+3=5, защита 10+3=13"
    )
    assert owed(fight) == [("Тибо", "attack", 2, "1d20", 1), ("Тибо", "defence", 2, "1d20", -2)]
    assert [(t.rule, t.value) for t in fight.next_rolls[1].terms] == [("equipment", -2)]


def test_a_bonus_comes_from_the_thread_or_is_unknown(judge):
    fight = judge("Ива против Дуба\nИва: 4+3=7\nДуб: 2+1=3")
    assert [roll.bonus for roll in fight.next_rolls] == [3, 1]
    assert owed(judge("Ива против Дуба\nИва: 4+3=7")) == [("Дуб", "strike", 1, "1d10", None)]


def test_a_bonus_that_a_missing_die_decides_is_unknown(judge):
    fight = judge(
        KNIGHTS + "Раунд 1\nМарк: атака 13+3=16, защита 10+3=13\nТибо: атака 3+1=4\n"
        "Раунд 2\nМарк: атака 2+3=5, защита 10+3=13"
    )
    assert [roll.bonus for roll in fight.next_rolls] == [None, None]
    assert fight.to_roll == ("Тибо",)


def test_a_reroll_takes_no_bonus(judge):
    [roll] = judge(CATS + "Ива: 10+3=13\nДуб: 2+1=3").next_rolls
    assert (roll.fighter, roll.reroll, roll.bonus, roll.round) == ("Ива", True, 0, 1)


def test_a_choice_of_rolls_is_given_whole(judge):
    fight = judge("Ада против Бруно\nАда: удар 4", system="hit_points")
    assert fight.next_in_words == ("Бруно: удар 1d6 или заклинание 1d10.",)
    assert [roll.instead_of for roll in fight.next_rolls] == [None, "blow"]


def test_a_finished_fight_waits_for_nothing(judge):
    assert judge(CATS + "Ива: 7+3=10\nДуб: 2+1=3\n" * 3).next_rolls == ()


def test_several_fights_are_counted_in_the_headline():
    report = check((CATS + "Ива: 7+3=10\nДуб: 2+1=3\n\n") + KNIGHTS + "Марк: атака 2+3=5")
    assert report.headline == "Всё сходится с правилами. Не окончены 2 боя."


@pytest.mark.parametrize("name", ["text", "bbcode", "html", "json", "csv"])
def test_no_archive_calls_the_result_the_same_when_a_score_flips(name):
    checked, format = Checked(check(CATS + "Ива: 4+3=9\nДуб: 7+1=8"), "a.txt"), load_format(name)
    document = format.join(Archive((Entry.of(checked, format.part(checked)),), (), "ru"))
    assert "счёт" in document
    assert "исход тот же" not in document
    assert "исход от них не меняется" not in document
