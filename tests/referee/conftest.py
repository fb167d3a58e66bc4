import textwrap

import pytest

from fightcheck import check, parse_profile


@pytest.fixture
def judge():
    """Checks one invented fight. `sheets` are the profile's fighters."""

    def judge(text, sheets=None, **options):
        profile = parse_profile({"format": 1, "fighters": sheets}) if sheets else None
        [fight] = check(textwrap.dedent(text).strip(), profile=profile, **options).fights
        return fight

    return judge


@pytest.fixture
def troubles():
    """Findings as «code round fighter»: «!» marks a changed result, and «?» a doubt."""

    def describe(finding):
        parts = [finding.code, ",".join(map(str, finding.rounds)), finding.fighter]
        mark = "?" if finding.severity == "doubt" else "!" if finding.changes_result else ""
        return " ".join(filter(None, parts)) + mark

    return lambda fight: [describe(f) for f in fight.findings if f.severity != "note"]
