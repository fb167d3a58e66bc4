import json
from dataclasses import asdict

from fightcheck import parse_profile
from fightcheck.bdd import Suite
from fightcheck.rules import parse_spec

OURS = "format: 1\nid: ours\nrolls: {blow: {die: 6}}\nround: [{roll: blow}]\n"


def test_a_precedent_follows_the_shipped_examples_of_the_forums_system(feature):
    house = parse_spec("format: 1\nextends: clans_house\nid: ours")
    given = 'Дано толкование «crit_chain: chain»\nИ анкеты:\n"""\nИней: {rank: warrior}\n"""'
    suite = Suite(house, None, [("май", feature("Тогда замечаний нет\nИ счёт 0:1", given=given))])
    *shipped, own = suite.examples
    assert {(each.system, each.own) for each in shipped} == {("clans_house", False)}
    assert (own.own, own.rulings, own.sheets) == (
        True,
        {"crit_chain": "chain"},
        "Иней: {rank: warrior}",
    )
    assert own.thread == "Воитель против Лиса\nРаунд 1: Воитель 6+3=9, Лис 2+6=8"
    assert own.expectations == ["замечаний нет", "счёт 0:1"]
    assert suite.run(0) is None
    broken = json.loads(json.dumps(asdict(suite.run(len(shipped)))))
    assert broken == {"step": "счёт 0:1", "line": 14, "expected": ["0:1"], "actual": ["1:0"]}


def test_a_system_of_its_own_has_only_its_precedents():
    assert Suite(parse_spec(OURS), parse_profile("format: 1")).examples == []


def test_each_row_of_an_outline_is_an_example_even_under_a_tag(feature):
    rows = "Тогда замечаний нет\nИ счёт <счёт>\n@skip\nПримеры:\n| счёт |\n| 1:0 |\n| 0:1 |"
    suite = Suite(files=[("a", feature(rows))], with_shipped=False)
    assert [each.name for each in suite.examples] == ["Первый бой (1:0)", "Первый бой (0:1)"]
    assert [suite.run(index) is None for index in (0, 1)] == [True, False]
