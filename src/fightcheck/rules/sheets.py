"""What a system allows on a fighter's sheet."""

from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.rules.model import Attribute, Scalar, System


def sheet_lines(system: System) -> dict[str, Attribute]:
    """The attributes, and the visible counters, whose starting values a sheet may give."""
    counters = {
        counter.id: Attribute(counter.id, counter.label, "number", {}, minimum=0)
        for counter in system.counters.values()
        if not counter.hidden
    }
    return {**system.attributes, **counters}


def misfit(attribute: Attribute, value: Scalar) -> Message | None:
    """Why an attribute cannot have this value, if it cannot."""
    if attribute.type == "choice":
        fits = value in attribute.options and not isinstance(value, bool)
        return None if fits else unknown("value", value, attribute.options)
    wanted, name = (bool, "boolean") if attribute.type == "flag" else (int, "integer")
    if type(value) is not wanted:
        return Message("documents.wrong_type", types=[Message(f"documents.type_{name}")])
    if attribute.minimum is not None and int(value) < attribute.minimum:
        return Message("documents.minimum", limit=attribute.minimum)
    return None
