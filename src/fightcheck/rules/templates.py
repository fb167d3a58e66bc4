"""A spec's texts with values in braces.

`{x}` is the value. `{x:рана|раны|ран}` is the form that agrees with it, where `#` stands for the
number unless that is 1. `{x -> ничего|лёгкое|среднее}` picks a word, counting from 0.
"""

import re
from collections.abc import Mapping

from fightcheck.messages import Text, plural

_PLACEHOLDER = re.compile(r'\{([^{}]+?)(?: *(:|->) *([^{}"]*\|[^{}"]*))?\}')


def sources(text: Text) -> list[str]:
    """The expressions in its braces."""
    return [found[1] for template in text for found in _PLACEHOLDER.finditer(template)]


def fill(text: Text, values: Mapping[str, object]) -> Text:
    return Text(fill_one(text.ru, values), fill_one(text.en, values))


def fill_one(template: str, values: Mapping[str, object]) -> str:
    def spell(placeholder: re.Match[str]) -> str:
        source, how, words = placeholder.groups()
        value = values[source]
        if not (how and isinstance(value, int)):
            return "?" if value is None else str(value)
        forms: list[str] = words.split("|")
        if how == "->":
            return forms[max(0, min(value, len(forms) - 1))]
        form = plural(abs(value), forms)
        return (form.replace("# ", "") if value == 1 else form).replace("#", str(value))

    return _PLACEHOLDER.sub(spell, template)
