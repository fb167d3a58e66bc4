import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from fightcheck.cli import main
from fightcheck.resources import SPECS

SOUND = "Тень (воительница) против Ветра (оруженосец)\nРаунд 1\nТень: 7+3=10\nВетер: 4+1=5\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in a folder that holds three invented threads."""
    monkeypatch.chdir(tmp_path)
    Path("sound.txt").write_text(SOUND, encoding="utf-8")
    Path("wrong.txt").write_text(SOUND.replace("=10", "=11"), encoding="utf-8")
    Path("story.txt").write_text("Над лесом вставало солнце.\n", encoding="utf-8")
    return lambda *args, input=None: CliRunner().invoke(main, args, input, catch_exceptions=False)


@pytest.fixture
def refusal(run):
    """The one line with which a command is refused."""

    def refusal(*args):
        result = run(*args)
        assert (result.exit_code, result.stdout) == (2, "")
        (line,) = result.stderr.splitlines()
        return line

    return refusal


@pytest.fixture(scope="session")
def report_schema():
    schema = (SPECS / "schema" / "report.schema.json").read_text(encoding="utf-8")
    return Draft202012Validator(json.loads(schema))
