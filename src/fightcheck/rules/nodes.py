"""A piece of a compiled expression, with what the compiler knows about it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple

from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.rules.scope import Actor

Type = Literal["number", "text", "numbers", "texts", "fighter", "fighters", "none"]
"""True and false are the numbers 1 and 0. A value of any type may turn out to be `none`."""

Run = Callable[[Actor], Any]


class ExpressionError(Exception):
    """A fault in an expression. The spec's compiler adds the place."""

    def __init__(self, problem: Message) -> None:
        super().__init__(problem.key)
        self.problem = problem


class Node(NamedTuple):
    run: Run
    type: Type
    reads: frozenset[str] = frozenset()
    reads_of_others: frozenset[str] = frozenset()
    cost: int = 1
    depth: int = 1
    choices: Collection[object] | None = None
    """The only values that it can take, so that a comparison with any other is a typo."""
    literals: tuple[object, ...] = ()
    """Its values, if it is a constant or a list of them."""
    fields: Mapping[str, Callable[["Node"], "Node"]] | None = None
    """What may follow it after a dot, each built from the node itself."""


def derive(run: Run, type_: Type, *parts: Node) -> Node:
    """A node that is computed from `parts`, for the same fighter."""
    return Node(
        run,
        type_,
        frozenset().union(*(part.reads for part in parts)),
        frozenset().union(*(part.reads_of_others for part in parts)),
        1 + sum(part.cost for part in parts),
        1 + max((part.depth for part in parts), default=0),
    )


def of_others(node: Node, times: int = 1) -> Node:
    """The same node, asked of other fighters."""
    return node._replace(reads_of_others=node.reads, cost=node.cost * times)


def constant(value: int | str | None) -> Node:
    type_: Type = "none" if value is None else "text" if isinstance(value, str) else "number"
    return Node(lambda _: value, type_, literals=() if value is None else (value,))


def on_numbers(
    apply: Callable[[int, int], Any], left: Node, right: Node, otherwise: bool | None = None
) -> Node:
    """An operation that gives `otherwise` when either number is `none`."""
    first, second = expect(left, "number").run, expect(right, "number").run

    def run(actor: Actor) -> Any:
        if (a := first(actor)) is None or (b := second(actor)) is None:
            return otherwise
        return apply(a, b)

    return derive(run, "number", left, right)


def reading(name: str, node: Node) -> Node:
    return node._replace(reads=node.reads | {name})


def expect(node: Node, *types: Type) -> Node:
    if node.type != "none" and node.type not in types:
        raise ExpressionError(
            Message(
                "rules.wrong_type",
                wanted=Message(f"rules.type_{types[0]}"),
                found=Message(f"rules.type_{node.type}"),
            )
        )
    return node


def common_type(*nodes: Node) -> Type:
    """The one type that these alternatives share."""
    type_: Type = next((node.type for node in nodes if node.type != "none"), "none")
    for node in nodes:
        expect(node, type_)
    return type_


def check_choices(one: Node, other: Node) -> None:
    for node, constants in ((one, other.literals), (other, one.literals)):
        for value in constants:
            if node.choices is not None and value not in node.choices:
                raise ExpressionError(unknown("value", value, node.choices))
