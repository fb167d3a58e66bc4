import json
import re
from pathlib import Path

import pytest

from fightcheck.cli.commands.simulate import command
from fightcheck.oracle.simulation import MISTAKES, STYLES

CATS = "Оруженосец против Воителя"
KNIGHTS = "Жан (человек, сила 4, экипировка 4) против Поля (человек, сила 3, экипировка 3)"
MANUAL = (Path(__file__).parents[2] / "docs" / "simulate.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("style", STYLES)
def test_the_thread_alone_goes_to_standard_output_and_pipes_into_check(run, style):
    made = run("simulate", CATS, "--seed", "1", "--style", style)
    assert (made.exit_code, made.stderr) == (0, "")
    assert run("check", input=made.stdout_bytes).exit_code == 0


def test_the_mistakes_place_goes_to_standard_error(run):
    made = run("simulate", CATS, "--seed", "1", "--fault", "bad-sum", "--lang", "en")
    report = json.loads(run("check", "--format", "json", input=made.stdout_bytes).stdout)
    (found,) = report["fights"][0]["findings"]
    place = f"line {found['line']}, round {found['round']}, {found['fighter']}"
    assert made.stderr == f"Planted bad-sum: {place}.\n"


def test_with_no_seed_it_says_how_to_repeat_the_fight(run):
    made = run("simulate", CATS)
    (seed,) = re.findall(r"--seed (\d+)", made.stderr)
    assert run("simulate", CATS, "--seed", seed).stdout == made.stdout


def test_sheets_and_the_system_may_come_from_a_profile(run):
    Path("forum.yaml").write_text(
        "format: 1\nsystem: clans\nfighters: {Тень: {strength: 9}, Мох: {rank: leader}}", "utf-8"
    )
    made = run(
        "simulate", "Тень vs Мох", "--seed", "1", "--style", "typed", "--profile", "forum.yaml"
    )
    assert re.search(r"Тень: \d+\+9=.*\nМох: \d+\+5=", made.stdout)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["Тень"], "кто с кем"),
        (["Тень против Ветра"], "бонус неизвестен"),
        ([KNIGHTS, "--style", "column"], "не записать столбцом"),
        ([CATS, "--fault", "unread"], "не код ошибки"),
        ([KNIGHTS, "--fault", "crit-missed"], "нет перебросов"),
        ([CATS, "--fault", "not-allowed"], "нет запрещённых заявок"),
        ([CATS, "--fault", "bad-code"], "--style codes"),
        (["Мох (12 лун) против Лиса", "--style", "column", "--fault", "crit-missed"], "анкеты"),
        (["Ада против Бруно", "--system", "exchange", "--fault", "after-end"], "(ending)"),
        (["Тень (+0) против Ветра (+0)", "--fault", "wrong-bonus"], "не нашлось места"),
    ],
)
def test_what_cannot_be_written_is_refused_with_the_cause(refusal, args, cause):
    assert cause in refusal("simulate", "--seed", "1", *args)


def test_it_offers_every_style():
    (option,) = (param for param in command.params if param.name == "style")
    assert list(option.type.choices) == list(STYLES)


def test_the_manual_shows_what_it_prints(run):
    made = run("simulate", CATS, "--seed", "2", "--style", "typed", "--fault", "bad-sum")
    assert made.stdout in MANUAL
    assert made.stderr in MANUAL


@pytest.mark.parametrize("code", MISTAKES)
def test_the_manual_names_the_styles_of_each_mistake(code):
    (row,) = re.findall(rf"^\| `{code}` \|.*\| (.*) \|$", MANUAL, re.MULTILINE)
    named = set(re.findall(r"`(\w+)`", row))
    assert set(MISTAKES[code].styles) == (set(STYLES) - named if row.startswith("all") else named)
