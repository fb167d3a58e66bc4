import pytest
import yaml
from click.testing import CliRunner

from fightcheck.cli import main
from fightcheck.oracle.lint import lint
from fightcheck.resources import SPECS
from fightcheck.rules.loading import shipped

SOUND = {
    "format": 1,
    "id": "tried",
    "attributes": {"build": {"options": {"thin": {"might": 0}, "stout": {"might": 2}}}},
    "counters": {"points": {}},
    "rolls": {"throw": {"die": 6, "bonus": [{"add": "build.might"}]}},
    "round": [{"roll": "throw"}, {"when": "throw > foe.throw", "add": {"points": 1}}],
    "ends": [{"when": "points >= 3", "result": "wins"}],
}


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "spec.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path / "spec.yaml")

    return write


@pytest.fixture
def flaws(write):
    """The flaws of the sound spec once these sections are added to."""

    def flaws(additions):
        spec = dict(SOUND)
        for section, more in yaml.safe_load(additions).items():
            old = spec.get(section, type(more)())
            spec[section] = old | more if isinstance(more, dict) else old + more
        return [f"{f.code} {f.keys}" for f in lint(write(yaml.safe_dump(spec, sort_keys=False)))]

    return flaws


def table(rows, use="t[throw]", more=""):
    return f"tables: {{t: {{rows: {rows}, {more}}}}}\nround: [{{add: {{points: '{use}'}}}}]"


def run(*args):
    return CliRunner().invoke(main, ["lint", *args], catch_exceptions=False)


@pytest.mark.parametrize("system", shipped())
def test_the_shipped_specs_are_clean(system):
    assert lint(system) == []


def test_twelve_moons_are_reported_unless_the_spec_owns_up(write):
    lines = (SPECS / "clans.yaml").read_text(encoding="utf-8").splitlines()
    (flaw,) = lint(write("\n".join(line for line in lines if "overlaps:" not in line)))
    assert "Rows 10..12 and 12..49 overlap at 12." in flaw.message.say("en")
    assert "12..49" in lines[flaw.line - 1]


@pytest.mark.parametrize(
    ("additions", "expected"),
    [
        (table("{..3: 0, 4..: 1}"), []),
        (table("{..3: 0, 5..: 1}"), ["gap tables.t.rows.5.."]),
        (table("{..3: 0, 5..: 1}", "first(t[throw], 0)"), []),
        (table("{0: 0, 2: 1}", "t[build.might]"), []),
        (table("{..4: 0, 3..: 1}", more="overlaps: [3]"), ["overlap tables.t.rows.3.."]),
        (table("{..4: 0, 3..: 1}", more="overlaps: [3, 4]"), []),
        (table("{..3: 0, 4..: 1}", more="overlaps: [3]"), ["unused tables.t.overlaps"]),
        (table("{1..8: 0, 2: 1, 5: 2}"), ["overlap tables.t.rows.2", "overlap tables.t.rows.5"]),
        (table("{..7: 0, 8..: 1}"), []),
        (table("{..8: 0, 9..: 1}"), ["unreachable tables.t.rows.9.."]),
        (table("{..6: 0, 7..: 1}", "t[throw.face]"), ["unreachable tables.t.rows.7.."]),
        (table("{..8: 0, 9..: 1}") + "\nrules: {gm: x}\nmodifiers: gm", []),
        (table("{..8: 0, 9..: 1}", "t[throw + points]"), []),
    ],
)
def test_tables(flaws, additions, expected):
    assert flaws(additions) == expected


@pytest.mark.parametrize(
    ("additions", "places"),
    [
        ("rules: {idle: x}", ["rules.idle"]),
        ("terms: {stake: {}}", ["terms.stake"]),
        ("attributes: {age: {}}\nvalues: {old: age > 50}", ["attributes.age", "values.old"]),
        ("attributes: {age: {}}\nnotices: [{en: '{age}'}]", []),
        ("tables: {t: {rows: {1: 1}}}", ["tables.t"]),
        ("rolls: {spare: {die: 4}}", ["rolls.spare"]),
        ("counters: {n: {hidden: true}}\nround: [{add: {n: 1}}]", ["counters.n"]),
        ("counters: {n: {}}\nround: [{add: {n: 1}}]", []),
        ("rulings: {r: {readings: {a: x, b: x}}}", ["rulings.r"]),
        (
            "attributes: {build: {options: {thin: {might: 0, speed: 1}}}}",
            ["attributes.build.options.thin.speed"],
        ),
    ],
)
def test_unused_names(flaws, additions, places):
    assert flaws(additions) == [f"unused {place}" for place in places]


@pytest.mark.parametrize(
    ("when", "alike"),
    [
        ('r == "a"', True),
        ('r == "a" or "b" != r', False),
        ('r in ["a", "c"]', False),
        ('r == "a" or r == name', False),
    ],
)
def test_one_reading_may_go_unnamed(flaws, when, alike):
    found = flaws(f"rulings: {{r: {{readings: {{a: x, b: x, c: x}}}}}}\nnotices: [when: '{when}']")
    assert found == ["unused rulings.r.readings.c"] * alike


