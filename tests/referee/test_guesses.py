"""What a verdict may rest on. Each record is read, then given its uncertain parts by hand."""

import textwrap

import pytest

from fightcheck import Profile, check, render
from fightcheck.log import read_log
from fightcheck.log.record import (
    Change,
    Declaration,
    Defeat,
    Guess,
    Hint,
    Remark,
    Victory,
    WrittenRoll,
)
from fightcheck.messages import Message
from fightcheck.referee import Writer, judge
from fightcheck.rules import builtin, parse_spec
from fightcheck.span import Span
from fightcheck.thread import read_paste
from fightcheck.verdict import Question, Report

CATS = "Тень (воитель) против Ветра (оруженосец)\n"
KNIGHTS = "Марк (человек, сила 4, экипировка 4) против Тибо (человек, сила 3, экипировка 3)\n"
MEDIUM = "Марк: атака 13+3=16, защита 10+3=13\nТибо: атака 5+1=6, защита 6+1=7\n"
HEAVY = MEDIUM.replace("13+3=16", "17+3=20")
HURT = "Марк: атака 2+3=5, защита 10+3=13\nТибо: атака 9-4=5, защита 9-4=5\n"
SPENT = "Марк: атака 2+3=5, защита 10+3=13\nТибо: атака 5+1=6, защита 9-2=7\n"
STORY = "Над рекой стоял туман.\n"
WOUNDS = ("light", "medium", "heavy")


class Thread:
    def __init__(self, text):
        self.text, self.topics = text, read_paste(text).topics
        [self.record] = read_log(self.topics, [builtin("clans"), builtin("knights")], Profile())[0]
        self.rolls = [entry for entry in self.record.entries if isinstance(entry, WrittenRoll)]

    def span(self, words=STORY[:-2]):
        return Span(start := self.text.index(words), start + len(words))

    def owned(self, *names):
        """The record with its rolls given to these fighters, or left out for None."""
        owners = zip(self.rolls, names, strict=True)
        return self.record._replace(entries=tuple(r._replace(fighter=n) for r, n in owners if n))

    def entrant(self, **changes):
        first, *others = self.record.entrants
        return self.judged(entrants=(first._replace(**changes), *others))

    def entry(self, entry):
        entries = sorted([*self.record.entries, entry], key=lambda each: each.span)
        return self.judged(entries=tuple(entries))

    def judged(self, record=None, **changes):
        record = (record or self.record)._replace(**changes)
        [fight] = judge([(record, {})], Writer(self.text, "ru", self.topics))
        return fight


def nickname(rolls, *rivals):
    doubt = Remark("unclear-name", Message("referee.tie"), rolls[0].span, alias=("luna", "Тень"))
    return (Guess(doubt, tuple(roll.span for roll in rolls), rivals),)


@pytest.mark.parametrize("is_backwards", [False, True])
def test_the_only_reading_that_the_numbers_leave_is_taken_with_a_note(is_backwards):
    thread = Thread(CATS + "Тень: 7+3=10\nВетер: 4+1=5")
    taken, rival = [thread.record, thread.owned("Ветер", "Тень")][:: -1 if is_backwards else 1]
    fight = thread.judged(taken, guesses=nickname(thread.rolls[1:], rival))
    [note] = fight.findings
    assert (fight.status, note.code) == ("ok", "settled-by-numbers")
    assert note.question == Question("alias", "luna", ("Ветер",))
    assert [fighter.counters["points"] for fighter in fight.fighters] == [1, 0]


def test_a_fight_that_is_right_either_way_is_not_green(troubles):
    thread = Thread("Тень (воитель) против Ветра (воитель)\nТень: 7+3=10\nВетер: 4+3=7")
    guesses = nickname(thread.rolls[:1], thread.owned("Ветер", "Тень"))
    assert troubles(thread.judged(guesses=guesses)) == ["unclear-name?"]


def test_an_error_is_firm_only_if_every_reading_has_it(troubles):
    thread = Thread(CATS + "Тень: 7+3=11\nВетер: 4+1=5\nТень: 7+1=8")
    guesses = nickname(thread.rolls[2:], thread.owned("Тень", "Ветер", "Ветер"))
    fight = thread.judged(guesses=guesses)
    assert sorted(troubles(fight)) == ["bad-sum 1 Тень", "unclear-name?", "wrong-bonus 2 Тень?"]
    assert {f.question.kind for f in fight.findings if f.severity == "doubt"} == {"alias"}


