"""Invented threads with model-labelled results, and how a check of each is scored.

A fight's `errors` are all of them, each a code, a round and a fighter; any of the three may be "*",
or alternatives such as "2|3". Every code under `also` has to be reported too. A key that is left
out is not compared. A thread that does not come out right has its score under `known`.

    python tests/threads/corpus.py [FILE...]    counts the threads that are right, ask or are wrong
"""

import re
import sys
from collections import Counter
from functools import cache
from itertools import permutations
from pathlib import Path

import yaml

from fightcheck import check, parse_profile

FILES = sorted(Path(__file__).parent.glob("*.yaml"))


@cache
def threads(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def run(thread, paste=None):
    """Checks the thread's own paste, or another under its profile and options."""
    return check(
        paste or thread["paste"].encode(thread.get("encoding", "utf-8")),
        system=thread.get("system"),
        profile=parse_profile(thread["profile"]) if "profile" in thread else None,
        rulings=thread.get("rulings"),
    )


def score(thread, report):
    """A report that differs from its label only "asks" if it gives no verdict."""
    if not differences(thread, report):
        return "right"
    return "asks" if report.status == "unsure" else "wrong"


def differences(thread, report):
    found = [f"status is {report.status}"] * (report.status != thread["status"])
    if len(report.fights) != len(thread["fights"]):
        return [*found, f"{len(report.fights)} fights"]
    for fight, label in zip(report.fights, thread["fights"], strict=True):
        found += _fight_differences(fight, label)
    return found


def _fight_differences(fight, label):
    errors = [finding for finding in fight.findings if finding.severity == "error"]
    facts = {
        "system": fight.system,
        "status": fight.status,
        "finished": fight.finished,
        "changes_result": any(error.changes_result for error in errors),
    }
    found = [f"{key} is {value}" for key, value in facts.items() if label.get(key, value) != value]
    said = [_plain(f"{error.code}/{error.round}/{error.fighter}") for error in errors]
    if not _are_labelled(said, label.get("errors", [])):
        found.append(f"errors are {said}")
    codes = {finding.code for finding in fight.findings}
    found += [f"no {code}" for code in label.get("also", []) if code not in codes]
    if {*map(_plain, fight.winners)} != {*map(_plain, label.get("winners", fight.winners))}:
        found.append(f"winners are {fight.winners}")
    held = {_plain(fighter.name): fighter.counters for fighter in fight.fighters}
    for name, counters in label.get("counters", {}).items():
        if not held.get(_plain(name), {}).items() >= counters.items():
            found.append(f"{name} has {held.get(_plain(name))}")
    return found


def _are_labelled(errors, labels):
    patterns = ["/".join(".*" if part == "*" else f"({part})" for part in one) for one in labels]
    return len(errors) == len(labels) and any(
        all(map(re.fullmatch, map(_plain, patterns), order)) for order in permutations(errors)
    )


def _plain(text):
    return text.lower().replace("ё", "е")


if __name__ == "__main__":
    chosen = [one for path in map(Path, sys.argv[1:] or FILES) for one in threads(path).values()]
    print(dict(Counter(score(thread, run(thread)) for thread in chosen)))
