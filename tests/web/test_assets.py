import json
import re
from typing import get_args, get_type_hints

import pytest

from fightcheck import check
from fightcheck.log.record import Mark, ReadLine
from fightcheck.verdict import Roll, Round, Severity
from fightcheck.web.assets import page_files, samples

FILES = {name: content.decode() for name, content in page_files().items()}
SETUP = json.loads(FILES.pop("setup.json"))
SOURCE = "".join(FILES.values())
STEPS = set(re.findall(r'"(step_\w+)"', SOURCE))


def choices(model, field):
    return set(get_args(get_type_hints(model)[field]))


def each(template, values):
    return {template.format(value) for value in values}


COMPOSED_KEYS = {
    "`report.${severity}`": each("report.{}", get_args(Severity)),
    "`report.${severity}_count`": each("report.{}_count", get_args(Severity)),
    "`report.roll_${state}`": each("report.roll_{}", choices(Roll, "state") - {"right"}),
    "`round_${round.state}`": each("round_{}", choices(Round, "state") - {"played"}),
    "`role_${role}`": each("role_{}", choices(Mark, "role")),
    "`kind_${kind}`": each("kind_{}", choices(ReadLine, "kind")),
    "`sample_${id}`": each("sample_{}", SETUP["samples"]),
    "`scheme_${scheme}`": each("scheme_{}", SETUP["schemes"]),
    "`saved_${name}`": each("saved_{}", re.findall(r'new (?:Saved|Shelf)\("(\w+)"', SOURCE)),
    "failure": {"server_gone", "python_failed"},
    "privacy": {"privacy_server", "privacy_static"},
    "step.label": STEPS,
    "steps.at(-1).label": STEPS,
    "way": {"undo", "redo"},
    "key": {"saved_newer", "saved_unreadable", "saved_no_room"},
    "name": {"system", "dice_codes"},
    "setting": {"system", "dice_codes", "spec"},
    "`tab_${each}`": each("tab_{}", ["rules", "examples", "spec"]),
    "`season.${key}`": each("season.{}", ["wins", "losses", "draws", "unfinished", "apart"]),
    "element.dataset.say": set(re.findall(r'data-say="([^"]+)"', SOURCE)),
}
"""What each argument of `say` that is not written out can come to."""


def keys_of(argument):
    if literals := re.fullmatch(r'"([^"]+)"|.+ \? "([^"]+)" : "([^"]+)"', argument):
        return set(literals.groups()) - {None}
    assert argument in COMPOSED_KEYS, "a new composed key: list what it can come to"
    return COMPOSED_KEYS[argument]


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_every_word_that_the_page_asks_for_is_in_the_catalogue(lang):
    arguments = set(map(str.strip, re.findall(r"\bsay\(\s*((?:[^,()]|\([^()]*\))+)", SOURCE)))
    asked = {key for argument in arguments for key in keys_of(argument)}
    assert arguments > set(COMPOSED_KEYS)
    assert asked - set(SETUP["words"][lang]) == set()


def test_the_page_never_turns_text_into_markup():
    sinks = r"(inner|outer)HTML\s*\+?=|insertAdjacentHTML|document\.write|eval\("
    assert [name for name, source in FILES.items() if re.search(sinks, source)] == []


def test_the_forums_button_is_ascii_and_has_all_its_words():
    script = FILES["button.js"]
    words = json.loads(re.search(r"WORDS = (.*);", script)[1])
    assert script.isascii()
    assert set(words) == set(re.findall(r"WORDS\.(\w+)", script))


def test_each_sample_shows_what_its_label_promises():
    verdicts = {name: check(text).verdict for name, text in samples().items()}
    assert verdicts == {
        "1-agrees": "agrees",
        "2-errors": "changes-result",
        "3-question": "unsure",
        "4-page": "agrees",
    }
