import pytest

from fightcheck import InputError, check, parse_profile

FORMAT_1 = """
format: 1
system: knights
dice_codes: salted
rulings: {close_defence: same_band}
fighters:
  Ален: {race: human, strength_class: 4, armour_class: 4, age: 30, medium: 1, aliases: [al_87]}
  Урт: {race: troll, home: false}
"""


def test_a_format_1_profile_opens_whole():
    profile = parse_profile(FORMAT_1)
    assert (profile.system, profile.dice_codes) == ("knights", "salted")
    assert profile.rulings == {"close_defence": "same_band"}
    assert profile.sheets == {
        "Ален": {"race": "human", "strength_class": 4, "armour_class": 4, "age": 30, "medium": 1},
        "Урт": {"race": "troll", "home": False},
    }
    assert profile.aliases == {"Ален": ("al_87",), "Урт": ()}
    assert check("", profile=profile).fights == ()


def test_a_profile_copied_with_its_fence_opens():
    assert parse_profile(f"```yaml{FORMAT_1}```\n") == parse_profile(FORMAT_1)


def test_data_gives_the_same_profile_as_text():
    data = {"format": 1, "fighters": {"Ива": {"rank": "warrior"}}}
    assert parse_profile(data) == parse_profile("format: 1\nfighters: {Ива: {rank: warrior}}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "the file is empty"),
        ("Ива", "expected: key: value pairs"),
        ("system: clans", 'the key "format" is missing'),
        ("format: '1'", "expected: a whole number"),
        ("format: 2", "format 2 is not supported"),
        (
            "format: 1\nfigters: {}",
            'line 2, figters: unknown key "figters". Did you mean "fighters"',
        ),
        ("format: 1\ndice_codes: solted", 'Did you mean "salted"'),
        ("format: 1\nsystem: clan", 'Did you mean "clans"'),
        ("format: 1\nsystem: ../specs/clans.yaml", "Unknown system"),
        ("format: 1\nrulings: {crit_chian: once}", 'Did you mean "crit_chain"'),
        ("format: 1\nrulings: {crit_chain: always}", "Allowed: once, chain"),
        ("format: 1\nfighters:\n  Ива: {rank: warior}", "line 3, fighters.Ива.rank: unknown value"),
        ("format: 1\nfighters:\n  Ива: {rnak: warrior}", 'Did you mean "rank"'),
        ("format: 1\nfighters:\n  Ива: {award: да}", "true or false"),
        ("format: 1\nfighters:\n  Ива: {moons: -1}", "at least 0"),
        ("format: 1\nfighters:\n  Ален: {armour_class: 6}", "Allowed: 1, 2, 3, 4, 5"),
        ("format: 1\nfighters:\n  Ален: {armour_class: true}", "unknown value"),
    ],
)
def test_a_faulty_profile_is_refused_with_its_place(text, said):
    with pytest.raises(InputError) as caught:
        check("", profile=parse_profile(text))
    assert said in str(caught.value)
