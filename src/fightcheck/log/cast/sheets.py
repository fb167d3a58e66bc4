"""Sheets as a thread states them: «Жан (человек, сила 4)», «Тень — воительница, +3»."""

from collections.abc import Sequence

from fightcheck.log.cast.owners import is_flag, owners
from fightcheck.log.claims.counters import counters_of
from fightcheck.log.notes import Notes
from fightcheck.log.record import Number
from fightcheck.log.rolls.modifiers import note_stated_modifier
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import CLAIMS, Statement
from fightcheck.log.words.roster import Member, keys_of
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import ends_as
from fightcheck.log.words.vocabulary import options_named
from fightcheck.rules.model import Attribute, Scalar

_NUMBERS = ("VALUE", "ADDEND", "AMOUNT")


def note_items(notes: Notes, items: Sequence[Phrase], is_header: bool) -> None:
    """Once its owner has rolled, a sheet is only a reminder, unless he had none."""
    statement, owned = notes.statement, dict[str, list[Phrase]]()
    if _may_be_ruling(notes, is_header):
        items = [i for i in items if i.tokens[0].depth or not note_stated_modifier(notes, i)]
    items = [item for item in items if not (_is_condition(notes, item) or _is_total(notes, item))]
    for item, his in zip(items, owners(notes, items), strict=True):
        takers = [n for n in his if n not in notes.last_rolls or may_come_late(notes, n, statement)]
        if not _is_listed(notes, item):
            notes.ignore(item, "story")
        elif takers:
            notes.account(item, "line-up")
            for name in takers:
                owned.setdefault(name, []).append(item)
        else:
            notes.ignore(item, "reminder")
    for name, own in owned.items():
        notes.sheet_line = notes.sentence.line
        _fill(notes, notes.roster.fighters[name], own)
    named = [n.key for n in statement.names if not (n.depth or (n.oblique and notes.poster))]
    if named and not statement.of(*ROLLS) and (notes.poster is None or notes.is_guest):
        notes.subject = notes.poster if notes.poster in named else named[-1]


def note_by_trait(notes: Notes, phrase: Phrase) -> None:
    """Values that name no fighters go to them in the order of the line-up."""
    listed = [fighter.name for fighter in notes.roster if fighter.side is not None]
    names = [name.key for name in phrase.all("HOLDER")] or listed
    shares = phrase.within("share")
    if len(names) == len(shares) and all(name in notes.roster.fighters for name in names):
        for name, share in zip(names, shares, strict=True):
            _fill(notes, notes.roster.fighters[name], [share], phrase.all("TRAIT"))
        notes.account(phrase, "line-up")


def may_come_late(notes: Notes, name: str | None, statement: Statement) -> bool:
    """Whether a sentence may give the sheet of one who has rolled without it.

    It has no other words, and gives a rank or several traits, or goes on from a line that did.
    """
    if not statement.has("OPTION", "TRAIT") or not statement.is_covered or statement.has("EQUALS"):
        return False
    fighter = notes.roster.fighters.get(name or "")
    if fighter is None or statement.of(*CLAIMS):
        return False
    values = (m.value for token in statement.tokens for m in token.meanings if m.role == "option")
    has_one = fighter.sheet or fighter.bonuses or options_named(keys_of(fighter.name), notes.system)
    traits = {id_ for token in statement.tokens for id_ in token.ids("attribute")}
    is_first = not has_one and (len(traits) > 1 or any(isinstance(value, str) for value in values))
    return is_first or notes.sheet_line is notes.sentence.line


def _is_condition(notes: Notes, item: Phrase) -> bool:
    """A bonus for an unknown reason, after the last sheet's bracket, may be anyone's."""
    before = notes.statement.before(item)
    return item.has("REASON") and before is not None and before.lead.endswith(")")


def _is_total(notes: Notes, item: Phrase) -> bool:
    """«С силой 17» is too much for a bonus, so it is left to the ledger."""
    numbers = item.all("VALUE", "AMOUNT") if item.has("LABEL", "BONUS", "TRAIT") else []
    is_added = any(token.ids("label") for token in item.tokens) and notes.round is not None
    return is_added and any(number.value >= notes.dice_of(None)[1] for number in numbers)


def _may_be_ruling(notes: Notes, is_header: bool) -> bool:
    """Whether a bonus may be the game master's modifier, and no part of a sheet."""
    statement = notes.statement
    if is_header:
        return statement.has("EVERYONE") or (statement.has("KIND") and statement.says("BEHIND"))
    is_for_all = statement.has("EVERYONE") and statement.has("KIND", "FOR", "ROLL")
    is_ruled = statement.has("MASTER") or is_for_all or notes.is_guest or bool(notes.round)
    return is_ruled and not statement.has("OPTION")


def _is_listed(notes: Notes, item: Phrase) -> bool:
    """«Тень — воительница Речного племени» lists, where «Тень увидела лиса» tells a story."""
    statement, first = notes.statement, item.tokens[0]
    before = statement.before(item)
    is_denied = item.has("ADDEND") and before is not None and "NEVER" in before.classes
    is_asked = statement.has("QUERY") and (notes.sentence.is_speech or not statement.is_whole(item))
    if is_denied or is_asked or (statement.has("IF") and statement.mood(item) == "supposition"):
        return False
    if item.has(*_NUMBERS) or len(statement.of("item")) > 2:
        return not (notes.is_story and any(number.is_word for number in item.all(*_NUMBERS)))
    if first.depth:
        return True
    if notes.is_story or (notes.sentence.is_speech and not statement.is_covered):
        return statement.has("SIGNED") or (is_flag(item) and notes.sentence.stands_apart)
    if is_flag(item):
        return statement.is_covered or not statement.has("FOR", "NOT", "INTENT")
    return bool(first.lead) or before is None or not _governs(before)


