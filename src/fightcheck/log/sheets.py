"""Sheets and terms as a thread states them: «Жан (человек, сила 4)», «дерёмся до 5»."""

from collections.abc import Sequence

from fightcheck.log.draft import Draft
from fightcheck.log.parts import Part
from fightcheck.log.reading import Reading
from fightcheck.log.record import Number
from fightcheck.log.roster import Fighter
from fightcheck.log.scanner import Token
from fightcheck.rules.model import Attribute, Scalar

_SHEET_PARTS = frozenset(["item", "amount", "addend"])
_ROLL_PARTS = frozenset(["dice", "code", "face", "sum"])


def note_sheets(draft: Draft, parts: Sequence[Part]) -> None:
    """Each item belongs to the name before it, except a rank just before a name."""
    owner = draft.subject
    items: dict[str | None, list[Part]] = {}
    for at, part in enumerate(parts):
        following = parts[at + 1] if at + 1 < len(parts) else None
        if part.rule == "who" and not part.tokens[0].depth:
            owner = draft.subject = draft.fighter(part.tokens[-1])
        elif part.rule == "versus":
            owner = None
        elif (
            part.type == "OPTION"
            and following
            and following.type == "NAME"
            and _adjoins(part, following)
        ):
            items.setdefault(following.tokens[0].key, []).append(part)
        else:
            items.setdefault(owner, []).append(part)
    for name, own in items.items():
        if name is not None:
            _fill(draft, draft.roster.fighters[name], own)


def is_sheet(reading: Reading, parts: Sequence[Part], draft: Draft) -> bool:
    """Whether a sentence before the first roll only describes a fighter."""
    if (
        draft.last_rolls
        or reading.unknown > 3
        or not reading.types.isdisjoint(["EQUALS", "IF", "HEDGE", "RESULT"])
    ):
        return False
    rules = {part.rule for part in parts}
    if rules & _ROLL_PARTS or (draft.round is not None and "TRAIT" not in reading.types):
        return False
    if (
        "number" in rules
        and not any(part.rule in ("item", "amount") and part.number for part in parts[:3])
        and "OPTION" not in reading.types
    ):
        return False
    if "count" in rules and reading.types & {"REMAIN", "WITH", "OWNER"} and draft.round is None:
        return True
    if reading.unknown and reading.tokens[0].type not in ("NAME", "TRAIT", "STEP"):
        return False
    if reading.unknown > 1 and not any(token.lead for token in reading.tokens):
        return False
    return (
        bool(rules & _SHEET_PARTS)
        and reading.types.isdisjoint(["FOR", "MASTER"])
        or (bool(rules & _SHEET_PARTS) and not reading.unknown)
    )


def take_bracketed(draft: Draft, parts: list[Part]) -> list[Part]:
    """Notes a sheet in brackets after a name, «Тень (воитель, +3): 7», and returns the rest."""
    rest: list[Part] = []
    at = 0
    while at < len(parts):
        rest.append(parts[at])
        end = at + 1
        if parts[at].type == "NAME" and not parts[at].tokens[0].depth:
            while end < len(parts) and parts[end].tokens[0].depth:
                end += 1
            inside = parts[at + 1 : end]
            if inside and _describes(inside):
                if parts[at].tokens[0].key not in draft.last_rolls:
                    _fill(draft, draft.roster.fighters[parts[at].tokens[0].key], inside)
            else:
                end = at + 1
        at = end
    return rest


def _describes(parts: Sequence[Part]) -> bool:
    rules = {part.rule for part in parts}
    if (
        rules & _ROLL_PARTS
        or "number" in rules
        or any(t.ids("action") for p in parts for t in p.tokens)
    ):
        return False
    return bool(rules & _SHEET_PARTS)


def _adjoins(part: Part, name: Part) -> bool:
    return (
        not part.tokens[0].depth and not name.tokens[0].lead and not part.tokens[0].lead.strip('«"')
    )


