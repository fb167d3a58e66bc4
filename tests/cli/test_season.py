import json
from pathlib import Path

import pytest

from fightcheck import parse_profile, yaml_text

from ..test_seasons import SPARRING, UNDATED, costly, knights, promoted, topic, whole


@pytest.fixture
def season(run):
    Path("year").mkdir()
    Path("year/a.txt").write_text(whole("2026-03-02"), encoding="utf-8")
    Path("year/b.txt").write_text(costly("2026-03-01"), encoding="cp1251")
    Path("forum.yaml").write_text(yaml_text.dump(knights().data()), encoding="utf-8")
    return lambda *args: run("season", "year", "--profile", "forum.yaml", "-j1", *args)


def test_json_is_an_archives_report_with_standings(season, report_schema):
    result = season("--format", "json")
    report = json.loads(result.stdout)
    report_schema.validate(report)
    assert (result.exit_code, [file["status"] for file in report["files"]]) == (3, ["unsure", "ok"])
    assert [(each["name"], each["wins"]) for each in report["standings"]] == [
        ("Марк", 1),
        ("Тибо", 0),
    ]
    assert report["history"][0]["since"] == "2026-03-02"
    assert season("--format", "json", "-j2").stdout == result.stdout


def test_text_ends_with_entries_that_a_profile_takes(season):
    text = season().stdout
    assert "not-carried" in text
    [patch] = parse_profile("format: 1\n" + text[text.index("\nhistory:") :]).history
    assert patch.sheets == {"Тибо": {"armour_class": 2, "light": 1}}


@pytest.mark.parametrize(
    ("format", "row"),
    [
        ("csv", "Марк;1;1;0;0;0;1;Тибо;2026-03-01"),
        ("bbcode", "[tr][td]Марк[/td][td]1[/td][td]1[/td][td]0[/td]"),
        ("html", "<tr><td>Марк</td><td>1</td><td>1</td><td>0</td>"),
    ],
)
def test_the_table(season, format, row):
    for _ in range(2):
        assert season("--format", format, "-o", "year/report").exit_code == 3
    assert row in Path("year/report").read_text(encoding="utf-8")


def test_a_file_that_was_not_read_is_said_beside_the_table(season):
    Path("year/c.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99))
    assert "Итоги могут быть неполны" in season("--format", "bbcode").stdout


@pytest.mark.parametrize("format", ["text", "html"])
def test_an_archives_report_keeps_the_sheet_updates_of_sound_fights(season, run, format):
    result = run("check", "year", "--profile", "forum.yaml", "-j1", "--format", format)
    assert (result.exit_code, "понизьте класс Экипировки с 3 до 2" in result.stdout) == (0, True)


def test_the_date_option(run, refusal):
    Path("forum.yaml").write_text(yaml_text.dump(promoted().data()), encoding="utf-8")
    command = "check", "--profile", "forum.yaml", "--date"
    assert [run(*command, d, input=UNDATED).exit_code for d in ("2026-03-31", "2026-04-01")] == [
        0,
        1,
    ]
    assert "«31.03.26» — не дата" in refusal(*command, "31.03.26")


def test_history_names_a_spec_beside_the_profile(run):
    Path("forum").mkdir()
    Path("forum/own.yaml").write_text("format: 1\nid: own\nextends: clans\n")
    Path("forum/p.yaml").write_text(yaml_text.dump(promoted(system="own.yaml").data()), "utf-8")
    for day, system in ("2026-03-01", "clans"), ("2026-05-01", "own"):
        command, thread = ("check", "--profile", "forum/p.yaml", "--format"), topic(day, *SPARRING)
        assert (
            json.loads(run(*command, "json", input=thread).stdout)["fights"][0]["system"] == system
        )
        assert run(*command, "fixed", input=thread).exit_code == 0
