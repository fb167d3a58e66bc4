"""The parts of the page that do not depend on where Python runs, tried with the server."""

import json

import pytest
from playwright.sync_api import expect

from fightcheck.web.assets import samples

PHONE = {"width": 360, "height": 740}
NO_SHEETS = "Тень против Когтя\nРаунд 1\nТень: 8+3=11\nКоготь: 2+4=6\n"
UNCLEAR_NAME = """Остролистая (воительница) против Острозуба (воитель)
Раунд 1
Остро: 8+3=11
Острозуб: 2+3=5
"""


@pytest.fixture
def page(visit, server):
    return visit(server)


def expect_verdict(page, verdict):
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", verdict)


def stored(page, name):
    return page.evaluate("(key) => localStorage.getItem(key)", f"fightcheck.{name}")


def stored_profile(page):
    expect(page.locator("#toast")).to_contain_text("Сохранено в профиле")
    return json.loads(stored(page, "profile"))["value"]


def html_post(number, author, words):
    return (
        f'<div id="p{number}" class="post"><ul><li class="pa-author">{author}'
        f'</li></ul><div class="post-content"><p>{words}</p></div></div>'
    )


def test_the_clipboards_html_is_used_when_it_holds_posts(page):
    quote = '<div class="quote-box"><cite>Тень написал(а):</cite><p>d10: 8+3=11</p></div>'
    html = html_post(1, "Тень", "d10: 8+3=11") + html_post(2, "Коготь", quote + "d10: 2+4=6")
    forum = page.context.new_page()
    forum.set_content(html)
    forum.keyboard.press("ControlOrMeta+A")
    forum.keyboard.press("ControlOrMeta+C")
    page.bring_to_front()
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#thread .author")).to_contain_text(["Тень", "Коготь"])
    expect(page.locator("#thread .text")).to_have_text(["d10: 8+3=11", "d10: 2+4=6"])
    assert "style=" not in page.locator("#paste").input_value()


def test_other_html_gives_way_to_the_text(page, paste):
    paste(page, NO_SHEETS, "<p>from a word processor</p>")
    expect(page.locator("#paste")).to_have_value(NO_SHEETS)


def test_a_dropped_file_is_checked(page):
    carried = page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "бой.txt"));
            return transfer;
        }""",
        list(samples()["1-agrees"].encode("utf-16")),
    )
    page.dispatch_event("body", "drop", {"dataTransfer": carried})
    expect_verdict(page, "agrees")


def test_typing_is_checked_and_a_replaced_text_can_be_had_back(page):
    text = samples()["1-agrees"].replace("9+3=12", "9+3=13")
    page.locator("#paste").fill(text)
    expect_verdict(page, "same-result")
    expect(page.locator("#paste")).to_be_focused()

    page.get_by_role("button", name="Бой без ошибок").click()
    expect_verdict(page, "agrees")
    page.get_by_role("button", name="Отменить").click()
    expect_verdict(page, "same-result")
    expect(page.locator("#paste")).to_have_value(text)


def test_by_keyboard_a_finding_leads_to_its_line_and_back(page, paste):
    paste(page, "🎲 Долгая присказка.\n" * 1500 + samples()["2-errors"])
    page.locator(".finding.error .place").press("Enter")
    expect(page.locator("#thread .line:focus")).to_be_in_viewport()
    expect(page.locator("#thread .line:focus mark").last).to_contain_text("12")

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".finding.error")).to_be_focused()


def test_of_several_fights_the_faulty_one_comes_first_with_its_line_in_view(page, paste):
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


def test_an_unread_line_is_shown(page, paste):
    paste(page, NO_SHEETS + "Раунд 2\nТень: [dice=abc]\n")
    expect(page.locator("#thread .line", has_text="не прочитано")).to_contain_text("[dice=abc]")


def test_two_names_are_merged(page, paste):
    paste(page, UNCLEAR_NAME)
    page.get_by_role("button", name="Да, это Остролистая").click()
    assert stored_profile(page)["fighters"] == {"Остролистая": {"aliases": ["Остро"]}}
    expect(page.locator("[data-code=unclear-name]")).to_have_count(0)


def test_dice_codes_are_calibrated(page, paste):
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


def test_a_paste_that_the_browser_cannot_keep_is_checked_with_a_warning(page, paste):
    page.evaluate("localStorage.setItem('other', 'x'.repeat(5 * 2 ** 20 - 100))")
    paste(page, samples()["1-agrees"])
    expect_verdict(page, "agrees")
    expect(page.locator("#notices")).to_contain_text("после перезагрузки")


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


def test_dice_that_are_only_compared_have_no_total(page, paste):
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


def test_text_that_is_no_fight_gets_advice_and_no_reply(page, paste):
    paste(page, "Жили-были три кота.")
    expect_verdict(page, "unsure")
    expect(page.locator("#results")).to_contain_text("Скопируйте страницу")
    expect(page.get_by_role("button", name="Скопировать для форума")).to_have_count(0)


def test_nothing_sticks_out_of_a_phones_screen(visit, server, paste):
    page = visit(server, viewport=PHONE)
    widths = [page.evaluate("document.documentElement.scrollWidth")]
    for text in [*samples().values(), NO_SHEETS.replace("Тень", "Тень" + "о" * 35)]:
        paste(page, text)
        expect(page.locator("#verdict[data-verdict]")).to_be_visible()
        page.locator(".roll summary").first.click()
        page.locator(".ask summary").first.click()
        widths.append(page.evaluate("document.documentElement.scrollWidth"))
    assert set(widths) == {PHONE["width"]}
