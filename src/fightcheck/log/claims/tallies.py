"""Rewrites the short ways of telling the score: «3-1», «+1 Тени», «очко патрулю»."""

from collections import Counter
from dataclasses import replace

from fightcheck.log.claims.counts import MOST_POINTS
from fightcheck.log.draft import Draft
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.vocabulary import Meaning

_POINT_AFTER_ROLLS = (["NUMBER", "SIGNED", "NAME"], ["COMMA", "SIGNED", "NAME"])
_OF_MANY = ("м", "ми", "х", "ов", "ек", "ю", "у", "я", "ей")
_SUMMING_UP = frozenset(["TOTAL", "WIN", "WINNER", "LOSE", "OVER", "FAVOUR", "SCORE"])
_ROLLING = frozenset(["KIND", "DIE", "FACE", "THROW", "ROLL", "AGAIN", "PAIR"])


def with_plain_tally(draft: Draft, reading: Reading, tokens: list[Token]) -> list[Token]:
    types, score = reading.types, draft.system.score
    is_result = "TEAM" in types and reading.has(*_SUMMING_UP, "ROUND", "COUNTER")
    if is_result and draft.last_rolls and "EQUALS" not in types:
        tokens = _with_team_named(draft, tokens)
    if score is not None and "FOR" in types:
        tokens = _with_odds(tokens)
    if score is None or "SIGNED" not in types or "CODE" in types:
        return tokens
    if types - {"PAIR"} == {"NAME", "SIGNED"}:
        return [*(_as_point(draft, tokens[:2]) or tokens[:2]), *tokens[2:]]
    if [token.type for token in tokens[-3:]] in _POINT_AFTER_ROLLS:
        return _with_point(score, tokens)
    return _with_score(tokens, is_expected=draft.writes_faces and "NAME" in types)


def _with_odds(tokens: list[Token]) -> list[Token]:
    """«Два к одному» is 2:1."""
    for at, (first, link, second) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if (first.type, link.key, second.type) == ("NUMBER", "к", "NUMBER"):
            return [*tokens[:at], _pair(first, second), *tokens[at + 3 :]]
    return tokens


def _pair(first: Token, second: Token) -> Token:
    return replace(first, type="PAIR", key=f"{first.value}:{abs(second.value)}", end=second.end)


def _with_score(tokens: list[Token], is_expected: bool) -> list[Token]:
    """«Итог 3-1», «один-один» and «…=12, 2-1» are scores, and no subtractions."""
    start = max((at + 2 for at, token in enumerate(tokens) if token.type == "EQUALS"), default=0)
    places = [at for at in range(start, len(tokens)) if tokens[at].type in ("NUMBER", "SIGNED")]
    if len(places) != 2 or places[1] != places[0] + 1:
        return tokens
    first, second = tokens[places[0]], tokens[places[1]]
    is_dashed = first.type == "NUMBER" and second.type == "SIGNED" and second.text[0] != "+"
    if not is_dashed or second.value > 0 or max(first.value, -second.value) > MOST_POINTS:
        return tokens
    types = {token.type for token in tokens[start:]}
    is_alone = types <= {"NUMBER", "SIGNED", "COMMA"} and (start > 0 or first.is_word)
    is_glued = is_expected and first.end == second.start and "UNIT" not in types
    if not (is_alone or is_glued or types & _SUMMING_UP) or types & _ROLLING:
        return tokens
    return [*tokens[: places[0]], _pair(first, second), *tokens[places[1] + 1 :]]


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
