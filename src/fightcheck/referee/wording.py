"""Puts rolls, outcomes and results into words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import sub

from fightcheck.engine import Setup, State
from fightcheck.messages import LANGS, Lang, Message, Text, say
from fightcheck.referee.bonus import Bonus
from fightcheck.referee.faults import Phrase
from fightcheck.referee.play import Play
from fightcheck.referee.reckoning import Reckoning
from fightcheck.rules.model import Counter, Sheet, System
from fightcheck.rules.templates import fill
from fightcheck.verdict import Term, spell_number, spell_signed, spell_sum

Rows = tuple[tuple[int, ...], ...]
Result = tuple[bool, int | None]
"""Whether the fight is finished, and the side that won it."""

_MOST_OUTCOMES = 4
_term = lru_cache(maxsize=1024)(Term)
"""The same few faces and bonuses make up all the rolls of a report."""


def in_words(phrase: Phrase, lang: Lang) -> str:
    return phrase if isinstance(phrase, str) else phrase.say(lang)


def joined(phrases: Iterable[Phrase], separator: str = "; ") -> Text:
    parts = list(phrases)
    return Text(*[separator.join([in_words(part, lang) for part in parts]) for lang in LANGS])


def terms(reckoning: Reckoning, lang: Lang) -> tuple[Term, ...]:
    """Every number of the right total, or none if the dice behind it are not known."""
    ask, bonus, throws = reckoning.ask, reckoning.bonus, reckoning.throws
    if reckoning.void or (not throws and reckoning.total is not None):
        return ()
    kind, die = ask.kind, f"d{ask.sides}"
    faces = [*throws[0]] if throws and not kind.keep else [ask.value(throws[0]) if throws else None]
    found = [_term("die", die, face, kind.rule) for face in faces]
    if kind.again and (len(throws) > 1 or reckoning.owes_reroll):
        rerolls = [*map(ask.value, throws[1:]), *[None] * reckoning.owes_reroll]
        found += [Term("reroll", say("referee.reroll", lang), v, kind.again.rule) for v in rerolls]
    return (*found, *bonus_terms(bonus, reckoning.applied, lang))


def bonus_terms(bonus: Bonus, whole: int, lang: Lang) -> tuple[Term, ...]:
    """The terms that no sheet gives come first, as one: what the others leave of the `whole`."""
    found = [_term("bonus", t.label.say(lang), int(v), t.rule) for t, v in bonus.terms if v]
    if unknown := [term for term, value in bonus.terms if value is None]:
        label = say("referee.and", lang).join(term.label.say(lang) for term in unknown)
        found.insert(0, _term("bonus", label, whole - bonus.known, unknown[0].rule))
    return (*found, *[Term("bonus", m.reason, m.amount) for m in bonus.modifiers])


def working(reckoning: Reckoning) -> Text | None:
    """The right sum, term by term: «10 + переброс 2 + Сила 3 = 15»."""
    if not reckoning.throws or reckoning.ask.kind.any_sides:
        return None
    total = spell_number(reckoning.total)
    return Text(*(f"{spell_sum(terms(reckoning, lang))} = {total}" for lang in LANGS))


def totals(play: Play) -> Text:
    """The round's right totals, by fighter."""
    several = len(play.bout.setup.system.rolls) > 1
    return joined(
        Message(
            "referee.named_total" if several else "referee.total",
            fighter=fighter,
            roll=each.ask.kind.label,
            total="?" if each.total is None else each.total,
        )
        for (fighter, _, _), each in play.reckonings.items()
    )


def changes(before: State, after: State) -> Rows:
    rows = zip(after.counters, before.counters, strict=True)
    return tuple([tuple(map(sub, now, was)) for now, was in rows])


def outcome(setup: Setup, change: Rows) -> Message:
    """What a round did to the counters that players see."""
    system, parts, seen = setup.system, [], set()
    for fighter, row in zip(setup.fighters, change, strict=True):
        for at, name in setup.shown:
            counter, amount = system.counters[name], row[at]
            if amount and not (counter.shared and (fighter.side, name) in seen):
                seen.add((fighter.side, name))
                who = side_names(setup, fighter.side) if counter.shared else [fighter.name]
                parts.append(_moved(who, counter, amount, name == system.score))
        for each in system.results.values():
            if row[setup.counter_ids.index(each.id)]:
                parts.append(Message("referee.has", who=fighter.name, what=each.label))
    if not parts:
        return Message("referee.tie" if system.score else "referee.no_change")
    return parts[0] if len(parts) == 1 else Message("referee.as_is", text=joined(parts))


def _moved(who: list[str], counter: Counter, amount: int, is_score: bool) -> Message:
    if is_score and amount == 1:
        return Message("referee.takes_round" if len(who) == 1 else "referee.take_round", who=who)
    if len(who) == 1 and (text := counter.says.get("gain" if amount > 0 else "loss")):
        return Message("referee.does", who=who, what=fill(text, {"amount": abs(amount)}))
    return Message("referee.change", who=who, what=counter.label, amount=spell_signed(amount))


