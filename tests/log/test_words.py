"""Spelling, the spec's word patterns, and the grammar that the words feed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightcheck.log.words.lexer import lex
from fightcheck.log.words.parts import parse
from fightcheck.log.words.scanner import Token, scan
from fightcheck.log.words.spelling import cases, fold, guess_nominative, mend
from fightcheck.log.words.vocabulary import Meaning, Vocabulary

TOKEN_TYPES = """NUMBER ORDINAL SIGNED PAIR STEP DIE CODE COMMA NAME KIND TRAIT OPTION COUNTER TERM
    ACTION AGAIN ROUND VERSUS FACE TAKE EQUALS CUBES SIDES UNIT FOR WITH NOT WIN FIGHT WORD"""


def actions(text, **entries):
    words = [(entry, Meaning("action", name)) for name, entry in entries.items()]
    vocabulary = Vocabulary(words, declined=True)
    tokens = [token for sentence in scan(text) for token in lex(sentence, vocabulary, ())]
    return [name for token in tokens for name in token.ids("action")]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("Коготь", "Когтем"),
        ("Тень", "Тенью"),
        ("Уголёк", "Угольку"),
        ("Лев", "Льва"),
        ("Боец", "бойца"),
        ("Хромой", "Хромого"),
        ("Синяя", "Синюю"),
        ("Пламя", "Пламени"),
        ("Ёжик", "EЖИКА"),
    ],
)
def test_a_name_is_known_in_its_cases(name, form):
    assert fold(form) in cases(fold(name))


@pytest.mark.parametrize(
    ("name", "other"), [("Лис", "Листопад"), ("Ива", "Иван"), ("Жан", "Жанна")]
)
def test_a_longer_name_is_no_case_of_a_shorter(name, other):
    assert fold(other) not in cases(fold(name))


@pytest.mark.parametrize(
    ("genitive", "name"), [("Бурана", "Буран"), ("Лапки", "Лапка"), ("Поля", "Поль")]
)
def test_a_nominative_is_guessed_from_a_genitive(genitive, name):
    assert guess_nominative(genitive) == name


@pytest.mark.parametrize(
    ("written", "shown"), [("Cерый", "Серый"), ("ТЕНЬ", "Тень"), ("ada", "Ada")]
)
def test_a_name_is_shown_mended(written, shown):
    assert mend(written) == shown


@pytest.mark.parametrize(
    ("text", "entry", "found"),
    [
        ("щитами", "щит", True),
        ("щитоносец", "щит", False),
        ("щитоносец", "щит*", True),
        ("ЧЁРНЫМ ЩИТОМ", "черный щит", True),
        ("черн. щит", "черн* щит", True),
        ("щит чёрный", "черный щит", False),
        ("щит он поднимает", "подним* + щит", True),
        ("поднимает меч, щит брошен", "подним* + щит", False),
    ],
)
def test_word_patterns(text, entry, found):
    assert actions(text, it=entry) == ["it"] * found


def test_the_longest_entry_wins_and_equals_share_a_word():
    assert actions("большой щит", short="щит", long="большой щит") == ["long"]
    assert actions("чинит щит", short="чинит", long="чинит + щит") == ["long"]
    assert actions("щит", first="щит", second="щит") == ["first", "second"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(TOKEN_TYPES.split()), max_size=8))
def test_the_grammar_puts_every_token_into_exactly_one_part(types):
    tokens = [Token(kind, "", "", at, at + 1) for at, kind in enumerate(types)]
    assert [token for part in parse(tokens) for token in part.tokens] == tokens


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("поднимаю щит", ["guard"]),
        ("вскидываю баклер", ["guard"]),
        ("щит и баклер", []),
        ("поднимаю и вскидываю", []),
    ],
)
def test_an_entry_takes_one_choice_from_each_side(text, found):
    assert actions(text, guard="подним* / вскид* + щит / баклер") == found
