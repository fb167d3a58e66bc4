"""Sheets as a thread states them: «Жан (человек, сила 4)», «Тень — воительница, +3»."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.cast.owners import SHEET_PARTS, by_owner
from fightcheck.log.draft import Draft
from fightcheck.log.record import Number
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.roster import Fighter
from fightcheck.log.words.scanner import Token, holds_total
from fightcheck.log.words.spelling import is_adjective
from fightcheck.rules.model import Attribute, Scalar

_ROLL_PARTS = frozenset(["dice", "code", "face", "faces", "sum"])
_TERSE = 3
_STORY = 14


def is_sheet(reading: Reading, parts: Sequence[Part], draft: Draft) -> bool:
    """Whether a sentence only describes fighters. None does once they have rolled."""
    if draft.last_rolls and not _is_of_newcomer(reading, draft):
        return False
    rules = {part.rule for part in parts}
    is_total = draft.round is not None and [p.type for p in parts[:1] if p.number] == ["WITH"]
    if is_total or _is_rolled(reading, rules):
        return False
    if draft.last_rolls:
        is_of_bonuses = "SIGNED" in reading.types and not (
            reading.unknown or reading.has("NUMBER", "FOR")
        )
        is_listed = _is_plainly_described(reading, parts) and not reading.has(
            "JOIN", "KIND", "TOTAL"
        )
        return is_listed or (is_of_bonuses and reading.has("SELF", "NAME"))
    if (
        reading.has("MASTER", "EVERYONE")
        and "SIGNED" in reading.types
        and "OPTION" not in reading.types
    ):
        return (
            not reading.unknown and "MASTER" not in reading.types and not reading.has("FOR", "KIND")
        )
    if _is_plainly_described(reading, parts):
        return draft.round is None or not reading.has("TOTAL", "ROLL", "AGAIN", "THROW")
    is_hedged = reading.clauses[0].hedged if "count" in rules else reading.is_hedged
    is_hedged = is_hedged and not {"IDLE", "FIGHT", "WITH", "COUNTER"} <= reading.types
    is_chatter = reading.is_speech and not reading.has("NAME", "SELF", "NUMBER", "SIGNED")
    if reading.unknown > _TERSE or is_hedged or is_chatter or reading.has("EQUALS", "DIE"):
        return False
    if not reading.has("OPTION", "NUMBER", "SIGNED") and _declares(parts):
        return False
    if reading.has("FIGHT", "EVERYONE") and "NAME" not in reading.types:
        return "item" in rules
    if "number" in rules and "OPTION" not in reading.types:
        return False
    if "count" in rules and draft.round is None and reading.has("REMAIN", "WITH", "OWNER"):
        return True
    if draft.round is not None and ("TRAIT" not in reading.types or "TOTAL" in reading.types):
        return False
    return bool(rules & SHEET_PARTS) and (not reading.unknown or _is_listing(reading))


def _is_of_newcomer(reading: Reading, draft: Draft) -> bool:
    """A player may give his sheet with his first roll, which his foe has made already."""
    if not reading.has("OPTION", "TRAIT", "SIGNED") or len(draft.last_rolls) == len(draft.roster):
        return False
    names: list[str | None] = [token.key for token in reading.tokens if token.type == "NAME"]
    return all(name and name not in draft.last_rolls for name in names or [draft.speaker])


def _is_rolled(reading: Reading, rules: set[str]) -> bool:
    """«Атака d20+3» tells a bonus, so long as no face follows."""
    if "dice" in rules and not reading.has("NUMBER", "THROW") and "OPTION" in reading.types:
        return False
    is_of_bonus = any((a.type, b.type) == ("EQUALS", "SIGNED") for a, b in pairwise(reading.tokens))
    if is_of_bonus and "OPTION" in reading.types and rules & _ROLL_PARTS == {"sum"}:
        return holds_total(reading.tokens)
    return bool(rules & _ROLL_PARTS) or "RESULT" in reading.types or holds_total(reading.tokens)


def _is_plainly_described(reading: Reading, parts: Sequence[Part]) -> bool:
    """A rank beside a bonus, or two traits with their numbers, make a sheet among any words."""
    valued = sum(
        bool(p.rule in {*SHEET_PARTS, "total"} and p.number and p.find("TRAIT", "SIGNED"))
        for p in parts
    )
    is_bare = not any(part.rule == "number" for part in parts)
    has_rank = "OPTION" in reading.types
    is_full = valued + has_rank > 1 and (has_rank or (is_bare and not reading.has("KIND", "FOR")))
    return is_full and reading.unknown <= _STORY and "IF" not in reading.types


def _is_listing(reading: Reading) -> bool:
    """«Тень — воительница Речного племени» lists, where «Тень увидела лиса» tells a story."""
    tokens = reading.tokens
    is_set_off = any(token.lead or token.type in ("COMMA", "BAR") for token in tokens[1:3])
    return is_set_off and not any(token.key == "за" for token in tokens)


def note_sheets(draft: Draft, parts: Sequence[Part]) -> None:
    for name, own in by_owner(draft, parts).items():
        if name is not None:
            _fill(draft, draft.roster.fighters[name], own)


def take_bracketed(draft: Draft, parts: Sequence[Part]) -> list[Part]:
    """Notes a sheet in brackets after a name, «Тень (воитель, +3): 7», and returns the rest."""
    rest: list[Part] = []
    at = 0
    while at < len(parts):
        name, end = parts[at].tokens[-1], at + 1
        rest.append(parts[at])
        while name.type == "NAME" and end < len(parts) and parts[end].tokens[0].depth > name.depth:
            end += 1
        if not _describes(inside := parts[at + 1 : end]):
            rest += inside
        elif name.key not in draft.last_rolls:
            _fill(draft, draft.roster.fighters[name.key], inside)
        at = end
    return rest


def _describes(parts: Sequence[Part]) -> bool:
    rules = {part.rule for part in parts}
    is_rolled = rules & {*_ROLL_PARTS, "number"} or holds_total(
        [t for p in parts for t in p.tokens]
    )
    return bool(rules & SHEET_PARTS) and not (_declares(parts) or is_rolled)


def _declares(parts: Sequence[Part]) -> bool:
    return any(token.ids("action") for part in parts for token in part.tokens)


def _fill(draft: Draft, fighter: Fighter, parts: Sequence[Part]) -> None:
    negated, unclaimed, parts = False, [], _with_units(parts)
    for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        negated = negated or (after is not None and after.tokens[0].key == "нет")
        _set_options(fighter, part, negated)
        if part.rule == "count":
            is_epithet = (
                after and after.type in ("TRAIT", "WORD") and " " not in part.tokens[-1].text
            )
            is_epithet = is_epithet and is_adjective(part.tokens[-1].key)
            if not (negated or is_epithet or (before and before.rule == "term")):
                _set_starting_count(fighter, part)
        elif not (negated or (part.number and _set_attribute(draft, fighter, part, part.number))):
            unclaimed.append(part)
        negated = part.rule == "negation" or (negated and part.rule == "cue")
    bonuses = _bonuses(draft, fighter, unclaimed)
    fighter.bonuses.update(bonuses)
    for id_ in (
        id_ for part in unclaimed for token in part.tokens for id_ in token.ids("attribute")
    ):
        if None in bonuses and draft.system.attributes[id_].type == "number":
            fighter.sheet.setdefault(id_, bonuses[None].value)


def _with_units(parts: Sequence[Part]) -> list[Part]:
    """The number of «возраст: 71 луна» is that of the word after it."""
    joined: list[Part] = []
    for part in parts:
        last = joined[-1].tokens[-1] if joined and joined[-1].rule == "item" else None
        is_unit = part.rule == "item" and not part.number and not part.tokens[0].lead
        if last and last.type == "NUMBER" and is_unit and part.tokens[0].ids("attribute"):
            joined[-1] = Part("amount", "NUMBER", [last, *part.tokens])
        else:
            joined.append(part)
    return joined


def _bonuses(draft: Draft, fighter: Fighter, parts: Sequence[Part]) -> dict[str | None, Number]:
    """The bonuses stated, by roll. «+3/+1» gives the system's first two rolls."""
    kind: str | None = None
    bonuses: dict[str | None, Number] = {}
    has_several, parts = len(draft.system.rolls) > 1, _purposes_first(parts)
    for before, part in zip([None, *parts], parts, strict=False):
        if part.rule == "purpose":
            kind = part.tokens[-1].ids("kind")[0]
        elif (
            part.rule != "number"
            and part.number
            and not (kind is None and _is_gloss(draft, fighter, part))
        ):
            if before and before.type == "BAR" and None in bonuses and has_several:
                first, kind, *_ = draft.system.rolls
                bonuses[first] = bonuses.pop(None)
            _add_bonus(draft, bonuses, kind, part, part.number)
    if len(stated := [part for part in parts if part.number]) == 1 and _is_extra(
        draft, fighter, *stated
    ):
        return {}
    return bonuses


