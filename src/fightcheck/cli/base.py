"""Click's commands, with their help in the reader's language.

Every `help=` of a command or an option is a catalogue key, such as `cli.check`.
"""

from collections.abc import Iterator

import click

from fightcheck.cli import output
from fightcheck.messages import Lang, say


def language(context: click.Context) -> Lang:
    """The `--lang` of the command line, which is known before anything is parsed."""
    return "en" if context.obj == "en" else "ru"


class Command(click.Command):
    """The first paragraph of its help is its line in the list of commands."""

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.help, option.callback = "cli.help_option", _show_help
        return option

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lang = language(ctx)
        pieces = [say("cli.options_piece", lang), *self._operands(ctx)]
        formatter.write_usage(ctx.command_path, " ".join(pieces), say("cli.usage", lang) + " ")
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(self.description(lang))
        for title, rows in self._sections(ctx):
            with formatter.section(say(title, lang)):
                formatter.write_dl(rows)

    def description(self, lang: Lang) -> str:
        return say(self.help, lang) if self.help else ""

    def _operands(self, context: click.Context) -> list[str]:
        return [piece for param in self.params for piece in param.get_usage_pieces(context)]

    def _sections(self, context: click.Context) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        options = [param for param in self.get_params(context) if isinstance(param, click.Option)]
        yield "cli.options", [_help_row(option, context) for option in options if not option.hidden]


def _help_row(option: click.Option, context: click.Context) -> tuple[str, str]:
    names = ", ".join(sorted([*option.opts, *option.secondary_opts], key=len))
    if not option.is_flag:
        names += " " + option.make_metavar(context)
    return names, say(option.help, language(context)) if option.help else ""


def _show_help(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked and not context.resilient_parsing:
        output.write(context.get_help() + "\n")
        context.exit()
