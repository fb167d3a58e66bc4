"""The profile's history, what fights leave behind, and standings. All threads are invented."""

from datetime import date, datetime

import pytest

from fightcheck import InputError, check, parse_profile, season, yaml_text
from fightcheck.rules import parse_spec


def topic(day, *posts, first=1):
    """A copied page. A post is its author and text, and perhaps its own day."""
    day = day if " " in day else f"{day} 10"
    return "".join(
        f"Поделиться{number}{f'{own[0]} 10' if own else day}:{number % 60:02}:07\n"
        f"{author}\nСообщений: 5\n{text}\n0\n"
        for number, (author, text, *own) in enumerate(posts, first)
    )


def codes(fight):
    return [finding.code for finding in fight.findings]


def promoted(**patch):
    fighters = {
        "Уголёк": {"rank": "senior_apprentice"},
        "Ива": {"rank": "warrior"},
    }
    patch = patch or {"fighters": {"Уголек": {"rank": "warrior"}}}
    history = [{"since": date(2026, 4, 1), **patch}]
    return parse_profile({"format": 1, "fighters": fighters, "history": history})


SPARRING = ("Уголёк", "7+2=9"), ("Ива", "4+3=7")
UNDATED = "Уголёк: 7+2=9\nИва: 4+3=7"


@pytest.mark.parametrize(("day", "found"), [("2026-03-31", []), ("2026-04-01", ["wrong-bonus"])])
def test_a_fight_is_judged_by_the_profile_of_its_day(day, found):
    [fight] = check(topic(day, *SPARRING), profile=promoted(), date=date(2020, 1, 1)).fights
    assert (codes(fight), fight.started, fight.ended) == (
        found,
        f"{day} 10:01:07",
        f"{day} 10:02:07",
    )
    [fight] = check(UNDATED, profile=promoted(), date=date.fromisoformat(day)).fights
    assert (codes(fight), fight.started) == (found, day)


def test_the_first_roll_dates_a_fight_and_not_its_first_or_last_post():
    opening = ("Ива", "Уголёк против Ивы", "2026-03-30")
    [fight] = check(topic("2026-04-01", opening, *SPARRING), profile=promoted()).fights
    assert codes(fight) == ["wrong-bonus"]
    late = (*SPARRING[1], "2026-04-01")
    assert check(topic("2026-03-31", SPARRING[0], late), profile=promoted()).status == "ok"


def test_each_fight_of_one_topic_has_its_own_profile():
    posts = []
    for month, bonus in enumerate([2, 2, 2, 3, 3], 1):
        texts = [text for face in (6, 7, 8) for text in (f"{face}+{bonus}={face + bonus}", "2+3=5")]
        texts[0], texts[-1] = f"Уголёк против Ивы\n{texts[0]}", "1+3=4\nУголёк побеждает в бою."
        posts += zip(["Уголёк", "Ива"] * 3, texts, [f"2026-0{month}-02"] * 6, strict=True)
    report = check(topic("2026-01-01", *posts), profile=promoted())
    assert [(codes(fight), fight.winners) for fight in report.fights] == [([], ("Уголёк",))] * 5


@pytest.mark.parametrize("thread", [UNDATED, topic("Сегодня", *SPARRING)])
def test_no_date_takes_the_latest_state_and_says_so_if_that_matters(thread):
    assert codes(check(thread, profile=promoted()).fights[0]) == ["wrong-bonus", "date-assumed"]
    others = promoted(fighters={"Лис": {"rank": "warrior"}})
    assert codes(check(thread, profile=others).fights[0]) == []


def test_history_changes_rulings_and_the_system():
    def at(day, **patch):
        return check(topic(day, *SPARRING), profile=promoted(**patch)).fights[0]

    days = "2026-03-01", "2026-05-01"
    chains = [at(day, rulings={"crit_chain": "chain"}).rulings["crit_chain"] for day in days]
    assert chains == ["once", "chain"]
    assert [at(day, system="clans_house").system for day in days] == ["clans", "clans_house"]


