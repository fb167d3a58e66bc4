import json

import pytest

from fightcheck import check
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
        "Бой у старой реки: туман x ива",
        "Ну что, начинаем наш бой, туман против ивы",
        "ну что, начинаем наш бой, туман и ива",
        "А вот и бросок, его делает туман: 7+3=10",
        "На поляну первым вышел Туман, старый воитель",
    ],
)
def test_a_result_is_read_beside_a_word_that_may_be_a_name(line):
    assert kept(STORY, line) == STORY


def test_a_result_beside_a_word_that_no_short_line_has_is_story():
    assert kept(STORY, "Над поляной с самого утра висел густой дым") == ""


def test_a_false_win_in_story_is_doubted_when_only_the_line_up_names_him():
    story = "Вечер опускался на поляну медленно, и вороны устали спорить над старым дубом. "
    messages = [
        "Бой у старой реки: туман x ива",
        *(f"Раунд {number}: 2+3=5 / 8+3=11" for number in (1, 2, 3)),
        f"{story}Туман одержал победу под старым дубом у самой реки. {story}",
    ]
    posts = [{"id": n, "username": "Ведущий", "message": m} for n, m in enumerate(messages, 1)]
    report = check(json.dumps({"response": posts}))
    assert report.status == "unsure"
    assert "wrong-winner" in [finding.code for finding in report.fights[0].findings]


def test_an_entry_of_several_words_is_found_only_whole():
    whole = "Туман потерял сознание под старым дубом у реки."
    assert kept(whole, "Туман") == whole
    assert kept("Туман напряг сознание под старым дубом у реки.", "Туман") == ""
