import pytest

from fightcheck.engine import Bout, Combatant, ExplainedBout, Setup
from fightcheck.errors import InputError
from fightcheck.messages import Text
from fightcheck.rules import builtin, parse_spec
from fightcheck.rules.scope import Rolled
from fightcheck.rules.templates import fill


class Totals:
    def __init__(self, *totals):
        self.totals = list(totals)

    def throw(self, ask):
        ask.bonus()
        return Rolled(self.totals.pop(0))


def played(system, *totals, sheet=None):
    setup = Setup(system, [Combatant("x", 0, sheet or {}), Combatant("y", 1, {})])
    bout = ExplainedBout(setup, Bout.start(setup))
    bout.play(Totals(*totals))
    return bout


def spec(effect, more=""):
    return parse_spec(
        "{format: 1, id: t, attributes: {power: {}}, counters: {hp: {}}, rules: {blow: Blow},"
        " rolls: {hit: {die: 6, bonus: [{add: power}]}},"
        f" round: [{{roll: hit}}, {{rule: blow, when: hit > 3, add: {{hp: '{effect}'}}}}]{more}}}"
    )


def test_a_round_keeps_what_its_steps_say_and_the_rulings_that_they_read():
    blow, miss = played(builtin("knights"), 19, 5, 4, 17).done
    assert [told.text().en for told in blow.said] == [
        "Attack 19 is above Defence 17: heavy by the table",
        "the Defence is close, so a step lighter: medium",
    ]
    assert (blow.fighter, blow.rulings) == ("x", {"close_defence"})
    assert [told.text().en for told in miss.said] == ["Attack 4 is not above 10: a miss"]


def test_a_step_that_says_nothing_is_kept_if_it_moves_a_counter():
    assert [(each.fighter, each.step.rule) for each in played(spec(1), 2, 5).done] == [
        ("y", "blow")
    ]


@pytest.mark.parametrize(
    ("effect", "totals", "lacking"),
    [
        ("power", (5, 5), [("y", "power")]),
        ("power", (5, 1), []),
        ("1", (5, 5), []),
        ("first(power, 1)", (5, 5), []),
        ("1 if power == none else power", (5, 5), []),
    ],
)
def test_a_blank_is_lacking_only_if_a_rule_reads_it_and_has_no_answer(effect, totals, lacking):
    assert played(spec(effect), *totals, sheet={"power": 1}).setup.lacking() == lacking


@pytest.mark.parametrize(
    ("value", "words"),
    [(1, "1 рана б"), (2, "2 2 раны в"), (21, "21 21 рана в"), (0, "0 0 ран а"), (None, "? ? ?")],
)
def test_values_in_a_text(value, words):
    template = "{n} {n:# рана|# раны|# ран} {n -> а|б|в}"
    assert fill(Text(template, ""), {"n": value}).ru == words


def test_a_counter_says_nothing_but_its_amount():
    with pytest.raises(InputError, match="damage"):
        parse_spec(
            "{format: 1, id: t, extends: clans, counters: {points: {says: {gain: '{damage}'}}}}"
        )


def test_a_spec_names_its_master_and_its_words_for_outcomes():
    system = spec(1, ", master: [судья], outcomes: {miss: [мимо]}")
    assert system.master == ("судья",)
    assert system.outcomes == {"hit": (), "miss": ("мимо",), "dodge": ()}
