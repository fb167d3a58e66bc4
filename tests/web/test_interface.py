"""The parts of the page that do not depend on where Python runs, tried with the server."""

import json

import pytest
from playwright.sync_api import expect

from fightcheck.web.assets import samples

from .browsing import (
    NO_SHEETS,
    PHONE,
    expect_verdict,
    paste,
    paste_another,
    stored,
    stored_profile,
    tap,
)

pytestmark = pytest.mark.browser

UNCLEAR_NAME = """Остролистая (воительница) против Острозуба (воитель)
Раунд 1
Остро: 8+3=11
Острозуб: 2+3=5
"""


def test_by_keyboard_a_finding_leads_to_its_line_and_back(page):
    paste(page, "🎲 Долгая присказка.\n" * 1500 + samples()["2-errors"])
    page.locator(".finding.error .place").press("Enter")
    expect(page.locator("#thread .line:focus")).to_be_in_viewport()
    expect(page.locator("#thread .line:focus mark").last).to_contain_text("12")

    page.keyboard.press("Enter")
    page.locator("dialog .place.error").press("Enter")
    expect(page.locator(".finding.error")).to_be_focused()


def test_of_several_fights_the_faulty_one_comes_first_with_its_line_in_view(page):
    paste(page, "\n".join([samples()["1-agrees"]] * 25 + [samples()["2-errors"]]))
    expect(page.locator(".fight[open] h2")).to_have_text(["Вереск — Метель"])
    expect(page.locator(".fight").first).to_have_id("fight-25")
    expect(page.locator("#thread .line.error")).to_be_in_viewport()
    page.get_by_role("button", name="Показать ещё").click()
    expect(page.locator(".fight")).to_have_count(26)


def test_a_total_opens_into_its_terms_and_rules(page):
    page.get_by_role("button", name="Ошибка решила исход").click()
    roll = page.locator(".roll.wrong")
    expect(roll.locator("summary")).to_contain_text("записано 12")
    roll.locator("summary").press("Enter")
    expect(roll.locator("dd")).to_have_text(["7", "+3", "10", "12"])
    expect(roll).to_contain_text("Силу даёт должность")


def test_an_unread_line_is_shown(page):
    paste(page, NO_SHEETS + "Раунд 2\nТень: [dice=abc]\n")
    expect(page.locator("#thread .line", has_text="не прочитано")).to_contain_text("[dice=abc]")


def test_two_names_are_merged(page):
    paste(page, UNCLEAR_NAME)
    page.get_by_role("button", name="Да, это Остролистая").click()
    assert stored_profile(page)["fighters"] == {"Остролистая": {"aliases": ["Остро"]}}
    expect(page.locator("[data-code=unclear-name]")).to_have_count(0)


def test_a_name_that_was_guessed_wrong_is_corrected_from_its_doubt(page):
    paste(page, UNCLEAR_NAME)
    tap(page.locator("[data-code=unclear-name]"), "Поправить")
    page.get_by_label("перепишите").fill("Остролистая: 8+3=11")
    page.keyboard.press("Enter")
    expect_verdict(page, "agrees")


def test_dice_codes_are_calibrated(page):
    paste(page, "Тень: [dice=11616-1:10:3:]\nКоготь: [dice=3872-1:10:4:]\n")
    question = page.locator("[data-code=code-assumed] .question")
    question.locator("summary").click()
    lines = [f"[dice={1936 * face}-1:10:0:] {face}" for face in (6, 2, 9)]

    question.get_by_role("textbox").fill(lines[0])
    question.get_by_role("button").click()
    expect(question).to_contain_text("мало примеров")

    question.get_by_role("textbox").fill("\n".join(lines))
    question.get_by_role("button").click()
    assert stored_profile(page) == {"format": 1, "dice_codes": "plain"}
    expect(page.locator("[data-code=code-assumed]")).to_have_count(0)


def test_the_english_switch_covers_the_report_and_is_kept(page):
    page.get_by_role("button", name="Бой без ошибок").click()
    page.get_by_role("button", name="English").click()
    expect(page.locator(".fight")).to_contain_text("first to three")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("Everything agrees with the rules")


