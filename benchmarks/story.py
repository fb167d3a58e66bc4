"""Generated story in which no sentence comes twice, so that no cache flatters the reader.

Real words, those of fighting among them, are mixed with made-up ones that take Russian endings.
The made-up stems are drawn by Zipf's law from 20,000, as a long text's rarer words would be.
"""

from itertools import accumulate
from random import Random

_SMALL = """и в не на с что он она но как к по из за от его её уже ещё только так же бы всё себя под
когда если лишь ни чуть снова даже перед почти будто сквозь между вдруг пока едва два три первый"""
_REAL = """лапы когти хвост шерсть глаза земля трава ветер туман поляна противник удар прыжок бок
плечо кровь боль дыхание шаг взгляд голос сердце сила бой рана защита атака победа страх лес река
прыгнул ударил увернулся замер зашипел отступил бросился упал поднялся ждал знал видел помнил
хотел успел попал промахнулся быстро тихо резко тяжело легко острый мокрый тёмный холодный старый"""
_CONSONANTS, _VOWELS = "ннттссррввллккммддппгзбчхжш", "ооооеееаааииуя"
_ENDINGS = "а у ом е ы ами ах ый ая ое ого ими ил ила ает ают ался аясь ив но ость ение"
_STEMS = 20_000


class Story:
    def __init__(self, seed: int) -> None:
        self._random = random = Random(seed)
        self._small, self._real, self._endings = _SMALL.split(), _REAL.split(), _ENDINGS.split()
        self._weights = list(accumulate(1 / rank for rank in range(20, _STEMS + 20)))
        self._stems = [
            "".join(
                random.choice(_VOWELS if at % 2 else _CONSONANTS)
                for at in range(random.choice((3, 5, 5, 7)))
            )
            for _ in range(_STEMS)
        ]

    def paragraph(self, names: list[str]) -> str:
        return " ".join(self._sentence(names) for _ in range(self._random.randint(3, 8)))

    def _sentence(self, names: list[str]) -> str:
        random = self._random
        clauses = [
            " ".join(self._word() for _ in range(random.randint(3, 8)))
            for _ in range(random.randint(1, 3))
        ]
        text = random.choice([", ", ", ", " — "]).join(clauses)
        text = f"{random.choice(names)} {text}" if random.random() < 0.2 else text
        return text[0].upper() + text[1:] + random.choice(".......!?…")

    def _word(self) -> str:
        random = self._random
        if (kind := random.random()) < 0.5:
            return random.choice(self._small if kind < 0.35 else self._real)
        [stem] = random.choices(self._stems, cum_weights=self._weights)
        return stem + random.choice(self._endings)
