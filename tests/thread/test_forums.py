"""What forums and their scripts add to a post, and what is no topic at all."""

import json

import pytest

from fightcheck.thread import read_topics


def lines(text):
    return [line.text for topic in read_topics(text) for post in topic.posts for line in post.lines]


def posts(*messages):
    fields = [
        {"id": number, "username": ["Лис", "Ива"][number % 2], "message": message}
        for number, message in enumerate(messages, 1)
    ]
    return read_topics(json.dumps({"response": fields}))[0].posts


def shown(face):
    return f'<div class="quote-box"><blockquote>Результаты броска : ({face})</blockquote></div>'


def frame(content):
    return f'<div class="quote-box quote-main"><blockquote>{content}</blockquote></div>'


def read(post):
    return [(line.text[-3:], line.after_quote) for line in post.lines]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ива: [s]5+3=9[/s] 5+3=8", ["Ива:   5+3=8"]),
        ('<p>Ива: <del>9</del><i style="text-decoration: line-through">7</i>8</p>', ["Ива: 8"]),
        ("[s][dice=3872-1:10][/s]", ["[dice=3872-1:10]"]),
        ("[tabs][tab=1]Пост[/tab][tab=2]Ива: 8[/tab][/tabs]", ["Пост", "Ива: 8"]),
        ("[b]Ива[/b] [crit] [d20] 8", ["Ива [crit] [d20] 8"]),
        ('[quote="[ГМ] Лис"]9[/quote]8', ["8"]),
        ("[quote=[url=x]Лис[/url]]9[/quote]8", ["8"]),
        ("8[mask]2[/mask][race]эльф[/race][signature]10+3=13[/signature]", ["8"]),
        ("Ива: 7\n[quote]Ива: 7[/quote]\n[quote]Лис: 8[/quote]", ["Ива: 7", "Лис: 8"]),
        ("\x1b[31mRene\u0301\x1b[0m и Ле\u0301ший: 8", ["René и Леший: 8"]),
    ],
)
def test_markup(text, expected):
    assert lines(text) == expected


def test_the_first_mask_counts():
    assert posts("8 [nick]Рысь[/nick][nick]Сова[/nick]")[0].author == "Рысь"


def test_a_frame_is_the_posters_own_unless_it_repeats_another():
    _, own, quoting = posts(shown(7), frame(f"Бах.{shown(4)}"), frame(f"Бах.{shown(4)}") + shown(9))
    assert (read(own), read(quoting)) == ([("ах.", None), ("(4)", None)], [("(9)", None)])


def test_a_posts_only_roll_that_repeats_anothers_is_in_doubt_unless_he_frames_them_all():
    assert read(posts(shown(7), frame(shown(7)))[1]) == [("(7)", "?")]
    assert read(posts(shown(7), frame(shown(7)), shown(2), frame(shown(5)))[1]) == [("(7)", None)]


def test_a_media_spoiler_is_opened_and_an_empty_one_is_noted():
    box = '<div class="quote-box spoiler-box"><div>Ход</div><blockquote></blockquote>{}</div>'
    full, empty = posts(box.format('<script type="text/html"><p>8</p></script>'), box.format(""))
    assert [line.text for line in full.lines] == ["Ход", "8"]
    assert [each.kind for each in empty.concealed] == ["spoiler"]


def page(*bodies):
    return "".join(
        f"Поделиться{number}2024-05-01 15:00:07\nИгрок{number}\nСообщений: 5\n{body}\n0\n"
        for number, body in enumerate(bodies, 1)
    )


def test_a_length_under_every_post_is_dropped_but_a_roll_is_not():
    story = "Шерсть на загривке встала дыбом, но отступать было некуда."
    assert lines(page(f"{story}\n7+3=10\n66", f"{story}\n4+3=7\n65"))[-2:] == [story, "4+3=7"]
    assert lines(page(f"{story}\n66", f"{story}\n65"))[-1] == "65"
    assert lines(page(f"{story}\n7+3=10\n10", f"{story}\n4+3=7\n7"))[-1] == "7"


def test_a_front_page_holds_no_posts():
    front = "Форум\tТем\tСообщений\tПоследнее сообщение\nПоляна\t4\t17\nРека\t6\t12"
    assert lines(front) == []
    assert "Ива: 7+3=10" in lines(f"{front}\nИва: 7+3=10")


@pytest.mark.parametrize("message", ['"}', "\\", '\\"{', '\\\\"', '""', '", "message": "'])
def test_quotes_and_backslashes_in_a_message_do_not_end_it(message):
    assert [post.lines[0].text for post in posts(message, "7")] == [message, "7"]


def test_a_number_amid_escaped_story_keeps_its_exact_place():
    story = "Туман лежал на поляне, и вороны спорили над старым дубом до самого утра. "
    text = json.dumps({"response": [{"message": f"{story}17 {story}"}]})
    [line] = read_topics(text)[0].posts[0].lines
    assert line.text == f"{story}17 {story}".strip()
    assert text[slice(*line.span(len(story), len(story) + 2))] == "17"
