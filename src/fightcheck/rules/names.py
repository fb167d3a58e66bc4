"""Turns the things that a spec defines, and the built-in ones, into names for expressions."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter
from typing import Any

from fightcheck.rules.model import Attribute, Ruling, Scalar
from fightcheck.rules.nodes import Node, Run, Type, constant, derive
from fightcheck.rules.scope import Actor, Rolled


def _named(name: str, run: Run, type_: Type = "number") -> Node:
    return Node(run, type_, frozenset([name]))


BUILT_IN: Mapping[str, Node] = {
    "true": constant(True),
    "false": constant(False),
    "none": constant(None),
    "name": _named("name", attrgetter("name"), "text"),
    "round": _named("round", attrgetter("scene.round")),
    "goes_on": _named("goes_on", attrgetter("scene.goes_on")),
    "finished": _named("finished", attrgetter("scene.finished")),
    "aimed": _named("aimed", lambda actor: actor.target is not None),
    "position": _named("position", lambda actor: actor.scene.actors.index(actor) + 1),
    "sides": _named("sides", lambda actor: len({each.side for each in actor.everyone()})),
    "foe": _named("foe", Actor.foe, "fighter"),
    "foes": _named("foes", Actor.foes, "fighters"),
    "allies": _named("allies", Actor.allies, "fighters"),
    "side": _named("side", Actor.own_side, "fighters"),
    "everyone": _named("everyone", Actor.everyone, "fighters"),
}


def local_name(name: str, type_: Type = "number") -> Node:
    return _named(name, lambda actor: actor.locals.get(name), type_)


def action_name(name: str) -> Node:
    return _named(name, lambda actor: name in actor.declared)


def counter_name(name: str, shared: bool) -> Node:
    if shared:
        return _named(name, lambda actor: actor.shared.get(name))
    return _named(name, lambda actor: actor.counters.get(name))


def ruling_name(ruling: Ruling) -> Node:
    def run(actor: Actor) -> str:
        actor.scene.consulted.add(ruling.id)
        return actor.scene.rulings[ruling.id]

    return _named(ruling.id, run, "text")._replace(choices=ruling.readings)


def attribute_name(attribute: Attribute, of_fight: bool) -> Node:
    name = attribute.id

    def of_sheet(actor: Actor) -> Scalar | None:
        if (value := actor.sheet.get(name)) is None:
            actor.scene.blanks.add((actor.name, name))
        return value

    if of_fight:
        node = _named(name, lambda actor: actor.scene.terms.get(name))
    else:
        node = _named(name, of_sheet)
    if not attribute.options:
        return node
    traits: dict[str, dict[int | str, Scalar]] = {}
    for option in attribute.options.values():
        for trait, value in option.traits.items():
            traits.setdefault(trait, {})[option.id] = value
    return node._replace(
        type=type_of(next(iter(attribute.options))),
        choices=attribute.options,
        fields={trait: partial(_trait, values) for trait, values in traits.items()},
    )


def type_of(value: Scalar) -> Type:
    return "text" if isinstance(value, str) else "number"


def _trait(values: Mapping[int | str, Scalar], option: Node) -> Node:
    key, type_ = option.run, type_of(next(iter(values.values())))
    return derive(lambda actor: values.get(key(actor)), type_, option)


_PARTS_OF_A_ROLL: Mapping[str, tuple[Callable[[Rolled], Any], Type]] = {
    "face": (attrgetter("face"), "number"),
    "rerolls": (attrgetter("rerolls"), "number"),
    "dice": (attrgetter("dice"), "numbers"),
    "first": (lambda rolled: rolled.dice[0] if rolled.dice else None, "number"),
    "last": (lambda rolled: rolled.dice[-1] if rolled.dice else None, "number"),
}


def roll_name(name: str) -> Node:
    def part(read: Callable[[Rolled], Any], type_: Type, _total: Node | None = None) -> Node:
        return _named(name, lambda actor: read(r) if (r := actor.roll(name)) else None, type_)

    fields = {field: partial(part, *how) for field, how in _PARTS_OF_A_ROLL.items()}
    return part(attrgetter("total"), "number")._replace(fields=fields)
