"""The functions that an expression may call. Each builds a node from its arguments' syntax."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from fightcheck import limits
from fightcheck.messages import Message
from fightcheck.rules.model import Table
from fightcheck.rules.names import BUILT_IN, local_name
from fightcheck.rules.nodes import (
    ExpressionError,
    Node,
    Type,
    check_choices,
    common_type,
    constant,
    derive,
    expect,
    of_others,
    on_numbers,
    reading,
)
from fightcheck.rules.scope import Actor
from fightcheck.rules.syntax import Syntax

Fold = Callable[[list[Any]], Any]


class Compiler(Protocol):
    def visit(self, tree: Syntax, *types: Type) -> Node: ...
    def for_another_fighter(self) -> "Compiler": ...
    def with_local(self, name: str, node: Node) -> "Compiler": ...
    def table(self, name: str) -> Table: ...
    def roll(self, name: str) -> str: ...


class Function(NamedTuple):
    build: Callable[..., Node]
    arguments: range


def _fold(fold: Fold, compiler: Compiler, over: Syntax, each: Syntax | None = None) -> Node:
    """`best(foes, roll)` asks each fighter; `count(dice, it > 4)` asks of each number."""
    group = compiler.visit(over, "fighters", "numbers")
    members = group.run
    if each is None:
        expect(group, "numbers")
        return derive(lambda actor: fold(_known(members(actor))), "number", group)
    if group.type == "fighters":
        body = of_others(compiler.for_another_fighter().visit(each, "number"), limits.FIGHTERS)
        ask = body.run
        return derive(
            lambda actor: fold(_known(map(ask, members(actor) or ()))), "number", group, body
        )
    body = compiler.with_local("it", local_name("it")).visit(each, "number")

    def run(actor: Actor) -> Any:
        outer, values = actor.locals.get("it"), []
        for number in members(actor) or ():
            actor.locals["it"] = number
            values.append(body.run(actor))
        actor.locals["it"] = outer
        return fold(_known(values))

    return derive(run, "number", group, body._replace(cost=body.cost * limits.DICE))


def _count(compiler: Compiler, over: Syntax, each: Syntax | None = None) -> Node:
    if each is not None:
        return _fold(lambda values: sum(map(bool, values)), compiler, over, each)
    group = compiler.visit(over, "fighters", "numbers")
    members = group.run
    return derive(lambda actor: len(members(actor) or ()), "number", group)


def _extreme(pick: Callable[..., Any], compiler: Compiler, *trees: Syntax) -> Node:
    if len(trees) == 1:
        return _fold(partial(pick, default=None), compiler, trees[0])
    node, *rest = [compiler.visit(tree) for tree in trees]
    for other in rest:
        node = on_numbers(pick, node, other)
    return node


def _some(highest: bool, compiler: Compiler, over: Syntax, how_many: Syntax) -> Node:
    numbers, count = compiler.visit(over, "numbers"), compiler.visit(how_many, "number")

    def run(actor: Actor) -> list[int]:
        return sorted(_known(numbers.run(actor)), reverse=highest)[: max(count.run(actor) or 0, 0)]

    return derive(run, "numbers", numbers, count)


def _nth(compiler: Compiler, over: Syntax, which: Syntax) -> Node:
    numbers, place = compiler.visit(over, "numbers"), compiler.visit(which, "number")

    def run(actor: Actor) -> Any:
        return dict(enumerate(numbers.run(actor) or (), 1)).get(place.run(actor))

    return derive(run, "number", numbers, place)


def _place(compiler: Compiler, tree: Syntax) -> Node:
    """From 1, highest first. Equals stand in the order of the line-up, and `none` comes last."""
    body = of_others(compiler.for_another_fighter().visit(tree, "number"), limits.FIGHTERS)

    def run(actor: Actor) -> int | None:
        values = {each: body.run(each) for each in actor.everyone()}
        ranked = sorted(values, key=lambda each: (values[each] is None, -(values[each] or 0)))
        return ranked.index(actor) + 1 if actor in values else None

    return derive(run, "number", BUILT_IN["everyone"], body)


def _abs(compiler: Compiler, tree: Syntax) -> Node:
    return on_numbers(lambda number, _: abs(number), compiler.visit(tree), constant(0))


def _first(compiler: Compiler, *trees: Syntax) -> Node:
    nodes = [compiler.visit(tree) for tree in trees]

    def run(actor: Actor) -> Any:
        for node in nodes:
            if (value := node.run(actor)) is not None:
                return value
        return None

    return derive(run, common_type(*nodes), *nodes)


def _matches(compiler: Compiler, name: Syntax, tree: Syntax) -> Node:
    table, key = compiler.table(_bare_name(name)), compiler.visit(tree, "number")

    def run(actor: Actor) -> list[Any]:
        number = key.run(actor)
        return [row.value for row in table.rows if number is not None and row.holds(number)]

    type_: Type = "texts" if isinstance(table.rows[0].value, str) else "numbers"
    node = derive(run, type_, key)._replace(literals=tuple(row.value for row in table.rows))
    return reading(table.id, node)


def _option(compiler: Compiler, name: Syntax, tree: Syntax) -> Node:
    attribute = compiler.visit(name, "number", "text")
    key = compiler.visit(tree, attribute.type)
    check_choices(attribute, key)
    return derive(key.run, key.type, key, attribute)._replace(fields=attribute.fields)


def _has_roll(function: str, field: str, compiler: Compiler, tree: Syntax) -> Node:
    roll, rolls = compiler.roll(_bare_name(tree)), attrgetter(field)
    return Node(lambda actor: roll in rolls(actor), "number", frozenset([f"{function}({roll})"]))


def _known(values: Iterable[Any] | None) -> list[Any]:
    return [value for value in values or () if value is not None]


def _bare_name(tree: Syntax) -> str:
    if tree[0] != "name":
        raise ExpressionError(Message("rules.name_expected"))
    return str(tree[1])


_ONE, _TWO, _ONE_OR_TWO, _SEVERAL = range(1, 2), range(2, 3), range(1, 3), range(1, 21)

FUNCTIONS: Mapping[str, Function] = {
    "count": Function(_count, _ONE_OR_TWO),
    "sum": Function(partial(_fold, sum), _ONE_OR_TWO),
    "any": Function(partial(_fold, any), _ONE_OR_TWO),
    "all": Function(partial(_fold, all), _ONE_OR_TWO),
    "best": Function(partial(_fold, partial(max, default=None)), _ONE_OR_TWO),
    "worst": Function(partial(_fold, partial(min, default=None)), _ONE_OR_TWO),
    "max": Function(partial(_extreme, max), _SEVERAL),
    "min": Function(partial(_extreme, min), _SEVERAL),
    "highest": Function(partial(_some, True), _TWO),
    "lowest": Function(partial(_some, False), _TWO),
    "nth": Function(_nth, _TWO),
    "place": Function(_place, _ONE),
    "abs": Function(_abs, _ONE),
    "first": Function(_first, _SEVERAL),
    "matches": Function(_matches, _TWO),
    "option": Function(_option, _TWO),
    "rolled": Function(partial(_has_roll, "rolled", "rolls"), _ONE),
    "posted": Function(partial(_has_roll, "posted", "posted"), _ONE),
    "ever": Function(partial(_has_roll, "ever", "ever"), _ONE),
}
