from pathlib import Path

import pytest

from fightcheck import check
from fightcheck.profile import parse_profile
from fightcheck.report import render

CATS = "Тень (воительница) против Ветра (оруженосец)\n"
KNIGHTS = "Жан (человек, сила 4, экипировка 4) против Поля (человек, сила 3, экипировка 3)\n"
LIGHT_WOUND = "Жан: атака 9+3=12, защита 15+3=18\nПоль: атака 2+1=3, защита 2+1=3\n"


def result(report):
    return [
        (fight.finished, fight.winners, [(each.name, each.counters) for each in fight.fighters])
        for fight in report.fights
    ]


def corrected(thread, **options):
    """The corrected record, which must check as right with no options, and end the same way."""
    report = check(thread, **options)
    record = render(report, "fixed")
    again = check(record)
    assert (again.status, result(again)) == ("ok", result(report)), record
    return record


def test_a_wrong_sum_is_put_right_with_all_that_followed_from_it():
    thread = f"{CATS}Раунд 1\nТень: 4+3=9\nВетер: 7+1=8\nТень выигрывает раунд.\nСчёт 1:0"
    assert corrected(thread).split("\n\n") == [
        "Тень (воитель) vs Ветер (оруженосец)",
        "Тень\nВетер\n7\n8",
        "Раунд 1\nТень: 4+3=7\nВетер: 7+1=8\nВетер выигрывает раунд.\nСчёт 0:1.",
        "Бой не окончен.\n",
    ]


def test_a_reroll_that_is_owed_is_marked_and_not_invented():
    thread = f"{CATS}Раунд 1\nТень: 9+3=12\nВетер: 10+1=11\nРаунд 2\nТень: 5+3=8\nВетер: 2+1=3"
    record = render(check(thread), "fixed")
    assert "Ветер: (!) нужен переброс после 10.\nИсход зависит от недостающего кубика." in record
    assert "Счёт" not in record
    assert [finding.code for finding in check(record).fights[0].findings] == ["missing-roll"]


def test_a_roll_that_is_still_to_come_is_marked():
    record = corrected(f"{KNIGHTS}Раунд 1\nЖан: атака 9+3=12, защита 15+3=18\nПоль: атака 2+1=3")
    assert "Поль: Атака 2+1=3\nПоль: (!) нужен бросок (Защита)." in record


def test_rounds_after_the_end_are_left_out():
    rounds = "".join(f"Раунд {number}\nТень: 9+3=12\nВетер: 2+1=3\n" for number in range(1, 5))
    assert corrected(CATS + rounds).endswith("Счёт 3:0.\n\nТень побеждает в бою.\n")


def test_a_bare_column_keeps_its_totals_and_its_target():
    record = corrected("Тень против Ветра, до 4\nТень\nВетер\n9\n7\n8\n6\n11\n5\n")
    assert record.startswith("Тень vs Ветер, до 4\n\nТень\nВетер\n9\n7\n8\n6\n11\n5\n")


def test_sheets_from_the_profile_go_into_the_heading():
    sheets = {
        "Грох": {"race": "troll", "home": False, "strength_class": 3, "armour_class": 2},
        "Жан": {"race": "human", "strength_class": 4, "armour_class": 4, "medium": 1},
    }
    thread = "Грох: атака 3+4=7, защита 15-4=11\nЖан: атака 5-2=3, защита 9-2=7"
    record = corrected(thread, profile=parse_profile({"format": 1, "fighters": sheets}))
    assert record.startswith("Грох (тролль, чужбина, класс Силы 3, класс Экипировки 2) vs Жан (")
    assert "средние ранения 1)" in record


def test_a_declaration_keeps_its_amount_and_a_refused_one_is_dropped():
    declared = "Поль: лечу одно лёгкое ранение\nПоль: лечу тяжёлое ранение"
    record = corrected(f"{KNIGHTS}Раунд 1\n{LIGHT_WOUND}Раунд 2\n{LIGHT_WOUND}{declared}")
    assert "Поль: лечение лёгких ранений 1." in record
    assert "тяжёлого" not in record


def test_of_two_healings_under_one_rule_only_the_refused_one_is_dropped():
    rolls = "Жан: атака 13+3=16, защита 15+3=18\nПоль: атака 2+1=3, защита 2+1=3\n"
    declared = "Поль: лечу среднее ранение\nПоль: лечу тяжёлое ранение"
    record = corrected(f"{KNIGHTS}Раунд 1\n{rolls}{declared}")
    assert ("среднего" in record, "тяжёлого" in record) == (True, False)


def test_a_roll_that_the_rules_refuse_is_dropped():
    thread = f"{KNIGHTS}Раунд 1\n{LIGHT_WOUND}Раунд 2\nЖан: пленение 15\nПоль: пленение 9"
    assert "пленение" not in corrected(thread)


def test_an_ally_who_comes_and_goes_is_announced():
    record = corrected(
        f"{CATS}Раунд 1\nТень: 5+3=8\nВетер: 2+1=3\n"
        "Раунд 2\nКлык (воитель) вступает в бой на стороне Ветра\n"
        "Тень: 5+3=8\nВетер: 2+2=4\nКлык: 7+4=11\n"
        "Раунд 3\nКлык покидает бой\nТень: 5+3=8\nВетер: 2+1=3\n"
    )
    assert "Раунд 2\nКлык вступает в бой.\n" in record
    assert "Раунд 3\nКлык покидает бой.\n" in record


def test_a_stated_modifier_is_kept_with_its_reason():
    rolls = "Жан: атака 9+3-2 за дождь = 10, защита 15+3=18\nПоль: атака 2+1=3, защита 2+1=3"
    record = corrected(f"{KNIGHTS}Раунд 1\n{rolls}")
    assert "Жан — Атака -2 (за дождь).\nЖан: Атака 9+1=10" in record


def test_it_says_when_the_thread_may_hold_more_than_the_record():
    report = check(f"{CATS}Тень\nВетер\n9\n7\n8\nТень побеждает в бою.")
    assert "Запись может быть неполной" in render(report, "fixed")


def test_a_name_opens_no_tag(make_report):
    assert "[" not in render(make_report("[/b][url=x]Тень"), "fixed")


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_the_manuals_record_is_what_it_prints_in_either_language(lang):
    manual = (Path(__file__).parents[2] / "docs" / "simulate.md").read_text(encoding="utf-8")
    thread, record = (block.removeprefix("text\n") for block in manual.split("```")[-4::2])
    assert render(check(thread, lang=lang), "fixed") == record
