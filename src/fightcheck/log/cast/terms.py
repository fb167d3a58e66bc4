"""What the players agree on for the whole fight: «дерёмся до 5», «турнир»."""

import re

from fightcheck.log.draft import Draft
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading

_COUNTED = re.compile("TERM NUMBER (AGREE|COUNTER|WIN)")


def note_terms(draft: Draft, reading: Reading, in_header: bool) -> None:
    """Terms come from a header or an agreement. «До 5 утра» and a story's words are none."""
    is_agreement = reading.has("AGREE", "FIGHT", "WIN", "COUNTER")
    is_titled = not draft.last_rolls and bool(
        _COUNTED.search(" ".join(t.type for t in reading.tokens))
    )
    if reading.has("IF", "NOT") or not (
        in_header or is_titled or reading.unknown <= 3 * is_agreement
    ):
        return
    parts = reading.parts
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        for role, id_, value in part.tokens[0].meanings:
            if role != "term":
                continue
            if value is not None and (in_header or not draft.last_rolls):
                draft.terms[id_] = value
            elif (
                part.number
                and part.number.value >= (draft.system.terms[id_].minimum or 0)
                and _is_settled(reading, following)
            ):
                draft.terms[id_] = part.number.value


def _is_settled(reading: Reading, following: Part | None) -> bool:
    """Whether a term's number counts nothing else, and is more than asked about."""
    if following and following.type in ("UNIT", "WORD", "TRAIT") and not following.tokens[0].lead:
        return False
    return reading.has("AGREE", "COUNTER") or "QUERY" not in reading.types