def _governs(word: Token) -> bool:
    return word.type in ("WORD", "NUMBER", "FOR", "OWNER") and not ends_as("adjective", word.key)


def _is_picked_out(notes: Notes, item: Phrase) -> bool:
    """Whether an item stands among unknown words, so that it may be about someone else."""
    return not (notes.statement.is_whole(item) or item.tokens[0].depth)


def note_options(fighter: Member, tokens: Sequence[Token], is_denied: bool) -> None:
    for role, id_, _, value in (meaning for token in tokens for meaning in token.meanings):
        if role == "option" and isinstance(value, bool):
            fighter.sheet[id_] = value != is_denied
        elif role == "option" and value is not None and not is_denied:
            fighter.sheet.setdefault(id_, value)


def _fill(
    notes: Notes, fighter: Member, items: Sequence[Phrase], title: Sequence[Token] = ()
) -> None:
    bonuses: list[Phrase] = []
    for item in items:
        if notes.statement.has("REMAIN"):
            for id_ in (id_ for token in item.tokens for id_ in token.ids("option")):
                fighter.sheet.pop(id_, None)
        known = dict(fighter.sheet)
        note_options(fighter, item.tokens, item.has("WITHOUT", "NEVER", "NONE"))
        if _is_picked_out(notes, item):
            fighter.guessed |= fighter.sheet.keys() - known.keys()
            fighter.sheet |= {k: v for k, v in known.items() if k not in fighter.guessed}
        if len(counters := counters_of(item.all("COUNTER", "CARRIED"))) == 1:
            number = item.one("HOW_MANY", "VALUE")
            fighter.sheet[counters[0]] = number.value if number else 1
        elif not _set_attribute(notes, fighter, item, title) and item.has("ADDEND", "AMOUNT"):
            bonuses.append(item)
    stated = _bonuses(notes, fighter, bonuses)
    fighter.bonuses.update(stated)
    is_alone = len({name.key for name in notes.statement.names}) < 2
    words = notes.statement.tokens if is_alone else [t for item in bonuses for t in item.tokens]
    for id_ in (id_ for token in words if stated for id_ in token.ids("attribute")):
        if None in fighter.bonuses and notes.system.attributes[id_].type == "number":
            fighter.sheet.setdefault(id_, fighter.bonuses[None].value)


def _set_attribute(notes: Notes, fighter: Member, item: Phrase, title: Sequence[Token]) -> bool:
    """The number of «возраст: 71 луна» is that of the word after it."""
    number = item.one("VALUE", "ADDEND", "AMOUNT")
    words = (*reversed(item.tokens), *title)
    for id_ in (id_ for word in words for id_ in word.ids("attribute")):
        if number and (value := _value(notes.system.attributes[id_], number)) is not None:
            fighter.sheet[id_] = value
            return True
    return False


def _value(attribute: Attribute, number: Token) -> Scalar | None:
    """«Сила 4» is option 4, and «сила +3» the option that gives +3."""
    if attribute.type == "number":
        return number.value
    if number.type != "SIGNED":
        return number.value if number.value in attribute.options else None
    trait, options = attribute.signed or "", attribute.options.values()
    return next((option.id for option in options if option.traits.get(trait) == number.value), None)


def _bonuses(notes: Notes, fighter: Member, items: Sequence[Phrase]) -> dict[str | None, Number]:
    """By roll. Each label counts once, a total replaces the rest, and «+3/+1» gives two rolls."""
    bonuses: dict[str | None, Number] = {}
    kind: str | None = None
    has_several = len(notes.system.rolls) > 1
    by_label = {tuple(t.meanings for t in i.all("LABEL", "TRAIT", "KIND")) or i: i for i in items}
    for item in items if has_several else by_label.values():
        purpose = item.one("KIND", "LATE_KIND")
        kind = purpose.ids("kind")[0] if purpose else kind
        if kind is None and has_several and fighter.sheet:
            continue
        if has_several and None in bonuses and notes.statement.tokens[item.first - 1].type == "BAR":
            first, kind, *_ = notes.system.rolls
            bonuses[first] = bonuses.pop(None)
        stated = notes.number(item.all("ADDEND", "AMOUNT")[0])
        earlier = None if item.has("TOTAL", "MAKES", "WITH") else bonuses.get(kind)
        if earlier:
            stated = Number(earlier.value + stated.value, earlier.span.join(stated.span))
        bonuses[kind] = stated
    return {} if len(items) == 1 and _is_extra(notes, fighter, items[0]) else bonuses


def _is_extra(notes: Notes, fighter: Member, item: Phrase) -> bool:
    """«Воитель, +1 за награду» is on top of the rank's bonus, and so is not the whole."""
    attributes = notes.system.attributes
    options = (attributes[k].options.get(v) for k, v in fighter.sheet.items() if k in attributes)
    traits = [value for option in options if option for value in option.traits.values()]
    least = max((value for value in traits if isinstance(value, int)), default=0)
    has_cause = any(token.ids("option") or "allies" in token.ids("label") for token in item.tokens)
    return has_cause and item.all("ADDEND", "AMOUNT")[0].value <= least
