import csv
import json
import re
from dataclasses import replace
from html import unescape
from html.parser import HTMLParser
from io import StringIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fightcheck.errors import InputError
from fightcheck.report import FORMATS, Archive, Checked, Entry, load_format, render, to_dict

STEERING = "\x00\x07\x1b\x7f\x9b\u200f\u202e\u2066\udc80"


def rows(document):
    return list(csv.DictReader(StringIO(document.removeprefix("\ufeff")), delimiter=";"))


def tags(document):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, attributes))
    parser.feed(document)
    return found


def joined(format, reports, failed=()):
    module = load_format(format)
    checked = [Checked(report, source) for source, report in reports.items()]
    entries = [Entry.of(each, module.part(each)) for each in checked]
    entries += [Entry(source, failure="файл повреждён") for source in failed]
    return module.join(Archive(tuple(entries), ("forum.yaml",), "ru"))


@pytest.mark.parametrize("format", FORMATS)
def test_steering_characters_never_get_through(make_report, format):
    name = f"Тень{STEERING}"
    archive = joined(format, {name: make_report(name)}, failed=[name])
    assert not set(STEERING) & set(render(make_report(name), format) + archive)


@pytest.mark.parametrize("format", FORMATS)
def test_an_archive_names_a_bad_file_and_one_with_no_fight(make_report, no_fight, format):
    reports = {"бой.txt": make_report(findings=[]), "рассказ.txt": no_fight}
    document = joined(format, reports, failed=["битый.txt"])
    for expected in ("бой.txt", "рассказ.txt", "битый.txt", "файл повреждён"):
        assert expected in document


@pytest.mark.parametrize("format", FORMATS)
def test_a_finding_outside_the_fights_is_not_lost(make_report, bad_sum, format):
    report = replace(make_report(findings=[]), findings=(bad_sum,))
    assert bad_sum.message in render(report, format)
    assert bad_sum.message in joined(format, {"бой.txt": report})


@pytest.mark.parametrize("format", ["text", "bbcode", "html"])
def test_an_archive_puts_problems_first(make_report, format):
    reports = {"a.txt": make_report(findings=[]), "b.txt": make_report()}
    document = joined(format, reports, failed=["c.txt"])
    assert document.index("c.txt") < document.index("b.txt") < document.index("a.txt")


def test_a_bad_file_keeps_an_archive_from_being_green(make_report):
    sound = {"бой.txt": make_report(findings=[])}
    assert json.loads(joined("json", sound))["status"] == "ok"
    assert json.loads(joined("json", sound, failed=["битый.txt"]))["status"] == "unsure"


def test_an_unknown_format_is_refused(no_fight):
    with pytest.raises(InputError, match="no format 'pdf'"):
        render(no_fight, "pdf")


def test_json_is_indented_as_the_library_would(make_report, bad_sum, no_fight):
    one = make_report(findings=[bad_sum])
    for report in (one, replace(one, fights=one.fights * 3), no_fight):
        expected = json.dumps(to_dict(report), ensure_ascii=False, indent=2)
        assert render(report, "json") == expected + "\n"


def test_json_gives_back_every_character(make_report):
    report = make_report(f"Тень🐈{STEERING}")
    document = render(report, "json")
    escaped = load_format("json").in_ascii(document)
    assert escaped.isascii()
    assert json.loads(document) == json.loads(escaped) == to_dict(report)


@settings(derandomize=True, max_examples=40, suppress_health_check=list(HealthCheck), deadline=None)
@given(st.lists(st.sampled_from([*"[]<>/\"'&;=\n Я", "[/b]", "[url=x]", "<img src=x>"])))
def test_a_name_never_adds_markup(make_report, pieces):
    plain, marked = make_report("Тень"), make_report("Тень" + "".join(pieces))
    brackets = re.compile(r"\[/?b\]|[][]")
    assert brackets.findall(render(marked, "bbcode")) == brackets.findall(render(plain, "bbcode"))
    assert tags(render(marked, "html")) == tags(render(plain, "html"))
    assert [len(row) for row in rows(render(marked, "csv"))] == [15]


def test_the_forum_reply_keeps_a_name_readable(make_report):
    assert "[b](/b)(url=x)Тень — Коготь[/b]" in render(make_report("[/b][url=x]Тень"), "bbcode")


def test_the_forum_reply_is_short(make_report, bad_sum):
    edited = replace(bad_sum, code="post-edited", severity="note", message="Пост правили.")
    reply = render(make_report(findings=[edited, *[bad_sum] * 30]), "bbcode")
    assert reply.count(bad_sum.message) == 10
    assert "другие замечания: 20" in reply
    assert edited.message not in reply


def test_html_marks_the_place_and_needs_nothing_outside(make_report):
    document = render(make_report(), "html")
    assert "Тень: 8+3=<mark>12</mark>" in document
    assert not {tag for tag, _ in tags(document)} & {"script", "link", "img", "a"}
    assert not re.search(r"url\(|@import|https?:", document)


def test_html_can_be_written_in_ascii(make_report):
    document = render(make_report(), "html")
    escaped = load_format("html").in_ascii(document)
    assert escaped.isascii()
    assert unescape(escaped) == unescape(document)


def test_csv_is_what_a_russian_excel_expects(make_report):
    document = render(make_report(), "csv")
    assert document.startswith("\ufeffФайл;Строка;")
    assert document.count("\r\n") == document.count("\n") == 2
    (row,) = rows(document)
    assert (row["Бойцы"], row["Ошибок"], row["Коды"]) == ("Тень — Коготь", "1", "bad-sum")


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", " =", "\r=", "＝"])
def test_a_formula_stays_text(make_report, start):
    name = f"{start}SUM(A1)"
    (row,) = rows(render(make_report(name, winners=(name,), source=name), "csv"))
    assert {row[column][0] for column in ("Файл", "Бойцы", "Победители", "Подробности")} == {"'"}


def test_a_cell_fits_excel(make_report, bad_sum):
    (row,) = rows(render(make_report(findings=[bad_sum] * 1000), "csv"))
    assert len(row["Подробности"]) < 32_767
    assert row["Ошибок"] == "1000"
