"""Whose each item of a sheet is, in a sentence that may describe several fighters."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fightcheck.log.cast.people import person
from fightcheck.log.notes import Notes
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import ends_as

_OWNING = ("NAME", "SELF", "PRONOUN", "YOU", "EVERYONE", "VERSUS", "FIGHT")
"""What an item that follows belongs to. After «против» it is nobody's until the next name."""


def is_flag(item: Phrase) -> bool:
    return any(isinstance(meaning.value, bool) for meaning in item.tokens[-1].meanings)


def owners(notes: Notes, items: Sequence[Phrase]) -> Iterator[list[str]]:
    """An item belongs to the name before it, unless the sentence shows another order."""
    tokens = notes.statement.tokens
    inside = {at for item in items for at in range(item.first, item.last + 1)}
    places = [at for at in range(len(tokens)) if at not in inside and _may_own(tokens, at)]
    dealt = _respectively(notes, items, places)
    for item in items:
        later = next((at for at in places if at > item.last), None)
        if item in dealt:
            yield [dealt[item]]
        elif later is not None and _comes_first(tokens, item, later, items[0].last < places[0]):
            yield list(filter(None, [person(notes, tokens[later])]))
        else:
            yield _last_named(notes, item, [tokens[at] for at in places if at < item.first])


def _may_own(tokens: Sequence[Token], at: int) -> bool:
    """A name in brackets heads its own sheet in «(Тень +3, Ива +2)», but not in «(дочь Ивы)»."""
    token = tokens[at]
    opens = "(" in token.lead or tokens[at - 1].type in ("COMMA", "BAR", "OWNER")
    return token.type in _OWNING and (not token.depth or (opens and token.type != "FIGHT"))


def _comes_first(tokens: Sequence[Token], item: Phrase, name: int, opens_sentence: bool) -> bool:
    """«Воительница Тень», «+3 у Тени» and «+3 Тень» have the item before the name."""
    between = tokens[item.last + 1 : name + 1]
    if opens_sentence and (tokens[name - 1].type == "OWNER" or len(between) == 1):
        return tokens[name].type in ("NAME", "SELF")
    is_next = all(
        t.type in ("OPTION", "NAME", "TITLE", "FILLER") and t.lead in "-" for t in between
    )
    return (
        is_next and item.has("OPTION") and tokens[name].type == "NAME" and not item.tokens[0].depth
    )


def _last_named(notes: Notes, item: Phrase, earlier: list[Token]) -> list[str]:
    """A flag after «бой» is everyone's: «бой идёт на чужбине»."""
    statement, roster, first = notes.statement, notes.roster, item.tokens[0]
    before = statement.before(item)
    is_shared = is_flag(item) and not (first.lead or (before and before.type == "WITH"))
    if earlier and earlier[-1].type == "FIGHT" and is_shared:
        return list(roster.fighters)
    earlier = [token for token in earlier if token.type != "FIGHT"]
    if not earlier:
        if statement.has("EVERYONE"):
            return list(roster.fighters) if len(roster) == 2 else []
        described = notes.described if statement.is_whole(item) else None
        return list(filter(None, [described or notes.subject]))
    is_place = item.has("OPTION") and first.text.istitle() and not (first.depth or first.lead)
    if earlier[-1].type == "VERSUS" or (is_place and before and before.type == "WORD"):
        return []
    cut = max((at for at, token in enumerate(earlier) if token.type == "VERSUS"), default=0)
    side = [token.key for token in earlier[cut:] if token.type == "NAME"]
    if earlier[-1].type == "EVERYONE":
        return _everyone(notes, item, earlier[-1], side)
    if earlier[-1].type == "PRONOUN":
        return _of_pronoun(notes, earlier, side)
    if item.has("OPTION") and ends_as("several", item.tokens[-1].key) and not is_flag(item):
        return side or list(roster.fighters)
    return list(filter(None, [person(notes, earlier[-1])]))


def _everyone(notes: Notes, item: Phrase, word: Token, side: list[str]) -> list[str]:
    """Among three, «обе» are the two who stand together, and «всем +2» is only for the allies."""
    roster = notes.roster
    if item.has("ADDEND") and len(roster) > 2 and not word.depth:
        return []
    sides = [fighter.side for fighter in roster]
    pair = [f.name for f in roster if sides.count(f.side) == 2 and "BOTH" in word.classes]
    return (side if word.depth and len(roster) > 2 else pair) or list(roster.fighters)


def _of_pronoun(notes: Notes, earlier: list[Token], side: list[str]) -> list[str]:
    """In «у меня +4, у него +3» the pronoun is the other fighter's."""
    known = notes.subject or next(iter(notes.roster.fighters), None)
    if sum(token.type in ("PRONOUN", "SELF") for token in earlier) > 1:
        return list(filter(None, [notes.only_foe(known)]))
    return side[-1:] or list(filter(None, [known]))


def _respectively(notes: Notes, items: Sequence[Phrase], places: list[int]) -> dict[Phrase, str]:
    """«Тень и Коготь, воитель и оруженосец» lists in the order of the names, or of the line-up."""
    statement, tokens = notes.statement, notes.statement.tokens
    people = [at for at in places if tokens[at].type not in ("VERSUS", "FIGHT")]
    names = [tokens[at].key for at in people if tokens[at].type == "NAME"]
    if people and len(names) < 2:
        return {}
    topics = {item: _topic(notes, item) for item in items}
    told = {"", *(topic for item, topic in topics.items() if people and item.first < people[-1])}
    if notes.subject and not (people or statement.says("VBAR", "VERSUS", "RESPECTIVELY")):
        told.add("+")
    order, counts = names or list(notes.roster.fighters), Counter(topics.values())
    alike = {t: iter(order) for t, n in counts.items() if t not in told and n == len(order) > 1}
    return {item: next(alike[topic]) for item, topic in topics.items() if topic in alike}


def _topic(notes: Notes, item: Phrase) -> str:
    """What a fighter has only one of: an attribute, or «+» for the bonus of a system's one roll."""
    words = () if is_flag(item) else item.all("OPTION", "TRAIT")
    named = [id_ for word in words for id_ in word.ids("option") + word.ids("attribute")]
    is_bonus = item.has("ADDEND") and not item.has("BEHIND") and len(notes.system.rolls) == 1
    return named[0] if named else "+" if is_bonus else ""
