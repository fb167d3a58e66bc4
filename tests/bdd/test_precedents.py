"""`check --format gherkin` writes scenarios that `examples` then passes."""

from pathlib import Path

import pytest

from fightcheck.bdd import read_features
from fightcheck.messages import LANGS

DUEL = "Воитель против Лиса\nРаунд 1: Воитель 6+3=9, Лис 2+6=7\n"
CODES = """Раунд 1
zhan87: [dice=30976-1:20:3:Атака] [dice=17424-1:20:3:Защита]
Поль: атака 5+1=6, защита 16+1=17
"""
PROFILE = """
format: 1
dice_codes: plain
rulings: {close_defence: example, crit_chain: chain}
fighters:
  Жан: {race: human, strength_class: 4, armour_class: 4, aliases: [zhan87]}
  Поль: {race: human, strength_class: 3, armour_class: 3}
  Гуго: {race: troll}
"""


@pytest.fixture
def precedent(run):
    """The scenario for a thread, once it has been seen to pass."""

    def precedent(*args):
        run("check", *args, "--format", "gherkin", "-o", "kept.feature")
        result = run("examples", "kept.feature")
        assert result.exit_code == 0, result.output
        return Path("kept.feature").read_text(encoding="utf-8")

    return precedent


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    "thread", [DUEL, DUEL + DUEL.replace("Лис", "Барсук"), CODES, "Шёл дождь.", ""]
)
def test_a_precedent_passes(precedent, write, thread, lang):
    assert thread.partition("\n")[0] in precedent(write("a.txt", thread, "cp1251"), "--lang", lang)


def test_it_carries_what_the_check_depended_on_and_no_more(precedent, write):
    settings = "--profile", write("forum.yaml", PROFILE), "--ruling", "close_defence=same_band"
    text = precedent(write("a.txt", CODES), *settings)
    for line in ("«close_defence: same_band»", "схема кодов «plain»", "zhan87]", "побеждает Жан"):
        assert line in text
    assert "Гуго" not in text
    assert "crit_chain" not in text


def test_it_breaks_when_the_rules_change(precedent, run, write):
    precedent(write("a.txt", DUEL))
    house = "format: 1\nextends: clans\nround: {point: {add: {points: 3}}}\n"
    result = run("examples", "kept.feature", "--system", write("ours.yaml", house))
    assert (result.exit_code, "побеждает Воитель" in result.stdout) == (1, True)


def test_an_archive_gives_a_scenario_for_each_file(precedent, write):
    for name in ("fights/a.txt", "fights/b.txt"):
        write(name, DUEL)
    assert precedent("fights", "--jobs", "1").count("Сценарий:") == 2


@pytest.mark.parametrize(
    "text",
    [
        '"""\n    Тогда замечаний нет\n  Сценарий: чужой\n"""',
        '   """"" и \\"\\"\\" 100% ```',
        '\r"""\r# language: en\r@skip',
        '\u2028"""\x0b"""\x85| а | б |',
        "\x1b[31m\u202e\x00 %0A",
    ],
)
def test_users_text_stays_inside_the_thread(precedent, write, text):
    written = precedent(write('a\n  Сценарий: "b".txt', f"{DUEL}{text}\n"))
    (feature,) = read_features([("kept.feature", written.encode())])
    (case,) = feature.cases
    assert [step.key for step in case.steps][1:] == ["findings", "unfinished", *["counters"] * 2]
    assert written.replace("\n", "").isprintable()
