"""Runs every shipped scenario, and holds the scenarios to covering every shipped spec."""

import re

import pytest
from pytest_bdd import scenarios

from fightcheck.bdd import Overrides, run, shipped_features
from fightcheck.resources import FEATURES
from fightcheck.rules import builtin, parse_spec
from fightcheck.rules.loading import shipped
from fightcheck.verdict import SEVERITIES

pytest_plugins = ["fightcheck.bdd.steps"]

scenarios(str(FEATURES))

# Reading them refuses a repeated name, which pytest-bdd would silently drop.
SHIPPED = shipped_features()
CASES = [case for feature in SHIPPED for case in feature.cases]


def steps(system_id, key):
    cases = [case for case in CASES if case.system == system_id]
    return [step for case in cases for step in case.steps if step.key == key]


def asserted_rules(system):
    """Those that a scenario expects a finding to cite, or whose roll or term it spells out."""
    rules = {row.get("rule") for step in steps(system.id, "findings") for row in step.rows}
    for row in (row for step in steps(system.id, "rolls") for row in step.rows):
        for kind in system.rolls.values():
            if row.get("roll", kind.label.ru) == kind.label.ru:
                labels = re.findall(r"[+−] (\D+) \d", row["working"])
                rules |= {term.rule for term in kind.bonus if term.label.ru in labels}
                rules |= {kind.rule} if "roll" in row else set()
    return rules


def is_needed(system, rule):
    """Whether some scenario breaks once the rule's steps are taken out of the spec."""
    sections = [name for name in ("opening", "round", "ends") if getattr(system, name)]
    removal = "".join(f"{section}: {{{rule}: null}}\n" for section in sections)
    without = parse_spec(f"format: 1\nextends: {system.id}\n{removal}")
    features = [feature for feature in SHIPPED if feature.cases[0].system == system.id]
    return any(each.failure for each in run(features, Overrides(without, frozenset([system.id]))))


def own(system, part):
    """The ids of its rules or rulings, less those taken as they are from the spec it extends."""
    inherited = getattr(builtin(system.extends), part) if system.extends else {}
    return {key for key, item in getattr(system, part).items() if inherited.get(key) != item}


@pytest.mark.parametrize("system_id", shipped())
def test_every_rule_has_a_scenario(system_id):
    system = builtin(system_id)
    uncited = own(system, "rules") - asserted_rules(system)
    assert {rule for rule in uncited if not is_needed(system, rule)} == set()


def test_a_rule_that_does_nothing_is_not_taken_for_covered():
    assert not is_needed(builtin("brawl"), "idle")


@pytest.mark.parametrize("system_id", shipped())
def test_every_reading_of_every_ruling_has_a_scenario(system_id):
    system = builtin(system_id)
    readings = {(key, r) for key in own(system, "rulings") for r in system.rulings[key].readings}
    fixed = {(s.arguments["name"], s.arguments["reading"]) for s in steps(system_id, "ruling")}
    assert readings - fixed == set()


def test_every_finding_code_has_a_scenario():
    beyond_a_thread = {"corrected", "date-assumed", "not-carried"}
    tables = [step.rows for case in CASES for step in case.steps if step.key == "findings"]
    assert {row["code"] for rows in tables for row in rows} == set(SEVERITIES) - beyond_a_thread


def test_no_two_scenarios_share_a_name():
    names = [name for feature in SHIPPED for name, _ in feature.scenarios]
    assert len(names) == len(set(names))


def test_a_feature_keeps_to_one_system():
    """`examples --system` picks whole files."""
    assert [each.file for each in SHIPPED if len({case.system for case in each.cases}) > 1] == []
