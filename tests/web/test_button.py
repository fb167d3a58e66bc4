"""From a topic of the mock forum, which is another origin, to the reply in its form."""

import pytest
from playwright.sync_api import expect

from ..mock_forum import as_json
from .browsing import PHONE, expect_toast, expect_verdict, tap
from .topic_page import roll, show_topic

pytestmark = pytest.mark.browser

ROUNDS = [(8, 2), (3, 6), (9, 4), (2, 7), (7, 5)]
"""Ольха's face and Сумрак's. She wins 3:2."""


def play(forum, posts, winner="Ольха"):
    forum.post("Мастер", "<p>Ольха (воительница) против Сумрака (воитель)</p>")
    for number, faces in enumerate(ROUNDS):
        while len(forum.posts) < number * posts // len(ROUNDS):
            forum.post("Ольха", "<p>Над старой ивой медленно плыли облака.</p>")
        for name, face in zip(("Ольха", "Сумрак"), faces, strict=True):
            roll(forum, name, face, 3, "Прыжок из-за куста.")
    while len(forum.posts) < posts - 1:
        forum.post("Сумрак", "<p>Стемнело.</p>")
    forum.post("Мастер", f"<p>Победитель: {winner}</p>")


def admins_line(address):
    return f'<script src="{address}button.js" defer></script>'


def check(topic):
    with topic.expect_popup() as popup:
        tap(topic, "Проверить бой")
    return popup.value


def test_two_taps_lead_from_a_long_topic_to_the_reply_in_its_form(visit, address, forum):
    play(forum, 230, winner="Сумрак")
    show_topic(forum, admins_line(address))
    topic = visit(address, forum=f"{forum.address}&p=12", viewport=PHONE)
    topic.locator("#main-reply").fill("Добрый вечер!")
    topic.evaluate("heard = []; addEventListener('message', ({data}) => heard.push(data))")

    page = check(topic)
    expect_verdict(page, "changes-result")
    expect(page.locator("#thread .heading")).to_have_count(230)
    expect(page.locator(".finding")).to_have_attribute("data-code", "wrong-winner")
    expect(page.locator(".finding .place .number")).to_have_text("сообщение 230")
    expect(page.locator(".round .die")).to_have_text([str(f) for faces in ROUNDS for f in faces])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    requests = len(forum.requests)
    page.reload()
    tap(page, "Вставить в ответ")
    expect_toast(page, "Ответ вставлен")
    ready, sent = topic.evaluate("heard")
    assert (ready, list(sent)) == ({"fightcheck": "ready"}, ["fightcheck", "reply"])
    assert "Ольха" in sent["reply"]
    assert topic.locator("#main-reply").input_value() == f"Добрый вечер!\n{sent['reply']}"
    assert (topic.url, len(forum.requests)) == (f"{forum.address}&p=12", requests)


def test_the_bookmark_works_on_a_posts_address_and_with_no_form_copies(visit, server, forum):
    play(forum, 16)
    show_topic(forum, form=False)
    topic = visit(server, forum=f"{forum.origin}/viewtopic.php?pid={forum.posts[3]['id']}")
    page = topic.context.new_page()
    page.goto(server)
    tap(page, "Поставить на форум")
    expect(page.get_by_label("Строка для форума")).to_have_value(admins_line(server))
    bookmark = page.get_by_role("link", name="Проверить бой").get_attribute("href")

    with topic.expect_popup() as popup:
        topic.evaluate("(bookmark) => { location.href = bookmark }", bookmark)
    expect_verdict(popup.value, "agrees")
    tap(popup.value, "Вставить в ответ")
    expect_toast(popup.value, "поэтому ответ скопирован")


def test_a_topic_longer_than_the_api_skips_is_read_from_both_ends(visit, server, forum):
    play(forum, 1250)
    show_topic(forum, admins_line(server))
    hurry = "{ const later = setTimeout; setTimeout = (act, ms) => later(act, ms == 500 ? 0 : ms) }"
    topic = visit(server, lambda context: context.add_init_script(hurry), forum=forum.address)
    forum.faults.append((502, "text/html", b"Bad Gateway"))
    page = check(topic)
    expect_verdict(page, "agrees")
    expect(page.locator(".finding")).to_have_count(0)


def test_dice_of_no_known_scheme_are_a_doubt(visit, server, forum):
    play(forum, 230)
    show_topic(forum, admins_line(server), skew=3)
    page = check(visit(server, forum=forum.address))
    expect(page.locator("[data-code=code-assumed]").first).to_be_visible()
    expect_verdict(page, "unsure")


def test_a_refusal_is_said_and_the_last_verdict_does_not_pass_for_this_one(visit, server, forum):
    play(forum, 16)
    show_topic(forum, admins_line(server))
    topic = visit(server, forum=forum.address)
    expect_verdict(check(topic), "agrees")

    forum.faults.append(as_json({"error": {"message": "Раздел закрыт"}}))
    page = check(topic)
    expect(page.locator(".notice")).to_contain_text("Раздел закрыт")
    expect(page.locator("#verdict")).to_be_hidden()


def test_a_topic_is_taken_only_from_the_window_that_opened_the_page(visit, server, forum):
    play(forum, 16)
    show_topic(forum, admins_line(server))
    topic = visit(server, forum=forum.address)
    held = []
    topic.route("**/api.php*", lambda route: held.append(route), times=1)
    page = check(topic)
    expect(page.locator("#waiting")).to_contain_text("Получаем тему")

    page.evaluate("postMessage({fightcheck: 'topic', text: 'Тень: 1+1=3\\nКоготь: 1+1=2'})")
    held[0].continue_()
    expect_verdict(page, "agrees")


def test_a_forums_tab_that_is_closed_too_soon_is_said(visit, server, forum):
    play(forum, 16)
    show_topic(forum, admins_line(server))
    topic = visit(server, forum=forum.address)
    topic.route("**/api.php*", lambda route: None)
    page = check(topic)
    expect(page.locator("#waiting")).to_contain_text("Не закрывайте вкладку")
    expect(page.locator("main").get_by_role("button")).to_have_count(0)

    topic.close()
    expect(page.locator(".notice")).to_contain_text("вкладка форума закрыта")
    expect(page.locator("#paste")).to_be_visible()
