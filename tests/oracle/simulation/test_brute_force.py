"""check() against the rules worked out directly. Nothing here reads a spec or uses the engine."""

from dataclasses import dataclass, field
from itertools import product
from random import Random

import pytest

from fightcheck import check
from fightcheck.rules import find_system

pytestmark = pytest.mark.corpus


def checked(lines, **options):
    """The winners and counters of a thread in which check() must find nothing amiss."""
    text = "\n".join(lines)
    report = check(text, **options)
    assert report.status == "ok", text
    (fight,) = report.fights
    winners = list(fight.winners) if fight.finished else None
    return winners, {fighter.name: dict(fighter.counters) for fighter in fight.fighters}


RANKS = {"оруженосец": 1, "старший оруженосец": 2, "воитель": 3, "глашатай": 4, "предводитель": 5}
CREATURES = {"Гадюка": 3, "Кабан": 4, "Собака": 5, "Лис": 6, "Барсук": 7}


def cat_roll(random, bonus, chain):
    faces = [random.randint(1, 10)]
    while faces[-1] == 10 and (chain or len(faces) == 1):
        faces.append(random.choice([10, random.randint(1, 10)]))
    total = sum(faces) + bonus
    rerolls = "".join(f", переброс {face}" for face in faces[1:])
    return total, f"{faces[0]}+{bonus}={faces[0] + bonus}{rerolls}" + f", итого {total}" * bool(
        rerolls
    )


@pytest.mark.parametrize("seed", range(40))
def test_clans(seed):
    random, chain, target = Random(seed), seed % 2, 3 + seed % 3
    names = ["Тень", "Клык", "Искра"][: random.randint(1, 3)]
    sheets = {name: (random.choice(list(RANKS)), random.random() < 0.3) for name in names}
    foe = random.choice(list(CREATURES))
    cats = [f"{n} ({rank}{', Великий воин' * award})" for n, (rank, award) in sheets.items()]
    lines, ours, theirs, number = [f"{', '.join(cats)} vs {foe}, до {target}"], 0, 0, 0
    while max(ours, theirs) < target:
        rolls = {
            name: cat_roll(random, RANKS[rank] + award + len(names) - 1, chain)
            for name, (rank, award) in sheets.items()
        }
        rolls[foe] = cat_roll(random, CREATURES[foe], chain)
        best, number = max(rolls[name][0] for name in names), number + 1
        ours, theirs = ours + (best > rolls[foe][0]), theirs + (best < rolls[foe][0])
        lines += [f"Раунд {number}", *(f"{name}: {text}" for name, (_, text) in rolls.items())]
    points = {**dict.fromkeys(names, {"points": ours}), foe: {"points": theirs}}  # noqa: RUF024
    rulings = {"crit_chain": "chain" if chain else "once"}
    assert checked(lines, rulings=rulings) == (names if ours > theirs else [foe], points)


STRENGTH = {1: -10, 2: -3, 3: 1, 4: 3, 5: 5}
EQUIPMENT = {1: -5, 2: -2, 3: 1, 4: 3, 5: 5}
RACES = {  # Attack and Defence at home, then abroad; the check abroad, and how often it falls.
    "человек": ((0, 0), (0, 0), None, 0),
    "гном": ((3, 3), (2, -1), "медлительность", 3),
    "эльф": ((3, 3), (-1, 2), "неустойчивость", 3),
    "гарпия": ((1, 3), (-2, 1), "неустойчивость", 3),
    "тролль": ((5, 5), (3, -2), "окаменелость", 3),
    "зверолюд": ((2, 2), (0, -2), "голос предков", 6),
}
RULINGS = {
    "close_defence": ["example", "same_band", "within_two"],
    "light_penalty": ["at_three", "each"],
    "mixed_wounds": ["separate", "convert"],
    "stone_round": ["next", "this", "both"],
}


def band(total):
    return (total >= 11) + (total >= 15) + (total >= 19)


def wound(attack, defence, close_defence):
    """0 for none, then light, medium and heavy."""
    if attack <= defence:
        return 0
    is_close = (
        band(attack) == band(defence)
        or {
            "example": attack == 19 and defence in (17, 18),
            "same_band": False,
            "within_two": attack - defence <= 2,
        }[close_defence]
    )
    return max(0, band(attack) - is_close)