def test_patches_apply_by_date_and_a_profile_is_written_back_whole():
    text = """
format: 1
fighters: {Тибо: {race: human, light: 1, aliases: [t]}}
history:
  - {since: 2026-05-01 12:30, fighters: {Тибо: {light: null, aliases: ["089"]}}}
  - {since: 2026-04-01, fighters: {Тибо: {light: 2}, Марк: {age: 30}}}
"""
    profile = parse_profile(text)
    assert profile.at(datetime(2026, 5, 1, 12)).sheets["Тибо"] == {"race": "human", "light": 2}
    assert profile.at(None).sheets == {"Тибо": {"race": "human"}, "Марк": {"age": 30}}
    assert profile.at(None).aliases["Тибо"] == ("089",)
    assert parse_profile(yaml_text.dump(profile.data())) == profile


@pytest.mark.parametrize(
    ("patch", "said"),
    [
        ("since: 2026-02-30", 'line 4, history.2.since: "2026-02-30" is not a date'),
        ("since: 01.04.2026", "line 4, history.2.since"),
        ("since: 20260401", "is not a date"),
        ("system: clans", 'line 4, history.2: the key "since" is missing'),
        ("since: 2026-01-01\n    fighter: {}", 'line 5, history.2.fighter: unknown key "fighter"'),
        (
            "since: 2026-01-01\n    fighters: {Ива: {rnak: 1}}",
            "line 5, history.2.fighters.Ива.rnak",
        ),
        ("since: 2026-01-01\n    rulings: {crit_chain: x}", "line 5, history.2.rulings.crit_chain"),
        ("since: 2026-01-01\n    system: clan", 'Did you mean "clans"'),
    ],
)
def test_a_faulty_patch_is_refused_with_its_line(patch, said):
    with pytest.raises(InputError) as caught:
        check("", profile=parse_profile(f"format: 1\nhistory:\n  - since: 2026-04-01\n  - {patch}"))
    assert said in str(caught.value)


def test_an_alias_that_is_another_fighters_name_is_named_as_the_cause():
    fighters = {"Уголёк": {"aliases": ["ива"]}, "Ива": {}}
    with pytest.raises(InputError, match='"ива" is taken by the fighter Ива'):
        check(UNDATED, profile=parse_profile({"format": 1, "fighters": fighters}))


def knights(*history):
    sheet = {"race": "human", "strength_class": 3, "armour_class": 3}
    fighters = {"Марк": {**sheet, "strength_class": 4, "armour_class": 4}, "Тибо": sheet}
    return parse_profile({"format": 1, "fighters": fighters, "history": history})


def costly(day, line_up="Марк против Тибо"):
    """Тибо spends his armour, takes a light wound and yields."""
    return topic(
        day,
        ("Марк", f"{line_up}\nатака 13+3=16, защита 10+3=13"),
        ("Тибо", "атака 3+1=4, защита 2+1=3\nИспользую доспех"),
        ("Тибо", "Сдаюсь"),
    )


def whole(day):
    return topic(
        day, ("Марк", "атака 2+3=5, защита 10+3=13"), ("Тибо", "атака 3+1=4, защита 12+1=13")
    )


def follow(*threads, profile=None, **options):
    profile = profile or knights()
    reports = [
        check(thread, profile=profile, lang="en", source=f"{at}.txt", **options)
        for at, thread in enumerate(threads)
    ]
    return season(reports, profile=profile, lang="en")


def doubts(result):
    fights = (fight for report in result.reports for fight in report.fights)
    return [codes(fight).count("not-carried") for fight in fights]


def test_fighting_whole_the_next_day_is_a_doubt_that_names_the_earlier_fight():
    result = follow(whole("2026-03-02"), costly("2026-03-01"))
    assert [report.status for report in result.reports] == ["unsure", "ok"]
    [doubt] = result.reports[0].fights[0].findings
    assert (doubt.code, doubt.fighter) == ("not-carried", "Тибо")
    assert all(words in doubt.message for words in ("2026-03-01, 1.txt", "3 to 2", "light wound"))


