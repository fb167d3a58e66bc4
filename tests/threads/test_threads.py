"""Invented threads with model-labelled results: each folder has an expected.toml.

`errors` is the whole list, as [code, round, fighter] with "*" for any and "a|b" for either.
`also` lists doubts and notes that must be among the findings.
"""

import tomllib
from pathlib import Path

import pytest

from fightcheck import check, load_profile

CASES = [
    pytest.param(table.parent / name, wanted, id=f"{table.parent.name}/{name}")
    for table in sorted(Path(__file__).parent.glob("*/expected.toml"))
    for name, wanted in tomllib.loads(table.read_text(encoding="utf-8")).items()
]


def fold(value):
    return str(value).casefold().replace("ё", "е")


def matches(wanted, finding):
    found = (finding.code, finding.round, finding.fighter)
    return all(
        w == "*" or fold(f) in fold(w).split("|") for w, f in zip(wanted, found, strict=True)
    )


def assert_fight(fight, wanted):
    errors = [finding for finding in fight.findings if finding.severity == "error"]
    changes_result = any(error.changes_result for error in errors)
    for error in wanted.get("errors", []):
        hit = next((finding for finding in errors if matches(error, finding)), None)
        assert hit, f"missed {error}"
        errors.remove(hit)
    assert [error.message for error in errors] == []
    assert changes_result == wanted.get("changes_result", changes_result)
    assert set(wanted.get("also", [])) <= {finding.code for finding in fight.findings}
    for key in wanted.keys() & {"system", "status", "finished"}:
        assert getattr(fight, key) == wanted[key], key
    if "winners" in wanted:
        assert set(map(fold, fight.winners)) == set(map(fold, wanted["winners"]))
    counters = {fold(fighter.name): fighter.counters for fighter in fight.fighters}
    for name, values in wanted.get("counters", {}).items():
        assert {key: counters[fold(name)][key] for key in values} == values, name


@pytest.mark.parametrize(("stem", "wanted"), CASES)
def test_thread(stem, wanted):
    [source] = [path for path in stem.parent.glob(f"{stem.name}.*") if path.suffix != ".yaml"]
    profile = stem.with_suffix(".yaml")
    flags = list(zip(wanted.get("args", [])[::2], wanted.get("args", [])[1::2], strict=True))
    report = check(
        source.read_bytes(),
        system=dict(flags).get("--system"),
        profile=load_profile(profile) if profile.exists() else None,
        rulings=dict(value.split("=") for flag, value in flags if flag == "--ruling"),
    )
    for fight, expected in zip(report.fights, wanted.get("fights", []), strict=True):
        assert_fight(fight, expected)
    assert report.status == wanted["status"]
