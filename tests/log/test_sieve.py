import pytest

from fightcheck.log.words.story import Sieve
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.rules.loading import builtin

STORY = "Туман увернулся от лапы и скрылся за старым дубом."


def kept(text, *lines):
    return Sieve(of_systems(builtin("knights")), lines).without_story(text, keeps_subjects=False)


@pytest.mark.parametrize(
    "line",
    [
        "туман",
        "туман против ивы",
        "Ну что, начинаем наш бой, туман против ивы",
        "ну что, начинаем наш бой, туман и ива",
        "А вот и бросок, его делает туман: 7+3=10",
        "На поляну первым вышел Туман, старый воитель",
    ],
)
def test_a_result_is_read_beside_a_word_that_may_be_a_name(line):
    assert kept(STORY, line) == STORY


def test_a_plain_word_of_prose_is_not_taken_for_a_name():
    assert kept(STORY, "Над поляной с самого утра лежал густой туман") == ""


def test_an_entry_of_several_words_is_found_only_whole():
    whole = "Туман потерял сознание под старым дубом у реки."
    assert kept(whole, "Туман") == whole
    assert kept("Туман напряг сознание под старым дубом у реки.", "Туман") == ""
