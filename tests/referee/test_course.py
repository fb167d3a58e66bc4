"""Whole fights: dealing rolls into rounds, consequences, missing dice, unknown sheets."""

import pytest

from fightcheck import InputError, check
from fightcheck.rules import parse_spec

CATS = "Ива (воитель) против Дуба (воитель)\n"
KNIGHTS = "Ален (человек, сила 4, экипировка 4) против Брока (человек, сила 3, экипировка 3)\n"


def rounds(*pairs, start=1):
    return "".join(f"Раунд {n}: Ива {a}, Дуб {b}\n" for n, (a, b) in enumerate(pairs, start))


def posts(*rolls):
    """Rolls with no round marks: «И7» is a 7 of Ива's."""
    names = {"И": "Ива", "Д": "Дуб"}
    return "".join(f"{names[r[0]]}: {r[1:]}+3={int(r[1:]) + 3}\n" for r in rolls)


def counters(fight, name):
    return [fighter.counters[name] for fighter in fight.fighters]


WIN, LOSS = ("9+3=12", "2+3=5"), ("2+3=5", "9+3=12")


@pytest.mark.parametrize(
    ("rolls", "found", "points"),
    [
        ("И7 Д2 Д8 И3 И9 Д1", [], [2, 1]),
        ("И7 И8 И9 Д1 Д2 Д3", [], [3, 0]),
        ("И10 И2 Д9 И3 Д4", [], [1, 1]),
        ("И10 Д9 И2 И3 Д4", [], [1, 1]),
        ("И10 Д9 И2", [], [1, 0]),
        ("И10 Д9 И2 Д4 И5 Д1", ["crit-missed 1 Ива"], [2, 1]),
        ("И1 И9 Д5 И7 Д2", ["extra-roll 1 Ива"], [1, 1]),
        ("И7 Д2 И8", [], [1, 0]),
    ],
)
def test_unmarked_rolls_are_dealt_into_rounds(judge, troubles, rolls, found, points):
    fight = judge(CATS + posts(*rolls.split()))
    assert (troubles(fight), counters(fight, "points")) == (found, points)


def test_an_unfinished_fight_says_whose_roll_it_is(judge):
    assert judge(CATS + posts("И7", "Д2", "И8")).to_roll == ("Дуб",)
    assert judge(CATS + posts("И7", "Д2")).to_roll == ("Ива", "Дуб")
    assert judge(CATS + rounds(WIN, WIN, WIN)).to_roll == ()