@pytest.mark.parametrize(
    ("when", "can_hold"),
    [
        ("throw > 7", True),
        ("throw > 8", False),
        ("throw - foe.throw >= 8", False),
        ("throw > 4 and foe.throw < 3", True),
        ("throw > 4 and throw < 3", False),
        ("not (throw > 4 or throw <= 4)", True),
        ("(throw == 1 or throw == 2) and throw > 2", False),
        ('build == "thin" and build != "thin"', False),
        ('build == "thin" and build.might > 0', False),
        ("build == none", True),
        ("round % 3 == 3", False),
        ("points < 0", False),
        ("any(foes, throw.face == 7)", False),
        ("throw < 3 and any(foes, throw > 4)", True),
        ("throw.rerolls", False),
        ("false", True),
    ],
)
def test_conditions(flaws, when, can_hold):
    found = flaws(f"round: [{{when: '{when}', add: {{points: 1}}}}]")
    assert found == ([] if can_hold else ["unreachable round.3.when"])


@pytest.mark.parametrize(
    ("additions", "places"),
    [
        ("round: [{when: points > 1, do: [when: points < 1]}]", ["round.3.do.1"]),
        ("round: [{when: points > 1, set: {points: 0}, do: [when: points < 1]}]", []),
        ("round: [{when: throw > 9, do: [when: throw > 10]}]", ["round.3"]),
        ("rolls: {late: {die: 4}}\nround: [when: late > 1, roll: late]", ["round.3"]),
        ("rolls: {early: {die: 4}}\nopening: [roll: early]\nround: [when: early]", ["round.3"]),
        (
            "rolls: {x: {die: 4, again: {when: face == 6}}}\nround: [roll: x]",
            ["rolls.x.again"],
        ),
        ("counters: {hp: {start: 4}}\nends: [{when: hp <= 0, result: loses}]", ["ends.2"]),
        ("counters: {curse: {}}\nends: [{when: curse and round > 4, result: loses}]", []),
        ("counters: {curse: {}}\nround: [when: curse > 0]", []),
    ],
)
def test_unreachable_rules(flaws, additions, places):
    assert flaws(additions) == [f"unreachable {place}.when" for place in places]


def test_house_rules_have_lines_only_for_what_they_say_themselves(write):
    path = write(
        "format: 1\nextends: clans\nid: house\n"
        "rolls:\n  strike:\n    bonus: {allies: null}\n    again: {when: face == 11}\n"
    )
    assert {(flaw.keys, flaw.line) for flaw in lint(path)} == {
        ("rolls.strike.again.when", 7),
        ("rules.allies", None),
        ("rulings.crit_chain", None),
    }


def test_the_command_exits_by_what_it_finds(write):
    clean = run("clans")
    assert (clean.exit_code, clean.stdout) == (0, "clans: недочётов не найдено.\n")
    path = write("format: 1\nextends: clans\nid: house\nvalues:\n  spare: 1\n")
    flawed = run(path, "--lang", "en")
    assert flawed.exit_code == 1
    assert flawed.stdout.splitlines() == [
        f"{path}, line 5, values.spare [unused]",
        '  The value "spare" is never used.',
        "",
        "1 flaw in all.",
    ]
    assert run(write("format: 1\n")).exit_code == 2


def two_rolls(first, second):
    rolls = f"{{one: {{die: 4, words: {first}}}, two: {{die: 4, words: {second}}}}}"
    return f"rolls: {rolls}\nround: [roll: [one, two]]"


@pytest.mark.parametrize(
    ("additions", "place"),
    [
        (two_rolls("[укус]", "[коготь, Укус]"), "rolls.one.words"),
        (two_rolls("[лапа]", "[лапой]"), "rolls.two.words"),
        (two_rolls("[кус*]", "[кус*]"), "rolls.one.words"),
        (two_rolls("[укус, '+1']", "[коготь]"), "rolls.one.words"),
        (two_rolls("[укус]", "[коготь, '...']"), "rolls.two.words"),
        (two_rolls("[укус]", "[коготь, к*ть]"), "rolls.two.words"),
        ("counters: {points: {words: [урон], loss_words: [урон]}}", "counters.points.loss_words"),
    ],
)
def test_words_that_collide_or_never_match(flaws, additions, place):
    assert flaws(additions) == [f"words {place}"]


def test_a_longer_entry_is_no_collision(flaws):
    found = flaws(two_rolls("[кус*]", "[кусание, кусач*]"))
    assert [each for each in found if each.startswith("words")] == []


def test_a_fight_that_cannot_be_read_back_is_shown_by_its_line(write):
    unnamed = "rolls: {short: {die: 4}, long: {die: 20}}\nround: [{choose: [short, long]}]"
    (flaw,) = lint(write(f"format: 1\nid: mute\n{unnamed}"))
    assert (flaw.code, flaw.line) == ("round-trip", 4)
    assert "At «" in flaw.message.say("en")
