"""Compiles the steps of a round or of an action, and the notices that they may give."""

from fightcheck.documents import unknown
from fightcheck.messages import Message
from fightcheck.rules import model, names, templates
from fightcheck.rules.context import Context, Locals, as_expression
from fightcheck.rules.nodes import Node
from fightcheck.rules.parts import Part


def compile_steps(
    context: Context, part: Part, local: Locals, rule: str | None
) -> tuple[model.Step, ...]:
    return tuple(_step(context, step, dict(local), context.rule(step, rule)) for step in part)


def _step(context: Context, part: Part, local: dict[str, Node], rule: str | None) -> model.Step:
    _check_keys(context, part)
    when, let, outer = context.optional(part["when"], local), {}, dict(local)
    for binding in part["let"]:
        if binding.id in context.vocabulary.names or binding.id in context.vocabulary.values:
            raise binding.error(Message("rules.name_taken", name=binding.id))
        node = context.node(binding, local, "number", "text")
        let[binding.id] = as_expression(binding, node)
        local[binding.id] = names.local_name(binding.id, node.type)
    notice = part["notice"]
    return model.Step(
        rule=rule,
        each=part.get("each", "fighter"),
        when=when,
        roll=_roll_ids(context, part["roll"]) + _roll_ids(context, part["choose"]),
        chooses=bool(part.get("choose")),
        void=_roll_ids(context, part["void"]),
        let=let,
        effects=(
            *(_effect(context, e, local) for key in ("add", "set") for e in part[key]),
            *_result(context, part["result"]),
        ),
        notice=notice.data and compile_notice(context, notice, local, rule, "interpretation"),
        replay=part.get("replay", False),
        do=compile_steps(context, part["do"], local, rule),
        says=tuple(compile_notice(context, each, local, rule, "") for each in part["says"]),
        otherwise_says=tuple(
            compile_notice(context, each, outer, rule, "") for each in part["otherwise_says"]
        ),
    )


def _check_keys(context: Context, step: Part) -> None:
    if step.get("each") and "do" in step.path:
        raise step["each"].error(Message("rules.nested_each"))
    if step.get("each") in ("attacker", "defender") and not context.spec.get("turns"):
        raise step["each"].error(Message("rules.needs_turns", name=step.get("each")))
    rolling = [step[key] for key in ("roll", "choose") if step.get(key)]
    if rolling and step.path[0] == "actions":
        raise rolling[0].error(Message("rules.roll_in_action"))
    if rolling[1:]:
        raise rolling[1].error(Message("rules.roll_and_choose"))


def _result(context: Context, part: Part) -> list[model.Effect]:
    name = context.reference(part, "results")
    once = context.number(part.holding(1), {})
    return [model.Effect(name, of_foe=False, adds=True, value=once)] if name else []


def _roll_ids(context: Context, part: Part) -> tuple[str, ...]:
    parts = [part] if isinstance(part.data, str) else part
    return tuple(context.reference(each, "rolls") or "" for each in parts)


def _effect(context: Context, part: Part, local: Locals) -> model.Effect:
    counter, counters = part.id.removeprefix("foe."), context.spec.get("counters", {})
    if counter not in counters:
        own = [name for name in counters if name not in (model.QUEUE, model.ATTACKING)]
        raise part.error(context.why_unknown(counter, own, "counter"))
    value = context.number(part, local)
    return model.Effect(counter, counter != part.id, part.path[-2] == "add", value)


def compile_notice(
    context: Context, part: Part, local: Locals, rule: str | None, code: str
) -> model.Notice:
    text, values = part.text(), {}
    for source in templates.sources(text):
        node = context.node(part, local, "number", "text", source=source)
        values[source] = model.Expression(node.run, source, node.reads, node.reads_of_others)
    when = context.optional(part["when"], local)
    return model.Notice(part.get("code", code), context.rule(part, rule), when, text, values)


def compile_update(context: Context, part: Part) -> model.Notice:
    """With no `sets`, a sheet update carries over the visible counters that its text names."""
    notice = compile_notice(context, part, {}, None, "")
    counters = [counter.id for counter in context.spec["counters"] if not counter.get("hidden")]
    if part["sets"].data is None:
        return notice._replace(sets={name: name for name in notice.values if name in counters})
    values, lines = dict(notice.values), [*context.attributes, *counters]
    for line in part["sets"]:
        if line.id not in lines:
            raise line.error(unknown("key", line.id, lines))
        values[str(line.data)] = as_expression(line, context.node(line, {}, "number", "text"))
    return notice._replace(values=values, sets={line.id: str(line.data) for line in part["sets"]})
