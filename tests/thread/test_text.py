"""Plain text, BBCode and CSV: everything that is not a forum page."""

import pytest

from fightcheck.thread import read_topics


def posts(text):
    [topic] = read_topics(text)
    return topic.posts


def lines(text):
    [post] = posts(text)
    return [line.text for line in post.lines]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\u2028", "\n\n \n"])
def test_any_line_end(end):
    assert lines(f"  Ива 9 {end}Лис 8{end}") == ["Ива 9", "Лис 8"]


def test_invisible_characters_are_cleaned():
    assert lines("\ufeffИ\u200bва\xa09, бои\u0306, Е\u0308ж") == ["Ива 9, бой, Ёж"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[B]Ива[/b] [color=#f00]1[/COLOR]0", ["Ива 10"]),
        ("[indent]Ива[indent]9", ["Ива 9"]),
        ("[align=center]Ива[/align]9[hr]8", ["Ива", "9", "8"]),
        ("[list][*]9[*]8[/list]", ["9", "8"]),
        ("Бой [закрыто] [d10] [b][dice=3872-1:10][/b]", ["Бой [закрыто] [d10] [dice=3872-1:10]"]),
        ("до[quote=Лис]1\n[quote]2[/quote]\n3[/quote]после", ["до", "после"]),
        ("[code][dice=3872-1:10][/code]9", ["9"]),
        ('[spoiler="Раунд 2"]Ива 9[/spoiler]', ["Раунд 2", "Ива 9"]),
        ("[status]вожак 5[/status][sign]10+3=13[/sign]9", ["9"]),
        ("[img]\nИва 9", ["Ива 9"]),
    ],
)
def test_bbcode(text, expected):
    assert lines(text) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("[tr]\n[td]\nИва\n[/td]\n[td] [center]Лис[/center] [/td]\n[/tr]", ["Ива\tЛис"]),
        ("[tr][td][/td][td]Ива[/td][/tr][tr][td]1[/td][td][/td][td]9[/td]", ["\tИва", "1\t\t9"]),
        ("[tr][td]Ива\n9[/td][td]Лис\n8[/td][/tr]", ["Ива", "9", "Лис", "8"]),
    ],
)
def test_a_table_row_is_a_line(rows, expected):
    assert lines(f"до[table layout=fixed width=100%]{rows}[/table]после") == [
        "до",
        *expected,
        "после",
    ]


def test_pictures_and_closed_spoilers_are_concealed():
    text = "Ива: [img]9.png[/img]\nЛис: Свернутый текст"
    [post] = posts(text)
    assert [line.text for line in post.lines] == ["Ива:", "Лис:"]
    assert [(kind, text[slice(*span)]) for kind, span in post.concealed] == [
        ("picture", "[img]9.png[/img]"),
        ("spoiler", "Свернутый текст"),
    ]


@pytest.mark.parametrize(
    "text",
    ["9\nСерый Лис написал(а):\n8", "9\n#p12,Серый Лис написал(а): 8", "9[quote=Серый Лис]8"],
)
def test_a_quotation_with_no_end_marks_the_lines_after_it(text):
    [post] = posts(text)
    assert [(x.text, x.after_quote) for x in post.lines] == [("9", None), ("8", "Серый Лис")]


def test_a_roll_glued_to_a_quotation_is_kept():
    assert lines("Ива 7+3=10Лис написал(а):8") == ["Ива 7+3=10", "8"]


@pytest.mark.parametrize(
    "text", ["[nick]Ива[/nick]9\n[NIC]Лис[/NIC]\n8", "9[nick]Ива[/nick]\n8\n[nick]Лис[/nick]"]
)
def test_masks_part_the_posts(text):
    assert [(p.author, p.lines[0].text) for p in posts(text)] == [("Ива", "9"), ("Лис", "8")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ива;Лис\n9;8\nИва победила, ура;", ["Ива\tЛис", "9\t8", "Ива победила, ура"]),
        ("Бой\nИва,9,12\nЛис,8,", ["Бой", "Ива\t9\t12", "Лис\t8"]),
        ("Раунд,Ива,Лис\nРаунд 1,9,8", ["Раунд\tИва\tЛис", "Раунд 1\t9\t8"]),
        ('"Ива, ""Быстрая""","Лис"\n"9","8"', ['Ива, "Быстрая"\tЛис', "9\t8"]),
        (";Ива;Лис\n;;\n1;7+3=10;8", ["\tИва\tЛис", "1\t7+3=10\t8"]),
        ("Ива;Лис\n9,00;10,00\n9,5;8,05", ["Ива\tЛис", "9\t10", "9,5\t8,05"]),
        ("Ива\tЛис\n9.0\t10.0", ["Ива\tЛис", "9\t10"]),
        ('Ива,Лис\n9,8\n"Всё, конец"', ["Ива\tЛис", "9\t8", "Всё, конец"]),
        ("Ива бьёт;;\nЛис бежит;;", ["Ива бьёт", "Лис бежит"]),
    ],
)
def test_csv_rows_get_tabs(text, expected):
    assert lines(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Тень 8, 11, 6\nЛис 7, 9, 12",
        "12.00\tИва\t7+3=10",
        "Тень 8,11,6\nЛис 7,9,12",
        "Тень: 8;11;6\nЛис: 7;9;12",
        "Он шёл,она бежала\nИ ночь,и день",
        "Ива бьёт, выпало 7,10\nЛис ждёт, выпало 3,6",
        "ива 7+3=10,лис 4+2=6\nива 5+3=8,лис 9+2=11",
        "Бой\nРепутация: 5\nСообщений много, 1 12:30",
        "Ива <Воитель> 9 < 10, <3",
    ],
)
def test_other_text_is_left_alone(text):
    assert lines(text) == text.split("\n")
