"""Rewrites a sentence's tokens into the plain form that the grammar knows."""

from collections import Counter
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from fightcheck.log import asides
from fightcheck.log.draft import Draft
from fightcheck.log.pools import with_pips
from fightcheck.log.reading import Reading, reading_of
from fightcheck.log.scanner import Token, dice_of
from fightcheck.log.vocabulary import Meaning
from fightcheck.rules.model import System

_PERCENTILE = 100
_POINT_AFTER_ROLLS = (["NUMBER", "SIGNED", "NAME"], ["COMMA", "SIGNED", "NAME"])
_OF_MANY = ("м", "ми", "х", "ов", "ек", "ю", "у", "я", "ей")
_MOST_POINTS = 5
_SUMMING_UP = frozenset(["TOTAL", "WIN", "WINNER", "LOSE", "OVER", "FAVOUR", "SCORE"])
_ROLLING = frozenset(["KIND", "DIE", "FACE", "THROW", "ROLL", "AGAIN", "PAIR"])


def restated(draft: Draft, reading: Reading) -> Reading:
    """The same reading, if there is nothing to rewrite."""
    types, tokens, system = reading.types, list(reading.tokens), draft.system
    if types - {"PAIR"} == {"NAME", "SIGNED"} and (point := _as_point(draft, tokens[:2])):
        return reading_of(reading.sentence, [*point, *tokens[2:]])
    if (
        "TEAM" in types
        and draft.last_rolls
        and reading.has(*_SUMMING_UP, "ROUND", "COUNTER")
        and "EQUALS" not in types
    ):
        tokens = _with_team_named(draft, tokens)
    if "NUMBER" not in types or "CODE" in types:
        return reading if tokens == list(reading.tokens) else reading_of(reading.sentence, tokens)
    if (1, _PERCENTILE) in system.dice:
        tokens = [replace(t, value=_PERCENTILE) if t.text == "00" else t for t in tokens]
    if asides.targets_of(system):
        tokens = asides.without_targets(draft, tokens)
    if "TIMES" in types:
        tokens = asides.without_multipliers(system, tokens)
    if reading.has_brackets and len(tokens) > 2:
        tokens = asides.without_remarks(asides.without_ranges(tokens))
    if "COUNTER" in types and "EQUALS" in types and "KIND" not in types:
        tokens = asides.without_workings(draft, tokens)
    tokens = _with_plain_addends(reading, tokens)
    if "EQUALS" in types and reading.has("WORD", "DEAL", "DROP", "HEDGE"):
        tokens = asides.without_comments(tokens)
    if system.score and "SIGNED" in types:
        tokens = _with_score(tokens)
    if system.score and [token.type for token in tokens[-3:]] in _POINT_AFTER_ROLLS:
        tokens = _with_point(system.score, tokens)
    if "KIND" in types and reading.has("DIE", "CUBES"):
        tokens = _without_shared_dice(tokens)
    if "CHECK" in types and not reading.has("KIND", "DIE"):
        tokens = _with_check_dice(system, tokens)
    keeps = any(kind.keep for kind in system.rolls.values())
    if reading.has("DIE", "CHECK") or (keeps and not reading.has("SCORE", "ROUND", "COUNTER")):
        tokens = with_pips(tokens, keeps)
    return reading if tokens == list(reading.tokens) else reading_of(reading.sentence, tokens)


def _with_plain_addends(reading: Reading, tokens: list[Token]) -> list[Token]:
    if {"WITH", "FACE"} <= reading.types:
        tokens = _with_spoken_bonus(tokens)
    if reading.has_brackets and {"EQUALS", "FOR", "WORD"} <= reading.types:
        tokens = _with_reason_in_sum(tokens)
    return tokens


def _with_spoken_bonus(tokens: list[Token]) -> list[Token]:
    """«Выпало 7, с тройкой это 10» is 7+3=10."""
    for at, (cue, bonus) in enumerate(pairwise(tokens)):
        if cue.type == "WITH" and bonus.type == "NUMBER" and bonus.key.endswith("кой"):
            rest = list(dropwhile(lambda t: t.key == "будет", tokens[at + 2 :]))
            if [token.type for token in rest] == ["NUMBER"]:
                equals = replace(rest[0], type="EQUALS")
                return [*tokens[:at], replace(bonus, type="SIGNED"), equals, *rest]
            break
    return tokens


def _with_reason_in_sum(tokens: list[Token]) -> list[Token]:
    """«12+3−2=13 (−2 за ливень)» gives the reason of an addend after the total."""
    for at in range(3, len(tokens)):
        addend, equals, total, echo = tokens[at - 3 : at + 1]
        kinds = (addend.type, equals.type, total.type, echo.type)
        if kinds != ("SIGNED", "EQUALS", "NUMBER", "SIGNED") or echo.depth <= total.depth:
            continue
        label = list(takewhile(lambda token: token.depth > 0, tokens[at + 1 :]))
        if echo.value == addend.value and {t.type for t in label} - {"MASTER"} == {"FOR", "WORD"}:
            reason = [replace(t, depth=addend.depth) for t in label if t.type != "MASTER"]
            return [*tokens[: at - 2], *reason, equals, total, *tokens[at + 1 + len(label) :]]
        break
    return tokens


