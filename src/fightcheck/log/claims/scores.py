"""The score as players state it: «2:1», «2:1 в пользу Тени», «счёт: Тень 2, Коготь 1»."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from fightcheck.log.draft import Draft
from fightcheck.log.record import Standing
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_LOW = 5
"""Without the word «счёт», numbers above this are two totals or a time of day."""
_ROLLING = frozenset(["KIND", "DIE", "FACE", "THROW", "ROLL", "CODE", "AGAIN", "BONUS", "TRAIT"])
_LEADS = ("ведет", "лидирует", "leads")


def pair_of(token: Token) -> tuple[int, int]:
    first, second = token.key.split(":")
    return int(first), int(second)


def take_score(
    draft: Draft, reading: Reading, parts: Sequence[Part], round_: int | None
) -> tuple[Sequence[Part], Standing | None]:
    """The sentence's other parts, and the score if it states one."""
    listed = _listed_counters(parts)
    if not (listed or reading.has("PAIR", "SCORE") or _may_be_bare_score(draft, reading)):
        return parts, None
    stated, values = _pair(parts) or _two_numbers(draft, reading, parts)
    if not stated:
        return parts, None
    rest = [part for part in parts[bool(listed) :] if part not in stated]
    counter = listed[0] if len(listed) == 1 else None if listed else draft.system.score
    clause = next((c for c in reading.clauses if stated[0] in c.parts), None)
    is_told = clause is not None and "SCORE" in clause.types and clause.unknown <= 1
    is_story = reading.unknown > 4 or bool(
        clause and clause.unknown and reading.unknown > 2 and not clause.has("NAME", "SCORE")
    )
    is_denied = any(a.type == "NOT" and b in stated for a, b in pairwise(parts))
    is_hedged = clause.hedged if clause and "QUERY" not in reading.types else reading.is_hedged
    if counter is None or is_hedged or is_denied or (is_story and not is_told):
        return rest, None
    if round_ and _is_before_rolls(draft, reading, round_):
        round_ -= 1
        if not round_:
            return rest, None
    span = draft.span(stated[0].tokens[0], stated[-1].tokens[-1])
    owners = _owners(draft, reading, parts, stated, values)
    return rest, Standing(span, round_, counter, tuple(zip(owners, values, strict=True)))


def _is_before_rolls(draft: Draft, reading: Reading, round_: int) -> bool:
    """«Раунд 3 (1:1)» gives the score that the round starts with."""
    rounds = [roll.round or round_ for roll in draft.last_rolls.values()]
    return "NUMBER" not in {part.type for part in reading.parts} and max(rounds, default=0) < round_


def _listed_counters(parts: Sequence[Part]) -> list[str]:
    """The counter that heads a list of values: «HP: Ada 4, Tae 3»."""
    is_list = len(parts) > 2 and parts[0].rule == "count" and parts[1].type == "NAME"
    return parts[0].tokens[0].ids("counter") if is_list and not parts[0].number else []


def _may_be_bare_score(draft: Draft, reading: Reading) -> bool:
    """«Тень 2, Коготь 1» is a score among rolls that are written out, and rolls otherwise."""
    if "NUMBER" not in reading.types or draft.in_table:
        return False
    types = reading.types if reading.clauses[-1].types != {"THROW"} else reading.types - {"THROW"}
    if types & _ROLLING:
        return False
    if "COUNTER" not in reading.types and any(t.text[0] == "+" for t in reading.tokens):
        return False
    rest = dropwhile(lambda token: token.type != "NUMBER", reading.tokens)
    if any(a.type != "NAME" and b.type in ("EQUALS", "TOTAL") for a, b in pairwise(rest)):
        return False
    rolls = [roll for roll in draft.last_rolls.values() if roll.round == draft.round]
    is_told = reading.has("WIN", "WINNER", "FAVOUR", "COUNTER") or any(
        t.key == "0" for t in reading.tokens
    )
    return bool(rolls and draft.system.score) and (is_told or all(r.throws[0].faces for r in rolls))


