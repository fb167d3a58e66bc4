import json
from dataclasses import fields

import pytest
from jsonschema import Draft202012Validator

from fightcheck import verdict
from fightcheck.report import to_dict
from fightcheck.resources import SPECS

SCHEMA = json.loads((SPECS / "schema" / "report.schema.json").read_text(encoding="utf-8"))
PARTS = ["Fight", "Fighter", "Round", "Roll", "Term", "Finding", "Place", "Citation", "Question"]
PARTS += ["NextRoll", "Reason", "Quote"]


def test_the_schema_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(SCHEMA["required"]) == {field.name for field in fields(verdict.Report)}


@pytest.mark.parametrize("name", PARTS)
def test_it_requires_every_field(name):
    required = SCHEMA["$defs"][name.lower()]["required"]
    assert set(required) == {field.name for field in fields(getattr(verdict, name))}


def test_it_refuses_a_damaged_report(make_report):
    validator, report = Draft202012Validator(SCHEMA), to_dict(make_report())
    assert validator.is_valid(report)
    report["fights"][0]["findings"][0]["line"] = 0
    assert not validator.is_valid(report)
