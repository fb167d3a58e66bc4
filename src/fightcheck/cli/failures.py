"""Puts any failure into one line of the reader's language."""

import errno
import os
from collections.abc import Iterable

import click

from fightcheck.errors import InputError
from fightcheck.hints import hint
from fightcheck.messages import Lang, Message

_SYSTEM_ERRORS = {
    errno.ENOENT: "cli.not_found",
    errno.ENOTDIR: "cli.not_found",
    errno.EACCES: "cli.no_access",
    errno.EISDIR: "cli.is_folder",
    errno.ENOSPC: "cli.disk_full",
}


def explain_failure(error: Exception, lang: Lang) -> str:
    """A defect of the program is named too. With FIGHTCHECK_DEBUG set it is raised instead."""
    if isinstance(error, InputError):
        return error.say(lang)
    if isinstance(error, click.ClickException):
        return _usage_problem(error).say(lang)
    if os.environ.get("FIGHTCHECK_DEBUG"):
        raise error
    return Message("cli.defect", error=f"{type(error).__name__}: {error}"[:200]).say(lang)


def system_reason(error: OSError) -> Message | str:
    key = _SYSTEM_ERRORS.get(error.errno or 0)
    return Message(key) if key else error.strerror or str(error)


def unknown(key: str, name: str, known: Iterable[str]) -> InputError:
    """The error `key` about a mistyped `name`, with the nearest known name or else all of them."""
    return InputError(key, name=name, hint=hint(name, known))


def _usage_problem(error: click.ClickException) -> Message:
    match error:
        case click.NoSuchOption(ctx=click.Context() as context):
            params = context.command.get_params(context)
            names = [name for param in params for name in param.opts if name.startswith("--")]
            return unknown("cli.no_such_option", error.option_name, names).message
        case click.BadOptionUsage():
            return Message("cli.bad_option_usage", name=error.option_name)
        case click.MissingParameter(param=click.Parameter() as param):
            return Message("cli.missing_parameter", name=_name_of(param))
        case click.BadParameter(param=click.Parameter() as param):
            return Message("cli.bad_value", name=_name_of(param), hint=_values_of(param.type))
        case click.UsageError(ctx=click.Context() as context):
            return Message("cli.bad_arguments", command=context.command_path)
    return Message("cli.bad_usage", detail=error.format_message())


def _name_of(param: click.Parameter) -> str:
    is_option = isinstance(param, click.Option)
    return max(param.opts, key=len) if is_option else param.human_readable_name


def _values_of(kind: object) -> Message:
    match kind:
        case click.Choice():
            return Message("cli.choose_from", names=list(kind.choices))
        case click.IntRange(min=int(), max=int()):
            return Message("cli.number_between", low=kind.min, high=kind.max)
        case click.IntRange(min=int()):
            return Message("cli.number_from", low=kind.min)
        case click.types.IntParamType():
            return Message("cli.whole_number")
    return Message("cli.see_help")
