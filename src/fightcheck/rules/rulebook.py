"""A system put into words for a moderator, as plain data that the command and the page lay out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fightcheck.messages import Lang, say
from fightcheck.rules import model
from fightcheck.verdict import spell_number


@dataclass(frozen=True, slots=True)
class RuleInWords:
    id: str
    text: str
    source: str


@dataclass(frozen=True, slots=True)
class Item:
    """A roll with its dice, a counter with its start, an action, a result or a table's row."""

    label: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class OptionInWords:
    id: str
    label: str
    traits: Sequence[str]


@dataclass(frozen=True, slots=True)
class Field:
    """A line of a sheet, or a term of a fight. `traits` head the columns of its options."""

    id: str
    label: str
    text: str
    traits: Sequence[str]
    options: Sequence[OptionInWords]


@dataclass(frozen=True, slots=True)
class TableInWords:
    label: str
    rows: Sequence[Item]
    note: str


@dataclass(frozen=True, slots=True)
class RulingInWords:
    id: str
    question: str
    readings: Mapping[str, str]
    default: str


@dataclass(frozen=True, slots=True)
class Rulebook:
    id: str
    title: str
    rules: Sequence[RuleInWords]
    rolls: Sequence[Item]
    counters: Sequence[Item]
    actions: Sequence[Item]
    results: Sequence[Item]
    sheet: Sequence[Field]
    terms: Sequence[Field]
    tables: Sequence[TableInWords]
    rulings: Sequence[RulingInWords]


def rulebook(system: model.System, lang: Lang = "ru") -> Rulebook:
    return Rulebook(
        id=system.id,
        title=system.title.say(lang),
        rules=[
            RuleInWords(each.id, each.text.say(lang), each.source) for each in system.rules.values()
        ],
        rolls=[Item(each.label.say(lang), _dice(each)) for each in system.rolls.values()],
        counters=[
            Item(each.label.say(lang), say("rulebook.starts", lang, value=each.start.source))
            for each in system.counters.values()
            if not each.hidden
        ],
        actions=[Item(each.label.say(lang)) for each in system.actions.values()],
        results=[Item(each.label.say(lang)) for each in system.results.values()],
        sheet=[_field(each, lang) for each in system.attributes.values()],
        terms=[_field(each, lang) for each in system.terms.values()],
        tables=[_table(each, system, lang) for each in system.tables.values()],
        rulings=[_ruling(each, lang) for each in system.rulings.values()],
    )


def _dice(roll: model.RollKind) -> str:
    die = f"d{roll.sides.source}" if roll.lowest == 1 else f"{roll.lowest}–{roll.sides.source}"
    return f"{roll.dice.source} × {die}"


def _field(attribute: model.Attribute, lang: Lang) -> Field:
    pieces = [say(f"rulebook.{attribute.type}", lang)]
    if attribute.minimum is not None:
        pieces.append(say("rulebook.minimum", lang, value=attribute.minimum))
    if attribute.default is not None:
        option = attribute.options.get(attribute.default)
        default = option.label if option else _value(attribute.default, lang)
        pieces.append(say("rulebook.default", lang, value=default))
    choices = attribute.options.values()
    traits = list(dict.fromkeys(trait for option in choices for trait in option.traits))
    return Field(
        attribute.id,
        attribute.label.say(lang),
        ", ".join(pieces),
        [attribute.trait_labels[trait].say(lang) for trait in traits],
        [
            OptionInWords(
                str(option.id),
                option.label.say(lang),
                [_value(option.traits.get(trait, ""), lang) for trait in traits],
            )
            for option in choices
        ],
    )


def _table(table: model.Table, system: model.System, lang: Lang) -> TableInWords:
    labels = {
        option.id: option.label.say(lang)
        for attribute in system.attributes.values()
        for option in attribute.options.values()
        if isinstance(option.id, str)
    }
    rows = [
        Item(_range(row, lang), labels.get(str(row.value), _value(row.value, lang)))
        for row in table.rows
    ]
    note = say("rulebook.overlaps", lang, keys=list(table.overlaps)) if table.overlaps else ""
    return TableInWords(table.label.say(lang), rows, note)


def _range(row: model.Row, lang: Lang) -> str:
    low, high = spell_number(row.low), spell_number(row.high)
    if row.low is None:
        return say("rulebook.any" if row.high is None else "rulebook.up_to", lang, value=high)
    if row.high is None:
        return say("rulebook.from", lang, value=low)
    return low if low == high else f"{low}–{high}"


def _ruling(ruling: model.Ruling, lang: Lang) -> RulingInWords:
    readings = {key: text.say(lang) for key, text in ruling.readings.items()}
    return RulingInWords(ruling.id, ruling.question.say(lang), readings, ruling.default)


def _value(value: model.Scalar, lang: Lang) -> str:
    if isinstance(value, bool):
        return say("rulebook.yes" if value else "rulebook.no", lang)
    return spell_number(value) if isinstance(value, int) else value
