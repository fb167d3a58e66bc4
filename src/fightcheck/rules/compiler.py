"""Builds a `System` from a spec that fits the schema, checking what the schema cannot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from fightcheck.documents import Document, unknown
from fightcheck.messages import Message, Text
from fightcheck.rules import definitions, model, syntax, templates
from fightcheck.rules.context import DECLARATION, THROW, Context, as_expression
from fightcheck.rules.needs import asking_for, needed
from fightcheck.rules.nodes import ExpressionError, check_choices
from fightcheck.rules.parts import Part
from fightcheck.rules.shorthand import spelt_out
from fightcheck.rules.steps import compile_notice, compile_steps, compile_update
from fightcheck.rules.syntax import Syntax


def compile_spec(document: Document, parse: Callable[[str], Syntax] = syntax.parse) -> model.System:
    context = Context(spelt_out(document), parse)
    spec = context.spec
    pause = spec["pause"]
    dice = [(roll.get("dice", 1), _die(roll)[1].data) for roll in spec["rolls"]]
    system = model.System(
        id=spec.get("id"),
        extends=spec.get("extends"),
        title=spec["title"].text(spec.get("id")),
        rules=spec["rules"].each(definitions.rule),
        rulings=context.rulings,
        attributes=spec["attributes"].each(partial(_with_guesses, context)),
        terms=context.terms,
        tables=context.tables,
        values=spec["values"].each(lambda part: as_expression(part, context.value(part.id))),
        counters=spec["counters"].each(partial(_counter, context)),
        score=context.reference(spec["score"], "counters"),
        rolls=spec["rolls"].each(partial(_roll, context)),
        actions=spec["actions"].each(partial(_action, context)),
        opening=compile_steps(context, spec["opening"], {}, None),
        round=compile_steps(context, spec["round"], {}, None),
        aftermath=compile_steps(context, spec["aftermath"], {}, None),
        ends=tuple(_end(context, part) for part in spec["ends"]),
        notices=tuple(
            compile_notice(context, part, {}, None, "odd-sheet") for part in spec["notices"]
        ),
        sheet_updates=tuple(compile_update(context, part) for part in spec["sheet_updates"]),
        modifiers=context.reference(spec["modifiers"], "rules"),
        pause=model.Pause(context.rule(pause), pause.get("days")) if pause.data else None,
        dice=frozenset((n, d) for n, d in dice if isinstance(n, int) and isinstance(d, int)),
        results=spec["results"].each(definitions.result),
        turns=spec.get("turns"),
        master=spec.words("master"),
        outcomes={kind: spec["outcomes"].words(kind) for kind in get_args(model.Outcome)},
    )
    if system.score and system.counters[system.score].hidden:
        raise spec["score"].error(Message("rules.hidden_score"))
    needs = needed(system, context.trees.values())
    asking = [asking_for(term) for term in context.terms.values() if term.id in needs]
    return replace(system, needs=needs, round=(*system.round, *asking))


def _with_guesses(context: Context, part: Part) -> model.Attribute:
    attribute, one_of = context.attributes[part.id], part["one_of"]
    if one_of.data is None:
        return attribute
    name = context.vocabulary.names[part.id]
    node = context.node(one_of, {}, "texts" if name.type == "text" else "numbers")
    try:
        check_choices(name, node)
    except ExpressionError as error:
        raise one_of.error(error.problem) from error
    return attribute._replace(one_of=as_expression(one_of, node))


def _counter(context: Context, part: Part) -> model.Counter:
    lasts_round = part.get("lasts") == "round"
    return model.Counter(
        id=part.id,
        label=part.label(),
        shared=part.get("of") == "side",
        start=context.number(part["start"], {}),
        hidden=part.get("hidden", lasts_round),
        lasts_round=lasts_round,
        words=part.words(),
        loss_words=part.words("loss_words"),
        says=part["says"].each(_of_amount),
    )


def _roll(context: Context, part: Part) -> model.RollKind:
    again, (lowest, sides) = part["again"], _die(part)
    bonus = tuple(_bonus_term(context, term) for term in part["bonus"])
    read = {name for t in bonus for each in (t.add, t.when) if each for name in each.reads}
    return model.RollKind(
        id=part.id,
        label=part.label(),
        rule=context.rule(part),
        words=part.words(),
        dice=context.number(part["dice"], {}, default=1),
        sides=context.number(sides, {}),
        any_sides=part.get("any_die", False),
        keep=context.optional(part["keep"], {"dice": THROW["dice"]}),
        at_least=part.get("at_least"),
        at_most=part.get("at_most"),
        bonus=bonus,
        again=again.data
        and model.Again(context.rule(again), context.number(again["when"], THROW), again.words()),
        lowest=lowest,
        bonus_reads_dice=not read.isdisjoint([part.id, *THROW]),
    )


def _bonus_term(context: Context, part: Part) -> model.BonusTerm:
    return model.BonusTerm(
        rule=context.rule(part),
        label=part["label"].text(part.get("rule", str(part.get("add")))),
        add=context.number(part["add"], THROW),
        when=context.optional(part["when"], THROW),
        words=part.words(),
        slips=tuple(model.Slip(context.number(s["gives"], {}), s.text()) for s in part["slips"]),
    )


def _action(context: Context, part: Part) -> model.Action:
    rule = context.rule(part)
    return model.Action(
        id=part.id,
        label=part.label(),
        rule=rule,
        words=part.words(),
        timing=part.get("timing", "after"),
        refuse=tuple(
            compile_notice(context, r, DECLARATION, rule, "not-allowed") for r in part["refuse"]
        ),
        do=compile_steps(context, part["do"], DECLARATION, rule),
    )


def _end(context: Context, part: Part) -> model.End:
    return model.End(context.rule(part), context.number(part["when"], {}), part.get("result"))


def _die(roll: Part) -> tuple[int, Part]:
    """Its least face, and what gives its highest."""
    die = roll["die"]
    ends = definitions.faces(die)
    return (ends[0], die.holding(ends[1])) if ends else (1, die)


def _of_amount(part: Part) -> Text:
    for source in templates.sources(text := part.text()):
        if source not in DECLARATION:
            raise part.error(unknown("name", source, DECLARATION))
    return text
