import re
from dataclasses import replace

import pytest

from fightcheck.report import Checked, Style, load_format, render
from fightcheck.report.layout import width
from fightcheck.verdict import Place, Question, Term, spell_sum


def on_terminal(report, **style):
    return load_format("text").render(Checked(report, style=Style(**style)))


def underlined(text):
    """The characters of the quoted line that have a caret under them."""
    lines = text.splitlines()
    at = next(index for index, line in enumerate(lines) if "^" in line)
    quoted, carets = lines[at - 1], lines[at]
    return "".join(c for i, c in enumerate(quoted) if carets[width(quoted[:i]) :].startswith("^"))


def test_the_whole_report(make_report):
    assert render(make_report()) == (
        """\
Есть ошибки, но исход от них не меняется.
Проверен 1 бой: 1 ошибка.
Сверено: 2 броска; записей об исходах и счёте не найдено. Художественный текст не оценивался.

Бой: Тень — Коготь
Племена, со строки 1

Ошибка [bad-sum] раунд 1, строка 3
  Тень: сумма не сходится.
  3 | Тень: 8+3=12
    |           ^^
  Записано:     12
  По правилам:  11
  Расчёт:       8 + Сила 3 = 11
  Причина:      Похоже на описку.
  Правило:      К кубику прибавляется Сила. (Раздел «Бой»)
  Следствие:    Исход раунда тот же.

Итог:      Бой не окончен, счёт 1:0. Ждём броска: Коготь.
В анкету:  Тень: внесите ранения.

Как прочитан и пересчитан бой
Раунд  Боец    Расчёт      Итого
    1  Тень    8 + Сила 3     11  записано 12
       Коготь  2 + Сила 4      6
       → раунд берёт Тень (счёт 1:0)

Что значит код в скобках: fightcheck explain bad-sum
"""
    )


@pytest.mark.parametrize(
    ("change", "headline"),
    [
        ({"severity": "note"}, "Everything agrees with the rules."),
        ({"severity": "doubt"}, "Cannot be sure."),
        ({}, "There are errors, but the result is the same."),
        ({"changes_result": True}, "There are errors that affect the result."),
    ],
)
def test_it_leads_with_the_verdict(make_report, bad_sum, change, headline):
    report = make_report(findings=[replace(bad_sum, **change)], lang="en")
    assert render(report).splitlines()[0] == headline


def test_errors_come_before_doubts_and_notes(make_report, bad_sum):
    findings = [replace(bad_sum, severity=severity) for severity in ("note", "doubt", "error")]
    titles = re.findall(r"^(\w+) \[", render(make_report(findings=findings)), re.MULTILINE)
    assert titles == ["Ошибка", "Сомнение", "Примечание"]


def test_the_error_that_decides_the_fight_says_so(make_report, bad_sum):
    text = render(make_report(findings=[bad_sum, replace(bad_sum, changes_result=True)]))
    assert text.count("От этого зависит исход боя.") == 1


def test_no_fight_comes_with_advice(no_fight):
    text = render(no_fight)
    assert text.startswith("Нельзя сказать наверняка.\nБой не найден")
    assert "спойлеры" in text


def test_findings_outside_any_fight_are_shown(no_fight, bad_sum):
    assert underlined(render(replace(no_fight, findings=(bad_sum,)))) == "12"


@pytest.mark.parametrize("name", ["Тень", "Тень 🐈", "Те\u0301нь", "影\tТень", "Тень\x1b[2J"])
def test_the_underline_stays_under_its_place(make_report, name):
    assert underlined(render(make_report(name))) == "12"


@pytest.mark.parametrize("columns", [None, 60])
def test_a_long_line_is_cut_around_its_place(make_report, bad_sum, columns):
    line = "а" * 300 + " 12 " + "б" * 300
    finding = replace(bad_sum, places=(Place(3, 301, 303, line, 301),))
    text = on_terminal(make_report(findings=[finding]), width=columns)
    assert underlined(text) == "12"
    assert max(map(len, text.splitlines())) <= (columns or 170)


def test_places_on_one_line_share_it(make_report, bad_sum):
    (total,) = bad_sum.places
    finding = replace(bad_sum, places=(replace(total, start=0, end=1, column=6), total))
    assert underlined(render(make_report(findings=[finding]))) == "812"


def test_lines_past_the_first_few_are_counted(make_report, bad_sum):
    places = tuple(replace(bad_sum.places[0], line=line) for line in range(1, 9))
    assert "и ещё 3 строки" in render(make_report(findings=[replace(bad_sum, places=places)]))


def test_colour_adds_nothing_but_colour(make_report):
    coloured = on_terminal(make_report(findings=[]), colour=True)
    assert coloured.startswith("\x1b[1;32m")
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == render(make_report(findings=[]))


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        (Question("sheet", "Тень"), "анкету «Тень»"),
        (Question("alias", "Тенька", ("Тень",)), "«Тенька» — другое имя бойца (Тень)"),
        (Question("ruling", "crit_chain", ("once", "chain")), "crit_chain=…: once, chain"),
        (Question("dice_codes"), "fightcheck calibrate"),
    ],
)
def test_a_question_becomes_advice(make_report, bad_sum, question, advice):
    assert advice in render(make_report(findings=[replace(bad_sum, question=question)]))


def test_the_working_shows_signs_and_missing_dice():
    terms = [
        Term("die", "кубик", 10),
        Term("reroll", "переброс", None),
        Term("bonus", "раса", 0),
        Term("bonus", "ранения", -5),
    ]
    assert spell_sum(terms) == "10 + переброс ? − ранения 5"
