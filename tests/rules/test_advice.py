"""A newcomer's slip in a template is refused at its line, for its own cause."""

import pytest

from fightcheck.oracle.lint import lint_text
from fightcheck.rules.loading import shipped

TEMPLATE = shipped()["turns"].read_text(encoding="utf-8")
CONDITION = "attack > foe.defence"


def flaw_of(old, new):
    assert TEMPLATE.count(old) == 1
    (flaw,) = lint_text(TEMPLATE.replace(old, new))
    assert flaw.line == TEMPLATE[: TEMPLATE.index(old)].count("\n") + 1
    return flaw.message.say("en")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("attack = 20", "two signs"),
        ("attack => 5", 'no sign "=>"'),
        ("attack > 5 и attack < 9", 'in place of "и"'),
        ("3 < attack < 9", "joined by and"),
        ("attack / 2 > 3", "division"),
        ("attack * 1.5 > 3", "no fractions"),
        ("attack in 1..5", "a range"),
        ("(attack > 3", "brackets"),
        ("attack >", "breaks off"),
        ("1 if attack > 3", "in full"),
        ("attack > foe defence", 'from "defence" on'),
        ("attack > 1d6", "Dice are given under rolls"),
        ("attack > d6", "Dice are given under rolls"),
        ("attack.dice[2] > 3", "nth("),
        ("name == «Ада»", "straight quotes"),
        ("attack > foe.защита", "needed here: defence"),
        ("face == 20", "the_roll.face"),
        ("attack > foes.defence", "a group"),
        ("max > 3", "max(…)"),
        ("", "no value"),
    ],
)
def test_a_miswritten_expression(written, cause):
    assert cause in flaw_of(CONDITION, written)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[рана, ранение]", "рана", "words: ["),
        ("[атак*, удар]", "атак*, удар", "a comma has cut"),
        ("[рана, ранение]", "[*рана]", "leading *"),
        ("[рана, ранение]", "[рана, ранение", "brackets"),
        ("[рана, ранение]", '["рана]', "quote is not closed"),
        ("{foe.wounds: 1}", "{foe.wounds: max(1, attack)}", "a comma has cut"),
        ("{foe.wounds: 1}", "{foe.wounds:1}", "a space is needed"),
        ("{foe.wounds: 1}", "{foe.раны: 1}", "needed here: wounds"),
        ("wounds >= 3", "wounds in [3, 4]", "whole value in quotes"),
        ("out: С тремя", "out: Конец: с тремя", "whole value in quotes"),
        ("    rule: hit", "   rule: hit", "indent"),
        ("    rule: hit", "\trule: hit", "a tab"),
        ("roll: attack}", "roll: attack, choose: [attack]}", "either roll or choose"),
        ("die: 20, words: [атак", "die: 9..2, words: [атак", "from low to high"),
        ("turns: any ", "turns: anny ", 'Did you mean "any"'),
        ("turns: any ", "score: attacking\nturns: any ", "hidden counter"),
        ("  wounds:\n", "  attacking:\n", "already taken"),
    ],
)
def test_a_miswritten_line(old, new, cause):
    assert cause in flaw_of(old, new)


def test_an_option_without_quotes():
    (flaw,) = lint_text("format: 1\nextends: clans\nvalues: {old: rank == leader}")
    assert 'in quotes: "leader"' in flaw.message.say("en")


def test_a_role_needs_turns():
    (flaw,) = lint_text(TEMPLATE.replace("turns: any ", "#"))
    assert '"turns: any"' in flaw.message.say("en")


def test_the_opponents_roll_read_as_ones_own():
    (flaw,) = lint_text(TEMPLATE.replace(CONDITION, "attack > defence"))
    assert (flaw.code, flaw.keys) == ("unreachable", "round.3")
    assert "foe.defence" in flaw.message.say("en")
