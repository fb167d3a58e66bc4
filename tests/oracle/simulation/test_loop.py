"""What the simulator writes, check() must read back. FIGHTCHECK_SEEDS=N runs N times as many."""

import os

import pytest

from fightcheck.oracle.simulation import MISTAKES, STYLES
from fightcheck.report import Checked, load_format
from fightcheck.rules import find_system
from fightcheck.rules.loading import TEMPLATES
from fightcheck.verdict import SEVERITIES

pytestmark = pytest.mark.corpus
TIMES = int(os.environ.get("FIGHTCHECK_SEEDS", "1"))
SEEDS = {"clans": 7, "knights": 12, "clans_house": 2, "brawl": 2, "exchange": 2, "joust": 2}
SEEDS |= dict.fromkeys(TEMPLATES, 2)
CRITS = {"crit-missed", "crit-unearned", "crit-miscounted"}
IMPOSSIBLE = {
    "clans": {"not-allowed"},
    "clans_house": {"not-allowed"},
    "knights": {*CRITS, "record-mismatch", "column"},
    "joust": {*CRITS, "not-allowed"},
    "exchange": {*CRITS, "not-allowed", "wrong-bonus", "record-mismatch", "column"},
    "brawl": {*CRITS, "not-allowed", "wrong-bonus", "bad-sum", "record-mismatch", "column"},
    "turns": {*CRITS, "not-allowed", "wrong-bonus", "bad-sum", "record-mismatch", "column"},
    "hit_points": {*CRITS, "not-allowed", "record-mismatch", "column", "extra-roll"},
    "master": {
        *(*CRITS, "not-allowed", "wrong-bonus", "bad-sum", "record-mismatch", "column"),
        *("wrong-score", "extra-roll"),
    },
}
LEGAL = [(system, style) for system in SEEDS for style in STYLES if style not in IMPOSSIBLE[system]]
PLANTED = [
    (system, style, code)
    for system, style in LEGAL
    for code, mistake in MISTAKES.items()
    if style in mistake.styles and code not in IMPOSSIBLE[system]
]


def troubles(report):
    findings = [*report.findings, *(each for fight in report.fights for each in fight.findings)]
    return [finding for finding in findings if finding.severity != "note"]


def result(report):
    (fight,) = report.fights
    counters = {fighter.name: fighter.counters for fighter in fight.fighters}
    return fight.winners if fight.finished else None, counters


def spoilt(forum, system, style, code):
    """Each case takes other seeds, so that between them they cover all the line-ups."""
    first = PLANTED.index((system, style, code)) * TIMES
    for seed in range(first, first + TIMES):
        where = forum(system, seed)
        if style == "column" and "лун" in where.line_up:
            where = forum(system, seed + 1)  # Two ranks fit that age, so a bare total says little.
        yield where, where.simulate(seed, style=style, fault=code)


def test_every_error_can_be_planted():
    assert set(MISTAKES) == {code for code, severity in SEVERITIES.items() if severity == "error"}


@pytest.mark.parametrize(("system", "style"), LEGAL)
def test_a_legal_fight_is_ok_with_the_same_result(forum, system, style):
    for seed in range(SEEDS[system] * TIMES):
        where = forum(system, seed)
        made = where.simulate(seed, style=style)
        report = where.check(made.text)
        assert (report.status, troubles(report)) == ("ok", []), made.text
        assert report.fights[0].system == system
        assert result(report) == (made.winners, made.counters), made.text


@pytest.mark.parametrize(("system", "style", "code"), PLANTED)
def test_a_planted_mistake_is_found_at_its_place_and_alone(forum, system, style, code):
    for where, made in spoilt(forum, system, style, code):
        report, planted = where.check(made.text), made.planted
        found = troubles(report)
        assert len(report.fights) == 1, made.text
        assert [(each.code, each.severity) for each in found] == [(code, "error")], made.text
        assert found[0].line in planted.lines, made.text
        if planted.round:
            assert found[0].round == planted.round, made.text
        if planted.fighter:
            assert found[0].fighter == planted.fighter, made.text


@pytest.mark.parametrize(("system", "style", "code"), PLANTED)
def test_the_corrected_record_has_no_error(forum, system, style, code):
    for where, made in spoilt(forum, system, style, code):
        report = where.check(made.text)
        record = load_format("fixed").render(Checked(report, system=find_system(system)))
        again = where.check(record)
        if "(!)" in record:
            assert {each.code for each in troubles(again)} <= {"missing-roll"}, record
        else:
            assert (troubles(again), result(again)) == ([], result(report)), record
