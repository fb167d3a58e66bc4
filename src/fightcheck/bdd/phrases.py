"""The steps that a scenario may use: their wording in each language, and what each takes."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

import parse  # type: ignore[import-untyped]

from fightcheck import hints
from fightcheck.messages import LANGS, catalogue

Stage = Literal["setting", "thread", "findings", "result"]


class Shape(NamedTuple):
    stage: Stage = "result"
    argument: Literal["docString", "dataTable", "nothing"] = "nothing"
    required: tuple[str, ...] = ()
    """The columns that its table must have, beside which it may have the `optional` ones."""
    optional: tuple[str, ...] = ()


_SHAPES = {
    "system": Shape("setting"),
    "ruling": Shape("setting"),
    "dice_codes": Shape("setting"),
    "sheets": Shape("setting", "docString"),
    "thread": Shape("thread", "docString"),
    "encoded_thread": Shape("thread", "docString"),
    "no_findings": Shape("findings"),
    "notes_at_most": Shape("findings"),
    "no_fight": Shape("findings"),
    "findings": Shape(
        "findings",
        "dataTable",
        ("code",),
        (
            *("fight", "severity", "fighter", "round", "line", "written", "expected", "rule"),
            *("changes_result", "working", "message", "cause", "effect"),
        ),
    ),
    "rolls": Shape("result", "dataTable", ("round", "fighter", "working"), ("roll",)),
    **dict.fromkeys(
        ["sheet_updates", "report_says", "reply_says", "reply_omits"], Shape("result", "docString")
    ),
}


class StepWording(NamedTuple):
    key: str
    template: str
    parser: parse.Parser

    @property
    def shape(self) -> Shape:
        return _SHAPES.get(self.key, Shape())

    def arguments(self, text: str) -> Mapping[str, Any] | None:
        """None if the text is another step."""
        found = self.parser.parse(text)
        return found.named if isinstance(found, parse.Result) else None


@cache
def phrases() -> tuple[StepWording, ...]:
    return tuple(
        StepWording(key.removeprefix("step_"), text.say(lang), parse.compile(text.say(lang)))
        for key, text in catalogue("bdd").items()
        for lang in LANGS
        if key.startswith("step_")
    )


def recognise(text: str) -> tuple[StepWording, Mapping[str, Any]] | None:
    """The step that this text is, and its arguments."""
    for phrase in phrases():
        if (arguments := phrase.arguments(text)) is not None:
            return phrase, arguments
    return None


def nearest(text: str) -> str:
    """The known step that is most like this text, with «…» for its arguments."""
    blanks = [_with_blanks(phrase.template) for phrase in phrases()]
    return hints.nearest(text, blanks, likeness=0) or ""


def _with_blanks(template: str) -> str:
    head, *rest = template.split("{")
    return "…".join([head, *(piece.partition("}")[2] for piece in rest)])
