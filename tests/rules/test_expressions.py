import pytest

from fightcheck.engine import Bout, Combatant, Setup
from fightcheck.errors import InputError
from fightcheck.rules import parse_spec
from fightcheck.rules.scope import Rolled

SPEC = """
format: 1
id: test
rulings: {ties: {readings: {first: a, second: b}}}
attributes:
  kind: {options: {small: {size: 1}, large: {size: 3}}}
  age: {type: number}
tables: {band: {rows: {..0: 0, 1..5: 1, 5..9: 2, 20..: 9}}}
counters: {жизнь: {start: position * 10}}
rolls: {hit: {die: 6, dice: 3}, spare: {die: 6}}
round: []
values:
  twice: жизнь * 2
  it_is: |-
    %s
"""


def value(expression, sides=(0, 1)):
    system = parse_spec(SPEC % expression)
    kinds = ["small", "large", "large"]
    setup = Setup(system, [Combatant(f"f{i}", s, {"kind": kinds[i]}) for i, s in enumerate(sides)])
    actor = Bout(setup, Bout.start(setup)).actors[0]
    actor.rolls["hit"] = Rolled(14, (2, 6, 5), 13)
    return system.values["it_is"].run(actor)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("(1 + 2) * +3", 9),
        ("7 // 2 + 7 % 4", 6),
        ("7 // 0", None),
        ("7 % 0", None),
        ("999999999 * 999999999", 10**9),
        ("5 − 2", 3),
        ("not 1 > 2 and 2 >= 2 or false", True),
        ("1 < 1 or 2 <= 1 or 1 != 1", False),
        ("1 if false else 2 if true else 3", 2),
        ("age + 1", None),
        ("age < 1 or age >= 1", False),
        ("age == none", True),
        ("first(age, 0, 5)", 0),
        ("kind in ['small', none]", True),
        ("kind not in ['large']", True),
        ("kind.size * 10 + foe.kind.size", 13),
        ("option(kind, 'large').size", 3),
        ("ties == 'first'", True),
        ("[band[-4], band[5], band[9], band[10], band[20], band[age]]", [0, 1, 2, None, 9, None]),
        ("matches(band, 5)", [1, 2]),
        ("[twice, foe.twice, foe.foe.жизнь]", [20, 40, 10]),
        ("[hit, hit.face, hit.first, hit.last, hit.rerolls, spare]", [14, 13, 2, 5, 0, None]),
        ("[rolled(hit), rolled(spare), posted(hit), ever(hit)]", [True, False, False, False]),
        ("[min(3, 1, 2), max(3, 1, 4), abs(-2), max(hit.dice), min(hit.dice)]", [1, 4, 2, 6, 2]),
        ("[sum(highest(hit.dice, 2)), sum(lowest(hit.dice, 2))]", [11, 7]),
        ("[count(hit.dice), count(hit.dice, it >= 5)]", [3, 2]),
        ("[any(hit.dice, it == 6), all(hit.dice, it > 2)]", [True, False]),
        ("[round, sides, position, aimed, goes_on, finished]", [1, 2, 1, False, False, False]),
        ("name", "f0"),
    ],
)
def test_value(expression, expected):
    assert value(expression) == expected


def test_groups_of_fighters():
    counts = "[count(foes), count(allies), count(side), count(everyone), foe.жизнь]"
    assert value(counts, sides=(0, 1, 1)) == [2, 0, 1, 3, None]
    assert value(counts, sides=(0, 0, 1)) == [1, 1, 2, 3, 30]
    folds = "[best(foes, жизнь), worst(foes, жизнь), sum(foes, kind.size), best(allies, жизнь)]"
    assert value(folds, sides=(0, 1, 1)) == [30, 20, 6, None]


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("жизн + 1", 'Did you mean "жизнь"'),
        ("kind.sise", 'Did you mean "size"'),
        ("kind == 'smal'", 'Did you mean "small"'),
        ("foe.kind in ['lage']", 'Did you mean "large"'),
        ("bend[1]", 'Did you mean "band"'),
        ("mx(1, 2)", 'Did you mean "max"'),
        ("rolled(hti)", 'Did you mean "hit"'),
        ("rolled(1)", "plain name"),
        ("abs(1, 2)", "number of arguments"),
        ("kind + 1", "is expected here, not text"),
        ("1 if true else 'a'", "is expected here, not text"),
        ("sum(foes)", "a list of numbers is expected"),
        ("1 = 1", "two signs"),
        ("it_is + 1", "defined by itself"),
        ("__import__('os')", "unknown name"),
        ("name.__class__", "unknown name"),
        ("-" * 900 + "1", "too complex"),
        ("sum(foes, sum(foes, sum(foes, 1)))", "too complex"),
    ],
)
def test_a_faulty_expression_is_refused_at_load(expression, said):
    with pytest.raises(InputError) as caught:
        parse_spec(SPEC % expression)
    assert "line 14, values.it_is" in str(caught.value)
    assert said in str(caught.value)


def test_values_cannot_double_their_way_to_a_hang():
    doubling = "".join(f"\n  v{n + 1}: v{n} + v{n}" for n in range(40))
    with pytest.raises(InputError, match="too complex"):
        parse_spec(SPEC % f"1\n  v0: 1{doubling}")
