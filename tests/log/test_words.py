"""Spelling, and the spec's word patterns."""

import pytest

from fightcheck.log.words.lexer import lex
from fightcheck.log.words.scanner import scan
from fightcheck.log.words.spelling import cases, fold, guess_nominative, mend
from fightcheck.log.words.vocabulary import Meaning, Vocabulary
from fightcheck.rules import builtin


def actions(text, **entries):
    words = [(entry, Meaning("action", name, "ACTION")) for name, entry in entries.items()]
    vocabulary = Vocabulary(words, builtin("clans"))
    tokens = [token for sentence in scan(text) for token in lex(sentence, vocabulary, ())]
    return list(dict.fromkeys(name for token in tokens for name in token.ids("action")))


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