@dataclass
class Knight:
    name: str
    race: str
    home: bool
    strength: int
    equipment: int
    wounds: list[int] = field(default_factory=list)
    helpless_in: set[int] = field(default_factory=set)
    has_spare_armour: bool = True

    def heading(self):
        place = "дома" if self.home else "на чужбине"
        return f"{self.name} ({self.race}, {place}, сила {self.strength}, броня {self.equipment})"

    def bonuses(self, rulings):
        light = self.wounds.count(1)
        penalty = light if rulings["light_penalty"] == "each" else 3 * (light >= 3)
        penalty += 5 * self.wounds.count(2)
        attack, defence = RACES[self.race][0 if self.home else 1]
        return (
            STRENGTH[self.strength] + attack - penalty,
            EQUIPMENT[self.equipment] + defence - penalty,
        )

    def roll_check(self, random, number, rulings, lulls):
        *_, name, period = RACES[self.race]
        if self.home or not name or number % period:
            return []
        first, second = random.randint(1, 20), random.randint(1, 20)
        if first > second:
            stone = {"next": {number + 1}, "this": {number}, "both": {number, number + 1}}
            self.helpless_in |= stone[rulings["stone_round"]] if self.race == "тролль" else {number}
            lulls |= {number + 1} if self.race == "зверолюд" else set()
        return [f"{name} {first} и {second}"]

    def take(self, severity):
        """He saves his armour for the first wound that is worse than light."""
        uses_armour = severity > 1 and self.has_spare_armour and self.equipment >= 3
        if uses_armour:
            severity -= self.equipment - 2
            self.equipment, self.has_spare_armour = self.equipment - 1, False
        self.wounds.append(severity)
        return [f"{self.name}: использую доспех"] * uses_armour

    def is_out(self, rulings):
        light, medium, heavy = self.counters().values()
        converted = light // 2 if rulings["mixed_wounds"] == "convert" else 0
        return heavy >= 1 or medium + converted >= 3 or light >= 6

    def counters(self):
        return {
            kind: self.wounds.count(n) for n, kind in enumerate(["light", "medium", "heavy"], 1)
        }


def knights_round(random, knights, number, rulings, lulls):
    """Rolls are posted even for a round in which they do not count."""
    lines, totals = [f"Раунд {number}"], []
    for knight in knights:
        parts = [] if number in lulls else knight.roll_check(random, number, rulings, lulls)
        faces, bonuses = [random.randint(1, 16), random.randint(1, 20)], knight.bonuses(rulings)
        for name, face, bonus in zip(["атака", "защита"], faces, bonuses, strict=True):
            parts.append(f"{name} {face}{bonus:+}={face + bonus}")
        counts = number not in knight.helpless_in | lulls
        totals.append([(face + bonus) * counts for face, bonus in zip(faces, bonuses, strict=True)])
        lines.append(f"{knight.name}: {', '.join(parts)}")
    for knight, (_, defence), (attack, _) in zip(knights, totals, totals[::-1], strict=True):
        lines += knight.take(wound(attack, defence, rulings["close_defence"]))
    return lines


@pytest.mark.parametrize(("race", "home", "seed"), list(product(RACES, [True, False], range(5))))
def test_knights(race, home, seed):
    random = Random(f"{race} {home} {seed}")
    rulings = {name: random.choice(readings) for name, readings in RULINGS.items()}
    knights = [
        Knight("Жан", race, home, random.randint(1, 5), random.randint(1, 5)),
        Knight(
            "Гуго", random.choice(list(RACES)), False, random.randint(2, 3), random.randint(1, 5)
        ),
    ]
    lines, lulls, standing = [" против ".join(knight.heading() for knight in knights)], set(), []
    for number in range(1, 21):
        lines += knights_round(random, knights, number, rulings, lulls)
        standing = [knight.name for knight in knights if not knight.is_out(rulings)]
        if len(standing) < 2:
            break
    counters = {knight.name: knight.counters() for knight in knights}
    assert checked(lines, rulings=rulings) == (standing if len(standing) < 2 else None, counters)


@pytest.mark.parametrize("close_defence", RULINGS["close_defence"])
def test_every_attack_against_every_defence_near_the_bands(close_defence):
    pairs = list(product(range(10, 23), range(9, 23)))
    text = "\n".join(
        "Жан (человек, сила 4, броня 4) против Гуго (человек, сила 3, броня 4)\nРаунд 1\n"
        f"Жан: атака {attack - 3}+3={attack}, защита 9+3=12\n"
        f"Гуго: атака 1+1=2, защита {defence - 3}+3={defence}"
        for attack, defence in pairs
    )
    fights = check(text, rulings={"close_defence": close_defence}).fights
    taken = [list(fight.fighters[1].counters.values()) for fight in fights]
    due = [[int(wound(*pair, close_defence) == n) for n in (1, 2, 3)] for pair in pairs]
    assert taken == due


@pytest.mark.parametrize("seed", range(20))
def test_joust(seed):
    random, names = Random(seed), ["Ада", "Бруно"]
    lines, penalty, lances, winners = ["Ада против Бруно"], [0, 0], [0, 0], None
    for number in range(1, 8):
        faces = [random.randint(1, 20), random.randint(1, 20)]
        totals = [max(0, face - minus) for face, minus in zip(faces, penalty, strict=True)]
        lines += [
            f"Раунд {number}",
            *(f"{names[i]}: {faces[i]}-{penalty[i]}={totals[i]}" for i in (0, 1)),
        ]
        margin, high = abs(totals[0] - totals[1]), int(totals[1] > totals[0])
        if margin < 15:
            penalty[1 - high] += (margin >= 3) + (margin >= 7) + (margin >= 11)
            lances[high] += margin >= 11
        if margin >= 15 or lances[high] == 3 or penalty[1 - high] - penalty[high] >= 10:
            winners = [names[high]]
            break
    else:
        winners = [names[i] for i in (0, 1) if lances[i] > lances[1 - i]]
    counters = {names[i]: {"penalty": penalty[i], "lances": lances[i]} for i in (0, 1)}
    assert checked(lines, system=find_system("joust")) == (winners, counters)
