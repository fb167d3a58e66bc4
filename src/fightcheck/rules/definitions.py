"""Builds the parts of a spec that hold no expressions: rules, attributes and tables."""

import re
from typing import Any

from fightcheck import limits
from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.rules import model, names
from fightcheck.rules.parts import Part
from fightcheck.rules.sheets import misfit

_RANGE = re.compile(r"(-?\d{1,9})?\.\.(-?\d{1,9})?|(-?\d{1,9})")


def rule(part: Part) -> model.Rule:
    source = part.get("source", "") if isinstance(part.data, dict) else ""
    return model.Rule(part.id, part.text(), source)


def attribute(part: Part) -> model.Attribute:
    options = {option.id: option for option in map(_option, part["options"])}
    _require_one_type(part["options"], list(options))
    traits = {trait for option in options.values() for trait in option.traits}
    for trait in traits:
        values = [option.traits[trait] for option in options.values() if trait in option.traits]
        _require_one_type(part["options"], values)
    if part.get("signed") not in {None, *traits}:
        raise part["signed"].error(unknown("name", part.get("signed"), traits))
    if part.get("type") == "choice" and not options:
        raise part.error(Message("documents.required", key="options"))
    built = model.Attribute(
        id=part.id,
        label=part.label(),
        type="choice" if options else part.get("type", "number"),
        options=options,
        words=part.words(),
        words_against=part.words("words_against"),
        default=part.get("default"),
        minimum=part.get("minimum"),
        names=part.get("names", False),
        titles=tuple(part.get("titles", ())),
        signed=part.get("signed"),
        infer=part.get("infer", False),
        trait_labels={trait: part["traits"][trait].text(trait) for trait in traits},
    )
    if built.default is not None and (problem := misfit(built, built.default)):
        raise part["default"].error(problem)
    return built


def table(part: Part, rule_id: str | None) -> model.Table:
    rows = tuple(_row(row) for row in part["rows"])
    _require_one_type(part["rows"], [row.value for row in rows])
    return model.Table(part.id, part.label(), rule_id, rows, tuple(part.get("overlaps", ())))


def result(part: Part) -> model.Result:
    """Its label is also what players write for it, unless it has `words`."""
    label = part.label()
    return model.Result(part.id, label, part.words() or tuple(dict.fromkeys(label)))


def faces(part: Part) -> tuple[int, int] | None:
    """The ends of a die that is given as a range, such as `0..9` or `0-9`."""
    match = re.fullmatch(r"(\d{1,9}) *(?:\.\.|[-–]) *(\d{1,9})", str(part.data))
    if match and int(match[1]) < int(match[2]) <= limits.SIDES:
        return int(match[1]), int(match[2])
    if ".." in str(part.data):
        raise part.error(Message("rules.bad_die", limit=limits.SIDES))
    return None


def _option(part: Part) -> model.Option:
    traits = {trait.id: trait.data for trait in part if trait.id not in ("label", "words")}
    id_ = int(part.id) if re.fullmatch(r"-?[0-9]{1,9}", part.id) else part.id
    return model.Option(id_, part.label(), part.words(), traits)


def _row(part: Part) -> model.Row:
    match = _RANGE.fullmatch(part.id)
    if match is None:
        raise part.error(Message("rules.bad_range"))
    low, high = (int(end) if end else None for end in (match[3] or match[1], match[3] or match[2]))
    if low is not None and high is not None and low > high:
        raise part.error(Message("rules.bad_range"))
    return model.Row(low, high, part.data)


def _require_one_type(part: Part, values: list[Any]) -> None:
    if len({names.type_of(value) for value in values}) > 1:
        raise part.error(Message("rules.mixed_types"))
