"""Whose each item of a sheet is, in a sentence that may describe several fighters."""

from collections import defaultdict
from collections.abc import Sequence

from fightcheck.log.draft import Draft
from fightcheck.log.words.parts import Part
from fightcheck.log.words.spelling import is_active, is_adjective

SHEET_PARTS = frozenset(["item", "amount", "addend"])
_Items = dict[str | None, list[Part]]


def by_owner(draft: Draft, parts: Sequence[Part]) -> _Items:
    """Each item belongs to the name before it, unless the sentence shows another order.

    After «оба» items are everyone's, and so is a flag after «бой»: «бой идёт на чужбине».
    """
    items = _dealt(draft, parts)
    dealt = {part for own in items.values() for part in own}
    parts = _names_first([part for part in parts if part not in dealt])
    owners, shared, side = [draft.subject], None, []
    is_named = False
    for before, part, following in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        is_outside = not part.tokens[0].depth
        if part.rule == "who" and (is_outside or _opens_entry(before, part)):
            is_same = is_named and part.type == "PRONOUN"
            draft.subject = draft.subject if is_same else _person(draft, part, items)
            is_named = is_same or part.type == "NAME"
            owners, shared = [draft.subject], None
            side += owners
        elif part.type == "EVERYONE":
            owners, shared = _everyone(draft, part) if is_outside else side or owners, None
        elif part.type == "FIGHT" and is_outside:
            shared = part
        elif part.rule == "versus":
            owners, side = [None], []
        elif following and _is_rank_of(part, following):
            items[following.tokens[0].key].append(part)
        elif before and before.tokens[-1].type == "WORD" and _is_object(before, part):
            continue
        elif not shared or (before and _is_brought(before, part)):
            is_plural = part.type == "OPTION" and part.tokens[0].text.endswith(
                ("ы", "и", "ые", "ие")
            )
            for owner in (
                side if is_plural and side and before and before.rule == "pause" else owners
            ):
                items[owner].append(part)
        elif _is_flag(part) and all(other.type != "FOR" for other in parts):
            for fighter in draft.roster:
                items[fighter.name].append(part)
    return items


def _opens_entry(before: Part | None, who: Part) -> bool:
    """A name in brackets heads its own sheet in «(Тень +3, Ива +2)», but not in «(дочь Ивы)»."""
    is_first = "(" in who.tokens[0].lead or (before is not None and before.rule == "pause")
    return is_first and who.type in ("NAME", "OWNER")


def _everyone(draft: Draft, word: Part) -> list[str | None]:
    """Among three, «обе» are the two who stand together."""
    sides = [fighter.side for fighter in draft.roster]
    is_pair = len(sides) > 2 and word.tokens[0].key.startswith("об")
    return [f.name for f in draft.roster if not is_pair or sides.count(f.side) == 2]


def _is_object(word: Part, part: Part) -> bool:
    """«Гоняет ученика» and «у гнезда Двуногих» say nothing of a fighter's own rank."""
    is_rank = part.type == "OPTION" and not (part.tokens[0].lead or _is_flag(part))
    key = word.tokens[-1].key
    return is_rank and (is_active(key) or not (part.tokens[0].depth or is_adjective(key)))


def _person(draft: Draft, who: Part, items: _Items) -> str | None:
    """In «у меня +4, у него +3» the pronoun is the other fighter's."""
    if who.tokens[-1].type != "PRONOUN":
        return draft.fighter(who.tokens[-1])
    known = draft.subject or next(iter(draft.roster.fighters), None)
    is_described = any(part.rule in SHEET_PARTS for part in items[known])
    return draft.roster.only_foe(known) if is_described else known


def _dealt(draft: Draft, parts: Sequence[Part]) -> _Items:
    """«Тень и Коготь, воитель и оруженосец» lists in the order of the names, or of the line-up."""
    items: _Items = defaultdict(list)
    people = [at for at, part in enumerate(parts) if part.rule == "who"]
    names = [parts[at].tokens[-1].key for at in people if parts[at].tokens[-1].type == "NAME"]
    if len(people) == 1 or len(names) < len(people):
        return items
    alike: dict[str, list[Part]] = defaultdict(list)
    last = people[-1] if people else 0
    for part in parts[last:]:
        alike[_topic(draft, part)].append(part)
    told = {"", *(_topic(draft, part) for part in parts[:last])}
    is_respective = any(word.key == "соответственно" for word in draft.sentence.words)
    if draft.subject and not (people or is_respective or "BAR" in draft.sentence.types):
        told.add("+")
    owners = names or list(draft.roster.fighters)
    for topic, listed in alike.items():
        if topic not in told and len(listed) == len(owners) > 1:
            for owner, part in zip(owners, listed, strict=True):
                items[owner].append(part)
    return items


def _topic(draft: Draft, part: Part) -> str:
    """What a fighter has only one of: an attribute, or «+» for the bonus of a system's one roll."""
    named = [id_ for t in part.tokens for id_ in t.ids("option") + t.ids("attribute")]
    if named and (part.number or part.find("OPTION")):
        return named[0]
    is_bonus = part.find("SIGNED") and not part.find("FOR") and part.rule in SHEET_PARTS
    return "+" if is_bonus and len(draft.system.rolls) == 1 else ""


def _names_first(parts: list[Part]) -> list[Part]:
    """«+3 у Тени, +2 у Когтя» has each name after its bonus."""
    rules = [part.rule for part in parts if part.rule in ("who", "pause", "versus") or part.number]
    if len(rules) < 2 or rules[0] not in SHEET_PARTS or rules[1] != "who":
        return parts
    ordered: list[Part] = []
    start = 0
    for part in parts:
        ordered.insert(start if part.rule == "who" else len(ordered), part)
        start = len(ordered) if part.rule in ("who", "pause") else start
    return ordered


def _is_brought(before: Part, part: Part) -> bool:
    """«Жан начинает бой с ранением» is about Жан, not about the fight."""
    return before.type == "WITH" and part.rule == "count"


def _is_flag(part: Part) -> bool:
    """«Бой с наградой» is about one of the fighters, and does not say which."""
    return (
        part.type != "WITH"
        and part.tokens[0].lead != "«"
        and any(isinstance(meaning.value, bool) for meaning in part.tokens[-1].meanings)
    )


def _is_rank_of(part: Part, name: Part) -> bool:
    is_adjacent = name.type == "NAME" and not name.tokens[0].lead
    return is_adjacent and bool(part.find("OPTION")) and not part.tokens[0].depth
