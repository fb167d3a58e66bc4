"""Conversations copied from messengers. All are invented."""

import pytest

from fightcheck.thread import read_topics

SAID = [("Тень", ["погнали", "7+3=10"]), ("Злой Коготь", ["5+3=8"]), ("Тень", ["2+3=5"])]


def posts(text):
    (topic,) = read_topics(text)
    return [(post.author, [line.text for line in post.lines]) for post in topic.posts]


@pytest.mark.parametrize(
    "head",
    [
        "{name}, [03.03.2025 20:1{n}]\n",
        "{name}, [3 мар. 2025 г., 20:1{n}:07]:\n",
        "{name} — Сегодня, в 20:1{n}\n",
        "{name} — 03.03.2025 20:1{n}\n",
        "{name} 20:1{n}\n",
        "{name}\nвчера в 20:1{n}\n",
        "> {name}:\n",
        "[20:1{n}] {name}: ",
        "[03.03.2025, 20:1{n}] {name}: ",
        "03.03.25, 20:1{n} - {name}: ",
        "{name} (20:1{n}): ",
        "20:1{n} <{name}> ",
    ],
)
def test_each_message_is_its_authors_post(head):
    messages = (
        head.format(name=name, n=n) + "\n".join(said) for n, (name, said) in enumerate(SAID)
    )
    assert posts("\n\n".join(messages)) == SAID


def test_words_above_the_first_message_have_no_author():
    text = "Тень против Когтя\n[20:11] Тень: 7+3=10\n[20:12] Коготь: 5+3=8"
    assert [author for author, _ in posts(text)] == [None, "Тень", "Коготь"]


def test_a_message_keeps_its_place_in_the_paste():
    text = "[20:11] Тень: 7+3=10\n[20:12] Коготь: 5+3=8"
    (topic,) = read_topics(text)
    start, end = topic.posts[1].lines[0].span()
    assert text[start:end] == "5+3=8"


@pytest.mark.parametrize(
    "text",
    [
        "Тень против Когтя\nпервый 10:12\nвторой 11:14\nтретий 12:15",
        "Тень\nКоготь\n10:12\n11:13\n12:15",
        "Тень 7+3=10\nСчёт 10:12\nКоготь 5+3=8\nСчёт 10:13\nконец",
    ],
)
def test_totals_that_look_like_times_make_no_chat(text):
    assert posts(text) == [(None, text.splitlines())]
