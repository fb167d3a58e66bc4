from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from fightcheck import check
from fightcheck.oracle.simulation import simulate
from fightcheck.rules import find_system

RACES = ["человек", "гном", "эльф", "гарпия", "тролль", "зверолюд"]
CLANS = [
    "Оруженосец против Воителя",
    "Оруженосец, Воитель и Старший воитель против Рыси",
    "Тень (+3) против Ветра (+2), до 5",
    "Клык (воитель, Великий воин) против Когтя (глашатай)",
    "Мох (12 лун) против Гадюки",
    "Искра (оруженосец) и Пепел (старший оруженосец) против Барсука",
    "Предводитель против Крыс, до 4",
]

load = cache(find_system)


class Forum(NamedTuple):
    """A line-up with the options under which it is both simulated and checked."""

    line_up: str
    system: str
    rulings: dict[str, str]

    def simulate(self, seed, **how):
        return simulate(self.line_up, seed, **how, **self._options())

    def check(self, text):
        return check(text, **self._options())

    def _options(self):
        is_detected = self.system in ("clans", "knights")
        return {"system": None if is_detected else load(self.system), "rulings": self.rulings}


def knight(random, name, race, place):
    return (
        f"{name} ({race}, {place}, сила {random.randint(2, 4)}, экипировка {random.randint(1, 5)})"
    )


def knights(seed, random):
    """Twelve seeds running give the first fighter every race, at home and abroad."""
    first = knight(random, "Жан", RACES[seed % 6], ["дома", "на чужбине"][seed // 6 % 2])
    second = knight(random, "Поля", random.choice(RACES), "на чужбине")
    ally = f" и {knight(random, 'Гуго', 'человек', 'дома')}" if seed % 7 == 6 else ""
    return f"{first}{ally} против {second}"


def draw_forum(system, seed):
    """Every other forum fixes some of its system's rulings."""
    random = Random(f"{system} {seed}")
    rulings = {
        name: random.choice(list(ruling.readings))
        for name, ruling in load(system).rulings.items()
        if seed % 2 and random.random() < 0.7
    }
    if system == "exchange":
        rulings["ending"] = "three_wounds"  # Under the other reading no fight ever ends.
    if system == "knights":
        return Forum(knights(seed, random), system, rulings)
    if system.startswith("clans"):
        return Forum(CLANS[seed % len(CLANS)], system, rulings)
    if system == "hit_points":
        return Forum("Ада (сила 2) против Бруно (сила 1)", system, rulings)
    return Forum("Ада против Бруно", system, rulings)


@pytest.fixture(scope="session")
def forum():
    return draw_forum
