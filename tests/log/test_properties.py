"""What must never change a reading, and what must never break the reader."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightcheck.errors import InputError
from fightcheck.log.record import NOBODY

from .notation import describe, read
from .test_cases import load

quick = settings(derandomize=True, max_examples=60, deadline=None)

CLANS = """Тень (воительница) против Ёжика (ст. оруж)
Раунд 1
Тень бросает 1d10 и получает 10, добавляет +3 Сила, итого 13. Крит! Ещё раз 4, всего 17.
Ёжик: 5+2=7
Тень выигрывает раунд.
Раунд 2
У Тени выпало 2, с силой 5
Ёжик — 9 (7+2)
Раунд за Ёжиком, счёт 1:1"""
KNIGHTS = """Жан (человек, сила 4, экипировка 4) против Поля (гном, дома, сила 3, экипировка 3)
Раунд 1
Жан: атака 14+3=17, защита 8+3=11
Поль: атака 2+4=6, защита 3+4=7
Поль получает среднее ранение.
Поль: использую доспех
Раунд 2
Жан: атака 4+3=7, защита 9+3=12"""
THREADS = st.sampled_from([CLANS, KNIGHTS])
ASIDES = [
    "ахаха, ну и кубы сегодня))",
    "буду через 15 минут",
    "[21:40] всем привет",
    "Ветер гнал по небу тучи, и 3 вороны кружили над старым дубом.",
    "До реки оставалось 200 шагов, но никто не думал отступать.",
    "Если выпадет 10, будет весело",
    "12.07.2024",
]
WORDS = sorted(
    {word for case in load("threads") for word in re.findall(r"\w+|[^\w ]", case["text"])}
)


def reading(text):
    return [line.casefold() for line in describe(read(text))]


@quick
@given(THREADS, st.data())
def test_chat_and_story_between_lines_change_nothing(text, data):
    lines = text.splitlines()
    for aside in data.draw(st.lists(st.sampled_from(ASIDES), min_size=1, max_size=5)):
        lines.insert(data.draw(st.integers(0, len(lines))), aside)
    assert reading("\n".join(lines)) == reading(text)


@quick
@given(THREADS, st.randoms(use_true_random=False))
def test_markup_changes_nothing(text, random):
    def mark(word):
        return random.choice(["{}", "[b]{}[/b]", "[color=red]{}[/color]"]).format(word[0])

    assert reading(re.sub(r"\w+", mark, text)) == reading(text)


@pytest.mark.parametrize("text", [CLANS, KNIGHTS])
@pytest.mark.parametrize(
    "respell",
    [
        str.lower,
        str.upper,
        str.title,
        lambda text: text.replace("о", "o").replace("р", "p"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " "),
    ],
    ids=["lower", "upper", "title", "look-alikes", "nbsp", "cr", "no line ends"],
)
def test_spelling_and_line_ends_change_nothing(text, respell):
    assert reading(respell(text)) == reading(text)


@settings(quick, max_examples=200)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=30))
def test_any_words_give_records_that_name_only_their_own_fighters(words):
    with suppress(InputError):
        for fight in read("Тень против Когтя\n" + " ".join(words)).records:
            names = {None, NOBODY, *(entrant.name for entrant in fight.entrants)}
            assert {getattr(entry, "fighter", None) for entry in fight.entries} <= names


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("слово " * 170_000, []),
        ("Тень " + "(" * 50_000 + "7+3=10" + ")" * 50_000, ["Тень [7]+3=10"]),
        ("Тень " + "9" * 9000 + "+3=10", ["! unread"]),
    ],
    ids=["a megabyte", "brackets", "digits"],
)
def test_a_monstrous_line_is_read_or_reported(line, expected):
    assert describe(read(f"Тень против Когтя\n{line}"))[1:] == expected
