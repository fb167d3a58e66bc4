"""One roll, in the many ways of writing it, against the one that is due."""

import pytest

from fightcheck import check, parse_profile

NEXT_ROUND = "Раунд 2\nИва: 2+3=5\nДуб: 1+3=4"


def duel(roll):
    return f"Ива (воитель) против Дуба (воитель)\nРаунд 1\nИва: {roll}\nДуб: 1+3=4"


@pytest.mark.parametrize(
    ("roll", "total"),
    [
        ("7+3=10", 10),
        ("выпало 7", 10),
        ("выпало 7, итого 10", 10),
        ("10", 10),
        ("17", 17),
        ("10+4+3=17", 17),
        ("10+3+4=17", 17),
        ("10+3+3=16", 16),
        ("10+10+3=23", 23),
        ("10+3=13, крит! переброс 4, итого 17", 17),
        ("10+3=13, крит! переброс 4", 17),
        ("10+3=13, крит! 13+4=17", 17),
        ("10+3=13, крит! 10+4+3=17", 17),
        ("10+3=13, крит! переброс 4+3=7, итого 17", 17),
        ("выпало 10, переброс 4, итого 17", 17),
        ("выпало 10, переброс 4, итого 10+4+3=17", 17),
        ("10+3=13\nИва: переброс 4, итого 17", 17),
    ],
)
def test_a_right_roll(judge, troubles, roll, total):
    fight = judge(duel(roll))
    assert (troubles(fight), fight.rounds[0].rolls[0].total) == ([], total)


@pytest.mark.parametrize(
    ("roll", "code", "written", "expected"),
    [
        ("7+3=11", "bad-sum", "11", "10"),
        ("7+2=10", "bad-sum", "10", "9"),
        ("7+4=11", "wrong-bonus", "+4", "+3"),
        ("выпало 7, итого 11", "wrong-bonus", "+4", "+3"),
        ("10+3=13", "crit-missed", "13", "14–23"),
        ("13", "crit-missed", "13", "14–23"),
        ("10+3+4+3=20", "crit-miscounted", "20", "17"),
        ("10+3=13, переброс 4, итого 20", "crit-miscounted", "20", "17"),
        ("выпало 10, переброс 4, итого 14", "crit-miscounted", "14", "17"),
        ("7+3=10, крит! переброс 4, итого 14", "crit-unearned", "14", "10"),
        ("12+3=15", "impossible-roll", "12", "1–10"),
        ("0+3=3", "impossible-roll", "0", "1–10"),
        ("3", "impossible-roll", "3", "4–23"),
        ("24", "impossible-roll", "24", "4–23"),
        ("1d20: 7+3=10", "wrong-die", "1d20", "1d10"),
        ("2d10: выпало 7, итого 10", "wrong-die", "2d10", "1d10"),
    ],
)
def test_a_wrong_roll(judge, roll, code, written, expected):
    fight = judge(f"{duel(roll)}\n{NEXT_ROUND}", rulings={"crit_chain": "once"})
    assert [(f.code, f.written, f.expected, f.line) for f in fight.findings] == [
        (code, written, expected, 3)
    ]


def test_a_total_that_implies_an_unshown_reroll_is_a_doubt(judge, troubles):
    assert troubles(judge(duel("10+3=17"))) == ["missing-roll 1 Ива?"]


def test_a_finding_marks_the_number_and_shows_the_sum(judge):
    text = duel("10+3=13, переброс 2, итого 18")
    [finding] = judge(text).findings
    assert text[finding.places[0].start : finding.places[0].end] == "18"
    assert finding.working == "10 + переброс 2 + Сила 3 = 15"
    assert (finding.rule, finding.cause[:23]) == ("crit", "бонус прибавлен дважды:")


@pytest.mark.parametrize("written", ["2-3=0", "2-3=-1", "0"])
def test_a_bounded_total_may_be_written_either_way(judge, troubles, written):
    text = f"Ален против Брока\nРаунд 1: Ален 3, Брок 15\nРаунд 2: Ален {written}, Брок 2"
    fight = judge(text, system="joust")
    assert (troubles(fight), fight.rounds[1].rolls[0].total) == ([], 0)


@pytest.mark.parametrize(
    ("code", "found"),
    [("13552-110", []), ("13552-1:10", []), ("13552-1:10::", ["wrong-bonus"])],
    ids=["glued", "two fields", "four fields"],
)
def test_only_a_code_with_room_for_a_bonus_can_lack_it(code, found):
    profile = parse_profile("format: 1\ndice_codes: plain")
    [fight] = check(duel(f"[dice={code}]"), profile=profile).fights
    assert ([f.code for f in fight.findings], fight.rounds[0].rolls[0].total) == (found, 10)
