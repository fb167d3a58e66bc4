"""Compiles a spec's expressions to closures. Names and types are checked here, at load.

There are no loops and no calls out, and the cost of each expression is bounded, so a spec can
neither hang nor reach anything beyond the fight.
"""

import operator
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from fightcheck import limits
from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.parsers import build_parser
from fightcheck.rules.model import Table
from fightcheck.rules.names import local_name, type_of
from fightcheck.rules.nodes import (
    ExpressionError,
    Node,
    Run,
    Type,
    check_choices,
    common_type,
    constant,
    derive,
    expect,
    of_others,
)
from fightcheck.rules.scope import Actor

MAX_COST = 50_000
MAX_DEPTH = 60
_LARGEST = 10**limits.NUMBER_DIGITS

Syntax = Tree[Token]

_ARITHMETIC: Mapping[str, Callable[[int, int], int | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "−": operator.sub,
    "*": lambda a, b: max(-_LARGEST, min(a * b, _LARGEST)),
    "//": lambda a, b: a // b if b else None,
    "%": lambda a, b: a % b if b else None,
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_FOLDS: Mapping[str, Callable[[list[Any]], Any]] = {
    "count": lambda values: sum(map(bool, values)),
    "sum": sum,
    "any": any,
    "all": all,
    "best": lambda values: max(values, default=None),
    "worst": lambda values: min(values, default=None),
}
_ROLL_TESTS = {"rolled": "rolls", "posted": "posted", "ever": "ever"}


class Vocabulary(NamedTuple):
    """What the expressions of one spec may name. `value` compiles a named value on first use."""

    names: Mapping[str, Node]
    tables: Mapping[str, Table]
    rolls: frozenset[str]
    values: frozenset[str]
    value: Callable[[str], Node]


def compile_expression(source: str, vocabulary: Vocabulary, local: Mapping[str, Node]) -> Node:
    try:
        node = _Compiler(vocabulary, local).visit(_parse(source))
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        raise ExpressionError(Message("rules.syntax", near=source[at : at + 20])) from error
    except RecursionError as error:
        raise ExpressionError(Message("rules.too_complex")) from error
    if node.cost > MAX_COST or node.depth > MAX_DEPTH:
        raise ExpressionError(Message("rules.too_complex"))
    return node


@cache
def _parser() -> Lark:
    return build_parser("rules")


def _parse(source: str) -> Syntax:
    return _parser().parse(source)


class _Compiler:
    """One method for each rule or alias of grammar/rules.lark, and for each function."""

    def __init__(self, vocabulary: Vocabulary, local: Mapping[str, Node]) -> None:
        self._vocabulary = vocabulary
        self._local = local

    def visit(self, tree: Syntax, *types: Type) -> Node:
        node: Node = getattr(self, f"_{tree.data}")(*tree.children)
        return expect(node, *types) if types else node

    def _number(self, digits: Token) -> Node:
        return constant(int(digits))

    def _string(self, quoted: Token) -> Node:
        return constant(quoted[1:-1])

    def _items(self, *trees: Syntax) -> Node:
        items = [self.visit(tree, "number", "text") for tree in trees]
        type_: Type = "texts" if common_type(*items) == "text" else "numbers" if items else "none"
        node = derive(lambda actor: [item.run(actor) for item in items], type_, *items)
        return node._replace(literals=sum((item.literals for item in items), ()))

    def _name(self, name: Token) -> Node:
        names, values = self._vocabulary.names, self._vocabulary.values
        if node := self._local.get(name) or names.get(name):
            return node
        if name in values:
            return self._vocabulary.value(str(name))
        raise ExpressionError(unknown("name", name, [*self._local, *names, *values]))

    def _field(self, tree: Syntax, name: Token) -> Node:
        owner = self.visit(tree)
        if owner.type == "fighter":
            return _of_fighter(owner, _Compiler(self._vocabulary, {})._name(name))
        if not owner.fields or name not in owner.fields:
            raise ExpressionError(unknown("name", name, owner.fields or ()))
        return owner.fields[name](owner)

    def _lookup(self, name: Token, tree: Syntax) -> Node:
        table, key = self._table(name), self.visit(tree, "number")
        find = key.run

        def run(actor: Actor) -> Any:
            if (number := find(actor)) is not None:
                for row in table.rows:
                    if row.holds(number):
                        return row.value
            return None

        return _reading(table.id, derive(run, type_of(table.rows[0].value), key))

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

    def _compare(self, left: Syntax, sign: Token, right: Syntax) -> Node:
        if sign in _ORDER:
            return _on_numbers(_ORDER[sign], self.visit(left), self.visit(right), otherwise=False)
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

    def _arithmetic(self, left: Syntax, sign: Token, right: Syntax) -> Node:
        return _on_numbers(_ARITHMETIC[sign], self.visit(left), self.visit(right))

    def _minus(self, _sign: Token, tree: Syntax) -> Node:
        return _on_numbers(operator.sub, constant(0), self.visit(tree))

    def _plus(self, _sign: Token, tree: Syntax) -> Node:
        return self.visit(tree, "number")

    def _call(self, name: Token, *arguments: Syntax) -> Node:
        functions: dict[str, tuple[Callable[..., Node], int, int]] = {
            **dict.fromkeys(_FOLDS, (self._fold, 1, 2)),
            **dict.fromkeys(_ROLL_TESTS, (self._roll_test, 1, 1)),
            **dict.fromkeys(("min", "max"), (self._extreme, 1, 20)),
            **dict.fromkeys(("highest", "lowest"), (self._some_of, 2, 2)),
            "abs": (self._abs, 1, 1),
            "first": (self._first, 2, 20),
            "matches": (self._matches, 2, 2),
            "option": (self._option, 2, 2),
        }
        if name not in functions:
            raise ExpressionError(unknown("name", name, functions))
        build, fewest, most = functions[name]
        if not fewest <= len(arguments) <= most:
            raise ExpressionError(Message("rules.arguments", name=name))
        return build(str(name), *arguments)

    def _fold(self, name: str, over: Syntax, each: Syntax | None = None) -> Node:
        """`best(foes, roll)` asks each fighter; `count(dice, it > 4)` asks of each number."""
        fold, group = _FOLDS[name], self.visit(over, "fighters", "numbers")
        members = group.run
        if each is None:
            if name == "count":
                return derive(lambda actor: len(members(actor) or ()), "number", group)
            expect(group, "numbers")
            return derive(lambda actor: fold(_known(members(actor) or ())), "number", group)
        if group.type == "fighters":
            body = of_others(_Compiler(self._vocabulary, {}).visit(each, "number"), limits.FIGHTERS)
            ask = body.run
            return derive(
                lambda actor: fold(_known(map(ask, members(actor) or ()))), "number", group, body
            )
        local = {**self._local, "it": local_name("it")}
        body = _Compiler(self._vocabulary, local).visit(each, "number")
        values = _for_each_number(members, body.run)
        body = body._replace(cost=body.cost * limits.DICE)
        return derive(lambda actor: fold(_known(values(actor))), "number", group, body)

    def _roll_test(self, name: str, tree: Syntax) -> Node:
        roll, rolls = _bare_name(tree), operator.attrgetter(_ROLL_TESTS[name])
        if roll not in self._vocabulary.rolls:
            raise ExpressionError(unknown("name", roll, self._vocabulary.rolls))
        return Node(lambda actor: roll in rolls(actor), "number", frozenset([f"{name}({roll})"]))

    def _extreme(self, name: str, *trees: Syntax) -> Node:
        if len(trees) == 1:
            return self._fold("best" if name == "max" else "worst", trees[0])
        node, *rest = [self.visit(tree) for tree in trees]
        for other in rest:
            node = _on_numbers(max if name == "max" else min, node, other)
        return node

    def _some_of(self, name: str, over: Syntax, how_many: Syntax) -> Node:
        numbers, count = self.visit(over, "numbers"), self.visit(how_many, "number")

        def run(actor: Actor) -> list[int]:
            ordered = sorted(_known(numbers.run(actor) or ()), reverse=name == "highest")
            return ordered[: max(count.run(actor) or 0, 0)]

        return derive(run, "numbers", numbers, count)

    def _abs(self, _name: str, tree: Syntax) -> Node:
        return _on_numbers(lambda a, _: abs(a), self.visit(tree), constant(0))

    def _first(self, _name: str, *trees: Syntax) -> Node:
        nodes = [self.visit(tree) for tree in trees]

        def run(actor: Actor) -> Any:
            for node in nodes:
                if (value := node.run(actor)) is not None:
                    return value
            return None

        return derive(run, common_type(*nodes), *nodes)

    def _matches(self, _name: str, name: Syntax, tree: Syntax) -> Node:
        table, key = self._table(_bare_name(name)), self.visit(tree, "number")

        def run(actor: Actor) -> list[Any]:
            number = key.run(actor)
            return [row.value for row in table.rows if number is not None and row.holds(number)]

        type_: Type = "texts" if isinstance(table.rows[0].value, str) else "numbers"
        node = derive(run, type_, key)._replace(literals=tuple(row.value for row in table.rows))
        return _reading(table.id, node)

    def _option(self, _name: str, name: Syntax, tree: Syntax) -> Node:
        attribute = self.visit(name)
        key = self.visit(tree, attribute.type)
        check_choices(attribute, key)
        return derive(key.run, key.type, key, attribute)._replace(fields=attribute.fields)

    def _table(self, name: str) -> Table:
        if name not in self._vocabulary.tables:
            raise ExpressionError(unknown("name", name, self._vocabulary.tables))
        return self._vocabulary.tables[name]


def _on_numbers(
    apply: Callable[[int, int], Any], left: Node, right: Node, otherwise: bool | None = None
) -> Node:
    """An operation that gives `otherwise` when either number is `none`."""
    first, second = expect(left, "number").run, expect(right, "number").run

    def run(actor: Actor) -> Any:
        if (a := first(actor)) is None or (b := second(actor)) is None:
            return otherwise
        return apply(a, b)

    return derive(run, "number", left, right)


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


def _for_each_number(numbers: Run, ask: Run) -> Run:
    def run(actor: Actor) -> list[Any]:
        outer, values = actor.locals.get("it"), []
        for number in numbers(actor) or ():
            actor.locals["it"] = number
            values.append(ask(actor))
        actor.locals["it"] = outer
        return values

    return run


def _not(node: Node) -> Node:
    test = node.run
    return derive(lambda actor: not test(actor), "number", node)


def _reading(name: str, node: Node) -> Node:
    return node._replace(reads=node.reads | {name})


def _known(values: Any) -> list[Any]:
    return [value for value in values if value is not None]


def _bare_name(tree: Syntax) -> str:
    if tree.data != "name":
        raise ExpressionError(Message("rules.name_expected"))
    return str(tree.children[0])
