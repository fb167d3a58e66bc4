"""`fightcheck rules`: a system's spec, put into words for a moderator."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say
from fightcheck.report.layout import TextCell, TextLayout

if TYPE_CHECKING:
    from fightcheck.rules.rulebook import Field, Rulebook, RuleInWords, RulingInWords


@click.command("rules", cls=Command, help="cli.rules")
@click.argument("system", required=False)
@options.profile_option
@options.lang_option
def command(system: str | None, profile: str | None, lang: Lang) -> None:
    from fightcheck.rules import builtin, builtin_ids
    from fightcheck.rules.rulebook import rulebook

    forum = options.load_forum(system, profile, {})
    page = _Page(lang, forum.profile.rulings if forum.profile else {})
    for each in [forum.system] if forum.system else map(builtin, builtin_ids()):
        page.book(rulebook(each, lang))
    output.write(page.text())


class _Page(TextLayout):
    def __init__(self, lang: Lang, chosen: Mapping[str, str]) -> None:
        super().__init__(output.style())
        self.lang = lang
        self.chosen = chosen

    def book(self, book: "Rulebook") -> None:
        self.gap()
        self.line(f"== {book.title}: {book.id}", "blue")
        self._rules(book.rules)
        for heading in ("rolls", "counters", "actions", "results"):
            if items := getattr(book, heading):
                self._heading(self._say(heading))
                self.table(
                    [[TextCell(each.label), TextCell(each.text)] for each in items], indent=2
                )
        self._fields("sheet", book.sheet)
        self._fields("terms", book.terms)
        for table in book.tables:
            self._heading(table.label)
            self.items([(TextCell(row.label), TextCell(row.text)) for row in table.rows], indent=2)
            if table.note:
                self.line(table.note, "dim", indent=2)
        self._rulings(book.rulings)

    def _say(self, key: str) -> str:
        return say(f"rulebook.{key}", self.lang)

    def _heading(self, text: str) -> None:
        self.gap()
        self.line(text, "bold")

    def _rules(self, rules: Sequence["RuleInWords"]) -> None:
        if rules:
            self._heading(self._say("heading"))
        digits = len(str(len(rules)))
        for index, rule in enumerate(rules, 1):
            text = rule.text
            if rule.source:
                text = say("report.citation", self.lang, text=text, source=rule.source)
            self.item(TextCell(f"{index:>{digits}}. ", "dim"), TextCell(text), indent=2)

    def _fields(self, heading: str, fields: Sequence["Field"]) -> None:
        if fields:
            self._heading(self._say(heading))
        for field in fields:
            self.item(TextCell(f"{field.label} ({field.id}): "), TextCell(field.text), indent=2)
            head = [
                TextCell(""),
                TextCell(""),
                *(TextCell(each, "dim", right=True) for each in field.traits),
            ]
            rows = [
                [
                    TextCell(option.label),
                    TextCell("" if option.label == option.id else option.id, "dim"),
                    *(TextCell(value, right=True) for value in option.traits),
                ]
                for option in field.options
            ]
            if rows:
                self.table([head, *rows] if field.traits else rows, indent=4)

    def _rulings(self, rulings: Sequence["RulingInWords"]) -> None:
        if rulings:
            self._heading(self._say("rulings"))
            self.line(self._say("rulings_how"), "dim")
        for ruling in rulings:
            self.gap()
            self.line(ruling.question, indent=2)
            marks = {ruling.default: self._say("by_default")}
            if ruling.id in self.chosen:
                marks = {self.chosen[ruling.id]: self._say("by_profile")}
            readings = [
                (TextCell(f"{ruling.id}={key}", "dim"), TextCell(f"{text} {marks.get(key, '')}"))
                for key, text in ruling.readings.items()
            ]
            self.items(readings, indent=4)