def _purposes_first(parts: Sequence[Part]) -> list[Part]:
    """«+1 на атаку и +2 на защиту» has each purpose after its bonus."""
    ordered = list(parts)
    for at, (bonus, purpose) in enumerate(pairwise(parts)):
        if bonus.find("SIGNED") and (purpose.rule, purpose.type) == ("purpose", "AT"):
            ordered[at : at + 2] = purpose, bonus
    return ordered


def _is_gloss(draft: Draft, fighter: Fighter, part: Part) -> bool:
    """Where there are several rolls, the «+3» of «сила 4 (+3)» only explains an item."""
    return len(draft.system.rolls) > 1 and bool(fighter.sheet) and not part.find("KIND")


def _is_extra(draft: Draft, fighter: Fighter, part: Part) -> bool:
    """«Воитель, +1 за награду» is on top of the rank's bonus, and so is not the whole."""
    attributes = draft.system.attributes
    options = (attributes[k].options.get(v) for k, v in fighter.sheet.items() if k in attributes)
    traits = [value for option in options if option for value in option.traits.values()]
    least = max((value for value in traits if isinstance(value, int)), default=0)
    has_cause = any(token.ids("option") or "allies" in token.ids("label") for token in part.tokens)
    return has_cause and part.number is not None and part.number.value <= least


