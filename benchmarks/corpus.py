"""Invented threads of any size, the same on every run: python corpus.py KIND SIZE PATH"""

import json
import re
import sys
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from random import Random

from story import Story

from fightcheck.oracle.simulation import simulate

_FIRST = ["Ветро", "Пепло", "Серо", "Остро", "Бело", "Черно", "Долго", "Огне", "Льдо", "Рыже"]
_SECOND = ["лап", "хвост", "грив", "зуб", "глаз", "крыл", "ус", "бок", "шкур", "нос"]
_POSTS_ON_A_PAGE = 20
_OPENED = datetime(2026, 1, 1, 12, tzinfo=UTC)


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


def _posts(pages: int) -> list[tuple[str, datetime, list[str]]]:
    """One fight of tied rounds, a roll to a post, each under some 2,500 characters of story."""
    story, names, posts = Story(0), ["Ветролап", "Серогрив"], []
    for at in range(pages * _POSTS_ON_A_PAGE):
        face = 2 + at // 2 % 8
        lines = [story.paragraph(names) for _ in range(6)]
        lines += ["Игрок кинул 1 куб с 10 гранями", f"Результаты броска : ({face})+3={face + 3}"]
        posts.append((names[at % 2], _OPENED + timedelta(minutes=61 * at), lines))
    posts[0][2].insert(0, "Ветролап (воитель) против Серогрива (воитель)")
    return posts


def copied(pages: int) -> str:
    posts, text = _posts(pages), []
    for at, (author, time, lines) in enumerate(posts):
        if at % _POSTS_ON_A_PAGE == 0:
            text.append("Вы здесь » Чаща » Поляна » У старого дуба\nУ старого дуба")
            text.append(f"Сообщений {at + 1} страница {at + _POSTS_ON_A_PAGE} из {len(posts)}")
        text.append(f"Поделиться{at + 1}{time:%Y-%m-%d %H:%M:%S}\n{author}\nУчастник")
        text += ["Сообщений: 412\nУважение: +10", *lines, "0"]
    return "\n".join(text)


def _markup(lines: list[str]) -> str:
    story = "".join(f"<p>{line}</p>" for line in lines[:-2]).replace(" — ", "&nbsp;&#8212; ")
    return f'{story}<div class="quote-box"><blockquote>{"<br>".join(lines[-2:])}</blockquote></div>'


def saved(pages: int) -> str:
    return "\n".join(
        f'<div id="p{at + 500}" class="post" data-posted="{time.timestamp():.0f}"><h3><span>'
        f"<a>Поделиться</a><strong>{at + 1}</strong><a>{time:%Y-%m-%d %H:%M:%S}</a></span></h3>"
        f'<div class="post-author"><ul><li class="pa-author"><a>{author}</a></li>'
        f"{'<li><span>Сообщений:</span> 412</li>' * 8}</ul></div>"
        f'<div class="post-body"><div class="post-content">{_markup(lines)}</div></div></div>'
        for at, (author, time, lines) in enumerate(_posts(pages))
    )


def api(pages: int) -> str:
    """With every Cyrillic letter escaped, as PHP writes JSON."""
    posts = _posts(pages)
    fields = [
        {
            "id": at + 500,
            "username": author,
            "message": _markup(lines),
            "num_replies": len(posts) - 1,
            "posted": int(time.timestamp()),
        }
        for at, (author, time, lines) in enumerate(posts)
    ]
    return json.dumps({"response": fields})


def melee(gaps: int) -> str:
    """Fifty knights who miss for ten rounds. The first `gaps` rounds each lack one Defence."""
    random, names = Random(0), [a + b for a in _FIRST for b in _SECOND[:5]]
    sheets = [f"{name} (человек, сила 3, экипировка 5)" for name in names]
    lines = [f"{', '.join(sheets[:25])} против {', '.join(sheets[25:])}"]
    for number in range(10):
        lines.append(f"Раунд {number + 1}")
        for at, name in enumerate(names):
            attack, defence = random.randint(1, 9), random.randint(10, 20)
            # The one who lacks his Defence is struck hard, so that every face of it matters.
            attack = 13 if at == 25 + number and number < gaps else attack
            lines.append(f"{name}: атака по {names[at - 25]}у {attack}+1={attack + 1}")
            if not (at == number < gaps):
                lines[-1] += f", защита {defence}+5={defence + 5}"
    return "\n".join(lines)


def archive(count: int, folder: Path) -> None:
    """Fights on successive days, and a profile whose history has an entry for every tenth."""
    folder.mkdir()
    days = [_OPENED + timedelta(days=seed) for seed in range(count)]
    for seed, day in enumerate(days):
        text = re.sub(r"\d{4}-\d\d-\d\d", f"{day:%Y-%m-%d}", fight(seed, "page"))
        (folder / f"{seed}.txt").write_text(text, encoding="utf-8")
    names = cycle(a + b for a in _FIRST for b in _SECOND)
    history = [
        {"since": f"{day:%Y-%m-%d}", "fighters": {next(names): {"award": False}}}
        for day in days[::10]
    ]
    (folder / "profile.yaml").write_text(json.dumps({"format": 1, "history": history}))


if __name__ == "__main__":
    kind, size, path = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])
    if kind == "archive":
        archive(size, path)
    else:
        make = {each.__name__: each for each in (fights, rounds, melee, copied, saved, api)}[kind]
        path.write_text(make(size), encoding="utf-8")
