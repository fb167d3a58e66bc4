"""One example as it runs: what its steps have set, and the report on its thread."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fightcheck.api import check
from fightcheck.dice.model import Scheme
from fightcheck.errors import InputError
from fightcheck.messages import Lang
from fightcheck.profile import Profile
from fightcheck.rules import System, builtin
from fightcheck.rules.loading import shipped
from fightcheck.verdict import Fight, Report


class Overrides(NamedTuple):
    """A forum's own rules, under which the examples are run."""

    system: System | None = None
    stands_for: frozenset[str] = frozenset()
    """The ids in whose place `system` is used: its own, and that of the system it extends."""
    profile: Profile = Profile()


@dataclass
class Example:
    """What the example itself sets beats the forum's profile."""

    overrides: Overrides
    lang: Lang = "ru"
    """That of its feature file, whose labels and phrases it quotes."""
    system_id: str | None = None
    rulings: dict[str, str] = field(default_factory=dict)
    dice_codes: Scheme | None = None
    sheets: Profile = field(default_factory=Profile)
    fight_number: int | None = None
    report: Report = field(init=False)

    def check(self, thread: str) -> None:
        system, profile = self._system(), self._profile()
        self.report = check(
            thread, system=system, profile=profile, rulings=self.rulings, lang=self.lang
        )

    @property
    def fight(self) -> Fight:
        """The fight that a step chose, or else the only one."""
        fights, number = self.report.fights, self.fight_number
        if number is None and len(fights) > 1:
            raise InputError("bdd.choose_fight", count=len(fights))
        number = 1 if number is None else number
        if not 1 <= number <= len(fights):
            raise InputError("bdd.no_such_fight", number=number, count=len(fights))
        return fights[number - 1]

    def _system(self) -> System | None:
        if self.system_id is None or self.system_id in self.overrides.stands_for:
            return self.overrides.system
        if self.system_id not in shipped():
            raise InputError("bdd.foreign_system", name=self.system_id)
        return builtin(self.system_id)

    def _profile(self) -> Profile:
        forum = self.overrides.profile
        return replace(
            self.sheets if self.sheets.sheets else forum,
            system=None,
            rulings=forum.rulings,
            dice_codes=self.dice_codes or forum.dice_codes,
            sheets={**forum.sheets, **self.sheets.sheets},
            aliases={**forum.aliases, **self.sheets.aliases},
        )
