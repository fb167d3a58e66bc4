"""Invented threads of any size, the same on every run: python corpus.py KIND SIZE PATH"""

import sys
from pathlib import Path
from random import Random

from fightcheck.oracle.simulation import simulate

_FIRST = ["Ветро", "Пепло", "Серо", "Остро", "Бело", "Черно", "Долго", "Огне", "Льдо", "Рыже"]
_SECOND = ["лап", "хвост", "грив", "зуб", "глаз", "крыл", "ус", "бок", "шкур", "нос"]
_PROSE = (
    "Туман лежал на поляне, и 2 вороны спорили над старым дубом.",
    "Он припал к земле и ждал, пока противник сделает первый шаг.",
    "Где-то за рекой протяжно ухнула сова.",
    "Шерсть на загривке встала дыбом, но отступать было некуда.",
    "Трава была мокрой, лапы скользили, а до рассвета оставалось недолго.",
)


def fight(seed: int, style: str = "narrated", target: int = 3) -> str:
    """A legal clans fight between two of a hundred names, with bonuses of +1 to +5."""
    random = Random(seed)
    one, other = random.sample([a + b for a in _FIRST for b in _SECOND], 2)
    first, second = random.randint(1, 5), random.randint(1, 5)
    line_up = f"{one} (+{first}) против {other}а (+{second}), до {target}"
    return simulate(line_up, seed, style=style).text


def fights(count: int) -> str:
    return "\n".join(fight(seed) for seed in range(count))


def rounds(count: int) -> str:
    """Ten fights of so many rounds each, all ties but the last three."""
    random, lines = Random(0), []
    for first in _FIRST:
        lines.append(f"{first}лап (+3) против Лиса (+6)")
        for number in range(1, count + 1):
            face = random.randint(4, 6) + (3 if number > count - 3 else 0)
            other = face - 3 if number <= count - 3 else 1
            lines.append(
                f"Раунд {number}: {first}лап {face}+3={face + 3}, Лис {other}+6={other + 6}"
            )
        lines.append(f"{first}лап побеждает в бою.")
    return "\n".join(lines)


def prose(lines: int) -> str:
    """One fight with so many lines of story spread between its own."""
    random, own = Random(0), fight(0).splitlines()
    stories = ("\n".join(random.choices(_PROSE, k=lines // len(own))) for _ in own)
    return "\n".join(f"{line}\n{story}" for line, story in zip(own, stories, strict=True))


def page(size: int) -> str:
    """Copied forum pages of at least so many bytes."""
    pages: list[str] = []
    while size > 0:
        pages.append(fight(len(pages), "page", target=20))
        size -= len(pages[-1].encode())
    return "\n".join(pages)


if __name__ == "__main__":
    kind, size, path = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])
    if kind == "archive":
        path.mkdir()
        for seed in range(size):
            (path / f"{seed}.txt").write_text(fight(seed), encoding="utf-8")
    else:
        make = {each.__name__: each for each in (fights, rounds, prose, page)}[kind]
        path.write_text(make(size), encoding="utf-8")
