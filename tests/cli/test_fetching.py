"""`check URL`, against the invented forum."""

import json

import pytest

from fightcheck.cli import fetching

JSON = "application/json"


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(fetching, "PAUSE", 0)


def fill(forum, size, **fields):
    """The last post holds the only slip."""
    forum.post("Ива", "<p>Ива (воитель) против Лиса (воитель)<br>7+3=10</p>", **fields)
    for _ in range(size - 2):
        forum.post("Сова", "<p>Молчит.</p>", **fields)
    forum.post("Лис", "<p>4+3=8</p>", **fields)


def found(run, address):
    [fight] = json.loads(run("check", address, "--format", "json").stdout)["fights"]
    assert fight["source"] == address
    return [finding["code"] for finding in fight["findings"]]


@pytest.mark.parametrize(("size", "requests"), [(2, 1), (100, 1), (230, 3), (1150, 12)])
def test_every_post_is_fetched(run, forum, size, requests):
    fill(forum, size)
    assert found(run, f"{forum.address}&p=2#p5001") == ["bad-sum"]
    assert len(forum.requests) == requests


@pytest.mark.parametrize("size", [50, 1150])
def test_a_forum_with_short_pages_and_no_count_of_replies(run, forum, size):
    forum.largest_page = 50
    fill(forum, size, num_replies="")
    assert found(run, forum.address) == ["bad-sum"]


def test_an_address_of_one_post_gives_its_topic(run, forum):
    fill(forum, 3)
    assert found(run, f"{forum.origin}/viewtopic.php?pid=5001#p5001") == ["bad-sum"]


def test_a_topic_with_fewer_posts_than_it_counts_is_not_green(run, forum):
    fill(forum, 3, num_replies=9)
    forum.posts[-1]["message"] = "4+3=7"
    assert found(run, forum.address) == ["missing-posts"]


def test_a_topic_too_long_for_the_api_is_refused_if_nothing_else_would_show_it(refusal, forum):
    fill(forum, 2300, num_replies="")
    assert "Форум отдал 2200 сообщений" in refusal("check", forum.address)


@pytest.mark.parametrize("fault", ["hang up", (502, "text/html", b"Oh"), (200, JSON, b'{"resp')])
def test_a_passing_failure_is_tried_again_but_not_for_ever(run, refusal, forum, fault):
    fill(forum, 150)
    forum.faults += [None, fault, fault]
    assert found(run, forum.address) == ["bad-sum"]
    forum.faults += [None, fault, fault, fault, fault]
    assert "Ничего не проверено" in refusal("check", forum.address)
    assert list(forum.faults) == [fault]


def test_a_forum_that_hangs_is_given_up(refusal, forum, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT", 0.05)
    forum.faults += ["hang"] * 3
    assert "форум не ответил" in refusal("check", forum.address)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((200, JSON, b'{"error": {"message": "Access denied"}}'), "«Access denied»"),
        ((200, JSON, b'{"response": []}'), "раздел закрыт"),
        ((403, "text/html", b""), "раздел закрыт"),
        ((404, "text/html", b""), "не отвечает API"),
        ((200, "text/html", b"<html>"), "не отвечает API"),
        ((200, JSON, b'{"response": [1]}'), "не отвечает API"),
    ],
)
def test_a_refusal_is_said_plainly_and_not_repeated(refusal, forum, reply, words):
    forum.faults.append(reply)
    assert words in refusal("check", forum.address)
    assert len(forum.requests) == 1


@pytest.mark.parametrize("path", ["/", "/viewforum.php?id=7", "/viewtopic.php?id=x"])
def test_an_address_that_is_no_topics_is_not_asked_for(refusal, forum, path):
    assert "не адрес темы" in refusal("check", forum.origin + path)
    assert forum.requests == []