def _set_options(fighter: Fighter, part: Part, negated: bool) -> None:
    for role, id_, value in (meaning for token in part.tokens for meaning in token.meanings):
        if role == "option" and isinstance(value, bool):
            fighter.sheet[id_] = value != negated
        elif role == "option" and value is not None and not negated:
            fighter.sheet.setdefault(id_, value)


def _set_starting_count(fighter: Fighter, part: Part) -> None:
    named = [ids for token in part.tokens if len(ids := set(token.ids("counter"))) == 1]
    if named:
        fighter.sheet[named[0].pop()] = part.number.value if part.number else 1


def _set_attribute(draft: Draft, fighter: Fighter, part: Part, number: Token) -> bool:
    for id_ in (id_ for token in part.tokens for id_ in token.ids("attribute")):
        value = _attribute_value(draft.system.attributes[id_], number)
        if value is not None:
            fighter.sheet[id_] = value
            return True
    return False


def _attribute_value(attribute: Attribute, number: Token) -> Scalar | None:
    """«Сила 4» is option 4, and «сила +3» the option that gives +3."""
    if attribute.type == "number":
        return number.value
    if number.type == "NUMBER":
        return number.value if number.value in attribute.options else None
    trait = attribute.signed or ""
    options = attribute.options.values()
    return next((option.id for option in options if option.traits.get(trait) == number.value), None)


def _add_bonus(
    draft: Draft, bonuses: dict[str | None, Number], kind: str | None, part: Part, number: Token
) -> None:
    """«+1 и +2» add up, and «итого +3» replaces them."""
    is_labelled = any(token.ids("label") or token.type == "BONUS" for token in part.tokens)
    if number.type != "SIGNED" and not is_labelled:
        return
    kind = next((id_ for token in part.tokens for id_ in token.ids("kind")), kind)
    stated = draft.number(number)
    if (earlier := bonuses.get(kind)) and part.rule != "total":
        stated = Number(earlier.value + stated.value, earlier.span.join(stated.span))
    bonuses[kind] = stated
