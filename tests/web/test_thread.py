"""The thread on the page: its parts, her corrections, and undoing them."""

import pytest
from playwright.sync_api import expect

from fightcheck.web.assets import samples

from .browsing import (
    NO_SHEETS,
    PHONE,
    choose_file,
    copy,
    copy_reply,
    expect_toast,
    expect_verdict,
    html_post,
    paste,
    paste_another,
    store,
    stored,
    tap,
)

pytestmark = pytest.mark.browser

FIRST_PAGE = (
    html_post(1, "Мастер", "Тень (воитель) против Когтя (воитель)")
    + html_post(2, "Тень", "d10: 8+3=11")
    + html_post(3, "Коготь", "d10: 2+3=5")
)
SECOND_PAGE = "Раунд 2\nТень: 4+3=8\nКоготь: 6+3=9"


def line(page, words):
    return page.locator("#thread .line", has_text=words)


def expect_lines(page, texts):
    expect(page.locator("#thread .line:not(.heading) .text")).to_have_text(texts)


def test_a_page_of_html_and_a_page_of_text_are_joined_by_button(visit, address):
    page = visit(address, viewport=PHONE)
    copy(page, "Поделиться1", FIRST_PAGE)
    tap(page, "Вставить из буфера")
    expect_verdict(page, "agrees")
    expect(page.get_by_role("button", name="Править:")).to_have_count(0)

    tap(page, "Добавить страницу")
    copy(page, SECOND_PAGE)
    tap(page, "Вставить из буфера")
    expect(page.locator(".finding.error .message")).to_contain_text("Тень")
    expect(page.locator(".fight")).to_have_count(1)
    expect(page.locator(".round")).to_have_count(2)

    tap(page, "Убрать: Текст 2")
    expect_verdict(page, "agrees")


def test_a_page_of_text_and_a_page_of_html_are_joined_by_keyboard(visit, address):
    page = visit(address)
    paste(page, "Тень (воитель) против Когтя (воитель)\nТень: 8+3=11\nКоготь: 2+3=5")
    expect_verdict(page, "agrees")
    paste(page, "Тень", html_post(1, "Тень", "d10: 4+3=8") + html_post(2, "Коготь", "d10: 6+3=9"))
    expect(page.get_by_role("button", name="Продолжение")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".finding.error .place .number")).to_have_text("сообщение 1")
    expect(page.locator(".round")).to_have_count(2)


def test_corrections_are_checked_listed_and_undone_after_a_reload(visit, address):
    page = visit(address, viewport=PHONE)
    paste(
        page, "Поделиться1", FIRST_PAGE.replace("=11", "=12") + html_post(4, "Тень", "d10: 9+3=12")
    )
    expect_verdict(page, "same-result")

    line(page, "8+3=12").click()
    expect(page.locator("dialog .reading dd")).to_have_text("бросок · боец: Тень")
    page.get_by_label("перепишите").fill("d10: 8+3=11")
    tap(page, "Сохранить строку")
    expect_verdict(page, "agrees")
    expect(page.locator("#verdict")).to_be_in_viewport()
    line(page, "9+3=12").click()
    tap(page, "Не относится к бою")
    expect(page.locator("[data-code=corrected]")).to_have_count(2)
    expect(page.locator(".round")).to_have_count(1)
    assert "8+3=11" in copy_reply(page)

    page.reload()
    expect(line(page, "ваша правка")).to_have_count(2)
    tap(page, "Отменить")
    tap(page, "Отменить")
    expect_verdict(page, "same-result")
    tap(page, "Вернуть")
    expect_verdict(page, "agrees")


def test_a_roll_in_a_picture_is_typed_in_its_place(page):
    paste(page, "Поделиться1", FIRST_PAGE.replace("d10: 2+3=5", '<img src="roll.png">'))
    line(page, "[картинка]").click()
    page.get_by_label("Если здесь бросок").fill("2+3=5")
    page.keyboard.press("Enter")
    expect(page.locator(".round.played")).to_contain_text("Тень")

    line(page, "2+3=5").click()
    tap(page, "Убрать правку")
    expect(line(page, "[картинка]")).to_be_visible()


def test_a_correction_stays_on_its_line_when_text_is_typed_above_it(page):
    paste(page, NO_SHEETS.replace("=6", "=7"))
    line(page, "=7").click()
    page.get_by_label("перепишите").fill("Коготь: 2+4=6")
    page.keyboard.press("Enter")
    expect_verdict(page, "agrees")

    tap(page, "Править:")
    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.insert_text("🐈🐈 Закат.\n")
    tap(page, "Готово")
    expect(line(page, "Закат")).to_be_visible()
    expect(line(page, "ваша правка")).to_contain_text("Коготь: 2+4=6")
    expect_verdict(page, "agrees")


def test_added_text_starts_a_line_and_the_reply_copied_at_once_is_the_new_one(page):
    paste(page, NO_SHEETS.strip())
    expect_verdict(page, "agrees")
    tap(page, "Править:")
    page.keyboard.insert_text("2) Тень: 5+3=9\nКоготь: 1+4=5")
    reply = copy_reply(page)
    assert ("записано 9" in reply, "62" in reply) == (True, False)


