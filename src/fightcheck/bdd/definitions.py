"""What each step does. The runner and the pytest plug-in both come in by `perform`."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import indent
from urllib.parse import unquote

from fightcheck.bdd import comparison
from fightcheck.bdd.comparison import MismatchError, Row, expect, expect_items, plain, same_items
from fightcheck.bdd.example import Example
from fightcheck.errors import InputError
from fightcheck.messages import say
from fightcheck.profile import parse_profile
from fightcheck.report import render
from fightcheck.report.formats.gherkin import NONE, counters_in_words, result_in_words

_Definition = Callable[..., None]
_DEFINITIONS: dict[str, _Definition] = {}


def perform(
    example: Example,
    key: str,
    arguments: Mapping[str, object],
    docstring: str | None,
    rows: Sequence[Row],
) -> None:
    """Raises `MismatchError` if the step does not hold, `InputError` if it cannot be tried."""
    below: dict[str, object] = (
        {"rows": rows} if rows else {} if docstring is None else {"docstring": docstring}
    )
    _DEFINITIONS[key](example, **arguments, **below)


def _defines(*keys: str) -> Callable[[_Definition], _Definition]:
    def bind(function: _Definition) -> _Definition:
        _DEFINITIONS.update(dict.fromkeys(keys, function))
        return function

    return bind


@_defines("system")
def _system(example: Example, name: str) -> None:
    example.system_id = name


@_defines("ruling")
def _ruling(example: Example, name: str, reading: str) -> None:
    example.rulings[name] = reading


@_defines("dice_codes")
def _dice_codes(example: Example, scheme: str) -> None:
    example.dice_codes = parse_profile({"format": 1, "dice_codes": scheme}).dice_codes


@_defines("sheets")
def _sheets(example: Example, docstring: str) -> None:
    example.sheets = parse_profile(f"format: 1\nfighters:\n{indent(docstring, '  ')}")


@_defines("thread")
def _thread(example: Example, docstring: str) -> None:
    example.check(docstring)


@_defines("encoded_thread")
def _encoded_thread(example: Example, docstring: str) -> None:
    example.check(unquote(docstring))


@_defines("no_findings")
def _no_findings(example: Example) -> None:
    comparison.expect_findings([], example.report, other_notes=False)
    _expect_a_fight(example)


@_defines("notes_at_most")
def _notes_at_most(example: Example) -> None:
    comparison.expect_findings([], example.report, other_notes=True)
    _expect_a_fight(example)


@_defines("findings")
def _findings(example: Example, rows: Sequence[Row]) -> None:
    comparison.expect_findings(rows, example.report, other_notes=True)


@_defines("no_fight")
def _no_fight(example: Example) -> None:
    _fights(example, 0)
    comparison.expect_findings([], example.report, other_notes=True)


@_defines("verdict")
def _verdict(example: Example, verdict: str) -> None:
    expect(verdict, say(f"report.brief_{example.report.verdict}", example.lang))


@_defines("fights")
def _fights(example: Example, count: int) -> None:
    counts = count, len(example.report.fights)
    expect(*(say("bdd.step_fights", example.lang, count=each) for each in counts))


@_defines("fight")
def _fight(example: Example, number: int) -> None:
    example.fight_number = number


@_defines("detected")
def _detected(example: Example, name: str) -> None:
    expect(name, example.fight.system)


@_defines("winner", "winners")
def _winners(example: Example, names: str) -> None:
    fight = example.fight
    if not same_items(names.split(","), ",".join(fight.winners).split(",")):
        key = "bdd.step_winners" if "," in names else "bdd.step_winner"
        raise MismatchError([say(key, example.lang, names=names)], [fight.result])


@_defines("no_winner")
def _no_winner(example: Example) -> None:
    expect(say("bdd.step_no_winner", example.lang), result_in_words(example.fight, example.lang))


@_defines("unfinished")
def _unfinished(example: Example) -> None:
    expect(say("bdd.step_unfinished", example.lang), result_in_words(example.fight, example.lang))


@_defines("to_roll")
def _to_roll(example: Example, names: str) -> None:
    expect_items(names, ", ".join(example.fight.to_roll) or NONE)


@_defines("score")
def _score(example: Example, score: str) -> None:
    """The system's first counter, for the first fighter of each side."""
    sides: dict[int, int] = {}
    for fighter in example.fight.fighters:
        sides.setdefault(fighter.side, next(iter(fighter.counters.values()), 0))
    expect(score, ":".join(map(str, sides.values())))


@_defines("counters")
def _counters(example: Example, name: str, counters: str) -> None:
    fight = example.fight
    fighter = next((each for each in fight.fighters if plain(each.name) == plain(name)), None)
    if fighter is None:
        names = [each.name for each in fight.fighters]
        raise InputError("bdd.no_such_fighter", name=name, names=names)
    expect_items(counters, counters_in_words(fight, fighter, example.lang))


@_defines("rolls")
def _rolls(example: Example, rows: Sequence[Row]) -> None:
    comparison.expect_rolls(rows, example.fight, example.lang)


@_defines("sheet_updates", "no_sheet_updates")
def _sheet_updates(example: Example, docstring: str = "") -> None:
    expected, actual = docstring.splitlines(), example.fight.sheet_updates
    if not same_items(expected, actual):
        nothing = [say("bdd.nothing", example.lang)]
        raise MismatchError(expected or nothing, actual or nothing)


@_defines("headline")
def _headline(example: Example, verdict: str) -> None:
    expect(verdict, example.report.headline)


@_defines("report_says")
def _report_says(example: Example, docstring: str) -> None:
    comparison.expect_phrases(docstring.splitlines(), render(example.report))


@_defines("reply_says")
def _reply_says(example: Example, docstring: str) -> None:
    comparison.expect_phrases(docstring.splitlines(), render(example.report, "bbcode"))


@_defines("reply_omits")
def _reply_omits(example: Example, docstring: str) -> None:
    reply = plain(render(example.report, "bbcode"))
    if said := [line for line in docstring.splitlines() if line and plain(line) in reply]:
        raise MismatchError([say("bdd.nothing", example.lang)], said)


def _expect_a_fight(example: Example) -> None:
    """A thread in which nothing was read has no findings either, and must not pass for sound."""
    if not example.report.fights:
        raise InputError("bdd.no_such_fight", number=1, count=0)