def test_the_proposed_entries_keep_the_fight_right_and_are_proposed_once():
    proposed = follow(costly("2026-03-01")).history
    assert proposed == (
        {"since": "2026-03-02", "fighters": {"Тибо": {"armour_class": 2, "light": 1}}},
    )
    again = follow(costly("2026-03-01"), whole("2026-03-02"), profile=knights(*proposed))
    assert ([report.status for report in again.reports], again.history) == (["ok", "errors"], ())


def test_a_second_fight_on_one_day_gets_an_entry_with_a_time():
    threads = costly("2026-03-01"), whole("2026-03-01 18")
    [entry] = follow(*threads).history
    again = follow(*threads, profile=knights(entry))
    assert [report.status for report in again.reports] == ["ok", "errors"]


@pytest.mark.parametrize(
    ("since", "lines", "doubted"),
    [
        ("2026-03-05", {"armour_class": 3, "light": 0}, 0),
        ("2026-03-05", {"armour_class": 3}, 1),
        ("2026-02-20", {"armour_class": 3, "light": 0}, 1),
        ("2026-03-20", {"armour_class": 3, "light": 0}, 1),
    ],
)
def test_only_a_change_of_that_line_between_the_fights_settles_it(since, lines, doubted):
    profile = knights({"since": since, "fighters": {"Тибо": lines}})
    assert doubts(follow(costly("2026-03-01"), whole("2026-03-10"), profile=profile)) == [
        0,
        doubted,
    ]


def test_a_tournament_leaves_nothing():
    result = follow(costly("2026-03-01", "Турнир: Марк против Тибо"), whole("2026-03-02"))
    assert (doubts(result), result.history) == ([0, 0], ())


def test_a_fight_leaves_nothing_to_one_that_began_before_its_end():
    long = costly("2026-03-01").replace("01 10:02", "03 10:02").replace("01 10:03", "03 10:03")
    assert doubts(follow(long, whole("2026-03-02"), whole("2026-03-04"))) == [0, 0, 1]


SCARS = """
format: 1
extends: clans
counters: {scars: {label: шрамы}}
round: {scars: {rule: point, each: fighter, add: {scars: "1 - scars * 2"}}}
sheet_updates: [{when: scars > 0, ru: "{name}: {scars}"}]
"""


def test_any_spec_carries_the_counters_that_its_updates_name_until_they_are_cleared():
    """Here each round gives a scar or takes it away."""
    system, first, second = parse_spec(SCARS), *(topic(f"2026-03-0{n}", *SPARRING) for n in "15")
    result = follow(first, second, profile=parse_profile("format: 1"), system=system)
    assert doubts(result) == [0, 2]
    profile = parse_profile({"format": 1, "history": result.history})
    [entry] = follow(first, second, profile=profile, system=system).history
    assert entry == {
        "since": "2026-03-06",
        "fighters": {"Уголёк": {"scars": 0}, "Ива": {"scars": 0}},
    }


def bout(day, first, second, last="8+3=11"):
    """The first takes two rounds, and his `last` roll meets a 7."""
    line_up = f"{first} (воитель) vs {second} (воитель)"
    rolls = [f"{line_up}\n6+3=9", "2+3=5", "7+3=10", "3+3=6", last, "4+3=7"]
    return topic(day, *zip([first, second] * 3, rolls, strict=True))


def test_standings_count_doubtful_and_changed_results_apart():
    result = follow(
        bout("2026-03-03", "Ива", "Уголек", "8+3=12"),
        bout("2026-03-01", "Ива", "Лис"),
        bout("2026-03-01", "Ива", "Лис"),
        bout("2026-03-04", "Уголёк", "Ива", "2+3=11"),
        bout("2026-03-05", "Лис", "Ива", "[dice=15488-1:10]"),
        bout("2026-03-06", "Лис", "Ива", "4+3=7"),
    )
    rows = [(s.name, s.fights, s.wins, s.losses, s.unfinished, s.apart) for s in result.standings]
    assert rows == [("Ива", 3, 2, 0, 1, 2), ("Лис", 2, 0, 1, 1, 1), ("Уголёк", 1, 0, 1, 0, 1)]
    assert result.standings[0].opponents == ("Лис", "Уголек")
    assert result.standings[0].dates == ("2026-03-01", "2026-03-03", "2026-03-06")
