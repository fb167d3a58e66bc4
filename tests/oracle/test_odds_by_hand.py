"""The odds against calculations that share no code with the interpreter and read no spec."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod

import pytest

from fightcheck.oracle import odds


def strike(bonus, rerolls):
    totals = {bonus + face: Fraction(1, 10) for face in range(1, 10 if rerolls else 11)}
    if rerolls:
        totals |= {total: p / 10 for total, p in strike(bonus + 10, rerolls - 1).items()}
    return totals


def best_of(bonuses, rerolls):
    best = Counter()
    for rolls in product(*(strike(bonus, rerolls).items() for bonus in bonuses)):
        best[max(total for total, _ in rolls)] += prod(p for _, p in rolls)
    return best


def race(ours, theirs, target, rerolls):
    """Our chance of reaching the target first, and the expected number of rounds."""
    pairs = list(product(best_of(ours, rerolls).items(), best_of(theirs, rerolls).items()))
    win = sum(p * q for (a, p), (b, q) in pairs if a > b)
    loss = sum(p * q for (a, p), (b, q) in pairs if a < b)

    def by_points_lost(point):
        return [comb(target - 1 + n, n) * point**target * (1 - point) ** n for n in range(target)]

    won, lost = by_points_lost(win / (win + loss)), by_points_lost(loss / (win + loss))
    points = sum((target + n) * (won[n] + lost[n]) for n in range(target))
    return float(sum(won)), float(points / (win + loss))


@pytest.mark.parametrize(
    ("line_up", "ours", "theirs", "target", "chain"),
    [
        ("Оруженосец против Воителя", [1], [3], 3, "once"),
        ("Оруженосец против Воителя, до 7", [1], [3], 7, "once"),
        ("Оруженосец против Рыси", [1], [7], 3, "chain"),
        ("Оруженосец, Воитель и Старший воитель против Рыси", [3, 5, 6], [7], 3, "once"),
        ("Оруженосец и Воитель против Лисы и Барсука", [2, 4], [7, 8], 3, "once"),
    ],
)
def test_clans(line_up, ours, theirs, target, chain):
    found = odds(line_up, rulings={"crit_chain": chain})
    win, rounds = race(ours, theirs, target, rerolls=12 if chain == "chain" else 1)
    assert found.exact
    assert [side.win for side in found.sides] == pytest.approx([win, 1 - win], abs=1e-8)
    assert found.expected_rounds == pytest.approx(rounds, abs=1e-7)


FAILED_CHECK = 190 / 400


def band(total):
    return (total > 10) + (total > 14) + (total > 18)


@cache
def wounds(attack_bonus, defence_bonus):
    """The chance of each wound, from 0 to 3. No bonus stands for a roll that is set to 0."""
    attacks, defences = (
        [0] if bonus is None else range(bonus + 1, bonus + 21)
        for bonus in (attack_bonus, defence_bonus)
    )
    chances = Counter()
    for a, d in product(attacks, defences):
        close = band(a) == band(d) or (a == 19 and d >= 17)
        chances[max(band(a) - close, 0) if a > d else 0] += 1 / len(attacks) / len(defences)
    return chances.items()


def checked(race, number, lull):
    """Each outcome of the race's check: whether this round is lost, what lingers, its chance."""
    if race == "human" or lull or number % (6 if race == "beastfolk" else 3):
        return [(False, None, 1)]
    failure = {"dwarf": (True, None), "troll": (False, "stone"), "beastfolk": (True, "fled")}[race]
    return [(*failure, FAILED_CHECK), (False, None, 1 - FAILED_CHECK)]


def stances(knight, state, number, lull):
    (race, attack, defence), (light, medium, lingering) = knight, state
    penalty = 5 * medium + 3 * (light >= 3)
    for lost, lingers, chance in checked(race, number, lull):
        idle = lost or lull or lingering == "stone"
        yield (None, None) if idle else (attack - penalty, defence - penalty), lingers, chance


def hurt(state, wound, lingers):
    light, medium = state[0] + (wound == 1), state[1] + (wound == 2)
    return None if wound == 3 or medium == 3 or light == 6 else (light, medium, lingers)


def duel(one, other, rounds):
    """The chances that the first wins and that the second does, and the expected length."""
    states, ends, length = {((0, 0, None), (0, 0, None)): 1.0}, Counter(), 0
    for number in range(1, rounds):
        following = defaultdict(float)
        for (a, b), chance in states.items():
            lull = "fled" in (a[2], b[2])
            ways = product(stances(one, a, number, lull), stances(other, b, number, lull))
            for (a_rolls, a_lingers, p), (b_rolls, b_lingers, q) in ways:
                blows = product(wounds(b_rolls[0], a_rolls[1]), wounds(a_rolls[0], b_rolls[1]))
                for (to_a, r), (to_b, s) in blows:
                    after = hurt(a, to_a, a_lingers), hurt(b, to_b, b_lingers)
                    if all(after):
                        following[after] += chance * p * q * r * s
                    else:
                        ends[tuple(map(bool, after))] += chance * p * q * r * s
        length += sum(states.values())
        states = {state: chance for state, chance in following.items() if chance > 1e-13}
    return [ends[True, False], ends[False, True]], length


@pytest.mark.parametrize(
    ("line_up", "one", "other"),
    [
        (
            "Грох (тролль, на чужбине, сила 4, экипировка 4) "
            "против Клыка (зверолюд, на чужбине, сила 5, экипировка 2)",
            ("troll", 6, 1),
            ("beastfolk", 5, -4),
        ),
        (
            "Жан (человек, сила 5, экипировка 5) "
            "против Дурина (гном, на чужбине, сила 4, экипировка 3)",
            ("human", 5, 5),
            ("dwarf", 5, 0),
        ),
    ],
)
def test_knights(line_up, one, other):
    found, (wins, rounds) = odds(line_up), duel(one, other, rounds=1000)
    assert found.exact
    assert [side.win for side in found.sides] == pytest.approx(wins, abs=1e-8)
    assert found.no_winner == pytest.approx(1 - sum(wins), abs=1e-8)
    assert found.expected_rounds == pytest.approx(rounds, abs=1e-6)
