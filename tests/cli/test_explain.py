import re
from pathlib import Path

import pytest

from fightcheck import Correction, check, season
from fightcheck.cli.commands.explain import load_samples
from fightcheck.messages import LANGS, catalogue
from fightcheck.profile import parse_profile
from fightcheck.report import FORMATS, render, to_dict
from fightcheck.report.model import all_findings
from fightcheck.verdict import SEVERITIES

SAMPLES = load_samples()


def checked(sample, lang="ru"):
    profile = sample.profile and parse_profile(sample.profile)
    corrections = [
        Correction("retype", 0, *re.search(re.escape(was), sample.thread).span(), text)
        for was, text in sample.retyped.items()
    ]
    report = check(sample.thread, profile=profile, lang=lang, corrections=corrections)
    return season([report], profile=profile, lang=lang).reports[0]


def test_every_code_has_its_words_and_samples_and_nothing_else_does():
    assert set(SAMPLES) == set(SEVERITIES)
    assert set(catalogue("codes")) == {code + end for code in SEVERITIES for end in ("", ".more")}


def test_the_manual_lists_every_code():
    page = (Path(__file__).parents[2] / "docs" / "findings.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE)) >= set(SEVERITIES)


@pytest.mark.parametrize("code", SEVERITIES)
def test_the_wrong_sample_has_the_finding_and_no_other_error(code):
    found = {(f.code, f.severity) for f in all_findings(checked(SAMPLES[code][0]))}
    assert (code, SEVERITIES[code]) in found
    assert {other for other, severity in found if severity == "error"} <= {code}


@pytest.mark.parametrize("code", SEVERITIES)
def test_the_right_sample_agrees(code):
    report = checked(SAMPLES[code][1])
    assert report.status == "ok"
    assert code not in {finding.code for finding in all_findings(report)}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("code", SEVERITIES)
def test_a_real_report_fits_the_schema_and_every_format(report_schema, code, lang):
    report = checked(SAMPLES[code][0], lang)
    report_schema.validate(to_dict(report))
    name = report.fights[0].fighters[0].name
    assert all(name in render(report, format) for format in FORMATS)


def test_a_code_is_shown_with_both_samples(run):
    text = run("explain", "[BAD_SUM]").stdout
    assert text.startswith("Ошибка [bad-sum] Сумма не сходится.")
    assert text.index("7+3=11") < text.index("Верно:") < text.index("7+3=10")


def test_a_sample_is_shown_with_its_profile(run):
    assert "dice_codes: plain" in run("explain", "code-assumed", "--lang", "en").stdout


def test_no_code_lists_them_all(run):
    assert set(re.findall(r"^  ([a-z-]+) ", run("explain").stdout, re.MULTILINE)) == set(SEVERITIES)


def test_a_mistyped_code_gets_a_suggestion(refusal):
    assert refusal("explain", "crit-mised").endswith("имелось в виду «crit-missed».")