def _fill(draft: Draft, fighter: Fighter, parts: Sequence[Part]) -> None:
    kind: str | None = None
    bonuses: dict[str | None, Number] = {}
    negated = False
    for part in parts:
        kind = part.tokens[-1].ids("kind")[0] if part.rule == "purpose" else kind
        for token in part.tokens:
            for meaning in token.meanings:
                if meaning.role == "option" and meaning.value is not None:
                    is_flag = isinstance(meaning.value, bool)
                    if is_flag or not negated:
                        fighter.sheet[meaning.id] = (
                            meaning.value != negated if is_flag else meaning.value
                        )
        negated = part.rule == "negation" or (negated and part.rule == "cue")
        if part.rule == "count":
            _starting_count(fighter, part)
        elif (number := part.number) and not _set_attribute(draft, fighter, part, number):
            _add_bonus(draft, bonuses, kind, part, number)
    fighter.bonuses.update(bonuses)


def _starting_count(fighter: Fighter, part: Part) -> None:
    counters = [id_ for token in part.tokens for id_ in token.ids("counter")]
    narrowest = min(
        (t.ids("counter") for t in part.tokens if t.ids("counter")), key=len, default=counters
    )
    if len(narrowest) == 1:
        fighter.sheet[narrowest[0]] = part.number.value if part.number else 1


def _set_attribute(draft: Draft, fighter: Fighter, part: Part, number: Token) -> bool:
    for token in part.tokens:
        for id_ in token.ids("attribute"):
            value = _attribute_value(draft.system.attributes[id_], number)
            if value is not None:
                fighter.sheet[id_] = value
                return True
    return False


def _attribute_value(attribute: Attribute, number: Token) -> Scalar | None:
    if attribute.type == "number":
        return number.value
    if number.type == "NUMBER":
        return number.value if number.value in attribute.options else None
    fitting = (
        o
        for o in attribute.options.values()
        if o.traits.get(attribute.signed or "") == number.value
    )
    return next((option.id for option in fitting), None)


def _add_bonus(
    draft: Draft, bonuses: dict[str | None, Number], kind: str | None, part: Part, number: Token
) -> None:
    """«+1 и +2» add up, and «итого +3» replaces them."""
    if number.type != "SIGNED" and part.rule not in ("item", "addend", "amount"):
        return
    if (
        number.type != "SIGNED"
        and part.rule != "addend"
        and not any(t.ids("label") or t.type == "BONUS" for t in part.tokens)
    ):
        return
    kind = next((id_ for token in part.tokens for id_ in token.ids("kind")), kind)
    stated = draft.number(number)
    if kind in bonuses and part.rule != "total":
        stated = Number(bonuses[kind].value + stated.value, bonuses[kind].span.join(stated.span))
    bonuses[kind] = stated


def note_terms(draft: Draft, reading: Reading, parts: Sequence[Part], in_header: bool) -> None:
    """Terms come from a header or an agreement. «До 5 утра» and a story's words are none."""
    types = reading.types
    is_agreed = in_header or reading.unknown <= (
        3 if types & {"AGREE", "FIGHT", "WIN", "COUNTER"} else 0
    )
    if not is_agreed or not types.isdisjoint(["IF", "NOT"]):
        return
    for at, part in enumerate(parts):
        following = parts[at + 1].type if at + 1 < len(parts) else ""
        for meaning in part.tokens[0].meanings:
            if meaning.role != "term":
                continue
            if meaning.value is not None and (in_header or not draft.last_rolls):
                draft.terms[meaning.id] = meaning.value
            elif (
                part.number
                and following not in ("UNIT", "WORD", "TRAIT")
                and "QUERY" not in types
                or (part.number and "AGREE" in types and following != "UNIT")
            ):
                if part.number.value >= (draft.system.terms[meaning.id].minimum or 0):
                    draft.terms[meaning.id] = part.number.value
