"""Names the cause of a fault in a spec, where a parser or the schema only knows its place."""

import re
from functools import reduce
from operator import getitem

from fightcheck.documents import Document, DocumentError, Section
from fightcheck.errors import InputError
from fightcheck.messages import Message

_QUOTED = r""""[^"]*"|'[^']*'"""
DICE_NOTATION = r"(?i)\b\d*[dдк]\d+\b"
_SLIPS = {
    "dice": DICE_NOTATION,
    "quotes": "[«»“”\"']",
    "order": "=>|=<|<>|[≥≤≠]",
    "equals": "(?<![=!<>])=(?!=)|===",
    "logic": r"&+|\|+|!(?!=)|\b(?:и|или|не|AND|OR|NOT|And|Or|Not)\b",
    "division": "(?<!/)/(?!/)|[:÷]",
    "range": r"\d+\.\.\d*",
    "fraction": r"\d+\.\d+|\d+%(?! *[\w(])",
    "index": r"\.\w+\[\w*\]",
    "chain": r"[<>]=?(?:(?!\b(?:and|or|if|else)\b)[^<>,])+[<>]=?",
    "no_else": r"\bif\b(?!.*\belse\b)",
}
"""Ways to miswrite an expression, by the names of their messages. The first found is meant."""

_SAMPLES = {
    "words": "words: [атака, удар]",
    "loss_words": "loss_words: [урон]",
    "bonus": "bonus: [{add: 2}]",
    "again": "again: {when: face == 10}",
    "add": "add: {foe.health: -1}",
    "set": "set: {health: 10}",
    "choose": "choose: [blow, spell]",
    "turns": "turns: any",
    "rows": "rows: {1..3: 0, 4..6: 1}",
    "opening": "opening: [{roll: initiative}]",
    "round": "round: [{roll: attack}]",
    "do": "do: [{roll: damage}]",
    "ends": "ends: [{when: health <= 0, result: loses}]",
}


def on_syntax(source: str, at: int | None) -> Message:
    """Why an expression does not parse. `at` is where the parser gave up, unless it ran out."""
    bare = re.sub(_QUOTED, "0", source)
    for name, slip in _SLIPS.items():
        if found := re.search(slip, bare):
            return Message(f"rules.slip_{name}", text=found[0][:40])
    if any(bare.count(opening) != bare.count(closing) for opening, closing in ("()", "[]")):
        return Message("rules.slip_brackets")
    if at is None:
        return Message("rules.cut_short", text=source[-20:])
    return Message("rules.syntax", near=source[at : at + 20])


def on_shape(document: Document, error: DocumentError) -> InputError:
    """The schema's refusal, or a better one for a line that YAML did not take as it was meant."""
    *way, key = error.path or [""]
    section = reduce(getitem, way, document.data)
    is_entry = isinstance(section, Section) and key in section
    problem = _misshapen(section, str(key), error.problem) if is_entry else None
    return document.error(error.path, problem) if problem else error


def _misshapen(section: Section, key: str, problem: Message) -> Message | None:
    if section[key] is not None:
        is_mistyped = problem.key == "documents.wrong_type" and key in _SAMPLES
        return Message("rules.written_so", sample=_SAMPLES[key]) if is_mistyped else None
    if ":" in key:
        return Message("rules.no_space", text=key[:40])
    if list(section.lines.values()).count(section.lines.get(key, 0)) > 1:
        return Message("rules.split_by_comma", text=key[:40])
    return Message("rules.no_value") if problem.key == "documents.wrong_type" else None
