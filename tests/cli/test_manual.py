import re
from pathlib import Path

import pytest

from fightcheck.cli.commands.check import command
from fightcheck.report import FORMATS

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "command.md").read_text(encoding="utf-8")


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.startswith("[b]Есть ошибки")


@pytest.mark.parametrize("page", ["pastes.md", "season.md"])
def test_the_other_examples_hold(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?assert.*?)```", text, re.DOTALL)
    exec(example, {})


def test_every_option_and_format_is_described():
    options = [name for param in command.params for name in param.opts if name.startswith("-")]
    assert [name for name in [*options, *FORMATS] if f"`{name}" not in MANUAL] == []