def test_with_no_rivals_what_follows_from_the_guess_rests_on_it(troubles):
    rounds = "Тень: 7+2=9\nВетер: 4+1=5\nТень: 2+3=6\nВетер: 8+1=9\nСчёт 2:0\nВетер: 3+1=5"
    thread = Thread(CATS + rounds)
    assert sorted(troubles(thread.judged(guesses=nickname(thread.rolls[2:3])))) == [
        *("bad-sum 2 Тень?", "bad-sum 3 Ветер", "unclear-name?"),
        *("wrong-bonus 1 Тень", "wrong-score 2?"),
    ]


def test_a_guess_stays_a_doubt_when_another_is_settled(troubles):
    thread = Thread(CATS + "Тень: 7+3=10\nВетер: 4+1=5\nТень: 2+3=5")
    backwards = thread.owned("Ветер", "Тень", "Тень")
    guesses = nickname(thread.rolls[:1], thread.record) + nickname(thread.rolls[2:])
    fight = thread.judged(backwards, guesses=guesses)
    assert [finding.code for finding in fight.findings] == ["unclear-name", "settled-by-numbers"]


@pytest.mark.parametrize(
    ("rolls", "found"),
    [
        (["7+3=10"], []),
        (["7+2=9"], ["sheet-conflict Тень?"]),
        (["7+2=9", "7+3=10"], ["sheet-conflict Тень?", "wrong-bonus 1 Тень?"]),
        (["7+5=12"], ["wrong-bonus 1 Тень"]),
    ],
)
def test_a_header_against_the_profile(troubles, rolls, found):
    thread = Thread(CATS + "".join(f"Тень: {roll}\nВетер: 4+1=5\n" for roll in rolls))
    assert troubles(thread.entrant(overruled={"rank": "senior_apprentice"})) == found


@pytest.mark.parametrize(
    ("roll", "found"),
    [
        ("7+4=11", []),
        ("7+3=10", ["sheet-needed Тень?"]),
        ("выпало 7", ["sheet-needed Тень?"]),
        ("7+9=16", ["wrong-bonus 1 Тень"]),
        ("7+4=12", ["bad-sum 1 Тень"]),
    ],
)
def test_a_sheet_that_only_a_name_gives(troubles, roll, found):
    thread, bird = Thread(CATS + f"Тень: {roll}\nВетер: 4+1=5"), {"rank": "large_bird"}
    assert troubles(thread.entrant(sheet=bird, by_name=bird)) == found


BY_POWER = parse_spec(
    textwrap.dedent("""
    format: 1
    id: power
    attributes: {power: {label: мощь, words: [мощь]}}
    counters: {hp: {start: 5, words: [хп]}}
    rolls: {blow: {die: 6}}
    round: [{roll: blow}, {when: blow > foe.blow, add: {foe.hp: -power}}]
    ends: [{when: hp <= 0, result: loses}]
    """)
)


def test_a_rule_that_needs_a_sheet_asks_for_it_and_counts_nothing(troubles):
    [fight] = check("Ада против Веры\nАда: 5\nВера: 2\nУ Веры хп 3", system=BY_POWER).fights
    assert troubles(fight)[:2] == ["sheet-needed Ада?", "sheet-needed Вера?"]
    assert (fight.status, fight.rounds[0].outcome) == ("unsure", "исход неизвестен")
    assert fight.findings[0].question == Question("sheet", "Ада")


def test_a_sheet_that_no_rule_has_read_is_not_needed():
    assert check("Ада (мощь 2) против Веры\nАда: 5\nВера: 2", system=BY_POWER).status == "ok"


def armour(thread):
    return Declaration(thread.span(), None, "Тибо", "use_armour", 99)


@pytest.mark.parametrize(
    ("first", "then", "found", "wounds"),
    [
        (MEDIUM, HURT, [], (0, 1, 0)),
        (MEDIUM, "", [], (0, 1, 0)),
        (MEDIUM, SPENT, ["undeclared 1 Тибо?"], (0, 1, 0)),
        (HEAVY, SPENT.replace("5+1=6", "9-4=5").replace("9-2=7", "9-7=2"), None, (0, 0, 1)),
    ],
)
def test_a_hinted_action_changes_nothing(troubles, first, then, found, wounds):
    thread = Thread(KNIGHTS + first + STORY + then)
    fight = thread.judged(hints=(Hint(thread.span(), (armour(thread),)),))
    assert troubles(fight) == (["undeclared 1 Тибо?"] if found is None else found)
    assert tuple(fight.fighters[1].counters.values()) == wounds
    assert any(finding.changes_result for finding in fight.findings) == (found is None)


