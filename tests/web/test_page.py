"""What a moderator does, in a browser, with the server and with the static site alike."""

import json
import re

import pytest
from playwright.sync_api import expect

from fightcheck import check
from fightcheck.profile import load_profile
from fightcheck.report import render
from fightcheck.web.assets import samples

NO_SHEETS = "Тень против Когтя\nРаунд 1\nТень: 8+3=11\nКоготь: 2+4=6\n"


@pytest.fixture(params=["server", "site"])
def page(request, visit):
    return visit(request.getfixturevalue(request.param))


def expect_verdict(page, verdict):
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", verdict)


def copy_reply(page):
    page.get_by_role("button", name="Скопировать для форума").click()
    expect(page.locator("#toast")).to_contain_text("Ответ скопирован")
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def choose_file(page, label, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=label).click()
    chooser.value.set_files({"name": "file.txt", "mimeType": "text/plain", "buffer": content})


def export_profile(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Сохранить в файл").click()
    return download.value.path()


def test_a_paste_is_checked_at_once_and_the_reply_is_copied(page, paste):
    text = samples()["2-errors"]
    paste(page, text)
    expect_verdict(page, "changes-result")
    expect(page.locator("#thread .error mark").last).to_contain_text("12")
    assert copy_reply(page) == render(check(text), "bbcode")


def test_an_answer_settles_a_doubt_and_a_reload_keeps_both_it_and_the_paste(page, paste):
    text = samples()["3-question"]
    paste(page, text)
    expect_verdict(page, "unsure")
    page.get_by_role("button", name="только из той же категории").click()
    expect_verdict(page, "agrees")

    page.reload()
    expect_verdict(page, "agrees")
    expect(page.locator("#paste")).to_have_value(text)


def test_names_stay_text(page, paste):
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
    expect(page.locator("#thread .author")).to_contain_text([picture, link])
    expect(page.locator(".fight h2")).to_have_text(f"{picture} — {link}")
    expect(page.locator(".finding.error .message")).to_contain_text([picture, link])
    expect(page.locator("img[onerror], a:not([href^='#'])")).to_have_count(0)

    reply = copy_reply(page)
    assert "url=x" in reply
    assert set(re.findall(r"\[.*?\]", reply)) == {"[b]", "[/b]"}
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
    exported = export_profile(page)
    assert load_profile(exported).sheets == {"Тень": {"rank": "leader"}}

    choose_file(page, "Загрузить из файла", "format: 1\nfighters: {Жан: {race: orc}}".encode())
    expect(page.locator("dialog .problem")).to_contain_text("orc")
    assert export_profile(page).read_bytes() == exported.read_bytes()

    choose_file(page, "Загрузить из файла", "format: 1\nfighters: {Жан: {race: elf}}".encode())
    expect(page.locator("dialog .entries")).to_have_text("ЖанРаса: эльфУдалить")
    expect(page.locator("[data-code=wrong-bonus]")).to_have_count(0)
