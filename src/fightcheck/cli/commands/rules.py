"""`fightcheck rules`: a system's spec, put into words for a moderator."""

from collections.abc import Iterable, Mapping

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say
from fightcheck.report.layout import Cell, Layout
from fightcheck.rules.model import Attribute, Row, Scalar, System, Table
from fightcheck.verdict import spell_number


@click.command("rules", cls=Command, help="cli.rules")
@click.argument("system", required=False)
@options.profile_option
@options.lang_option
def command(system: str | None, profile: str | None, lang: Lang) -> None:
    from fightcheck.rules import builtin, builtin_ids

    forum = options.load_forum(system, profile, {})
    page = _Rulebook(lang, forum.profile.rulings if forum.profile else {})
    for each in [forum.system] if forum.system else map(builtin, builtin_ids()):
        page.system(each)
    output.write(page.text())


class _Rulebook(Layout):
    def __init__(self, lang: Lang, chosen: Mapping[str, str]) -> None:
        super().__init__(output.style())
        self.lang = lang
        self.chosen = chosen

    def system(self, system: System) -> None:
        self.gap()
        self.line(f"== {system.title.say(self.lang)}: {system.id}", "blue")
        self._rules(system)
        self._pieces(system)
        self._attributes("sheet", system.attributes.values())
        self._attributes("terms", system.terms.values())
        for table in system.tables.values():
            self._table(table, system)
        self._rulings(system)

    def _say(self, key: str, /, **arguments: object) -> str:
        return say(f"cli.rules_{key}", self.lang, **arguments)

    def _heading(self, text: str) -> None:
        self.gap()
        self.line(text, "bold")

    def _rules(self, system: System) -> None:
        self._heading(self._say("heading"))
        digits = len(str(len(system.rules)))
        for index, rule in enumerate(system.rules.values(), 1):
            text = rule.text.say(self.lang)
            if rule.source:
                text = say("report.citation", self.lang, text=text, source=rule.source)
            self.item(Cell(f"{index:>{digits}}. ", "dim"), Cell(text), indent=2)

    def _pieces(self, system: System) -> None:
        """The dice, what is counted, and what may be declared."""
        rolls = [
            (roll.label, f"{roll.dice.source} × d{roll.sides.source}")
            for roll in system.rolls.values()
        ]
        counters = [
            (counter.label, self._say("starts", value=counter.start.source))
            for counter in system.counters.values()
            if not counter.hidden
        ]
        actions = [(action.label, "") for action in system.actions.values()]
        for heading, rows in (("rolls", rolls), ("counters", counters), ("actions", actions)):
            if rows:
                self._heading(self._say(heading))
                self.table(
                    [[Cell(label.say(self.lang)), Cell(text)] for label, text in rows], indent=2
                )

    def _attributes(self, heading: str, attributes: Iterable[Attribute]) -> None:
        for index, attribute in enumerate(attributes):
            if index == 0:
                self._heading(self._say(heading))
            label = f"{attribute.label.say(self.lang)} ({attribute.id}): "
            self.item(Cell(label), Cell(self._values_of(attribute)), indent=2)
            if attribute.options:
                self._options(attribute)

    def _values_of(self, attribute: Attribute) -> str:
        pieces = [self._say(attribute.type)]
        if attribute.minimum is not None:
            pieces.append(self._say("minimum", value=attribute.minimum))
        if attribute.default is not None:
            option = attribute.options.get(attribute.default)
            default = option.label.say(self.lang) if option else self._value(attribute.default)
            pieces.append(self._say("default", value=default))
        return ", ".join(pieces)

    def _options(self, attribute: Attribute) -> None:
        choices = attribute.options.values()
        traits = list(dict.fromkeys(trait for option in choices for trait in option.traits))
        rows = [
            [
                Cell(""),
                Cell(""),
                *(
                    Cell(attribute.trait_labels[t].say(self.lang), "dim", right=True)
                    for t in traits
                ),
            ]
        ]
        for option in choices:
            label = option.label.say(self.lang)
            key = "" if label == str(option.id) else str(option.id)
            values = (self._value(option.traits.get(trait, "")) for trait in traits)
            rows.append([Cell(label), Cell(key, "dim"), *(Cell(v, right=True) for v in values)])
        self.table(rows if traits else rows[1:], indent=4)

    def _table(self, table: Table, system: System) -> None:
        labels = {
            option.id: option.label.say(self.lang)
            for attribute in system.attributes.values()
            for option in attribute.options.values()
            if isinstance(option.id, str)
        }
        self._heading(table.label.say(self.lang))
        self.items(
            [
                (Cell(self._range(row)), Cell(labels.get(str(row.value), self._value(row.value))))
                for row in table.rows
            ],
            indent=2,
        )
        if table.overlaps:
            self.line(self._say("overlaps", keys=list(table.overlaps)), "dim", indent=2)

    def _range(self, row: Row) -> str:
        if row.low is None:
            return self._say("any" if row.high is None else "up_to", value=spell_number(row.high))
        if row.high is None:
            return self._say("from", value=spell_number(row.low))
        return (
            spell_number(row.low)
            if row.low == row.high
            else f"{spell_number(row.low)}–{spell_number(row.high)}"
        )

    def _rulings(self, system: System) -> None:
        if system.rulings:
            self._heading(self._say("rulings"))
            self.line(self._say("rulings_how"), "dim")
        for ruling in system.rulings.values():
            self.gap()
            self.line(ruling.question.say(self.lang), indent=2)
            marks = {ruling.default: self._say("by_default")}
            if ruling.id in self.chosen:
                marks = {self.chosen[ruling.id]: self._say("by_profile")}
            readings = [
                (
                    Cell(f"{ruling.id}={key}", "dim"),
                    Cell(f"{text.say(self.lang)} {marks.get(key, '')}"),
                )
                for key, text in ruling.readings.items()
            ]
            self.items(readings, indent=4)

    def _value(self, value: Scalar) -> str:
        if isinstance(value, bool):
            return say("report.yes" if value else "report.no", self.lang)
        return spell_number(value) if isinstance(value, int) else value