def _pair(parts: Sequence[Part]) -> tuple[list[Part], list[int]] | None:
    announced = False
    for part in parts:
        announced = announced or part.type == "SCORE"
        if part.rule == "pair":
            low, high = sorted(values := pair_of(part.tokens[0]))
            is_time = (
                len(second := part.tokens[0].key.split(":")[1].strip()) > 1 and second[0] == "0"
            )
            if not is_time and (announced or high <= _LOW or (low == 0 and high < 10)):
                return [part], list(values)
    return None


def _two_numbers(
    draft: Draft, reading: Reading, parts: Sequence[Part]
) -> tuple[list[Part], list[int]]:
    """«Счёт 2-1», or a number for each fighter."""
    cue = next((at for at, part in enumerate(parts) if part.type == "SCORE"), None)
    cue = 0 if _listed_counters(parts) else cue
    if cue is None and not _may_be_bare_score(draft, reading):
        return [], []
    rules = ("number", "addend") if _listed_counters(parts) else ("number", "total", "face")
    stated = [p for p in parts[cue or 0 :] if p.rule in (*rules, "sum", "count") and p.number]
    numbers = [t for part in stated for t in part.tokens if t.type in ("NUMBER", "SIGNED")]
    below_zero = [p.tokens[0] for p in stated if p.rule == "addend" and p.tokens[0].lead]
    values = [number.value if number in below_zero else abs(number.value) for number in numbers]
    counters = {id_ for part in stated for t in part.tokens for id_ in t.ids("counter")}
    if (
        len(values) < 2
        or any(n.text.startswith("+") for n in numbers)
        or counters - {draft.system.score}
    ):
        return [], []
    if cue is None and (len(values) > 2 or max(values) > _LOW or not _is_tally(draft, reading)):
        return [], []
    return stated[: len(draft.roster)], values[: len(draft.roster)]


def _is_tally(draft: Draft, reading: Reading) -> bool:
    """«Обновила шапку: Тень 2, Коготь 1» is a score among rolls that are written out."""
    has_both = sum(token.type == "NAME" for token in reading.tokens) == 2
    return not reading.has("WORD", "UNIT", "TERM") or (has_both and draft.writes_faces)


def _owners(
    draft: Draft, reading: Reading, parts: Sequence[Part], stated: Sequence[Part], values: list[int]
) -> Sequence[str | None]:
    """Whose each number is, as far as the words say."""
    near = parts[max(0, parts.index(stated[0]) - 3) : parts.index(stated[-1]) + 3]
    is_paired = len(stated) == len(values)
    people = [
        p
        for p in near
        if p.type == "OWNER" or (p.type == "NAME" and (is_paired or not p.tokens[0].oblique))
    ]
    names = [draft.fighter(part.tokens[-1]) for part in people if part.rule == "who"]
    are_of_other_words = reading.has("WIN", "WINNER", "LOSE", "EQUALS") and not (
        is_paired and "SIGNED" not in reading.types and "EQUALS" in reading.types
    )
    if len(set(names)) == len(names) == len(values) and not are_of_other_words:
        return names
    leader = None if "NOT" in reading.types else _leader(draft, parts)
    top = values.index(max(values))
    return [leader if at == top else None for at in range(len(values))]


def _leader(draft: Draft, parts: Sequence[Part]) -> str | None:
    for part in parts:
        if part.type == "FAVOUR":
            if part.rule == "who":
                return draft.fighter(part.tokens[-1])
            is_yours = any(word in part.tokens[0].text.lower() for word in ("твою", "вашу"))
            return draft.fighter(replace(part.tokens[0], type="YOU" if is_yours else "SELF"))
    for at, part in enumerate(parts):
        if part.tokens[0].key in _LEADS:
            names = [p.tokens[0].key for p in parts[max(0, at - 1) : at + 2] if p.type == "NAME"]
            return names[0] if names else None
    return None
