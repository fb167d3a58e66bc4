"""Runs the readings kept as data in cases/."""

from pathlib import Path

import pytest
import yaml

from fightcheck import rules
from fightcheck.resources import SPECS

from .notation import describe, entries, read


def load(name):
    path = Path(__file__).with_name("cases") / f"{name}.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))


KNOWN_MISSES = load("known_misses")


def compare(key, reading, label):
    """A known miss has to stay one, or else leave the list."""
    if key in KNOWN_MISSES:
        assert reading != label
    else:
        assert reading == label


def lines(name):
    return [(group, line) for group in load(name) for line in group["lines"]]


def system_of(group):
    spec = Path(__file__).with_name("specs") / f"{group['system']}.yaml"
    return rules.load_spec(spec) if spec.exists() else rules.builtin(group["system"])


def added_by(text, group):
    """What a line adds to the reading of its group's opening."""
    systems = [system_of(group)]
    (before,) = read(group["after"], systems).records
    (after,) = read(f"{group['after']}\n{text}", systems).records
    known = len(before.entries)
    assert entries(after)[:known] == entries(before)
    return " | ".join(entry.removeprefix("1. ") for entry in entries(after)[known:])


def page(title, posts):
    """A topic as the browser copies it."""
    count = len(posts)
    text = [f"Вы здесь » Форум » {title}", title, f"Сообщений 1 страница {count} из {count}"]
    for number, post in enumerate(posts, 1):
        ((author, body),) = post.items()
        heading = f"Поделиться{number}2024-03-19 10:{number + 10}:11"
        text += [heading, author, "Воитель", "Сообщений: 412", body, "0", "", "Цитировать"]
    return "\n".join(text)


@pytest.mark.parametrize(("group", "line"), lines("rolls") + lines("claims") + lines("other_lines"))
def test_line(group, line):
    text, reading = line
    compare(text, added_by(text, group), reading)


@pytest.mark.parametrize(("group", "text"), lines("chat"))
def test_chat_and_story_add_nothing(group, text):
    compare(text, added_by(text, group), "")


@pytest.mark.parametrize("case", load("tables") + load("threads"))
def test_thread(case):
    compare(case["reads"], " | ".join(describe(read(case["text"]))), case["reads"])


@pytest.mark.parametrize("case", load("pages"))
def test_page(case):
    compare(
        case["reads"], " | ".join(describe(read(page(case["title"], case["posts"])))), case["reads"]
    )


@pytest.mark.parametrize("case", load("other_systems"))
def test_a_spec_alone_gives_the_words(case):
    system = rules.load_spec(SPECS / "examples" / f"{case['system']}.yaml")
    compare(case["reads"], " | ".join(describe(read(case["text"], [system]))), case["reads"])
