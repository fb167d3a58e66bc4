"""An invented report made by hand, so that the renderers are tested apart from the referee."""

from dataclasses import replace

import pytest

from fightcheck.verdict import (
    STATUSES,
    Citation,
    Fight,
    Fighter,
    Finding,
    Place,
    Report,
    Roll,
    Round,
    Term,
    verdict_of,
)


def _roll(name, face, bonus, written):
    terms = (Term("die", "кубик", face), Term("bonus", "Сила", bonus, "strength"))
    state = "right" if face + bonus == written else "wrong"
    return Roll(name, "strike", "бросок", state, terms, face + bonus, written, 3)


def _bad_sum(name):
    line = f"{name}: 8+3=12"
    column = len(line) - 2
    return Finding(
        code="bad-sum",
        severity="error",
        message=f"{name}: сумма не сходится.",
        fighter=name,
        round=1,
        rounds=(1,),
        line=3,
        places=(Place(3, 40 + column, 42 + column, line, column),),
        written="12",
        expected="11",
        working="8 + Сила 3 = 11",
        cause="Похоже на описку.",
        effect="Исход раунда тот же.",
        rule="roll",
        citation=Citation("К кубику прибавляется Сила.", "Бой"),
    )


def _report(name="Тень", findings=None, lang="ru", **changes):
    findings = (_bad_sum(name),) if findings is None else tuple(findings)
    verdict = verdict_of(findings)
    counters = {name: {"points": 1}, "Коготь": {"points": 0}}
    rolls = (_roll(name, 8, 3, 12), _roll("Коготь", 2, 4, 6))
    fight = Fight(
        source="бой.txt",
        system="clans",
        system_title="Племена",
        line=1,
        status=STATUSES[verdict],
        verdict=verdict,
        finished=False,
        winners=(),
        result="Бой не окончен, счёт 1:0. Ждём броска: Коготь.",
        to_roll=("Коготь",),
        sheet_updates=(f"{name}: внесите ранения.",),
        fighters=tuple(Fighter(n, side, counters[n], {}) for side, n in enumerate(counters)),
        counter_labels={"points": "очки"},
        terms={},
        rulings={},
        rules={},
        rounds=(Round(1, "played", rolls, (), f"раунд берёт {name}", counters, "счёт 1:0"),),
        findings=findings,
        rolls_checked=2,
    )
    return Report(fight.status, verdict, lang, (replace(fight, **changes),))


@pytest.fixture
def make_report():
    return _report


@pytest.fixture
def bad_sum():
    return _bad_sum("Тень")


@pytest.fixture
def no_fight():
    return Report("unsure", "unsure", "ru", ())
