from pathlib import Path
from textwrap import dedent, indent

import pytest
from click.testing import CliRunner

from fightcheck.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(main, args, catch_exceptions=False)


@pytest.fixture
def write(run):
    def write(name, text, encoding="utf-8"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode(encoding))
        return name

    return write


@pytest.fixture
def feature():
    """A feature file of one scenario, whose expectations start on line 9."""

    def feature(then, thread="Раунд 1: Воитель 6+3=9, Лис 2+6=8", given="# без условий"):
        when = f'Когда проверяется запись:\n"""\nВоитель против Лиса\n{thread}\n"""'
        steps = indent(f"{given}\n{when}\n{dedent(then).strip()}", "    ")
        return f"Функция: Наш форум\n  Сценарий: Первый бой\n{steps}\n"

    return feature
