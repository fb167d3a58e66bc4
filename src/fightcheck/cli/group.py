"""The group that finds the subcommands and turns every failure into one line and an exit code."""

import gc
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import click

from fightcheck import cache
from fightcheck.cli import exits, output
from fightcheck.cli.base import Command, language
from fightcheck.cli.failures import explain_failure, unknown
from fightcheck.cli.options import lang_option
from fightcheck.memory import rare_collections
from fightcheck.messages import Lang, say


class LazyGroup(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).with_name("commands").glob("[!_]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> Command:
        if cmd_name not in (names := self.list_commands(ctx)):
            raise unknown("cli.no_such_command", cmd_name, names)
        command: Command = import_module(f"fightcheck.cli.commands.{cmd_name}").command
        return command

    @rare_collections()
    def main(self, args: Sequence[str] | None = None, *_: Any, **__: Any) -> NoReturn:
        lang = _language_in(sys.argv[1:] if args is None else args)
        cache.enable()
        try:
            sys.exit(super().main(args, "fightcheck", standalone_mode=False, obj=lang) or 0)
        except output.ReaderGoneError:
            sys.exit(exits.CLOSED_PIPE)
        except (click.Abort, KeyboardInterrupt):
            output.warn(say("cli.interrupted", lang))
            sys.exit(exits.INTERRUPTED)
        except Exception as error:
            output.warn(f"fightcheck: {explain_failure(error, lang)}")
            sys.exit(exits.REFUSED)
        finally:
            gc.freeze()  # Looking for cycles on the way out is wasted time.

    def _operands(self, context: click.Context) -> list[str]:
        return [say("cli.command_piece", language(context))]

    def _sections(self, context: click.Context) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        lang = language(context)
        rows = [
            (name, self.get_command(context, name).description(lang).partition("\n\n")[0])
            for name in self.list_commands(context)
        ]
        yield "cli.commands", rows
        yield from super()._sections(context)


def _language_in(args: Sequence[str]) -> Lang:
    """Looked up by hand, because a command line that does not parse needs its answer too."""
    return "en" if "--lang=en" in args or ("--lang", "en") in pairwise(args) else "ru"


def _show_version(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        output.write(f"fightcheck {version('fightcheck')}\n")
        context.exit()


@click.group(
    "fightcheck",
    cls=LazyGroup,
    help="cli.main",
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@lang_option
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="cli.version_option",
)
@click.pass_context
def main(context: click.Context, lang: Lang) -> None:
    if context.invoked_subcommand is None:
        output.write(context.get_help() + "\n")
        context.exit(exits.REFUSED)
