import re
from pathlib import Path

import pytest

from fightcheck.messages import LANGS
from fightcheck.resources import SPECS
from fightcheck.rules import builtin, builtin_ids


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("name", builtin_ids())
def test_it_prints_all_that_the_spec_says(run, name, lang):
    system, text = builtin(name), run("rules", name, "--lang", lang).stdout
    attributes = [*system.attributes.values(), *system.terms.values()]
    phrases = [
        *(rule.text for rule in system.rules.values()),
        *(thing.label for thing in [*attributes, *system.tables.values()]),
        *(option.label for attribute in attributes for option in attribute.options.values()),
        *(reading for ruling in system.rulings.values() for reading in ruling.readings.values()),
    ]
    assert [phrase for phrase in phrases if phrase.say(lang) not in text] == []


def test_with_no_system_it_prints_them_all(run):
    assert re.findall(r"^== .*: (\w+)$", run("rules").stdout, re.MULTILINE) == list(builtin_ids())


def test_traits_and_tables_come_from_the_spec(run):
    spec = (SPECS / "clans.yaml").read_text(encoding="utf-8")
    Path("ours.yaml").write_text(spec.replace("strength: 7", "strength: -9"), encoding="utf-8")
    text = run("rules", "ours.yaml").stdout
    assert re.search(r"рысь +lynx +−9\n", text)
    assert re.search(r"6–9 +оруженосец\n", text)


def test_it_marks_the_reading_in_force(run):
    Path("forum.yaml").write_text("format: 1\nsystem: clans\nrulings: {crit_chain: chain}\n")
    assert re.search(r"=once .*\(по умолчанию\)", run("rules", "clans").stdout)
    assert re.search(r"=chain .*\(выбрано в профиле\)", run("rules", "--profile=forum.yaml").stdout)


def test_an_unknown_system_is_refused(refusal):
    assert "nonesuch" in refusal("rules", "nonesuch")
