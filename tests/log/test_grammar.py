"""The grammar and its tables are all that a new construction needs."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

from fightcheck import log
from fightcheck.log.syntax.statement import ASIDES
from fightcheck.messages import Message
from fightcheck.resources import GRAMMAR

THREAD = "Тень против Когтя\nТень 7+3=10\nКоготь 4+3=7\nРаунд уплывает от Тени"
CHECK = """
import pathlib, sys
from fightcheck import resources
resources.GRAMMAR = pathlib.Path(sys.argv[1])
from fightcheck import check
print([finding.code for finding in check(sys.argv[2]).fights[0].findings])
"""


def codes_under(grammar):
    command = [sys.executable, "-c", CHECK, grammar, THREAD]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_a_construction_is_added_by_the_grammar_alone(tmp_path):
    """The example in docs/reading.md."""
    grammar = shutil.copytree(GRAMMAR, tmp_path / "grammar")
    assert "wrong-outcome" not in codes_under(grammar)
    with (grammar / "words.yaml").open("a", encoding="utf-8") as words:
        words.write("SLIPS: уплыва*, уплыл*\n")
    with (grammar / "log.lark").open("a", encoding="utf-8") as rules:
        rules.write("%extend won: _prizes SLIPS FROM FOES\n%declare SLIPS\n")
    assert "wrong-outcome" in codes_under(grammar)


def test_the_trace_has_words_for_every_phrase():
    text = (GRAMMAR / "log.lark").read_text(encoding="utf-8")
    starts = text[text.index("of_rolls:") :].partition("\n\n")[0]
    phrases = set(re.findall(r"(?<= )[a-z_]+\b", starts)) - {"speaker", "name_list", "introduction"}
    assert phrases > set(ASIDES)
    assert all(Message(f"trace.{phrase}").say("ru") for phrase in phrases)


def test_the_reader_has_no_russian_outside_its_docstrings():
    found = []
    for path in Path(log.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        found += [text for text in texts if re.search("[а-яё]", str(text), re.IGNORECASE)]
    assert found == []
