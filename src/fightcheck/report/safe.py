"""Keeps users' text from steering whatever shows it."""

import re

_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]")
STEERING = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
"""Control characters, those that turn the direction of writing, and halves of surrogate pairs."""


def one_line(text: str) -> str:
    """The text with breaks as spaces and steering characters as «�». Columns stay in place."""
    return text if text.isprintable() else STEERING.sub("\ufffd", _BREAKS.sub(" ", text))
