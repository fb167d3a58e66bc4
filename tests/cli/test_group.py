import re
from importlib.metadata import version

import click
import pytest

from fightcheck.cli import main
from fightcheck.cli.base import Command

COMMANDS = main.list_commands(click.Context(main))


def test_the_help_lists_every_command(run):
    text = run("--help").stdout
    assert text.startswith("Запуск: fightcheck")
    assert re.findall(r"^  ([a-z]+)  ", text, re.MULTILINE) == COMMANDS
    assert {"check", "explain", "rules"} <= set(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_in_both_languages(run, name):
    assert isinstance(main.get_command(click.Context(main), name), Command)
    assert "Показать эту справку" in run(name, "--help").stdout
    assert "Show this help" in run("--lang", "en", name, "-h").stdout


def test_no_command_shows_the_help(run):
    result = run()
    assert (result.exit_code, result.stdout) == (2, run("--help").stdout)


def test_version(run):
    assert run("--version").stdout == f"fightcheck {version('fightcheck')}\n"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("chek", "Нет команды «chek». Возможно, имелось в виду «check»."),
        ("chek --lang en", "There is no command 'chek'. Did you mean \"check\"?"),
        ("../base", "Допустимо:"),
        ("check --formt json", "имелось в виду «--format»."),
        ("check --format pdf", "Можно выбрать: text, json"),
        ("check --format pdf --lang=en", "Invalid value for --format."),
        ("check --lang de", "Можно выбрать: ru, en."),
        ("check --system", "--system пропущено значение"),
        ("check --jobs 0", "не меньше 1"),
        ("check --ruling once", "ИМЯ=ЗНАЧЕНИЕ"),
        ("check --ruling a=b --ruling a=c", "два разных значения"),
        ("explain bad-sum more", "Лишние аргументы"),
    ],
)
def test_bad_usage_is_one_line(refusal, args, words):
    assert words in refusal(*args.split())


def test_an_error_line_cannot_steer_the_terminal(refusal):
    assert "«a�[2J b»" in refusal("a\x1b[2J\nb")


def test_a_defect_is_one_line_unless_debugging(run, refusal, monkeypatch):
    monkeypatch.setattr("fightcheck.cli.commands.explain.load_samples", lambda: 1 / 0)
    monkeypatch.delenv("FIGHTCHECK_DEBUG", raising=False)
    assert "ZeroDivisionError" in refusal("explain", "bad-sum")
    monkeypatch.setenv("FIGHTCHECK_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        run("explain", "bad-sum")
