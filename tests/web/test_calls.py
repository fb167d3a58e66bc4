"""The calls that only the page makes, with no server between."""

import json
import re

import pytest

from fightcheck.web.calls import answer

from .fights import COSTLY, KNIGHTS, UNHURT

SPEC = "format: 1\nextends: clans\nid: ours\n# Наше.\nterms: {target: {default: 1}}\n"
DUEL = "Тень (воитель) против Когтя (воитель)\nТень: 8+3=11\nКоготь: 2+3=5\n"


def call(name, status=200, **fields):
    got, body = answer(name, json.dumps(fields | {"lang": "en"}))
    assert got == status, body
    return json.loads(body)


def test_a_profiles_own_spec_judges_fights_and_goes_into_its_file():
    accepted = call("profile", profile={"format": 1, "spec": SPEC})
    assert accepted["profile"] == {"format": 1, "system": "ours", "spec": SPEC}
    assert "  # Наше.\n" in accepted["file"]
    [fight] = call("check", text=DUEL, profile=accepted["file"])["fights"]
    assert (fight["system"], fight["winners"]) == ("ours", ["Тень"])
    odds = call("fight-odds", text=DUEL, fight=0, profile=accepted["file"])
    assert odds["expected_rounds"] < 2


def test_a_spec_is_never_a_path(tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text(SPEC, encoding="utf-8")
    for keys in [
        {"spec": str(path)},
        {"spec": f"format: 1\nid: ours\nextends: {path}"},
        {"history": [{"since": "2026-01-01", "system": str(path)}]},
    ]:
        assert "error" in call("check", 400, text=DUEL, profile={"format": 1, **keys})


def test_every_start_of_a_spec_loads():
    systems = [call("system", spec=start["text"]) for start in call("starts")["starts"]]
    assert {"clans", "knights", "ours"} < {system["id"] for system in systems}


@pytest.mark.parametrize("system", ["clans", "knights"])
def test_examples_name_codes_and_rules_in_words(system):
    examples = call("examples", system=system, profile={"format": 1})["examples"]
    lines = [line for example in examples for line in example["expectations"]]
    assert any("The sum does not add up" in line for line in lines)
    assert [line for line in lines if re.search(r"(код|правило): [a-z]", line)] == []


def test_a_broken_example_names_what_was_found_in_words():
    spec = "format: 1\nextends: clans\nid: ours\nrolls: {strike: {bonus: {award: {add: 2}}}}"
    ran = call("run-examples", system="ours", profile={"format": 1, "spec": spec}, start=0, count=5)
    [broken] = filter(None, ran["breaks"])
    assert broken["actual"][0].startswith("The bonus is not the one due; ")


def test_a_kept_fight_raises_a_doubt_in_a_later_one_and_not_in_itself():
    kept = call("fight", text=COSTLY, date="2026-03-01", fight=0, profile=KNIGHTS)

    def codes(text, date):
        review = call("review", text=text, date=date, profile=KNIGHTS, journal=[kept])
        return [finding["code"] for finding in review["report"]["fights"][0]["findings"]]

    assert "not-carried" in codes(UNHURT, "2026-03-02")
    assert "not-carried" not in codes(UNHURT, "2026-02-28") + codes(COSTLY, "2026-03-05")


@pytest.mark.parametrize(
    ("text", "is_copy"),
    [
        (UNHURT + UNHURT.partition("\n")[2], True),
        (UNHURT.replace("2+3=5", "3+3=6"), True),
        (UNHURT.replace("Ральф", "Тибо"), False),
        (COSTLY, False),
    ],
    ids=["gone on", "corrected", "another fighter", "other rolls"],
)
def test_a_copy_of_a_kept_fight_is_known(text, is_copy):
    kept, checked = (call("fight", text=each, fight=0, profile=KNIGHTS) for each in (UNHURT, text))
    assert call("copies", checked=checked, journal=[kept])["copies"] == [0] * is_copy


@pytest.mark.parametrize(
    "damage", [{"rounds": 5}, {"verdict": "fine"}, {"winners": [1]}, {"started": "вчера"}]
)
def test_a_damaged_entry_of_the_journal_is_refused(damage):
    kept = call("fight", text=COSTLY, fight=0, profile=KNIGHTS)
    assert call("season", journal=[kept])["standings"][0]["name"] == "Ральф"
    assert "journal" in call("season", 400, journal=[kept | damage])["error"]
