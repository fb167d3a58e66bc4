"""What an unfinished fight is waiting for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from fightcheck.engine import Ask
from fightcheck.messages import Lang, say
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit
from fightcheck.referee.bonus import Bonus, Modifiers, bonus_of
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.sheets import Fit
from fightcheck.verdict import NextRoll, spell_signed


def next_rolls(audit: Audit, fits: Mapping[str, Fit], lang: Lang) -> tuple[NextRoll, ...]:
    """The dice that hold up the last round played, or else those of the round after it."""
    held_up = [played for played in audit.rounds[-1:] if played.state == "open"]
    missing = [(p.number, each) for p in held_up for each in p.reckonings if each.total is None]
    modifiers, order = Modifiers(audit.record), [fighter.name for fighter in audit.setup.fighters]
    found = []
    for number, each, instead_of in _with_options(audit, missing or audit.owed):
        bonus = each.bonus._replace(base=_base(each, fits))
        if each.roll is None:
            bonus = bonus.with_modifiers(modifiers.in_force(each.ask))
        is_known = bool(missing) or not audit.versions.differ_in(each.ask.kind)
        roll = _next_roll(number, each, bonus if is_known else None, lang)
        found.append(replace(roll, instead_of=instead_of))
    return tuple(sorted(found, key=lambda roll: order.index(roll.fighter)))


def in_words(rolls: Sequence[NextRoll], lang: Lang) -> tuple[str, ...]:
    """For each fighter: «Торин: Медлительность 2d20; Атака 1d20 −2 (Сила +1, ранения −3)»."""
    sentences: dict[str, str] = {}
    for roll in rolls:
        joint = say("referee.or", lang) if roll.instead_of else "; "
        start = (
            sentences[roll.fighter] + joint if roll.fighter in sentences else f"{roll.fighter}: "
        )
        sentences[roll.fighter] = start + _spelled(roll, lang)
    return tuple(f"{sentence}." for sentence in sentences.values())


def _with_options(
    audit: Audit, owed: Sequence[tuple[int, Reckoning]]
) -> Iterator[tuple[int, Reckoning, str | None]]:
    """Each roll, and after it those that the fighter may choose in its place."""
    for number, each in owed:
        yield number, each, None
        actor, kind = each.ask.actor, each.ask.kind.id
        for other in () if each.roll else audit.options.get((actor.name, kind), ()):
            ask = Ask.of(actor, audit.setup.system.rolls[other])
            yield number, Reckoning(ask, bonus_of(ask, {})), kind


def _base(reckoning: Reckoning, fits: Mapping[str, Fit]) -> int | None:
    gap = reckoning.bonus.gap
    return fits[reckoning.ask.actor.name].bases.get(gap) if gap else 0


def _next_roll(number: int, reckoning: Reckoning, bonus: Bonus | None, lang: Lang) -> NextRoll:
    ask, again = reckoning.ask, reckoning.owes_reroll
    due = bonus.due if bonus else None
    return NextRoll(
        fighter=ask.actor.name,
        roll=ask.kind.id,
        label=say("referee.reroll", lang) if again else ask.kind.label.say(lang),
        round=number,
        dice=f"{ask.dice}d{ask.sides}",
        bonus=0 if again else due,
        terms=() if again or not bonus or due is None else wording.bonus_terms(bonus, due, lang),
        reroll=again,
    )


def _spelled(roll: NextRoll, lang: Lang) -> str:
    terms = [f"{term.label} {spell_signed(term.value)}" for term in roll.terms if term.value]
    key = "next_unknown" if roll.bonus is None else "next_with_bonus" if terms else "next_plain"
    bonus = spell_signed(roll.bonus)
    return say(f"referee.{key}", lang, what=roll.label, dice=roll.dice, bonus=bonus, terms=terms)
