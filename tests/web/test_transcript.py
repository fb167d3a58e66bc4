from dataclasses import replace

from fightcheck.api import examine
from fightcheck.thread import Correction, read_paste
from fightcheck.verdict import Finding, Place
from fightcheck.web.assets import samples
from fightcheck.web.transcript import transcript

FIGHT = "Тень против Когтя\nТень: 8+3=11\nКоготь: 2+4=6\n"


def marked(text, *words):
    """Each row's form and its marked words, given a finding on the first place of each word."""
    places = [Place(1, text.index(word), text.index(word) + len(word), "", 0) for word in words]
    findings = tuple(Finding("unread", "doubt", "", places=(place,)) for place in places)
    examined = examine(read_paste(text))
    report = replace(examined.report, fights=(), findings=findings)
    return [
        (row["form"], [(text, numbers) for text, numbers, _ in row["pieces"] if numbers])
        for row in transcript(examined._replace(report=report))
    ]


def rows(parts, *corrections):
    return transcript(examine(read_paste(parts, corrections)))


def text_of(row):
    return "".join(text for text, _, _ in row["pieces"])


def test_a_mark_follows_its_text_through_markup_and_emoji():
    found = marked("🎲\r\n\r\n🐈 [b]Тень[/b]: 8+3=[i]12[/i]!", "12")
    assert found == [("line", []), ("line", [("12", [0])])]


def test_overlapping_findings_share_a_piece():
    [(_, pieces)] = marked("один два три", "один два", "два три")
    assert pieces == [("один ", [0]), ("два", [0, 1]), (" три", [1])]


def test_a_place_may_run_over_several_lines():
    found = marked("один два\nтри четыре\nпять", "два\nтри")
    assert [pieces for _, pieces in found] == [[("два", [0])], [("три", [0])], []]


def test_a_place_outside_a_posts_words_marks_its_heading():
    edit = "Отредактировано Ольха (2025-05-17 18:20:00)"
    text = f"Поделиться12025-05-17 18:14:07\nОльха\nВоитель\nСообщений: 120\nПрыжок.\n{edit}\n0\n"
    assert marked(text, edit) == [("heading", [("Ольха", [0])]), ("line", [])]


def test_a_line_says_how_it_was_read():
    _, roll, _, story = rows(FIGHT + "Дождь кончился.")
    assert (roll["kind"], story["kind"]) == ("technical", "story")
    assert ["8+3=11" in mark["text"] for mark in roll["marks"] if mark["role"] == "roll"] == [True]


def test_a_rows_origin_names_it_in_a_correction_and_a_dropped_row_is_still_shown():
    parts = [FIGHT, "<p>Тень: <b>1+3=4</b></p>"]
    origin = rows(parts)[-1]["origin"]
    for kind, form, text in [("retype", "line", "Тень: 2+3=5"), ("drop", "dropped", "Тень: 1+3=4")]:
        row = rows(parts, Correction(kind, *origin, "Тень: 2+3=5"))[-1]
        assert (row["form"], text_of(row), row["correction"]) == (form, text, 0)
        assert row["origin"] == origin


def test_a_code_shows_its_face_only_where_that_is_sure():
    examined = examine(read_paste("Тень: [dice=11616-1:10:3:]"))
    assert [transcript(examined, scheme)[0].get("faces") for scheme in ("plain", None)] == [
        [6],
        None,
    ]


def test_a_roll_says_whose_it_is():
    [row] = rows("Тень против Когтя\nРаунд 1: Тень 8+3=11, Коготь 2+4=6")[1:]
    assert [mark["fighter"] for mark in row["marks"] if mark["role"] == "roll"] == [
        "Тень",
        "Коготь",
    ]


def test_a_finding_about_a_roll_leaves_the_story_of_its_post_unmarked():
    found = rows(samples()["4-page"])
    kinds = {row.get("kind") for row in found if any(numbers for _, numbers, _ in row["pieces"])}
    assert kinds == {"machine"}
