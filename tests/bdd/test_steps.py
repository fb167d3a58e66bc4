"""Every expectation can fail, and then says what came out instead."""

import pytest

from fightcheck.bdd import Overrides, read_features, run
from fightcheck.bdd.phrases import phrases, recognise

SOUND = "Раунд 1: Воитель 6+3=9, Лис 2+6=8"
TWO_SLIPS = "Раунд 1: Воитель 6+3=10, Лис 2+6=7"
FOUND = "Тогда найдено только:\n"
CLEAN = "Тогда замечаний нет\nИ "


def failure(text):
    (outcome,) = run(read_features([("own.feature", text.encode())]), Overrides())
    return outcome.failure


@pytest.mark.parametrize(
    ("thread", "then", "actual"),
    [
        (TWO_SLIPS, "Тогда замечаний нет", "bad-sum"),
        (TWO_SLIPS, "Тогда ошибок и сомнений нет", "bad-sum"),
        (TWO_SLIPS, FOUND + "| код | боец |\n| bad-sum | Воитель |", "боец: Лис"),
        (TWO_SLIPS, FOUND + "| код |\n| bad-sum |\n| bad-sum |\n| bad-sum |", "такого не найдено"),
        (TWO_SLIPS, FOUND + "| код | раунд |\n| bad-sum | 2 |\n| bad-sum | |", "раунд: 1"),
        (TWO_SLIPS, FOUND + "| код | боец |\n| bad-sum | — |\n| bad-sum | |", "боец: Лис"),
        (TWO_SLIPS, FOUND + "| код | вид |\n| bad-sum | сомнение |\n| bad-sum | |", "вид: ошибка"),
        (TWO_SLIPS, FOUND + "| код | сообщение |\n| bad-sum | крит |\n| bad-sum | |", "сумма"),
        (SOUND, "Тогда боя в записи нет", "боёв в записи: 1"),
        (SOUND, CLEAN + "вердикт «ошибки, исход тот же»", "всё сходится"),
        (SOUND, CLEAN + "боёв в записи: 2", "боёв в записи: 1"),
        (SOUND, CLEAN + "бой проверен по системе «knights»", "clans"),
        (SOUND, CLEAN + "побеждает Воитель", "не окончен"),
        (SOUND, CLEAN + "бой окончен без победителя", "не окончен"),
        (
            f"{SOUND}\n{SOUND.replace('1:', '2:')}\n{SOUND.replace('1:', '3:')}",
            CLEAN + "бой не окончен",
            "побеждает Воитель",
        ),
        (SOUND, CLEAN + "ждём броска: Лис", "Воитель, Лис"),
        (SOUND, CLEAN + "счёт 0:1", "1:0"),
        (SOUND, CLEAN + "у бойца «Воитель» всё по нулям", "очки 1"),
        (SOUND, CLEAN + "у бойца «Барсук» очки 1", "Воитель, Лис"),
        (SOUND, CLEAN + "речь о бое № 2\nИ счёт 1:0", "no fight 2"),
        (
            SOUND,
            CLEAN + "броски посчитаны так:\n| раунд | боец | расчёт |\n| 1 | Лис | 8 |",
            "2 + Сила 6 = 8",
        ),
        (SOUND, CLEAN + 'в анкетах нужно изменить:\n"""\nЛис: ранен\n"""', "ничего"),
    ],
)
def test_a_wrong_expectation_fails(feature, thread, then, actual):
    assert actual in str(failure(feature(then, thread)).error).rpartition("actual:")[2]


def test_rows_match_in_any_order_and_however_a_dash_is_typed(feature):
    table = "| код | боец | причина |\n| bad-sum | | |\n| bad-sum | ВОИТЕЛЬ | - |"
    assert failure(feature(FOUND + table, TWO_SLIPS)) is None


def test_notes_fail_only_the_step_that_allows_none(feature):
    def without_sheet(then):
        return failure(feature(then).replace("Воитель", "Иней"))

    assert without_sheet("Тогда ошибок и сомнений нет") is None
    assert "bonus-unverified" in str(without_sheet("Тогда замечаний нет").error)


def test_an_error_that_became_a_doubt_is_not_the_error(feature):
    thread = "Воитель: [dice=1936-1:10:3:]\nЛис: [dice=9680-1:10:6:]\nРаунд за Воителем."
    table = "| код |\n| code-assumed |\n| wrong-outcome |"
    assert "вид: сомнение" in failure(feature(FOUND + table, thread)).error.actual[0]


def test_a_thread_in_which_nothing_was_read_does_not_pass_for_sound(feature):
    story = feature("Тогда замечаний нет", "Шёл дождь.").replace("Воитель против Лиса", "")
    assert "fights found: 0" in str(failure(story).error)


def test_a_tag_cannot_skip_an_example(feature):
    assert failure("@skip\n" + feature("Тогда замечаний нет", TWO_SLIPS))


def test_no_step_can_be_taken_for_another():
    values = dict.fromkeys(["name", "reading", "scheme", "verdict", "names", "score"], "x")
    for phrase in phrases():
        text = phrase.template.format(**values, counters="x", count=1, number=1)
        assert recognise(text)[0] is phrase
