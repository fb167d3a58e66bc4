"""Compiles a spec's expressions to closures. Names and types are checked here, at load.

There are no loops and no calls out, and the cost of each expression is bounded, so a spec can
neither hang nor reach anything beyond the fight.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fightcheck import limits
from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.rules.advice import DICE_NOTATION
from fightcheck.rules.functions import FUNCTIONS
from fightcheck.rules.model import QUEUE, Table
from fightcheck.rules.names import BUILT_IN, type_of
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

MAX_COST = 50_000
MAX_DEPTH = 60


_ARITHMETIC: Mapping[str, Callable[[int, int], int | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "−": operator.sub,
    "*": lambda a, b: max(-limits.LARGEST, min(a * b, limits.LARGEST)),
    "//": lambda a, b: a // b if b else None,
    "%": lambda a, b: a % b if b else None,
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Namespace(NamedTuple):
    """What the expressions of one spec may name. `value` compiles a named value on first use."""

    names: Mapping[str, Node]
    tables: Mapping[str, Table]
    rolls: frozenset[str]
    values: frozenset[str]
    value: Callable[[str], Node]
    parse: Callable[[str], Syntax]
    labelled: Mapping[str, str]
    """The name of the thing that has each label, in lower case."""


def compile_expression(source: str, vocabulary: Namespace, local: Mapping[str, Node]) -> Node:
    try:
        node = _Compiler(vocabulary, local).visit(vocabulary.parse(source))
    except RecursionError as error:
        raise ExpressionError(Message("rules.too_complex")) from error
    if node.cost > MAX_COST or node.depth > MAX_DEPTH:
        raise ExpressionError(Message("rules.too_complex"))
    return node


class _Compiler:
    """One method for each rule or alias of grammar/rules.lark."""

    def __init__(self, vocabulary: Namespace, local: Mapping[str, Node]) -> None:
        self._vocabulary = vocabulary
        self._local = local

    def visit(self, tree: Syntax, *types: Type) -> Node:
        node: Node = getattr(self, f"_{tree[0]}")(*tree[1:])
        return expect(node, *types) if types else node

    def for_another_fighter(self) -> "_Compiler":
        return _Compiler(self._vocabulary, {})

    def with_local(self, name: str, node: Node) -> "_Compiler":
        return _Compiler(self._vocabulary, {**self._local, name: node})

    def table(self, name: str) -> Table:
        if name not in self._vocabulary.tables:
            raise ExpressionError(unknown("name", name, self._vocabulary.tables))
        return self._vocabulary.tables[name]

    def roll(self, name: str) -> str:
        if name not in self._vocabulary.rolls:
            raise ExpressionError(unknown("name", name, self._vocabulary.rolls))
        return name

    def _number(self, digits: str) -> Node:
        return constant(int(digits))

    def _string(self, quoted: str) -> Node:
        return constant(quoted[1:-1])

    def _items(self, *trees: Syntax) -> Node:
        items = [self.visit(tree, "number", "text") for tree in trees]
        type_: Type = "texts" if common_type(*items) == "text" else "numbers" if items else "none"
        node = derive(lambda actor: [item.run(actor) for item in items], type_, *items)
        return node._replace(literals=sum((item.literals for item in items), ()))

    def _name(self, name: str) -> Node:
        names, values = self._vocabulary.names, self._vocabulary.values
        if node := self._local.get(name) or names.get(name):
            return node
        if name in values:
            return self._vocabulary.value(name)
        raise ExpressionError(self._why_unknown(name))

    def _why_unknown(self, name: str) -> Message:
        names, values = self._vocabulary.names, self._vocabulary.values
        if meant := self._vocabulary.labelled.get(name.casefold()):
            return Message("rules.label_for_name", label=name, name=meant)
        if re.fullmatch(DICE_NOTATION, name):
            return Message("rules.slip_dice", text=name)
        if any(name in (node.choices or ()) for node in names.values()):
            return Message("rules.needs_quotes", name=name)
        if name in ("face", "dice", "rerolls"):
            return Message("rules.outside_a_roll", name=name)
        if name in FUNCTIONS or name in self._vocabulary.tables:
            sample = f"{name}(…)" if name in FUNCTIONS else f"{name}[…]"
            return Message("rules.written_so", sample=sample)
        own = [each for each in names if each not in (*BUILT_IN, QUEUE)]
        return unknown("name", name, [*self._local, *own, *sorted(values), *BUILT_IN])

    def _field(self, tree: Syntax, name: str) -> Node:
        owner = self.visit(tree)
        if owner.type == "fighter":
            return _of_fighter(owner, self.for_another_fighter()._name(name))
        if owner.type == "fighters":
            raise ExpressionError(Message("rules.of_a_group", name=name))
        if not owner.fields or name not in owner.fields:
            raise ExpressionError(unknown("name", name, owner.fields or ()))
        return owner.fields[name](owner)

    def _lookup(self, name: str, tree: Syntax) -> Node:
        table, key = self.table(name), self.visit(tree, "number")
        find = key.run

        def run(actor: Actor) -> Any:
            if (number := find(actor)) is not None:
                for row in table.rows:
                    if row.holds(number):
                        return row.value
            return None

        node = derive(run, type_of(table.rows[0].value), key)
        choices = {row.value for row in table.rows} if node.type == "text" else None
        return reading(table.id, node._replace(cost=node.cost + len(table.rows), choices=choices))

    def _choice(self, *trees: Syntax) -> Node:
        then, condition, otherwise = nodes = [self.visit(tree) for tree in trees]
        yes, test, no = then.run, condition.run, otherwise.run
        type_ = common_type(then, otherwise)
        node = derive(lambda actor: yes(actor) if test(actor) else no(actor), type_, *nodes)
        return node._replace(literals=then.literals + otherwise.literals)

    def _either(self, left: Syntax, right: Syntax) -> Node:
        one, other = self.visit(left), self.visit(right)
        a, b = one.run, other.run
        return derive(lambda actor: bool(a(actor) or b(actor)), "number", one, other)

    def _both(self, left: Syntax, right: Syntax) -> Node:
        one, other = self.visit(left), self.visit(right)
        a, b = one.run, other.run
        return derive(lambda actor: bool(a(actor) and b(actor)), "number", one, other)

    def _negate(self, tree: Syntax) -> Node:
        return _not(self.visit(tree))

    def _compare(self, left: Syntax, sign: str, right: Syntax) -> Node:
        if sign in _ORDER:
            return on_numbers(_ORDER[sign], self.visit(left), self.visit(right), otherwise=False)
        one, other = self.visit(left), self.visit(right)
        check_choices(one, other)
        common_type(one, other)
        a, b = one.run, other.run
        equal = derive(lambda actor: a(actor) == b(actor), "number", one, other)
        return equal if sign == "==" else _not(equal)

    def _among(self, left: Syntax, right: Syntax) -> Node:
        item = self.visit(left, "number", "text")
        items = self.visit(right, "texts" if item.type == "text" else "numbers")
        check_choices(item, items)
        a, b = item.run, items.run
        return derive(lambda actor: a(actor) in (b(actor) or ()), "number", item, items)

    def _not_among(self, left: Syntax, right: Syntax) -> Node:
        return _not(self._among(left, right))

    def _arithmetic(self, left: Syntax, sign: str, right: Syntax) -> Node:
        return on_numbers(_ARITHMETIC[sign], self.visit(left), self.visit(right))

    def _minus(self, _sign: str, tree: Syntax) -> Node:
        return on_numbers(operator.sub, constant(0), self.visit(tree))

    def _plus(self, _sign: str, tree: Syntax) -> Node:
        return self.visit(tree, "number")

    def _call(self, name: str, *arguments: Syntax) -> Node:
        if name not in FUNCTIONS:
            raise ExpressionError(unknown("name", name, FUNCTIONS))
        if len(arguments) not in FUNCTIONS[name].arguments:
            counts = FUNCTIONS[name].arguments
            wanted = "–".join(map(str, sorted({counts[0], counts[-1]})))
            problem = Message("rules.arguments", name=name, wanted=wanted, given=len(arguments))
            raise ExpressionError(problem)
        return FUNCTIONS[name].build(self, *arguments)


def _of_fighter(fighter: Node, node: Node) -> Node:
    """`foe.x`, which keeps what may follow `x` after a dot."""
    who, ask = fighter.run, node.run
    result = derive(
        lambda actor: None if (other := who(actor)) is None else ask(other),
        node.type,
        fighter,
        of_others(node),
    )
    fields = {
        name: lambda _, build=build: _of_fighter(fighter, build(node))
        for name, build in (node.fields or {}).items()
    }
    return result._replace(choices=node.choices, fields=fields)


def _not(node: Node) -> Node:
    test = node.run
    return derive(lambda actor: not test(actor), "number", node)
