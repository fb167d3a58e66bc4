"""A spec's texts with values in braces.

`{x}` is the value. `{x:рана|раны|ран}` is the form that agrees with it, where `#` stands for the
number unless that is 1. `{x -> ничего|лёгкое|среднее}` picks a word, counting from 0.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from fightcheck.messages import Text, plural

_PLACEHOLDER = re.compile(r'\{([^{}]+?)(?: *(:|->) *([^{}"]*\|[^{}"]*))?\}')


def sources(text: Text) -> list[str]:
    """The expressions in its braces."""
    return [found[1] for template in text for found in _PLACEHOLDER.finditer(template)]


def fill(text: Text, values: Mapping[str, object]) -> Text:
    return Text(fill_one(text.ru, values), fill_one(text.en, values))


def fill_one(template: str, values: Mapping[str, object]) -> str:
    text, placeholders = _parsed(template)
    for source, how, words, after in placeholders:
        text += _spell(values[source], how, words) + after
    return text


@lru_cache(maxsize=1024)
def _parsed(template: str) -> tuple[str, list[tuple[str, str, str, str]]]:
    """The text up to the first placeholder, and the parts of each with the text after it."""
    opening, *rest = _PLACEHOLDER.split(template)
    return opening, list(zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True))


def _spell(value: object, how: str, words: str) -> str:
    if not (how and isinstance(value, int)):
        return "?" if value is None else str(value)
    forms = words.split("|")
    if how == "->":
        return forms[max(0, min(value, len(forms) - 1))]
    form = plural(abs(value), forms)
    return (form.replace("# ", "") if value == 1 else form).replace("#", str(value))
