"""The score as players state it: «2:1», «2:1 в пользу Тени», «счёт: Тень 2, Коготь 1»."""

from collections.abc import Sequence

from fightcheck.log.draft import Draft
from fightcheck.log.parts import Part
from fightcheck.log.reading import Reading
from fightcheck.log.record import Standing
from fightcheck.log.scanner import Token

_LEADING = frozenset(["WIN", "WINNER", "SCORE"])


def pair_of(token: Token) -> tuple[int, int]:
    first, second = token.key.split(":")
    return int(first), int(second)


def take_score(draft: Draft, reading: Reading, parts: list[Part], round_: int | None) -> list[Part]:
    """Notes the score, if the sentence states one, and returns its other parts."""
    if reading.types.isdisjoint(["PAIR", "SCORE", "WIN", "FAVOUR"]):
        return parts
    stated, values = _stated(reading, parts)
    if not stated:
        return parts
    counter = draft.system.score
    is_fact = reading.types.isdisjoint(["IF", "HEDGE", "QUERY", "NOT"]) and reading.unknown <= 4
    if counter and is_fact:
        span = draft.span(stated[0].tokens[0], stated[-1].tokens[-1])
        names = _owners(draft, parts, stated, values)
        draft.entries.append(
            Standing(span, round_, counter, tuple(zip(names, values, strict=True)))
        )
    return [part for part in parts if not any(part is other for other in stated)]


def _stated(reading: Reading, parts: Sequence[Part]) -> tuple[list[Part], list[int]]:
    announced = False
    numbers: list[Part] = []
    for part in parts:
        announced = announced or part.type == "SCORE"
        token = part.tokens[0]
        if part.rule == "pair":
            if not token.key.endswith(("00", ":0" + token.key[-1])) and _is_score(
                pair_of(token), announced, reading
            ):
                return [part], list(pair_of(token))
        elif part.rule == "sum" and len(part.tokens) == 2 and part.tokens[1].text[0] != "+":
            values = (token.value, abs(part.tokens[1].value))
            if announced or (
                "EQUALS" not in reading.types and max(values) <= 5 and "KIND" not in reading.types
            ):
                return [part], list(values)
        elif announced and part.rule == "number":
            numbers.append(part)
    return (numbers, [part.tokens[0].value for part in numbers]) if len(numbers) > 1 else ([], [])


def _is_score(values: tuple[int, int], announced: bool, reading: Reading) -> bool:
    """Without the word «счёт», larger numbers are two totals or a time of day."""
    return announced or max(values) <= 5 or (min(values) == 0 and max(values) < 10)


def _owners(
    draft: Draft, parts: Sequence[Part], stated: Sequence[Part], values: Sequence[int]
) -> list[str | None]:
    """Whose each number is, as far as the words say."""
    first, last = parts.index(stated[0]), parts.index(stated[-1])
    near = [p for p in parts[max(0, first - 3) : last + 3] if p.rule == "who"]
    plain = [p.tokens[-1].key for p in near if p.type in ("NAME", "OWNER") and p.find("NAME")]
    cues = {part.type for part in parts}
    if len(set(plain)) == len(plain) == len(values) and cues.isdisjoint(
        ["WIN", "WINNER", "LOSE", "EQUALS"]
    ):
        if not any(p.tokens[0].oblique for p in near):
            return list(plain)
    favoured = [p.tokens[-1] for p in parts if p.type == "FAVOUR" and p.rule == "who"]
    leader = draft.fighter(favoured[0]) if favoured else None
    if any(p.type == "FAVOUR" and "мою" in p.tokens[0].text for p in parts):
        leader = draft.speaker
    if (
        leader is None
        and len(plain) == 1
        and any(p.tokens[0].key in ("ведет", "лидирует", "leads") for p in parts)
    ):
        leader = plain[0]
    top = values.index(max(values))
    return [leader if at == top else None for at in range(len(values))]