@pytest.mark.parametrize(
    ("entry", "warning"),
    [
        ('{"format": 2, "value": {"format": 1}}', "более новой версии"),
        ('{"format": 1, "value": 5}', "не читается"),
        ('{"format": 1, "val', "не читается"),
    ],
)
def test_foreign_saved_data_is_replaced_only_when_asked(page, entry, warning):
    page.evaluate("(entry) => localStorage.setItem('fightcheck.profile', entry)", entry)
    page.reload()
    expect(page.locator("#notices")).to_contain_text(warning)
    page.get_by_role("button", name="Спорное место").click()
    page.get_by_role("button", name="только из той же категории").click()
    expect_verdict(page, "agrees")
    assert stored(page, "profile") == entry

    page.get_by_role("button", name="Заменить её").click()
    assert json.loads(stored(page, "profile")) == {
        "format": 1,
        "value": {"format": 1, "rulings": {"close_defence": "same_band"}},
    }


@pytest.mark.parametrize("file", ["js/report/rounds.js", "setup.json"])
def test_a_page_that_cannot_load_says_so(browser, server, file):
    with browser.new_context() as context:
        context.route(f"**/{file}", lambda route: route.abort(), times=1)
        page = context.new_page()
        page.goto(server)
        page.get_by_role("link", name="обновите её").click()
        expect(page.locator("#paste")).to_be_visible()
        expect(page.locator(".unloaded")).to_be_hidden()


def test_a_proxys_error_is_said_plainly(page):
    page.route("**/api/review", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway"))
    tap(page, "Бой без ошибок")
    expect(page.locator("#verdict")).to_contain_text("Сервер ответил непонятно (код 502)")


def test_a_long_check_shows_its_time_and_can_be_started_again(visit, server):
    page = visit(server, lambda context: context.clock.install())
    page.route("**/api/review", lambda route: None, times=1)
    with page.expect_request("**/api/review"):
        tap(page, "Бой без ошибок")
    page.clock.fast_forward(40_000)
    expect(page.locator("#waiting")).to_contain_text("Проверяем… 4")
    tap(page, "Начать заново")
    expect_verdict(page, "agrees")
    expect(page.locator("#waiting")).to_be_hidden()


def test_an_old_verdict_does_not_outlive_a_failed_check(page):
    page.get_by_role("button", name="Бой без ошибок").click()
    expect_verdict(page, "agrees")
    page.route("**/api/review", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Править").click()
    page.locator("#paste").fill(samples()["2-errors"])
    expect(page.locator("#verdict")).to_contain_text("Сервер не отвечает")
    expect(page.locator(".fight")).to_have_count(0)

    page.get_by_role("button", name="Повторить").click()
    expect_verdict(page, "changes-result")


def test_dice_that_are_only_compared_have_no_total(page):
    quiet_round = "Орм: атака 5+0=5, защита 14+3=17\nТибо: атака 3+1=4, защита 9+1=10\n"
    paste(
        page,
        "Орм (эльф, на чужбине, сила 3, броня 3) против Тибо (человек, сила 3, броня 3)\n"
        f"{quiet_round * 2}Орм: неустойчивость 2 и 18\n{quiet_round}",
    )
    expect_verdict(page, "agrees")
    roll = page.locator(".roll", has_text="Неустойчивость")
    roll.locator("summary").click()
    expect(roll.locator(".terms > *")).to_have_text(["2", "18"])
    expect(roll.locator("dd")).to_have_text(["2", "18"])
    expect(roll.locator("cite")).to_have_count(1)


def test_text_that_is_no_fight_gets_advice_and_no_reply(page):
    paste(page, "Жили-были три кота.")
    expect_verdict(page, "unsure")
    expect(page.locator("#results")).to_contain_text("Скопируйте страницу")
    expect(page.get_by_role("button", name="Скопировать для форума")).to_have_count(0)


def test_nothing_sticks_out_of_a_phones_screen(visit, server):
    page = visit(server, viewport=PHONE)
    widths = [page.evaluate("document.documentElement.scrollWidth")]
    paste(page, "Жили-были три кота.")
    for text in [*samples().values(), NO_SHEETS.replace("Тень", "Тень" + "о" * 35)]:
        paste_another(page, text)
        expect(page.locator("#verdict[data-verdict]")).to_be_visible()
        page.locator(".roll summary").first.click()
        page.locator(".ask summary").first.click()
        widths.append(page.evaluate("document.documentElement.scrollWidth"))
    assert set(widths) == {PHONE["width"]}
