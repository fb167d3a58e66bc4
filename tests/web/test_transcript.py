from fightcheck.verdict import Finding, Place, Report
from fightcheck.web.transcript import transcript


def marked(text, *words):
    """The transcript, given a finding on the first place of each word."""
    places = [Place(1, text.index(word), text.index(word) + len(word), "", 0) for word in words]
    findings = tuple(Finding("unread", "doubt", "", places=(place,)) for place in places)
    return transcript(text, Report("unsure", "unsure", "ru", (), findings))


def test_a_mark_follows_its_text_through_markup_and_emoji():
    assert marked("🎲\r\n\r\n🐈 [b]Тень[/b]: 8+3=[i]12[/i]!", "12") == [
        {"line": 1, "pieces": [("🎲", [])]},
        {"line": 3, "pieces": [("🐈 Тень: 8+3=", []), ("12", [0]), ("!", [])]},
    ]


def test_overlapping_findings_share_a_piece():
    [row] = marked("Тень: 8+3=12", "8+3", "3=12")
    assert row["pieces"] == [("Тень: ", []), ("8+", [0]), ("3", [0, 1]), ("=12", [1])]


def test_a_place_may_run_over_several_lines():
    rows = marked("один два\nтри четыре\nпять", "два\nтри")
    assert [row["pieces"] for row in rows] == [
        [("один ", []), ("два", [0])],
        [("три", [0]), (" четыре", [])],
        [("пять", [])],
    ]


def test_posts_get_headings_and_a_place_outside_their_words_gets_a_row():
    edit = "Отредактировано Ольха (2025-05-17 18:20:00)"
    text = f"Поделиться12025-05-17 18:14:07\nОльха\nВоитель\nСообщений: 120\nПрыжок.\n{edit}\n0\n"
    assert marked(text, edit) == [
        {"author": "Ольха", "post": 1},
        {"line": 5, "pieces": [("Прыжок.", [])]},
        {"line": 6, "pieces": [(edit, [0])]},
    ]
