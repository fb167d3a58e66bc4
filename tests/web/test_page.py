"""What a moderator does, in a browser, with the server and with the static site alike."""

import json
import re

import pytest
from playwright.sync_api import expect

from fightcheck import check
from fightcheck.profile import load_profile
from fightcheck.report import render
from fightcheck.web.assets import samples

from .browsing import (
    NO_SHEETS,
    choose_file,
    copy_reply,
    download,
    expect_verdict,
    paste,
)

pytestmark = pytest.mark.browser


@pytest.fixture
def page(visit, address):
    return visit(address)


def test_a_paste_is_checked_at_once_and_the_reply_is_copied(page):
    text = samples()["2-errors"]
    paste(page, text)
    expect_verdict(page, "changes-result")
    expect(page.locator("#thread mark.error").last).to_contain_text("12")
    assert copy_reply(page) == render(check(text), "bbcode")


def test_an_answer_settles_a_doubt_and_a_reload_keeps_both_it_and_the_paste(page):
    text = samples()["3-question"]
    paste(page, text)
    expect_verdict(page, "unsure")
    page.get_by_role("button", name="только из той же категории").click()
    expect_verdict(page, "agrees")

    page.reload()
    expect_verdict(page, "agrees")
    expect(page.locator("#thread .text")).to_have_text([*filter(None, text.splitlines())])


def test_names_stay_text(page):
    picture, link = "<img src=x onerror=alert(1)>", "[/b][url=x]Коготь"
    fighters = {picture: {"aliases": ["Тень"]}, link: {"aliases": ["Коготь"]}}
    page.get_by_role("button", name="Профиль").click()
    choose_file(
        page, "Загрузить из файла", json.dumps({"format": 1, "fighters": fighters}).encode()
    )
    expect(page.locator("dialog .entries b")).to_have_text([picture, link])
    page.keyboard.press("Escape")

    posts = [(picture, NO_SHEETS.replace("=11", "=12").replace("=6", "=7")), (link, "Спасибо!")]
    fields = [{"username": name, "message": text.replace("\n", "<br>")} for name, text in posts]
    paste(page, json.dumps({"response": fields}))
    expect(page.locator("#thread .heading")).to_contain_text([picture, link])
    expect(page.locator(".fight h2")).to_have_text(f"{picture} — {link}")
    expect(page.locator(".finding.error .message")).to_contain_text([picture, link])
    expect(page.locator("img[onerror], main a")).to_have_count(0)

    reply = copy_reply(page)
    assert "url=x" in reply
    assert set(re.findall(r"\[.*?\]", reply)) <= {"[b]", "[/b]", "[i]", "[/i]"}
    assert reply.count("[b]") == reply.count("[/b]")


def test_odds_are_charted_on_demand(page):
    page.get_by_role("button", name="Бой без ошибок").click()
    page.get_by_role("button", name="Посчитать шансы").click()
    expect(page.locator(".fight .chart li span")).to_have_text(["Рябина", "Лиса"])

    page.get_by_role("button", name="Шансы", exact=True).click()
    page.keyboard.type("Оруженосец против Воителя\n")
    expect(page.locator("dialog .chart li b")).to_have_text(["19,8 %", "80,2 %"])
    weaker, stronger = (bar.bounding_box() for bar in page.locator("dialog .win").all())
    assert weaker["width"] / stronger["width"] == pytest.approx(0.1979 / 0.8021, abs=0.01)


def test_a_sheet_goes_into_the_file_that_the_command_reads(page):
    choose_file(page, "Открыть файл", NO_SHEETS.encode("cp1251"))
    question = page.locator(".question", has_text="Тень: заполнить анкету")
    question.locator("summary").click()
    question.get_by_label("Должность или существо").select_option(label="предводитель")
    question.get_by_role("button", name="Сохранить анкету").click()
    expect(page.locator("[data-code=wrong-bonus]")).to_be_visible()

    page.get_by_role("button", name="Профиль").click()
    exported = download(page, "Сохранить в файл")
    assert load_profile(exported).sheets == {"Тень": {"rank": "leader"}}

    choose_file(page, "Загрузить из файла", "format: 1\nfighters: {Жан: {race: orc}}".encode())
    expect(page.locator("dialog")).to_contain_text("orc")
    assert download(page, "Сохранить в файл").read_bytes() == exported.read_bytes()

    choose_file(page, "Загрузить из файла", "format: 1\nfighters: {Жан: {race: elf}}".encode())
    page.get_by_role("button", name="Заменить профиль").click()
    expect(page.locator("dialog .entries")).to_have_text("ЖанРаса: эльфУдалить")
    expect(page.locator("[data-code=wrong-bonus]")).to_have_count(0)