def test_the_clipboards_html_is_used_when_it_holds_posts(page):
    quote = '<div class="quote-box"><cite>Тень написал(а):</cite><p>d10: 8+3=11</p></div>'
    html = html_post(1, "Тень", "d10: 8+3=11") + html_post(2, "Коготь", quote + "d10: 2+4=6")
    forum = page.context.new_page()
    forum.set_content(html)
    forum.keyboard.press("ControlOrMeta+A")
    forum.keyboard.press("ControlOrMeta+C")
    page.bring_to_front()
    with page.expect_request("**/api/review") as review:
        page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#thread .heading")).to_contain_text(["Тень", "Коготь"])
    expect_lines(page, ["d10: 8+3=11", "d10: 2+4=6"])
    assert "style=" not in review.value.post_data


def test_other_html_gives_way_to_the_text(page):
    paste(page, NO_SHEETS, "<p>from a word processor</p>")
    expect_lines(page, NO_SHEETS.splitlines())


def test_dropped_files_are_one_thread(page):
    carried = page.evaluate_handle(
        """(files) => {
            const transfer = new DataTransfer();
            for (const bytes of files) transfer.items.add(new File([new Uint8Array(bytes)], "бой"));
            return transfer;
        }""",
        [list(NO_SHEETS.encode("utf-16")), list(SECOND_PAGE.encode())],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": carried})
    expect_lines(page, (NO_SHEETS + SECOND_PAGE).splitlines())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "file.txt: "),
        (b" \r\n", "пусто"),
        ("# Наш форум\nformat: 1\nsystem: clans\n", "не тема"),
    ],
    ids=["picture", "empty", "profile"],
)
def test_a_wrong_file_is_refused_in_view_and_the_fight_is_kept(visit, server, content, cause):
    page = visit(server, viewport=PHONE)
    tap(page, "Ошибка решила исход")
    tap(page, "Добавить страницу")
    page.locator("#privacy").scroll_into_view_if_needed()
    choose_file(page, "Открыть файл", content)
    expect(page.locator(".notice")).to_contain_text(cause)
    expect(page.locator(".notice")).to_be_in_viewport()
    expect_verdict(page, "changes-result")


def test_typing_is_checked_and_every_replaced_text_can_be_had_back(page):
    page.locator("#paste").fill(samples()["1-agrees"].replace("9+3=12", "9+3=13"))
    expect_verdict(page, "same-result")
    expect(page.locator("#paste")).to_be_focused()

    tap(page, "Бой без ошибок")
    paste_another(page, samples()["2-errors"])
    tap(page, "Другой бой")
    expect_toast(page, "Текст убран")
    page.reload()
    for verdict in ["changes-result", "agrees", "same-result"]:
        tap(page, "Отменить")
        expect_verdict(page, verdict)


def test_each_tab_keeps_its_own_fight_and_a_new_one_opens_the_last(page, server):
    tap(page, "Ошибка решила исход")
    expect_verdict(page, "changes-result")
    second = page.context.new_page()
    second.goto(server)
    expect_verdict(second, "changes-result")
    tap(second, "Бой без ошибок")
    expect_verdict(second, "agrees")

    for tab, verdict in [(page, "changes-result"), (second, "agrees")]:
        tab.reload()
        expect_verdict(tab, verdict)


def test_the_text_that_the_first_release_stored_still_opens(page):
    store(page, "paste", samples()["2-errors"])
    expect_verdict(page, "changes-result")
    assert stored(page, "paste") is None
    page.reload()
    expect_verdict(page, "changes-result")


def test_a_thread_that_the_browser_cannot_keep_is_checked_with_a_warning(page):
    page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }; 0")
    paste(page, samples()["1-agrees"])
    expect_verdict(page, "agrees")
    expect(page.locator("#notices")).to_contain_text("после перезагрузки")


def test_keys_that_come_faster_than_the_browser_saves_are_all_kept(page):
    page.locator("#paste").evaluate(
        """async (box, text) => {
            for (const letter of text) {
                box.value += letter;
                box.dispatchEvent(new Event("input"));
                await new Promise((next) => setTimeout(next));
            }
        }""",
        NO_SHEETS,
    )
    expect_verdict(page, "agrees")
    expect(page.locator("#paste")).to_have_value(NO_SHEETS)


def test_what_was_said_of_one_text_does_not_stay_over_the_next(page):
    tap(page, "Бой без ошибок")
    paste(page, "format: 1")
    expect(page.locator(".notice")).to_contain_text("Прежний бой остался")
    tap(page, "Другой бой")
    expect_toast(page, "Текст убран")
    expect(page.locator(".notice")).to_have_count(0)

    tap(page, "Спорное место")
    expect_verdict(page, "unsure")
    assert page.locator("#toast").inner_text() == ""
