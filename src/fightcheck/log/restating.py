"""Rewrites a sentence's tokens into the plain form that the grammar knows."""

from dataclasses import replace

from fightcheck.log import asides
from fightcheck.log.draft import Draft
from fightcheck.log.pools import with_pips
from fightcheck.log.reading import Reading, reading_of
from fightcheck.log.scanner import Token
from fightcheck.log.vocabulary import Meaning

_PERCENTILE = 100


def restated(draft: Draft, reading: Reading) -> Reading:
    """The same reading, if there is nothing to rewrite."""
    types, tokens, system = reading.types, list(reading.tokens), draft.system
    if types == {"NAME", "SIGNED"} and (point := _as_point(draft, tokens)):
        return reading_of(reading.sentence, point)
    if "NUMBER" not in types or "CODE" in types:
        return reading
    if (1, _PERCENTILE) in system.dice:
        tokens = [replace(t, value=_PERCENTILE) if t.text == "00" else t for t in tokens]
    if asides.targets_of(system):
        tokens = asides.without_targets(draft, tokens)
    if "TIMES" in types:
        tokens = asides.without_multipliers(system, tokens)
    if reading.has_brackets and len(tokens) > 2:
        tokens = asides.without_ranges(tokens)
    if "COUNTER" in types and "EQUALS" in types and "KIND" not in types:
        tokens = asides.without_workings(draft, tokens)
    if "FOR" in types and any(token.type == "EQUALS" for token in tokens):
        tokens = asides.without_comment(tokens)
    keeps = any(kind.keep for kind in system.rolls.values())
    if "DIE" in types or (keeps and not reading.has("SCORE", "ROUND", "COUNTER")):
        tokens = with_pips(tokens, keeps)
    return reading if tokens == list(reading.tokens) else reading_of(reading.sentence, tokens)


def _as_point(draft: Draft, tokens: list[Token]) -> list[Token] | None:
    """«+1 Тени» after her finished roll leaves out the word for the score. «Тень: +1» agrees."""
    name, signed, *rest = sorted(tokens, key=lambda token: token.type)
    roll, score = draft.last_rolls.get(name.key), draft.system.score
    if (
        rest
        or signed.value != 1
        or ":" in signed.lead
        or not (score and roll and roll.throws[-1].total)
    ):
        return None
    counter = replace(signed, type="COUNTER", lead="", meanings=(Meaning("counter", score),))
    point = [replace(signed, type="NUMBER"), counter]
    return [name, *point] if name is tokens[0] else [*point, name]
