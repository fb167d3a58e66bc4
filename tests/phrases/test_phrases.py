"""One thing said in many ways: each line of a file here is put into a small fight and checked.

The lines are invented and model-labelled. A claim has to pass where it is true and be an error
where it is false; story has to change nothing. A line after «? » gives a doubt instead, and
one after «! » is read wrongly. The marks have to stay true.
In a header, « // » stands for a line break.
"""

from pathlib import Path

import pytest

from fightcheck import check

CATS = "Тень (воитель) против Когтя (старший оруженосец)\n"
KNIGHTS = "Жан (человек, сила 4, экипировка 3) против Поля (человек, сила 3, экипировка 4)\n"
FACES = {"W": (7, 4), "L": (2, 8), "T": (5, 6)}
MISS, LIGHT, MEDIUM, HEAVY = 3, 9, 13, 18
UNHURT = {"light": 0, "medium": 0, "heavy": 0}


def cats(results, first=1):
    """Rounds that Тень wins, loses or ties."""
    return "".join(
        f"Раунд {number}\nТень {own}+3={own + 3}\nКоготь {foes}+2={foes + 2}\n"
        for number, (own, foes) in enumerate(map(FACES.get, results), first)
    )


def knights(*attacks, first=1):
    """Rounds in which only Жан may hit."""
    return "".join(
        f"Раунд {number}\nЖан: атака {face}+3={face + 3}, защита 9+1=10\n"
        "Поль: атака 3+1=4, защита 2+3=5\n"
        for number, face in enumerate(attacks, first)
    )


def scored(reports, statuses, is_right=True):
    """A report with no verdict only asks. One with another verdict is wrong."""
    found = [report.status for report in reports]
    if found == statuses:
        return "right" if is_right else "wrong"
    is_careful = all(one in (due, "unsure") for one, due in zip(found, statuses, strict=True))
    return "asks" if is_careful else "wrong"


def claim(true, false, after=""):
    return lambda line: scored(
        [check(f"{before}{line}\n{after}") for before in (true, false)], ["ok", "errors"]
    )


def story(befores, after):
    texts = [(before, after) for before in befores] + [(befores[-1], "")]
    return lambda line: scored([check(f"{a}{line}\n{b}") for a, b in texts], ["ok"] * len(texts))


def comes_to(before, after="", **facts):
    def holds(line):
        report = check(f"{before}{line}\n{after}")
        if len(report.fights) != 1:
            return scored([report], ["ok"], is_right=False)
        [fight] = report.fights
        found = {
            "fighters": len(fight.fighters),
            "finished": fight.finished,
            "winners": fight.winners,
            "first": dict(fight.fighters[0].counters),
            "second": dict(fight.fighters[1].counters),
        }
        return scored([report], ["ok"], facts.items() <= found.items())

    return holds


def header(right, wrong, names):
    """Both sheets are read if a wrong bonus of each fighter is noticed."""

    def holds(line):
        lines = line.replace(" // ", "\n")
        report, faulty = check(f"{lines}\n{right}"), check(f"{lines}\n{wrong}")
        fighters = {fighter.name for fight in report.fights for fighter in fight.fighters}
        findings = [finding for fight in faulty.fights for finding in fight.findings]
        blamed = {finding.fighter for finding in findings if finding.code == "wrong-bonus"}
        return scored([report, faulty], ["ok", "errors"], fighters == blamed == names)

    return holds


MARKS = {"right": "", "asks": "? ", "wrong": "! "}
TRIALS = {
    "round_won": claim(CATS + cats("W"), CATS + cats("L"), cats("W", 2)),
    "round_tie": claim(CATS + cats("T"), CATS + cats("L"), cats("W", 2)),
    "score_2_1": claim(CATS + cats("WLW"), CATS + cats("WTW")),
    "fight_won": claim(CATS + cats("WLWW"), CATS + cats("WLLL")),
    "joins": comes_to(
        CATS + cats("W"), "Раунд 2\nТень 5+4=9\nИва 6+4=10\nКоготь 3+2=5", fighters=3
    ),
    "leaves": comes_to(
        CATS.replace("против", "и Ива (воитель) против")
        + "Раунд 1\nТень 5+4=9\nИва 6+4=10\nКоготь 3+2=5\n",
        cats("W", 2),
        first={"points": 2},
    ),
    "clans_roll": comes_to(CATS + "Раунд 1\n", "Коготь 4+2=6", first={"points": 1}),
    "clans_crit": comes_to(CATS + "Раунд 1\n", "Коготь 10+4+2=16", first={"points": 1}),
    "clans_header": header(cats("W"), "Раунд 1\nТень 7+5=12\nКоготь 4+4=8", {"Тень", "Коготь"}),
    "clans_story": story([CATS + cats(result) for result in "WLT"], cats("W", 2)),
    "wound_medium": claim(KNIGHTS + knights(MEDIUM), KNIGHTS + knights(LIGHT)),
    "no_wound": claim(KNIGHTS + knights(MISS), KNIGHTS + knights(LIGHT)),
    "out": claim(KNIGHTS + knights(HEAVY), KNIGHTS + knights(LIGHT)),
    "armour": comes_to(KNIGHTS + knights(MEDIUM), second=UNHURT),
    "armour_not": comes_to(KNIGHTS + knights(MEDIUM), second=UNHURT | {"medium": 1}),
    "heal": comes_to(KNIGHTS + knights(LIGHT, LIGHT), second=UNHURT),
    "surrender": comes_to(KNIGHTS + knights(MISS), winners=("Жан",)),
    "flee": comes_to(
        KNIGHTS + knights(MISS) + "Раунд 2\n", "Поль: 14+1=15\nЖан: погоня 5+3=8", finished=True
    ),
    "knights_roll": comes_to(
        KNIGHTS + "Раунд 1\n", "Поль: атака 3+1=4, защита 2+3=5", second=UNHURT | {"medium": 1}
    ),
    "knights_header": header(
        knights(MISS),
        "Раунд 1\nЖан: атака 3+5=8, защита 3+1=4\nПоль: атака 3+1=4, защита 3+5=8",
        {"Жан", "Поль"},
    ),
    "knights_story": story(
        [KNIGHTS + knights(MISS), KNIGHTS + knights(LIGHT)], knights(MISS, first=2)
    ),
}


@pytest.mark.corpus
@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda p: p.stem)
def test_every_wording_scores_as_it_is_marked(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    wordings = [line[2:] if line[:2] in MARKS.values() else line for line in lines]
    scored_lines = [MARKS[TRIALS[path.stem](wording)] + wording for wording in wordings]
    assert [new for old, new in zip(lines, scored_lines, strict=True) if old != new] == []


@pytest.mark.corpus
@pytest.mark.parametrize("stem", ["clans_roll", "clans_crit"])
def test_a_first_roll_is_not_lost_where_no_round_is_marked(stem):
    lines = Path(__file__).with_name(f"{stem}.txt").read_text(encoding="utf-8").splitlines()
    trial = comes_to(CATS, "Коготь 4+2=6", first={"points": 1})
    assert [
        line for line in lines if line[:2] not in MARKS.values() and trial(line) == "wrong"
    ] == []