def holdings(setup: Setup, row: Sequence[int]) -> list[Phrase]:
    """What a fighter has to show: each visible counter that is not 0."""
    held = ((setup.system.counters[k], v) for k, v in setup.visible(row).items() if v)
    return [
        fill(counter.says["held"], {"amount": value})
        if "held" in counter.says
        else Message("referee.amount", what=counter.label, amount=value)
        for counter, value in held
    ]


def after_round(setup: Setup, change: Rows, after: State) -> Phrase:
    """The score if the round moved it, else what those have who had something before it."""
    score, held = setup.system.score, zip(setup.fighters, after.counters, strict=True)
    if score and [name for _, name in setup.shown] == [score]:
        at, is_shared = setup.shown[0][0], setup.system.counters[score].shared
        values = {f.side if is_shared else f.name: spell_number(row[at]) for f, row in held}
        is_moved = any(by[at] for by in change)
        return Message("referee.score", values=":".join(values.values())) if is_moved else ""
    return joined(
        Message("referee.has_now", who=fighter.name, what=what)
        for (fighter, row), by in zip(held, map(setup.visible, change), strict=True)
        if any(by.values()) and setup.visible(row) != by and (what := holdings(setup, row))
    )


def what_faces_would_mean(setup: Setup, plays: Sequence[Play]) -> Message:
    """«1 — ничья; 2–10 — раунд берёт Лапка», where one die decides; else the possible outcomes."""
    by_face: dict[int, dict[Rows, None]] = {}
    for play in plays:
        change = tuple(
            tuple(
                0 if name in setup.unseen else by
                for name, by in zip(setup.counter_ids, row, strict=True)
            )
            for row in changes(play.before, play.after)
        )
        by_face.setdefault(_first_missing_face(play), {})[change] = None
    possible = list({change: None for found in by_face.values() for change in found})
    if len(possible) == 1:
        return Message("referee.any_face", outcome=outcome(setup, possible[0]))
    if any(len(found) > 1 for found in by_face.values()):
        some = joined((outcome(setup, change) for change in possible[:_MOST_OUTCOMES]), " / ")
        return Message(
            "referee.may_be" if len(possible) <= _MOST_OUTCOMES else "referee.open", outcomes=some
        )
    runs = []
    for change, run in groupby(sorted(by_face), key=lambda face: next(iter(by_face[face]))):
        first, *rest = run
        faces = f"{first}–{rest[-1]}" if rest else first
        runs.append(Message("referee.faces", faces=faces, outcome=outcome(setup, change)))
    return Message("referee.by_face", runs=joined(runs))


def _first_missing_face(play: Play) -> int:
    if not play.course.faces:
        return 0
    missing = (each.ask.kind for each in play.reckonings.values() if each.total is None)
    return play.course.faces[0] - 1 + next((kind.lowest for kind in missing), 1)


def side_names(setup: Setup, side: int | None) -> list[str]:
    return [fighter.name for fighter in setup.fighters if fighter.side == side]


def result(setup: Setup, ending: Result) -> Message:
    finished, winner = ending
    if winner is None:
        return Message("referee.no_winner" if finished else "referee.unfinished")
    names = side_names(setup, winner)
    return Message("referee.winners" if len(names) > 1 else "referee.winner", who=names)


def standing(setup: Setup, state: State, counter: str | None = None) -> Text:
    """One counter by its holder, or else all that players see and that are not 0."""
    system, parts, sides = setup.system, [], set()
    for fighter, row in zip(setup.fighters, state.counters, strict=True):
        shown = setup.visible(row)
        if counter is not None and system.counters[counter].shared:
            if fighter.side not in sides:
                who = side_names(setup, fighter.side)
                parts.append(Message("referee.holds", who=who, what=shown[counter]))
            sides.add(fighter.side)
        elif counter is not None:
            parts.append(Message("referee.holds", who=fighter.name, what=shown[counter]))
        elif what := holdings(setup, row):
            parts.append(Message("referee.has", who=fighter.name, what=what))
    return joined(parts)


def sheet(system: System, lines: Sheet, whole: bool = False) -> Text:
    """Lines of a sheet, or terms. A flag that is off as usual is left out, unless `whole`."""
    parts: list[Phrase] = []
    for name, value in lines.items():
        if (attribute := system.attributes.get(name) or system.terms.get(name)) is None:
            parts.append(Message("referee.amount", what=system.counters[name].label, amount=value))
        elif attribute.type == "flag":
            if value or whole or attribute.default is None:
                parts.append(Message(f"referee.flag_{bool(value)}".lower(), what=attribute.label))
        elif isinstance(value, str):
            parts.append(attribute.options[value].label)
        else:
            parts.append(Message("referee.amount", what=attribute.label, amount=value))
    return joined(parts, ", ")


def summary(setup: Setup, state: State, ending: Result) -> Message:
    """The result with the score, or with whatever else the fighters have to show."""
    held = standing(setup, state, setup.system.score)
    said = result(setup, ending)
    return Message("referee.with_standing", result=said, standing=held) if held.ru else said
