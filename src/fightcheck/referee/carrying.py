"""What a fight leaves on the fighters' sheets, by the spec's `sheet_updates`."""

from collections.abc import Iterator

from fightcheck.engine import Bout, Setup, State
from fightcheck.messages import Lang, say
from fightcheck.rules.model import Scalar
from fightcheck.verdict import Carried


def sheet_updates(setup: Setup, state: State, lang: Lang) -> tuple[str, ...]:
    if not setup.system.sheet_updates:
        return ()
    bout = Bout(setup, state)
    return tuple(t.say(lang) for t in bout.notices(setup.system.sheet_updates, bout.actors))


def carried(setup: Setup, state: State, lang: Lang) -> tuple[Carried, ...]:
    """The lines that the updates set. A counter that they would have kept on a sheet, had it not
    come down to 0 in this fight, is set too."""
    if not setup.system.sheet_updates:
        return ()
    sheets = {fighter.name: fighter.sheet for fighter in setup.fighters}
    lines = {(name, line): (value, text) for name, line, value, text in _set(setup, state, lang)}
    uncleared = tuple(
        tuple(
            now or int(fighter.sheet.get(counter, 0))
            for counter, now in zip(setup.counter_ids, row, strict=True)
        )
        for fighter, row in zip(setup.fighters, state.counters, strict=True)
    )
    if uncleared != state.counters:
        for name, line, _, _ in _set(setup, state._replace(counters=uncleared), lang):
            if counter := setup.system.counters.get(line):
                text = say("season.cleared", lang, name=name, label=counter.label)
                lines.setdefault((name, line), (0, text))
    return tuple(
        Carried(name, line, sheets[name].get(line), value, text)
        for (name, line), (value, text) in lines.items()
    )


def _set(setup: Setup, state: State, lang: Lang) -> Iterator[tuple[str, str, Scalar, str]]:
    """A value is not known if the sheet lacked what it is worked out from."""
    bout = Bout(setup, state)
    for told in bout.notices(setup.system.sheet_updates, bout.actors):
        for line, source in told.notice.sets.items():
            if isinstance(value := told.values[source], int | str):
                yield told.fighter, line, value, told.say(lang)