def test_after_a_refusal_it_is_an_error(troubles):
    thread = Thread(KNIGHTS + MEDIUM + STORY + SPENT)
    fight = thread.judged(
        hints=(Hint(thread.span(), (armour(thread),)),), refusals=(armour(thread),)
    )
    assert set(troubles(fight)) == {"wrong-bonus 2 Тибо"}


def test_a_refusal_makes_the_last_blow_final():
    thread = Thread(KNIGHTS + HEAVY + STORY)
    assert thread.judged().provisional
    assert not thread.judged(refusals=(armour(thread),)).provisional


@pytest.mark.parametrize("then", ["", HURT, HURT.partition("\n")[0]])
@pytest.mark.parametrize(("amount", "found"), [(None, []), (0, ["wrong-outcome 1 Тибо?"])])
def test_story_is_held_to_the_round_before_it(troubles, then, amount, found):
    thread = Thread(KNIGHTS + MEDIUM + STORY + then)
    hint = Hint(thread.span(), (Change(thread.span(), None, "Тибо", WOUNDS, amount),))
    assert troubles(thread.judged(hints=(hint,))) == found


def test_an_error_elsewhere_does_not_waive_a_hint(troubles):
    thread = Thread(KNIGHTS + MEDIUM + STORY + HURT.replace("2+3=5", "2+3=6"))
    hint = Hint(thread.span(), (Change(thread.span(), None, "Тибо", WOUNDS, 0),))
    assert troubles(thread.judged(hints=(hint,))) == ["bad-sum 2 Марк", "wrong-outcome 1 Тибо?"]


def test_a_hint_that_follows_from_an_error_is_no_new_doubt(troubles):
    thread = Thread(KNIGHTS + MEDIUM.replace("13+3=16", "13+3=6") + STORY)
    hint = Hint(thread.span(), (Change(thread.span(), None, "Тибо", WOUNDS, 0),))
    assert troubles(thread.judged(hints=(hint,))) == ["bad-sum 1 Марк"]


def test_a_plain_hint_with_no_sense_is_a_doubt(troubles):
    thread = Thread(KNIGHTS + MEDIUM + STORY)
    assert troubles(thread.judged(hints=(Hint(thread.span(), (), plain=True),))) == ["unread?"]


@pytest.mark.parametrize(
    ("claim", "found"),
    [
        (lambda at: Defeat(at, None, "Тибо"), ["wrong-winner 1 Тибо?"]),
        (lambda at: Victory(at, None, ("Тибо",), True), ["wrong-winner 1 Тибо?"]),
        (lambda at: Victory(at, None, ("Марк",), True), []),
        (lambda at: Change(at, None, None, ("heavy",), None, True), ["wrong-outcome 1"]),
    ],
)
def test_a_claim_in_mid_fight_is_tried(troubles, claim, found):
    thread = Thread(KNIGHTS + MEDIUM + STORY + HURT)
    assert troubles(thread.entry(claim(thread.span()))) == found


@pytest.mark.parametrize(("wound", "found"), [("medium", []), ("heavy", ["wrong-outcome Тибо?"])])
def test_a_claim_above_all_the_rolls_is_tried(troubles, wound, found):
    thread = Thread(KNIGHTS + STORY + MEDIUM)
    assert troubles(thread.entry(Change(thread.span(), None, "Тибо", (wound,), None))) == found


PAGE = "".join(
    f"Поделиться{number}2024-05-06 18:0{number}:10\n{author}\nСообщений: 40\n{text}\n"
    for number, (author, text) in enumerate(
        [
            ("Марк", KNIGHTS + "атака 13+3=16, защита 10+3=13"),
            ("Тибо", "атака 5+1=6, защита 6+1=7"),
            ("Марк", "Над рекой [b]стоял[/b] туман.\nатака 2+3=6, защита 10+3=13"),
        ],
        1,
    )
)


def test_story_stands_beside_its_round_and_a_finding_names_its_post():
    thread = Thread(PAGE)
    fight = thread.judged(tellings=(thread.span("рекой [b]стоял[/b] туман"),))
    [[told], []] = (each.tellings for each in fight.rounds)
    assert (told.text, told.post, fight.findings[0].post) == ("рекой стоял туман", 3, 3)
    for name in ("text", "html"):
        document = render(Report(fight.status, fight.verdict, "ru", (fight,)), name)
        assert "В тексте (сообщение 3): «рекой стоял туман»" in document
        assert "раунд 2, сообщение 3" in document