@pytest.mark.parametrize(
    ("text", "found", "winners"),
    [
        pytest.param(
            rounds(WIN, WIN, ("4+5=9", "5+3=8")) + "Ива выигрывает раунд. Счёт 3:0. Ива победила.",
            ["wrong-bonus 3 Ива!"],
            (),
            id="a wrong bonus, and all that follows from it",
        ),
        pytest.param(
            rounds(("9+4=13", "2+3=5"), WIN, ("4+3=9", "5+3=8")),
            ["wrong-bonus 1 Ива", "bad-sum 3 Ива!"],
            (),
            id="only the slip that mattered changes the result",
        ),
        pytest.param(
            rounds(("9+4=13", "2+3=5"), ("8+4=12", "2+3=5"), WIN),
            ["wrong-bonus 1,2 Ива"],
            ("Ива",),
            id="the same slip twice",
        ),
        pytest.param(
            rounds(WIN, WIN, ("4+5=9", "5+3=8"), LOSS) + "Ива победила.",
            ["wrong-bonus 3 Ива!"],
            (),
            id="the stated winner had won by the written totals a round earlier",
        ),
        pytest.param(
            rounds(WIN) + "Счёт 2:0\n" + rounds(WIN, start=2) + "Счёт 3:0. Ива победила.",
            ["wrong-score 1!"],
            (),
            id="a wrong score carried on",
        ),
        pytest.param(
            rounds(WIN, WIN, ("9+3=12", "8+3=13"), LOSS, LOSS),
            ["bad-sum 3 Дуб!"],
            ("Ива",),
            id="play past the true end follows from the slip",
        ),
        pytest.param(
            rounds(WIN, WIN, WIN, LOSS, LOSS, LOSS, LOSS) + "Дуб победил.",
            ["after-end 4,5,6,7!"],
            ("Ива",),
            id="a winner after the end",
        ),
        pytest.param(
            rounds(WIN, WIN) + "Раунд 3\nИва 1+3=4\nИва 9+3=12\nДуб 5+3=8\nИва победила.",
            ["extra-roll 3 Ива!"],
            (),
            id="the players counted the repeat",
        ),
        pytest.param(
            rounds(WIN) + "Раунд 2: Ива 5+3=8\n" + rounds(WIN, WIN, start=3),
            ["missing-roll 2 Дуб?"],
            ("Ива",),
            id="she wins whatever the missing die held",
        ),
        pytest.param(
            rounds(LOSS, LOSS) + "Раунд 3: Ива 5+3=8\n" + rounds(WIN, WIN, WIN, start=4),
            ["missing-roll 3 Дуб?"],
            (),
            id="the missing die may have ended it",
        ),
        pytest.param(
            rounds(WIN) + rounds(WIN, start=3) + "Ива победила.",
            ["missing-roll 2 Ива?", "missing-roll 2 Дуб?"],
            (),
            id="a whole round is missing",
        ),
        pytest.param(
            rounds(WIN) + "Раунд 2 (счёт 1:0)\nИва 2+3=5\nДуб 9+3=12\nСчёт 1:1",
            [],
            (),
            id="a score under a mark is the one so far",
        ),
        pytest.param(
            "Раунд 1\nИва 5+3=8\nДуб 5+3=8\nНичья\nИва 7+3=10\nДуб 1+3=4\n"
            + rounds(WIN, WIN, start=2),
            [],
            ("Ива",),
            id="a tie rolled again under one mark",
        ),
    ],
)
def test_one_cause_gives_one_finding(judge, troubles, text, found, winners):
    fight = judge(CATS + text)
    assert (troubles(fight), fight.winners) == (found, winners)


def test_a_missing_die_is_explained_face_by_face(judge):
    fight = judge("Ива (+1) против Дуба (+3)\n" + rounds(("10+1=11", "9+3=12")))
    assert fight.findings[0].effect.endswith("1 — ничья; 2–10 — раунд берёт Ива.")
    assert (fight.rounds[0].state, counters(fight, "points")) == ("open", [0, 0])


def test_hundreds_of_missing_dice_end_in_a_doubt(judge):
    text = KNIGHTS + "".join(f"Раунд {n}\nАлен: атака 12+3=15\n" for n in range(1, 300))
    fight = judge(text)
    assert (fight.status, fight.finished) == ("unsure", False)


def test_a_fight_past_the_limit_of_rounds_is_refused():
    with pytest.raises(InputError, match="1000"):
        check(CATS + posts(*["И5", "Д5"] * 1002))


def test_an_error_after_an_unread_line_is_only_a_doubt(judge, troubles):
    fight = judge(CATS + rounds(WIN, WIN) + "Ива 9+3=12 7 5\nИва победила.")
    assert fight.status == "unsure"
    assert "unread" in [finding.code for finding in fight.findings]


def exchange(number, attack, defence, his_attack, his_defence):
    return (
        f"Раунд {number}\nАлен: атака {attack}, защита {defence}\n"
        f"Брок: атака {his_attack}, защита {his_defence}\n"
    )


MEDIUM = exchange(1, "13+3=16", "9+3=12", "5+1=6", "3+1=4")


def test_a_forgotten_penalty_does_not_become_the_base(judge, troubles):
    forgetful = "".join(exchange(n, "2+3=5", "9+3=12", "5+1=6", "3+1=4") for n in (2, 3, 4))
    fight = judge(MEDIUM + forgetful)
    assert troubles(fight) == ["wrong-bonus 2,3,4 Брок"]
    assert fight.findings[0].cause == "не учтено: ранения"


def test_the_base_is_the_bonus_that_most_rounds_use(judge, troubles):
    fight = judge("Ива против Дуба\n" + rounds(("9+4=13", "2+3=5"), WIN, WIN))
    assert troubles(fight) == ["wrong-bonus 1 Ива"]
    assert fight.fighters[0].inferred_bonuses == {"strike": 3}


