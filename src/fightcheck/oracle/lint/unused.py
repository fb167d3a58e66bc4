"""What a spec defines and never uses."""

from collections.abc import Iterator, Sequence

from fightcheck.messages import Message
from fightcheck.oracle import outline
from fightcheck.oracle.lint import survey
from fightcheck.oracle.lint.flaw import Flaw, Place
from fightcheck.rules.model import Attribute, Ruling, System
from fightcheck.rules.syntax import Syntax


def unused(system: System) -> Iterator[Flaw]:
    steps, trees = survey.steps(system), survey.trees(system)
    read = outline.reads(survey.expressions(system))
    changed = {effect.counter for step in steps for effect in step.effects}
    shown = {counter.id for counter in system.counters.values() if not counter.hidden}
    # Naming a fighter after an option is a use of its own.
    naming = {attribute.id for attribute in system.attributes.values() if attribute.names}
    sections = (
        ("rules", system.rules, survey.cited_rules(system)),
        ("rulings", system.rulings, read),
        ("terms", system.terms, read),
        ("attributes", system.attributes, read | naming),
        ("tables", system.tables, read),
        ("counters", system.counters, read | (changed & shown) | system.results.keys()),
        ("results", system.results, changed),
        ("values", system.values, read),
        ("rolls", system.rolls, {kind for step in steps for kind in step.roll + step.void}),
    )
    for section, defined, used in sections:
        for name in defined:
            if name not in used:
                yield Flaw("unused", (section, name), Message(f"lint.unused_{section}", name=name))
    fields = outline.fields(trees)
    for section, attributes in (("terms", system.terms), ("attributes", system.attributes)):
        for name, attribute in attributes.items():
            if name in read | naming:
                yield from _traits((section, name), attribute, fields)
    for name, ruling in system.rulings.items():
        if name in read and len(alike := _unnamed_readings(ruling, trees)) > 1:
            message = Message("lint.unused_readings", names=alike)
            yield Flaw("unused", ("rulings", name, "readings", alike[-1]), message)


def _traits(place: Place, attribute: Attribute, fields: set[str]) -> Iterator[Flaw]:
    seen = {*fields, attribute.signed}
    for option in attribute.options.values():
        for trait in option.traits:
            if trait not in seen:
                seen.add(trait)
                message = Message("lint.unused_trait", name=trait)
                yield Flaw("unused", (*place, "options", str(option.id), trait), message)


def _unnamed_readings(ruling: Ruling, trees: Sequence[Syntax]) -> list[str]:
    """One reading may go unnamed, as the one that is left. Two cannot be told apart.

    Nothing is known unless every mention of the ruling holds it against plain texts.
    """
    mention, named, mentions = ("name", ruling.id), set[str](), 0
    for tree in trees:
        mentions += ruling.id in tree[1:]
        if tree[0] in ("compare", "among", "not_among") and mention in tree:
            other = tree[-1] if tree[1] == mention else tree[1]
            texts = other[1:] if other[0] == "items" else [other]
            if all(text[0] == "string" for text in texts):
                named |= {quoted[1:-1] for _, quoted in texts}
                mentions -= 1
    return [] if mentions else [reading for reading in ruling.readings if reading not in named]
