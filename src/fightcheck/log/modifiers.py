"""Bonuses and penalties whose reason the spec has no words for: «−2 за дождь»."""

from collections.abc import Sequence
from typing import Literal

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.parts import Part
from fightcheck.log.reading import Reading
from fightcheck.log.record import Modifier
from fightcheck.log.scanner import Token

_LONGEST_RULING = 14


def note_roll_modifier(draft: Draft, roll: OpenRoll, addend: Part, amount: int) -> bool:
    """Notes an addend of a roll that gives its own reason, and tells whether it did."""
    label = addend.tokens[1:]
    reason = [token for token in label if token.type == "WORD"]
    if not reason or any(token.meanings or token.type == "NAME" for token in label):
        return False
    if not (addend.find("FOR") or "(" in reason[0].lead):
        return False
    span = draft.span(addend.tokens[0], addend.tokens[-1])
    kinds = (roll.kind,) if roll.kind else ()
    text = _text(draft, reason)
    draft.entries.append(
        Modifier(span, roll.round, roll.fighter, kinds, amount, text, "roll", _by_master(draft))
    )
    return True


def note_stated_modifiers(draft: Draft, reading: Reading, parts: Sequence[Part]) -> None:
    """«ГМ: из-за дождя всем −2 к атаке». «+5 к репутации» is about no roll, and so is none."""
    tokens, types = reading.tokens, reading.types
    reason = [token for token in tokens if token.type == "WORD"]
    by_master = "MASTER" in types or _by_master(draft)
    if not 0 < len(reason) <= _LONGEST_RULING or not types.isdisjoint(["IF", "QUERY", "NOT"]):
        return
    addends = [part for part in parts if part.find("SIGNED") or part.type in ("PLUS", "MINUS")]
    for part in addends:
        signed = part.number
        if signed is None or _is_explained(part, tokens, by_master):
            continue
        own = [t for t in part.tokens if t.type == "KIND"] if len(addends) > 1 else []
        kinds = tuple(dict.fromkeys(i for token in own or tokens for i in token.ids("kind")))
        is_for_cause = any(token.type == "FOR" and token.key in ("за", "из") for token in tokens)
        if not (kinds or "ROLL" in types or (is_for_cause and (by_master or "NAME" in types))):
            if not (by_master and not types.isdisjoint(["EVERYONE", "NAME"])):
                continue
        names = [token.key for token in tokens[1:] if token.type == "NAME"]
        names = names or [token.key for token in tokens[:1] if token.type == "NAME"]
        amount = -signed.value if part.type == "MINUS" else signed.value
        span, text = draft.sentence.span(), _text(draft, reason)
        everyone = "EVERYONE" in types and "NAME" not in types
        for name in names or [None if everyone or by_master else draft.speaker]:
            draft.entries.append(
                Modifier(span, draft.round, name, kinds, amount, text, _lasts(types), by_master)
            )


def _is_explained(part: Part, tokens: Sequence[Token], by_master: bool) -> bool:
    """Whether the words remind of a bonus that the rules give anyway: «−5 за ранение»."""
    if any(token.type == "COUNTER" for token in tokens):
        return True
    return not by_master and any(t.type in ("TRAIT", "OPTION") for t in tokens if t.key != "штраф")


def _lasts(types: frozenset[str]) -> Literal["round", "fight", "unsaid"]:
    return "fight" if "FIGHT" in types else "round" if "ROUND" in types else "unsaid"


def _by_master(draft: Draft) -> bool:
    return draft.sentence.author is not None and draft.speaker is None


def _text(draft: Draft, words: Sequence[Token]) -> str:
    return draft.sentence.line.text[words[0].start : words[-1].end][:80]