def test_a_header_is_the_base_without_a_sheet_and_a_claim_with_one(judge, troubles):
    text = "Ива (+4) против Дуба (+3)\n" + rounds(WIN, WIN)
    assert troubles(judge(text)) == ["wrong-bonus 1,2 Ива"]
    assert troubles(judge(text, {"Ива": {"rank": "warrior"}})) == ["wrong-bonus Ива"]


def test_totals_too_far_apart_for_any_bonus(judge, troubles):
    fight = judge(
        "Ива против Дуба\n" + rounds((9, 5), (45, 6), (8, 7)), rulings={"crit_chain": "once"}
    )
    assert troubles(fight) == ["impossible-roll 2 Ива"]


def test_faces_without_any_bonus_cannot_be_judged(judge):
    fight = judge("Ива против Дуба\n" + rounds(("выпало 5", "выпало 6")) + "Ива выигрывает раунд.")
    assert fight.status == "unsure"


@pytest.mark.parametrize(("bonus", "found"), [(2, []), (3, []), (4, ["wrong-bonus 1 Ива"])])
def test_twelve_moons_fit_two_ranks(judge, troubles, bonus, found):
    text = "Ива против Дуба\n" + rounds((f"9+{bonus}={9 + bonus}", "2+3=5"))
    assert troubles(judge(text, {"Ива": {"moons": 12}})) == found


def test_the_armour_class_is_inferred_when_armour_is_used(judge, troubles):
    text = MEDIUM + "Брок: использую доспех\n" + exchange(2, "2+3=5", "9+3=12", "5+1=6", "9-2=7")
    fight = judge(text)
    assert (troubles(fight), counters(fight, "light")) == ([], [0, 1])
    assert fight.sheet_updates == ("Брок: понизьте класс Экипировки с 3 до 2.",)


@pytest.mark.parametrize(
    "second_round",
    [
        "Ален: атака 2+3=5, защита 9+3=12\nБрок: атака 5+1=6, защита 9-2=7, использую доспех",
        "Брок: использую доспех, атака 5+1=6, защита 9-2=7\nАлен: атака 2+3=5, защита 9+3=12",
        "Ален: атака 2+3=5, защита 9+3=12\nБрок: использую доспех\nБрок: атака 5+1=6, защита 9-2=7",
    ],
)
@pytest.mark.parametrize("marked", [True, False])
def test_an_answer_may_come_with_the_next_rolls(judge, troubles, second_round, marked):
    first = exchange(1, "17+3=20", "9+3=12", "5+1=6", "3+1=4")
    text = first + "Раунд 2\n" + second_round.replace("5+1=6", "5-4=1").replace("9-2=7", "9-7=2")
    if not marked:
        text = text.replace("Раунд 1\n", "").replace("Раунд 2\n", "")
    fight = judge(KNIGHTS + text)
    assert (troubles(fight), counters(fight, "medium")) == ([], [0, 1])


def test_a_wound_may_be_told_before_or_after_the_armour(judge, troubles):
    told = "Брок получает среднее ранение.\nБрок: использую доспех\nБрок получает лёгкое ранение."
    assert troubles(judge(KNIGHTS + MEDIUM + told)) == []


def test_a_penalty_for_a_misjudged_wound_is_no_second_error(judge, troubles):
    light = exchange(1, "9+3=12", "9+3=12", "5+1=6", "3+1=4") + "Брок получает среднее ранение.\n"
    fight = judge(KNIGHTS + light + exchange(2, "2+3=5", "9+3=12", "9-4=5", "9-4=5"))
    assert troubles(fight) == ["wrong-outcome 1 Брок"]


@pytest.mark.parametrize("before", ["", "Раунд 2\n", "Раунд 2\nАлен: атака 2+3=5, защита 9+3=12\n"])
def test_surrender_needs_no_roll(judge, troubles, before):
    fight = judge(KNIGHTS + MEDIUM + before + "Брок: сдаюсь\nАлен побеждает.")
    assert (troubles(fight), fight.winners) == ([], ("Ален",))