def _with_score(tokens: list[Token]) -> list[Token]:
    """«Итог 3-1», «один-один» and «…=12, 2-1» are scores, and no subtractions."""
    start = max((at + 2 for at, token in enumerate(tokens) if token.type == "EQUALS"), default=0)
    places = [at for at in range(start, len(tokens)) if tokens[at].type in ("NUMBER", "SIGNED")]
    if len(places) != 2 or places[1] != places[0] + 1:
        return tokens
    first, second = tokens[places[0]], tokens[places[1]]
    is_dashed = first.type == "NUMBER" and second.type == "SIGNED" and second.text[0] != "+"
    if not is_dashed or second.value > 0 or max(first.value, -second.value) > _MOST_POINTS:
        return tokens
    types = {token.type for token in tokens[start:]}
    is_alone = types <= {"NUMBER", "SIGNED", "COMMA"} and (start > 0 or first.is_word)
    if not (is_alone or types & _SUMMING_UP) or types & _ROLLING:
        return tokens
    pair = replace(first, type="PAIR", key=f"{first.value}:{-second.value}", end=second.end)
    return [*tokens[: places[0]], pair, *tokens[places[1] + 1 :]]


def _as_point(draft: Draft, tokens: list[Token]) -> list[Token] | None:
    """«+1 Тени» after her finished roll leaves out the word for the score. «Тень: +1» agrees."""
    name, signed = sorted(tokens, key=lambda token: token.type)
    roll, score = draft.last_rolls.get(name.key), draft.system.score
    if (
        (name.type, signed.type, signed.value) != ("NAME", "SIGNED", 1)
        or ":" in signed.lead
        or not (score and roll and roll.throws[-1].total)
    ):
        return None
    point = _point(score, signed)
    return [name, *point] if name is tokens[0] else [*point, name]


def _with_point(score: str, tokens: list[Token]) -> list[Token]:
    """«Тень 7+3=10, Коготь 4+2=6 (+1 Тени)»."""
    *rolled, signed, name = tokens
    if signed.value != 1 or not any(token.type == "EQUALS" for token in rolled[-3:]):
        return tokens
    return [*rolled, replace(signed, type="COMMA"), *_point(score, signed), name]


def _point(score: str, signed: Token) -> list[Token]:
    counter = replace(signed, type="COUNTER", lead="", meanings=(Meaning("counter", score),))
    return [replace(signed, type="NUMBER"), counter]


def _without_shared_dice(tokens: list[Token]) -> list[Token]:
    """«Кидаю два кубика: атака 14+3=17, защита 9+1=10» is a die for each."""
    purposes = [at for at, token in enumerate(tokens) if token.type == "KIND"]
    if len({tokens[at].ids("kind")[0] for at in purposes}) != 2:
        return tokens
    head = [token for token in tokens[: purposes[0]] if token.type != "COMMA"]
    if head and head[-1].type == "DIE" and dice_of(head[-1])[0] == 2:
        return [*head[:-1], *tokens[purposes[0] :]]
    is_pair = [(t.type, t.value) for t in head[-2:]] == [("NUMBER", 2), ("CUBES", 0)]
    return [*head[:-2], *tokens[purposes[0] :]] if is_pair else tokens


def _with_check_dice(system: System, tokens: list[Token]) -> list[Token]:
    """«Проверка: 4 и 15» is the system's roll of two dice, whichever that is."""
    sides = next((sides for count, sides in sorted(system.dice) if count == 2), None)
    numbers = [at for at, token in enumerate(tokens) if token.type == "NUMBER"]
    if sides is None or len(numbers) != 2:
        return tokens
    first, second = (tokens[at] for at in numbers)
    die = replace(first, type="DIE", key=f"2d{sides}")
    return [*tokens[: numbers[0]], die, first, replace(second, lead="", depth=first.depth)]


def _with_team_named(draft: Draft, tokens: list[Token]) -> list[Token]:
    """«Патруль» and «коты» are the one side that has several fighters, and any of them."""
    sides = Counter(fighter.side for fighter in draft.roster)
    teams = [side for side, size in sides.items() if size > 1 and side is not None]
    if len(teams) != 1:
        return tokens
    name = next(fighter.name for fighter in draft.roster if fighter.side == teams[0])
    return [
        replace(t, type="NAME", key=name, oblique=t.key.endswith(_OF_MANY))
        if t.type == "TEAM"
        else t
        for t in tokens
    ]
