"""Everything that a moderator reads, in Russian with English beside it.

A key is `catalogue.name`: entry `name` of `catalogue.yaml` in this folder. Entries are
`str.format` templates. `{count:раунд|раунда|раундов}` picks the word that agrees with a number.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal, NamedTuple

from fightcheck.resources import read_yaml

Lang = Literal["ru", "en"]
LANGS: tuple[Lang, ...] = ("ru", "en")


class Text(NamedTuple):
    """One phrase in both languages."""

    ru: str
    en: str

    def say(self, lang: Lang) -> str:
        return self.ru if lang == "ru" else self.en


class Message:
    """A catalogue entry with its arguments, to be put into words once the language is known.

    An argument may itself be a `Message` or a `Text`, or a list of them to join with commas.
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: object) -> None:
        self.key = key
        self.arguments = arguments

    def say(self, lang: Lang) -> str:
        return say(self.key, lang, **self.arguments)


def say(key: str, lang: Lang, /, **arguments: object) -> str:
    template = _template(key, lang)
    for name, value in arguments.items():
        if isinstance(value, (Message, Text, list)):
            arguments[name] = _in_words(value, lang)
    if "|" in template:
        return _PluralFormatter().vformat(template, (), arguments)
    return template.format_map(arguments)


@cache
def _template(key: str, lang: Lang) -> str:
    name, _, entry = key.partition(".")
    return catalogue(name)[entry].say(lang)


@cache
def catalogue(name: str) -> Mapping[str, Text]:
    entries = read_yaml(Path(__file__).with_name(f"{name}.yaml"))
    return {key: Text(**entry) for key, entry in entries.items()}


def _in_words(value: object, lang: Lang) -> object:
    if isinstance(value, (Message, Text)):
        return value.say(lang)
    if isinstance(value, list):
        return ", ".join([str(_in_words(item, lang)) for item in value])
    return value


class _PluralFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if "|" not in format_spec or not isinstance(value, int):
            return format(value, format_spec)
        return plural(abs(value), format_spec.split("|"))


def plural(count: int, forms: list[str]) -> str:
    """Two forms follow the English rule, three the Russian one."""
    if len(forms) == 2:
        return forms[count != 1]
    if count % 100 in range(11, 15) or count % 10 not in range(1, 5):
        return forms[2]
    return forms[count % 10 != 1]
