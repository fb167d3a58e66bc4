"""What holds for any paste, however it is mangled."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightcheck.errors import InputError
from fightcheck.thread import decode, read_topics

PIECES = [
    *["Ива", "Лис", "7+3=10", "0", "+2", "9", " ", "\n", "\n", "\r\n", "\t", ";", ",", '"'],
    *["\xa0", "\u200b", "[b]", "[/b]", "[quote=Лис]", "[/quote]", "[tr]", "[td]", "[/td]"],
    *["[spoiler=Ива]", "[nick]", "[/nick]", "[img]", "[/img]", "[dice=3872-1:10]", "[", "<"],
    *[
        "<p>",
        "</div>",
        "<br>",
        "<td>",
        "<b>",
        "<!--",
        "&nbsp;",
        "&lt;",
        '<div class="post" id="p1">',
    ],
    *["Поделиться12024-05-01 12:00:07", "\nПоделиться2Вчера 12:00\n", "\nСообщений: 5\n"],
    *["Цитировать", "Вы здесь » Чаща » Бой", "Сообщений 1 страница 2 из 3", "Свернутый текст"],
    *["Лис написал(а):", "Отредактировано Ива (01.05.24 15:14)", "Подпись автора"],
]
pastes = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
seeded = settings(derandomize=True, deadline=None, max_examples=300)


def characters(text):
    """Each character that was read, with what stands at its place in the paste."""
    for topic in read_topics(text):
        lines = [line for post in topic.posts for line in post.lines]
        for line in filter(None, [topic.title, *lines]):
            for index, char in enumerate(line.text):
                yield char, text[line.span(index, index + 1).start :]


@seeded
@given(pastes)
def test_every_character_points_at_itself(text):
    for char, there in characters(text):
        assert char.isspace() or there.startswith((char, "&lt;"))


@seeded
@given(pastes)
def test_every_character_points_at_its_json_escape(message):
    for char, there in characters(json.dumps({"response": [{"message": message}]})):
        assert char.isspace() or there.startswith((json.dumps(char)[1:-1], "&lt;"))


@seeded
@given(st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(data):
    try:
        text = decode(data)
    except InputError as refusal:
        text = refusal.say("ru")
    assert all(post.span.end <= len(text) for topic in read_topics(text) for post in topic.posts)


@pytest.mark.parametrize(
    "opening",
    ["[b]", "[quote]", "[table][tr][td]", "<div>", "<a x='>' ", "<h1>", "[", "9", "Цитировать"],
)
def test_deep_nesting_loses_nothing_before_it(opening):
    [topic] = read_topics("<b>Ива</b>\n" + opening * 5000)
    assert topic.posts[0].lines[0].text == "Ива"
