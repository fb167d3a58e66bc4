"""Builds a `System` from a spec that fits the schema, checking what the schema cannot."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import get_args

from fightcheck.documents import Document, unknown
from fightcheck.messages import Message, Text
from fightcheck.rules import definitions, model, names, syntax, templates
from fightcheck.rules.expressions import Vocabulary, compile_expression
from fightcheck.rules.needs import asking_for, needed
from fightcheck.rules.nodes import (
    ExpressionError,
    Node,
    Type,
    check_choices,
    constant,
    expect,
    reading,
)
from fightcheck.rules.parts import Part
from fightcheck.rules.shorthand import spelt_out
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
_THROW = {
    "face": names.local_name("face"),
    "dice": names.local_name("dice", "numbers"),
    "rerolls": names.local_name("rerolls"),
}
_DECLARATION = {"amount": names.local_name("amount")}


class SpecCompiler:
    def __init__(self, document: Document, parse: Callable[[str], Syntax] = syntax.parse) -> None:
        self._spec = spec = Part(document, spelt_out(document).data)
        self._check_names()
        self._rulings = spec["rulings"].each(self._ruling)
        self._terms = spec["terms"].each(definitions.attribute)
        self._attributes = spec["attributes"].each(definitions.attribute)
        self._tables = spec["tables"].each(lambda part: definitions.table(part, self._rule(part)))
        self._values: dict[str, Node | None] = {}
        self._trees: dict[str, Syntax] = {}
        self._vocabulary = Vocabulary(
            names={
                **names.BUILT_IN,
                **{k: names.ruling_name(v) for k, v in self._rulings.items()},
                **{k: names.attribute_name(v, of_fight=True) for k, v in self._terms.items()},
                **{k: names.attribute_name(v, of_fight=False) for k, v in self._attributes.items()},
                **spec["counters"].each(lambda c: names.counter_name(c.id, c.get("of") == "side")),
                **spec["rolls"].each(lambda roll: names.roll_name(roll.id)),
                **spec["actions"].each(lambda action: names.action_name(action.id)),
            },
            tables=self._tables,
            rolls=frozenset(spec.get("rolls")),
            values=frozenset(spec.get("values", ())),
            value=self._value,
            parse=lambda source: self._trees.setdefault(source, parse(source)),
            labelled={
                label.casefold(): part.id
                for section in ("terms", "attributes", "counters", "rolls", "actions", "results")
                for part in spec[section]
                for label in part.label()
            },
        )

    def system(self) -> model.System:
        spec = self._spec
        pause = spec["pause"]
        dice = [(roll.get("dice", 1), _die(roll)[1].data) for roll in spec["rolls"]]
        system = model.System(
            id=spec.get("id"),
            extends=spec.get("extends"),
            title=spec["title"].text(spec.get("id")),
            rules=spec["rules"].each(definitions.rule),
            rulings=self._rulings,
            attributes=spec["attributes"].each(self._with_guesses),
            terms=self._terms,
            tables=self._tables,
            values=spec["values"].each(lambda part: _expression(part, self._value(part.id))),
            counters=spec["counters"].each(self._counter),
            score=self._reference(spec["score"], "counters"),
            rolls=spec["rolls"].each(self._roll),
            actions=spec["actions"].each(self._action),
            opening=self._steps(spec["opening"], {}, None),
            round=self._steps(spec["round"], {}, None),
            aftermath=self._steps(spec["aftermath"], {}, None),
            ends=tuple(self._end(part) for part in spec["ends"]),
            notices=tuple(self._notice(part, {}, None, "odd-sheet") for part in spec["notices"]),
            sheet_updates=tuple(self._notice(part, {}, None, "") for part in spec["sheet_updates"]),
            modifiers=self._reference(spec["modifiers"], "rules"),
            pause=model.Pause(self._rule(pause), pause.get("days")) if pause.data else None,
            dice=frozenset((n, d) for n, d in dice if isinstance(n, int) and isinstance(d, int)),
            results=spec["results"].each(definitions.result),
            turns=spec.get("turns"),
            master=spec.words("master"),
            outcomes={kind: spec["outcomes"].words(kind) for kind in get_args(model.Outcome)},
        )
        if system.score and system.counters[system.score].hidden:
            raise spec["score"].error(Message("rules.hidden_score"))
        needs = needed(system, self._trees.values())
        asking = [asking_for(term) for term in self._terms.values() if term.id in needs]
        return replace(system, needs=needs, round=(*system.round, *asking))

    def _check_names(self) -> None:
        taken = {*names.BUILT_IN, *_THROW, *_DECLARATION, "it"}
        for section in _NAMED_SECTIONS:
            for part in self._spec[section]:
                if part.id in taken:
                    raise part.error(Message("rules.name_taken", name=part.id))
                taken.add(part.id)

    def _reference(self, part: Part, section: str) -> str | None:
        known = self._spec.get(section, {})
        if part.data is not None and part.data not in known:
            raise part.error(self._unknown(part.data, known, section.removesuffix("s")))
        return None if part.data is None else str(part.data)

    def _unknown(self, name: str, known: Collection[str], kind: str) -> Message:
        if kind == "rule":
            return unknown(kind, name, known)
        if (meant := self._vocabulary.labelled.get(name.casefold())) in known:
            return Message("rules.label_for_name", label=name, name=meant)
        return Message("rules.not_under", section=f"{kind}s", problem=unknown("name", name, known))

    def _rule(self, part: Part, inherited: str | None = None) -> str | None:
        return self._reference(part["rule"], "rules") or inherited

    def _node(self, part: Part, local: Locals, *types: Type, source: str | None = None) -> Node:
        try:
            if source is None and not isinstance(part.data, str):
                node = constant(part.data)
            else:
                node = compile_expression(source or part.data, self._vocabulary, local)
            return expect(node, *types) if types else node
        except ExpressionError as error:
            raise part.error(error.problem) from error

    def _number(self, part: Part, local: Locals, default: int = 0) -> model.Expression:
        if part.data is None:
            return _expression(part, constant(default))._replace(source=str(default))
        return _expression(part, self._node(part, local, "number"))

    def _optional(self, part: Part, local: Locals) -> model.Expression | None:
        return None if part.data is None else self._number(part, local)

    def _value(self, name: str) -> Node:
        part = self._spec["values"][name]
        if name not in self._values:
            self._values[name] = None
            node = self._node(part, {})
            self._values[name] = reading(name, node)
        if (value := self._values[name]) is None:
            raise part.error(Message("rules.circular", name=name))
        return value

    def _ruling(self, part: Part) -> model.Ruling:
        readings = part["readings"].each(Part.text)
        default = str(part.get("default", next(iter(readings))))
        if default not in readings:
            raise part["default"].error(unknown("value", default, readings))
        readings = {default: readings[default], **readings}
        return model.Ruling(part.id, part["question"].text(part.id), readings, self._rule(part))

    def _with_guesses(self, part: Part) -> model.Attribute:
        attribute, one_of = self._attributes[part.id], part["one_of"]
        if one_of.data is None:
            return attribute
        name = self._vocabulary.names[part.id]
        node = self._node(one_of, {}, "texts" if name.type == "text" else "numbers")
        try:
            check_choices(name, node)
        except ExpressionError as error:
            raise one_of.error(error.problem) from error
        return attribute._replace(one_of=_expression(one_of, node))

    def _counter(self, part: Part) -> model.Counter:
        lasts_round = part.get("lasts") == "round"
        return model.Counter(
            id=part.id,
            label=part.label(),
            shared=part.get("of") == "side",
            start=self._number(part["start"], {}),
            hidden=part.get("hidden", lasts_round),
            lasts_round=lasts_round,
            words=part.words(),
            loss_words=part.words("loss_words"),
            says=part["says"].each(_of_amount),
        )

    def _roll(self, part: Part) -> model.RollKind:
        again, (lowest, sides) = part["again"], _die(part)
        bonus = tuple(self._bonus_term(term) for term in part["bonus"])
        read = {name for t in bonus for each in (t.add, t.when) if each for name in each.reads}
        return model.RollKind(
            id=part.id,
            label=part.label(),
            rule=self._rule(part),
            words=part.words(),
            dice=self._number(part["dice"], {}, default=1),
            sides=self._number(sides, {}),
            any_sides=part.get("any_die", False),
            keep=self._optional(part["keep"], {"dice": _THROW["dice"]}),
            at_least=part.get("at_least"),
            at_most=part.get("at_most"),
            bonus=bonus,
            again=again.data
            and model.Again(self._rule(again), self._number(again["when"], _THROW), again.words()),
            lowest=lowest,
            bonus_reads_dice=not read.isdisjoint([part.id, *_THROW]),
        )

    def _bonus_term(self, part: Part) -> model.BonusTerm:
        return model.BonusTerm(
            rule=self._rule(part),
            label=part["label"].text(part.get("rule", str(part.get("add")))),
            add=self._number(part["add"], _THROW),
            when=self._optional(part["when"], _THROW),
            words=part.words(),
            slips=tuple(model.Slip(self._number(s["gives"], {}), s.text()) for s in part["slips"]),
        )

    def _action(self, part: Part) -> model.Action:
        rule = self._rule(part)
        return model.Action(
            id=part.id,
            label=part.label(),
            rule=rule,
            words=part.words(),
            timing=part.get("timing", "after"),
            refuse=tuple(
                self._notice(r, _DECLARATION, rule, "not-allowed") for r in part["refuse"]
            ),
            do=self._steps(part["do"], _DECLARATION, rule),
        )

    def _steps(self, part: Part, local: Locals, rule: str | None) -> tuple[model.Step, ...]:
        return tuple(self._step(step, dict(local), self._rule(step, rule)) for step in part)

    def _step(self, part: Part, local: dict[str, Node], rule: str | None) -> model.Step:
        self._check_keys(part)
        when, let, outer = self._optional(part["when"], local), {}, dict(local)
        for binding in part["let"]:
            if binding.id in self._vocabulary.names or binding.id in self._vocabulary.values:
                raise binding.error(Message("rules.name_taken", name=binding.id))
            node = self._node(binding, local, "number", "text")
            let[binding.id] = _expression(binding, node)
            local[binding.id] = names.local_name(binding.id, node.type)
        notice = part["notice"]
        return model.Step(
            rule=rule,
            each=part.get("each", "fighter"),
            when=when,
            roll=self._roll_ids(part["roll"]) + self._roll_ids(part["choose"]),
            chooses=bool(part.get("choose")),
            void=self._roll_ids(part["void"]),
            let=let,
            effects=(
                *(self._effect(e, local) for key in ("add", "set") for e in part[key]),
                *self._result(part["result"]),
            ),
            notice=notice.data and self._notice(notice, local, rule, "interpretation"),
            replay=part.get("replay", False),
            do=self._steps(part["do"], local, rule),
            says=tuple(self._notice(each, local, rule, "") for each in part["says"]),
            otherwise_says=tuple(
                self._notice(each, outer, rule, "") for each in part["otherwise_says"]
            ),
        )

    def _check_keys(self, step: Part) -> None:
        if step.get("each") and "do" in step.path:
            raise step["each"].error(Message("rules.nested_each"))
        if step.get("each") in ("attacker", "defender") and not self._spec.get("turns"):
            raise step["each"].error(Message("rules.needs_turns", name=step.get("each")))
        rolling = [step[key] for key in ("roll", "choose") if step.get(key)]
        if rolling and step.path[0] == "actions":
            raise rolling[0].error(Message("rules.roll_in_action"))
        if rolling[1:]:
            raise rolling[1].error(Message("rules.roll_and_choose"))

    def _result(self, part: Part) -> list[model.Effect]:
        name = self._reference(part, "results")
        once = self._number(part.holding(1), {})
        return [model.Effect(name, of_foe=False, adds=True, value=once)] if name else []

    def _roll_ids(self, part: Part) -> tuple[str, ...]:
        parts = [part] if isinstance(part.data, str) else part
        return tuple(self._reference(each, "rolls") or "" for each in parts)

    def _effect(self, part: Part, local: Locals) -> model.Effect:
        counter, counters = part.id.removeprefix("foe."), self._spec.get("counters", {})
        if counter not in counters:
            own = [name for name in counters if name not in (model.QUEUE, model.ATTACKING)]
            raise part.error(self._unknown(counter, own, "counter"))
        value = self._number(part, local)
        return model.Effect(counter, counter != part.id, part.path[-2] == "add", value)

    def _notice(self, part: Part, local: Locals, rule: str | None, code: str) -> model.Notice:
        text, values = part.text(), {}
        for source in templates.sources(text):
            node = self._node(part, local, "number", "text", source=source)
            values[source] = model.Expression(node.run, source, node.reads, node.reads_of_others)
        when = self._optional(part["when"], local)
        return model.Notice(part.get("code", code), self._rule(part, rule), when, text, values)

    def _end(self, part: Part) -> model.End:
        return model.End(self._rule(part), self._number(part["when"], {}), part.get("result"))


def _die(roll: Part) -> tuple[int, Part]:
    """Its least face, and what gives its highest."""
    die = roll["die"]
    ends = definitions.faces(die)
    return (ends[0], die.holding(ends[1])) if ends else (1, die)


def _of_amount(part: Part) -> Text:
    for source in templates.sources(text := part.text()):
        if source not in _DECLARATION:
            raise part.error(unknown("name", source, _DECLARATION))
    return text


def _expression(part: Part, node: Node) -> model.Expression:
    return model.Expression(node.run, str(part.data), node.reads, node.reads_of_others)