def test_a_latecomer_counts_from_his_first_round(judge, troubles):
    text = """
        Ива (воитель) против Лиса
        Ива: 9+3=12
        Лис: 2+6=8
        Дуб (воитель) вступает в бой на стороне Ивы
        Ива: 2+4=6
        Дуб: 9+4=13
        Лис: 2+6=8
        Дуб выходит из боя
        Ива: 9+3=12
        Лис: 2+6=8
    """
    fight = judge(text)
    assert (troubles(fight), fight.winners) == ([], ("Ива",))


def test_turns_and_ties_are_dealt_from_unnamed_rolls(judge, troubles):
    faces = [
        ("Ann", 7),
        ("Bo", 7),
        ("Ann", 3),
        ("Bo", 9),
        ("Bo", 5),
        ("Ann", 5),
        ("Bo", 20),
        ("Ann", 2),
    ]
    text = "Ann vs Bo\n" + "".join(f"{name} rolls: {face}\n" for name, face in faces)
    fight = judge(text + "Ann HP: 2 Bo HP: 4", system="brawl")
    assert (troubles(fight), counters(fight, "hp")) == ([], [2, 4])


def test_a_missing_first_turn_is_told_by_who_attacks(judge, troubles):
    text = "Ада против Бруно\nАда: инициатива 2\nРаунд 1\nБруно: атака 4\nАда: защита 19\n"
    fight = judge(text + "Раунд 2\nАда: атака 18\nБруно: защита 7", system="brawl")
    assert (troubles(fight), counters(fight, "hp")) == (["missing-roll 0 Бруно?"], [4, 3])


ALONE_IN_TURN = parse_spec("""
format: 1
id: turns
counters:
  hp: {start: 3, words: [хп], loss_words: [урон]}
rolls: {blow: {die: 6, words: [удар]}}
round: [{when: (round - position) % count(everyone) == 0, roll: blow, add: {foe.hp: -blow}}]
ends: [{when: hp <= 0, result: loses}]
""")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Ада против Бруно\nАда: удар 1\nБруно: удар 2\nАда: хп 1", []),
        ("Ада против Бруно\nБруно: удар 2\nАда: удар 1", ["extra-roll 1 Бруно"]),
        ("Ада против Бруно\nАда: удар 6\nБруно: хп 0", []),
        ("Ада против Бруно и Веры\nАда: удар 1", ["not-covered 1 Ада?"]),
    ],
    ids=["in turn", "out of turn", "zero for less", "no target"],
)
def test_a_system_played_in_turns(judge, troubles, text, found):
    assert troubles(judge(text, system=ALONE_IN_TURN)) == found


TROLL = {"Урт": {"race": "troll", "home": False, "strength_class": 3, "armour_class": 2}}


@pytest.mark.parametrize("troll_leads", [True, False])
@pytest.mark.parametrize("rolls_when_stone", [True, False])
def test_void_rolls_may_be_posted_or_not(judge, troubles, troll_leads, rolls_when_stone):
    troll, man = "Урт: атака 2+4=6, защита 15-4=11\n", "Ален: атака 2+3=5, защита 9+3=12\n"
    turns = [(troll, man)] * 2 + [("Урт: окаменелость 9 и 2\n" + troll, man)]
    turns += [(troll if rolls_when_stone else "", man.replace("2+3=5", "8+3=11"))]
    turns += [(troll.replace("2+4=6", "12+4=16"), man)]
    fight = judge("".join("".join(t if troll_leads else t[::-1]) for t in turns), TROLL)
    wounds = {f.name: (f.counters["light"], f.counters["medium"]) for f in fight.fighters}
    assert (troubles(fight), wounds) == ([], {"Урт": (1, 0), "Ален": (0, 1)})
    assert [each.state for each in fight.rounds] == ["played"] * 5


def test_a_second_try_is_not_a_reroll(judge, troubles):
    text = CATS + "Раунд 1\nИва кидает: 4+3=7\nИва кидает ещё раз: 5+3=8\nДуб кидает: 9+3=12"
    assert troubles(judge(text)) == ["extra-roll 1 Ива"]


def test_the_base_holds_in_the_true_version_too(judge):
    misnamed = MEDIUM + "Брок получает лёгкое ранение.\n"
    fight = judge(misnamed + exchange(2, "2+3=5", "9+3=12", "9+1=10", "9+1=10"))
    assert [roll.total for roll in fight.rounds[1].rolls] == [5, 12, 5, 5]
