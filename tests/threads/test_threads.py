"""Invented threads with model-labelled results, which each folder keeps in its expected.toml.

A fight's `errors` are all of them, each a code, a round and a fighter; any of the three may be "*",
or alternatives such as "2|3". Every code under `also` has to be reported too. A key that is left
out is not compared. A thread that is still misread says why in `known_miss`.
"""

import re
import tomllib
from argparse import ArgumentParser
from itertools import permutations
from pathlib import Path

import pytest

from fightcheck import check, load_profile

THREADS = [
    pytest.param(
        table.parent / name,
        label,
        id=f"{table.parent.name}/{name}",
        marks=pytest.mark.xfail(
            "known_miss" in label, reason=label.get("known_miss", ""), strict=True
        ),
    )
    for table in sorted(Path(__file__).parent.glob("*/expected.toml"))
    for name, label in tomllib.loads(table.read_text(encoding="utf-8")).items()
]
OPTIONS = ArgumentParser()
OPTIONS.add_argument("--system")
OPTIONS.add_argument("--ruling", action="append", default=[], type=lambda text: text.split("="))


def plain(text):
    return text.lower().replace("ё", "е")


def pattern(error):
    return plain("/".join(".*" if part == "*" else f"({part})" for part in error))


def assert_errors(errors, labels):
    found = [plain(f"{error.code}/{error.round}/{error.fighter}") for error in errors]
    assert len(found) == len(labels), found
    patterns = [pattern(label) for label in labels]
    assert any(all(map(re.fullmatch, patterns, order)) for order in permutations(found)), found


def assert_fight(fight, label):
    errors = [finding for finding in fight.findings if finding.severity == "error"]
    assert_errors(errors, label.get("errors", []))
    facts = {
        "system": fight.system,
        "status": fight.status,
        "finished": fight.finished,
        "changes_result": any(error.changes_result for error in errors),
    }
    assert facts == {key: label.get(key, value) for key, value in facts.items()}
    assert {finding.code for finding in fight.findings} >= set(label.get("also", []))
    winners = label.get("winners", fight.winners)
    assert sorted(map(plain, fight.winners)) == sorted(map(plain, winners))
    for name, counters in label.get("counters", {}).items():
        [fighter] = [each for each in fight.fighters if plain(each.name) == plain(name)]
        assert fighter.counters.items() >= counters.items(), name


@pytest.mark.parametrize(("stem", "label"), THREADS)
def test_thread(stem, label):
    profile = stem.with_suffix(".yaml")
    [paste] = set(stem.parent.glob(f"{stem.name}.*")) - {profile}
    options = OPTIONS.parse_args(label.get("args", []))
    report = check(
        paste.read_bytes(),
        system=options.system,
        profile=load_profile(profile) if profile.exists() else None,
        rulings=dict(options.ruling),
    )
    for fight, fight_label in zip(report.fights, label.get("fights", []), strict=True):
        assert_fight(fight, fight_label)
    assert report.status == label["status"]
