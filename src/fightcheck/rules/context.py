"""What one spec defines, and the compiling of its expressions and references against that."""

from collections.abc import Callable, Collection, Mapping

from fightcheck.documents import Document, unknown
from fightcheck.messages import Message
from fightcheck.rules import definitions, model, names
from fightcheck.rules.expressions import Namespace, compile_expression
from fightcheck.rules.nodes import ExpressionError, Node, Type, constant, expect, reading
from fightcheck.rules.parts import Part
from fightcheck.rules.syntax import Syntax

Locals = Mapping[str, Node]

_NAMED_SECTIONS = (
    "rulings",
    "terms",
    "attributes",
    "tables",
    "counters",
    "values",
    "rolls",
    "actions",
)
THROW = {
    "face": names.local_name("face"),
    "dice": names.local_name("dice", "numbers"),
    "rerolls": names.local_name("rerolls"),
}
DECLARATION = {"amount": names.local_name("amount")}


class Context:
    def __init__(self, document: Document, parse: Callable[[str], Syntax]) -> None:
        self.spec = spec = Part(document, document.data)
        self._check_names()
        self.rulings = spec["rulings"].each(self._ruling)
        self.terms = spec["terms"].each(definitions.attribute)
        self.attributes = spec["attributes"].each(definitions.attribute)
        self.tables = spec["tables"].each(lambda part: definitions.table(part, self.rule(part)))
        self._values: dict[str, Node | None] = {}
        self.trees: dict[str, Syntax] = {}
        self.vocabulary = Namespace(
            names={
                **names.BUILT_IN,
                **{k: names.ruling_name(v) for k, v in self.rulings.items()},
                **{k: names.attribute_name(v, of_fight=True) for k, v in self.terms.items()},
                **{k: names.attribute_name(v, of_fight=False) for k, v in self.attributes.items()},
                **spec["counters"].each(lambda c: names.counter_name(c.id, c.get("of") == "side")),
                **spec["rolls"].each(lambda roll: names.roll_name(roll.id)),
                **spec["actions"].each(lambda action: names.action_name(action.id)),
            },
            tables=self.tables,
            rolls=frozenset(spec.get("rolls")),
            values=frozenset(spec.get("values", ())),
            value=self.value,
            parse=lambda source: self.trees.setdefault(source, parse(source)),
            labelled={
                label.casefold(): part.id
                for section in ("terms", "attributes", "counters", "rolls", "actions", "results")
                for part in spec[section]
                for label in part.label()
            },
        )

    def _check_names(self) -> None:
        taken = {*names.BUILT_IN, *THROW, *DECLARATION, "it"}
        for section in _NAMED_SECTIONS:
            for part in self.spec[section]:
                if part.id in taken:
                    raise part.error(Message("rules.name_taken", name=part.id))
                taken.add(part.id)

    def _ruling(self, part: Part) -> model.Ruling:
        readings = part["readings"].each(Part.text)
        default = str(part.get("default", next(iter(readings))))
        if default not in readings:
            raise part["default"].error(unknown("value", default, readings))
        readings = {default: readings[default], **readings}
        return model.Ruling(part.id, part["question"].text(part.id), readings, self.rule(part))

    def reference(self, part: Part, section: str) -> str | None:
        known = self.spec.get(section, {})
        if part.data is not None and part.data not in known:
            raise part.error(self.why_unknown(part.data, known, section.removesuffix("s")))
        return None if part.data is None else str(part.data)

    def why_unknown(self, name: str, known: Collection[str], kind: str) -> Message:
        if kind == "rule":
            return unknown(kind, name, known)
        if (meant := self.vocabulary.labelled.get(name.casefold())) in known:
            return Message("rules.label_for_name", label=name, name=meant)
        return Message("rules.not_under", section=f"{kind}s", problem=unknown("name", name, known))

    def rule(self, part: Part, inherited: str | None = None) -> str | None:
        return self.reference(part["rule"], "rules") or inherited

    def node(self, part: Part, local: Locals, *types: Type, source: str | None = None) -> Node:
        try:
            if source is None and not isinstance(part.data, str):
                node = constant(part.data)
            else:
                node = compile_expression(source or part.data, self.vocabulary, local)
            return expect(node, *types) if types else node
        except ExpressionError as error:
            raise part.error(error.problem) from error

    def number(self, part: Part, local: Locals, default: int = 0) -> model.Expression:
        if part.data is None:
            return as_expression(part, constant(default))._replace(source=str(default))
        return as_expression(part, self.node(part, local, "number"))

    def optional(self, part: Part, local: Locals) -> model.Expression | None:
        return None if part.data is None else self.number(part, local)

    def value(self, name: str) -> Node:
        part = self.spec["values"][name]
        if name not in self._values:
            self._values[name] = None
            node = self.node(part, {})
            self._values[name] = reading(name, node)
        if (value := self._values[name]) is None:
            raise part.error(Message("rules.circular", name=name))
        return value


def as_expression(part: Part, node: Node) -> model.Expression:
    return model.Expression(node.run, str(part.data), node.reads, node.reads_of_others)
