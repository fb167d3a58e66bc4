"""Seeded changes to every green thread: a falsehood is never green, and noise never an error."""

import re
from random import Random

import pytest

from .corpus import FILES, run, threads

pytestmark = pytest.mark.corpus

# A line cannot simply be put into markup, a spreadsheet or a table.
PLAIN = [p for p in FILES if not re.search("saved-pages|api|spreadsheets|tables", p.stem)]
# «1d10 + 2 = 11» shows no face, so another total is no falsehood.
SUM = re.compile(r"(?<![\d+(dдк])\d\d? ?\+ ?\d ?= ?(\d\d?)(?![\d+])")
BUTTON = re.compile("Игрок (кинул|бросил)|The player rolled")
SHOWN = re.compile("Результат|Roll result")
ASIDES = [
    "Спасибо за бой <3",
    "ахаха, ну и кубы сегодня))",
    "буду через 15 минут",
    "Ветер гнал по небу тучи, и 3 вороны кружили над старым дубом.",
    "До реки оставалось 200 шагов, но никто не думал отступать.",
    "Если выпадет 10, будет весело",
]
NAMES = ["Wolf13", "Три Пятна", "Мать-и-Мачеха", "xX_Ada_Xx", "Победа", "Сорок Второй"]


class Duel:
    """A green thread of one duel, with the lines that hold its rolls."""

    def __init__(self, paste, fight, random):
        self.paste, self.fight, self.random = paste, fight, random
        self.lines = paste.split("\n")
        self.rolled = sorted({roll.line for one in fight.rounds for roll in one.rolls if roll.line})

    def with_line(self, text):
        """The thread with a line after its last roll, which the button shows in several lines."""
        end = self.rolled[-1]
        if BUTTON.search(self.lines[end - 1]):
            end += next(n for n, line in enumerate(self.lines[end - 1 :]) if SHOWN.search(line))
        return "\n".join([*self.lines[:end], text, *self.lines[end:]])


def another_winner(duel):
    losers = [one.name for one in duel.fight.fighters if one.name not in duel.fight.winners]
    wording = duel.random.choice(["{} побеждает в бою.", "Победитель боя: {}", "Бой выиграл {}"])
    return duel.with_line(wording.format(duel.random.choice(losers)))


def another_score(duel):
    wording = duel.random.choice(["Счёт 7:6", "счёт 6-8", "Счёт: 9 : 7"])
    return duel.with_line(wording) if duel.fight.system == "clans" else None


def another_wound(duel):
    whole = [one.name for one in duel.fight.fighters if one.counters.get("heavy") == 0]
    is_softened = re.search("(?i)досп|брон|экип|тяж", "\n".join(duel.lines[duel.rolled[0] - 1 :]))
    if not whole or is_softened:
        return None
    return duel.with_line(f"{duel.random.choice(whole)} получает тяжёлое ранение.")


def another_total(duel):
    at = duel.random.choice(duel.rolled) - 1
    line, sums = duel.lines[at], list(SUM.finditer(duel.lines[at]))
    if not sums:
        return None
    total = duel.random.choice(sums)
    line = f"{line[: total.start(1)]}{int(total[1]) + 2}{line[total.end(1) :]}"
    return "\n".join([*duel.lines[:at], line, *duel.lines[at + 1 :]])


def chat_or_story(duel):
    return duel.with_line(duel.random.choice(ASIDES))


def other_line_breaks(duel):
    return duel.paste.replace("\n", duel.random.choice(["\r\n", " \n"]))


def another_name(duel):
    """A name can be swapped only where the thread never declines or shortens it."""
    name = duel.random.choice(duel.fight.fighters).name
    forms = set(re.findall(rf"(?i)\b{re.escape(name[:3])}\w*", duel.paste))
    is_creature = any(one.name == name and one.sheet for one in duel.fight.fighters)
    if forms != {name} or is_creature or re.search(rf"\b{name[0]}\b", duel.paste):
        return None
    return duel.paste.replace(name, duel.random.choice(NAMES))


def mutants(path, mutations):
    """Each green duel with one of the mutations that apply to it."""
    for name, thread in threads(path).items():
        if thread["status"] != "ok" or {"known", "profile"} & thread.keys():
            continue
        fight, *others = run(thread).fights
        duel = Duel(thread["paste"], fight, Random(name))
        if others or len(fight.fighters) != 2 or not duel.rolled:
            continue
        for mutation in duel.random.sample(mutations, len(mutations)):
            if paste := mutation(duel):
                yield f"{name}: {mutation.__name__}", run(thread, paste).status
                break


@pytest.mark.parametrize("path", PLAIN, ids=lambda path: path.stem)
def test_a_falsehood_is_never_green(path):
    found = mutants(path, [another_winner, another_score, another_wound, another_total])
    assert [name for name, status in found if status == "ok"] == []


@pytest.mark.parametrize("path", PLAIN, ids=lambda path: path.stem)
def test_noise_is_never_an_error(path):
    found = mutants(path, [chat_or_story, other_line_breaks, another_name])
    assert [name for name, status in found if status == "errors"] == []
