import pytest

from fightcheck import InputError, check, load_spec
from fightcheck.resources import SPECS
from fightcheck.rules import find_system, parse_spec
from fightcheck.rules.loading import shipped

CLANS = (SPECS / "clans.yaml").read_text(encoding="utf-8")
FIGHT = "Ива (воитель) против лиса\nРаунд 1: Ива 9+3=12, Лис 4+6=10"


def edited(old, new):
    assert CLANS.count(old) == 1
    return CLANS.replace(old, new)


def codes(text, system):
    return [f.code for f in check(text, system=system).fights[0].findings if f.severity != "note"]


@pytest.mark.parametrize("name", shipped())
def test_shipped_specs_fit_the_schema(name):
    assert load_spec(shipped()[name]).id == name


def test_editing_a_number_or_a_condition_changes_the_verdict():
    assert codes(FIGHT, parse_spec(CLANS)) == []
    assert codes(
        FIGHT, parse_spec(edited("strength: 6}\n      hoofed", "strength: 5}\n      hoofed"))
    ) == ["wrong-bonus"]
    assert codes(FIGHT, parse_spec(edited("face == 10", "face >= 9"))) == ["crit-missed"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("    die: 10", "    dei: 10", 'rolls.strike.dei: unknown key "dei". Did you mean "die"?'),
        ("    die: 10", "    die: [10]", "rolls.strike.die: the value has the wrong type"),
        ("    die: 10", "    die: 1", "at least 2"),
        ("    die: 10", "    die: 10\n    die: 12", 'the key "die" is repeated'),
        ("add: {points: 1}", "add: {ponts: 1}", "add.ponts: not under counters: unknown name"),
        ("roll: strike", "roll: strik", 'Did you mean "strike"'),
        ("{rule: victory", "{rule: victroy", 'Did you mean "victory"'),
        ("result: wins", "result: win", 'Did you mean "wins"'),
        ("score: points", "score: pints", 'Did you mean "points"'),
        ("6..9:", "9..6:", "a number or a range"),
        ("6..9:", "6-9:", "a number or a range"),
        ("6..9: apprentice", "6..9: 1", "cannot be mixed"),
        ("6..9: apprentice", "6..9: aprentice", 'Did you mean "apprentice"'),
        ("default: 3", "default: три", "a whole number"),
        ("  best_strike: {", "  round: {}\n  best_strike: {", 'the name "round" is already taken'),
    ],
)
def test_a_faulty_spec_is_refused_with_its_place(old, new, said):
    with pytest.raises(InputError) as caught:
        parse_spec(edited(old, new), "ours.yaml")
    assert str(caught.value).startswith("ours.yaml, line ")
    assert said in str(caught.value)


def test_the_line_is_that_of_the_fault():
    line = CLANS.splitlines().index("    add: {points: 1}") + 1
    with pytest.raises(InputError, match=f"line {line},"):
        parse_spec(edited("add: {points: 1}", "add: {points: x}"))


def house(changes):
    return parse_spec(f"format: 1\nextends: clans\n{changes}")


def test_house_rules_patch_add_and_remove_by_rule():
    patch = "{award: {add: 2}, allies: null, roll: {add: 1}}"
    terms = house(f"rolls: {{strike: {{bonus: {patch}}}}}").rolls["strike"].bonus
    assert [(t.rule, t.add.source) for t in terms[1:]] == [("award", "2"), ("roll", "1")]


def test_house_rules_replace_rows_and_may_change_a_default_reading():
    system = house(
        "tables: {rank_by_moons: {rows: {0..: warrior}}}\nrulings: {crit_chain: {default: chain}}"
    )
    assert system.tables["rank_by_moons"].rows == ((0, None, "warrior"),)
    assert system.rulings["crit_chain"].default == "chain"


def test_a_fault_in_house_rules_has_their_own_line():
    with pytest.raises(InputError, match=r"line 4, rolls\.strike\.die"):
        house("rolls:\n  strike: {die: tne}")


@pytest.mark.parametrize(
    "text",
    [f"format: 1\nextends: {SPECS / 'clans.yaml'}", CLANS + "$ref: 'http://localhost/x'"],
    ids=["path", "ref"],
)
def test_a_spec_reaches_no_file_and_no_host(text):
    with pytest.raises(InputError, match="unknown"):
        parse_spec(text)


def test_a_system_is_found_by_id_or_path():
    assert find_system("joust").id == find_system(str(shipped()["joust"])).id == "joust"
    with pytest.raises(InputError, match='Did you mean "knights"'):
        find_system("knight")
