"""Who fights whom, with nothing left unknown."""

from collections.abc import Mapping, Sequence

from fightcheck import verdict
from fightcheck.engine import Ask, Combatant, Setup
from fightcheck.errors import InputError
from fightcheck.messages import Message
from fightcheck.referee.blanks import Partial, plain_bonus
from fightcheck.referee.bonus import Bases, Bonus, bonus_of
from fightcheck.report import notation
from fightcheck.rules import System
from fightcheck.rules.model import Attribute, Sheet


class Matchup(Setup):
    """A `Setup` that can tell every bonus. `assumed` says what was supposed for that.

    `extras` are what a stated bonus has over the sheet's, by fighter and roll.
    """

    def __init__(
        self,
        system: System,
        fighters: Sequence[Combatant],
        terms: Sheet | None = None,
        rulings: Mapping[str, str] | None = None,
        bases: Bases | None = None,
        assumed: Sequence[Message] = (),
        extras: Mapping[tuple[str, str], int] | None = None,
    ) -> None:
        super().__init__(system, fighters, terms, rulings)
        self.bases = bases or {}
        self.assumed = assumed
        self.extras = extras or {}

    def bonus(self, ask: Ask) -> int:
        """The whole bonus due on a roll. Raises `InputError` if it cannot be known."""
        bonus = bonus_of(ask, self.bases)
        if bonus.due is None:
            raise _unknown_bonus(self.system, ask, bonus)
        return bonus.due + self.extras.get((ask.actor.name, ask.kind.id), 0)

    def refuse_blanks(self) -> None:
        """Raises `InputError` if play has read a line that no sheet gives, or lacks a term."""
        system = self.system
        for name in sorted(system.needs & system.terms.keys() - self.terms.keys()):
            term = system.terms[name]
            raise InputError("odds.term_needed", what=term.label, sample=_sample(term))
        for fighter, name in self.lacking():
            line = system.attributes[name]
            raise InputError(
                "odds.sheet_needed", name=fighter, what=line.label, sample=_sample(line)
            )


def line_up_of(fight: verdict.Fight, system: System) -> Matchup:
    """A checked fight as it stood before its first roll."""
    fighters = [Combatant(each.name, each.side, each.sheet) for each in fight.fighters]
    if len({fighter.side for fighter in fighters}) < 2:
        raise InputError("odds.no_line_up")
    bases, assumed = {}, []
    for each in fight.fighters:
        for kind, base in each.inferred_bonuses.items():
            sheet = Partial(system, tuple(fight.terms.items()), tuple(each.sheet.items()))
            bases[each.name, plain_bonus(sheet, kind).gap] = base
        if each.inferred_bonuses:
            assumed.append(Message("odds.bonus_inferred", name=each.name))
    if any(finding.code == "stated-modifier" for finding in fight.findings):
        assumed.append(Message("odds.no_modifiers"))
    rollers = {
        frozenset(r.fighter for r in each.rolls) for each in fight.rounds if each.state == "played"
    }
    if len(fighters) > 2 and len(rollers) > 1:
        assumed.append(Message("odds.all_present"))
    return Matchup(system, fighters, fight.terms, fight.rulings, bases, assumed)


def _sample(attribute: Attribute) -> str:
    """How a header may give this line."""
    value = next(iter(attribute.options), attribute.type == "flag" or attribute.minimum or 3)
    return notation.sheet_line(attribute, value) or attribute.label.ru


def _unknown_bonus(system: System, ask: Ask, bonus: Bonus) -> InputError:
    name, kind = ask.actor.name, ask.kind
    read = {each for term, value in bonus.terms if value is None for each in term.add.reads}
    lacking = [
        attribute.label
        for attribute in system.attributes.values()
        if attribute.id in read and attribute.id not in ask.actor.sheet
    ]
    only_roll = sum(bool(each.bonus) for each in system.rolls.values()) == 1
    sample = Message("odds.bare_bonus" if only_roll else "odds.named_bonus", roll=kind.label)
    key = "odds.unknown_bonus" if lacking else "odds.undefined_bonus"
    return InputError(key, name=name, roll=kind.label, lacking=lacking, sample=sample)
