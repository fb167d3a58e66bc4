"""Sheets by date, and the journal of fights."""

import json

import pytest
from playwright.sync_api import expect

from .browsing import (
    NO_SHEETS,
    PHONE,
    choose_file,
    download,
    expect_toast,
    expect_verdict,
    paste,
    paste_another,
    store,
    stored_profile,
    tap,
)
from .fights import COSTLY, KNIGHTS, UNHURT

pytestmark = pytest.mark.browser


def keep_costly_fight(page):
    store(page, "profile", KNIGHTS)
    page.locator("#paste").wait_for()
    paste(page, COSTLY)
    page.get_by_label("Дата боя").fill("2026-03-01")
    page.get_by_role("button", name="В журнал").click(delay=300)  # As slowly as a hand.
    expect_toast(page, "Бой записан")


def test_the_journal_follows_a_knight_until_his_sheet_is_updated(visit, address):
    page = visit(address, viewport=PHONE)
    keep_costly_fight(page)
    tap(page, "В журнал")
    expect_toast(page, "уже был в журнале")

    paste_another(page, UNHURT)
    expect(page.locator("[data-code=not-carried]")).to_contain_text("2026-03-01")
    expect_verdict(page, "unsure")
    tap(page, "В журнал")
    expect_toast(page, "Бой записан")
    page.reload()
    tap(page, "Открыть журнал")
    expect(page.locator(".journal > li")).to_have_count(2)
    expect(page.locator(".journal .uncarried")).to_have_count(1)
    expect(page.locator(".standings > li").first).to_contain_text("РальфПобед: 1 · Не засчитано: 1")

    tap(page.locator(".journal > li").last, "Открыть")
    tap(page.locator("#results"), "Внести в анкеты")
    [entry] = stored_profile(page, after="внесены в анкеты")["history"]
    assert (entry["since"], entry["fighters"]["Эд"]["light"]) == ("2026-03-02", 1)
    expect(page.locator("#results")).to_contain_text("уже внесено")
    expect_verdict(page, "agrees")

    tap(page.locator(".top"), "Журнал")
    expect(page.locator(".journal > li.error")).to_have_count(1)  # Эд's bonuses are lower now.
    expect(page.locator(".journal .uncarried")).to_have_count(0)


def test_a_date_before_the_kept_fight_settles_the_doubt(page):
    keep_costly_fight(page)
    paste_another(page, UNHURT)
    expect_verdict(page, "unsure")
    page.get_by_label("Дата боя").fill("2026-02-01")
    tap(page, "Учесть")
    expect_verdict(page, "agrees")


def test_a_fight_that_has_gone_on_takes_its_own_place_until_that_is_undone(page):
    paste(page, NO_SHEETS)
    tap(page, "В журнал")
    expect_toast(page, "Бой записан")
    paste_another(page, NO_SHEETS + "Раунд 2\nТень: 1+3=4\nКоготь: 5+4=9")
    expect(page.locator(".round")).to_have_count(2)
    tap(page, "В журнал")
    expect_toast(page, "уже был в журнале")
    tap(page.locator(".top"), "Журнал")
    expect(page.locator(".journal > li")).to_contain_text("Коготь — 1")

    tap(page.locator("#toast"), "Отменить")
    expect(page.locator(".journal")).to_contain_text("Коготь — 0")
    expect(page.locator(".journal > li")).to_have_count(1)


def test_a_journal_goes_whole_to_another_browser_and_a_damaged_file_changes_nothing(visit, server):
    page, other = visit(server), visit(server)
    page.bring_to_front()
    keep_costly_fight(page)
    tap(page.locator(".top"), "Журнал")
    file = download(page, "Сохранить в файл").read_text(encoding="utf-8")

    store(other, "profile", KNIGHTS)
    tap(other.locator(".top"), "Журнал")
    choose_file(other, "Загрузить из файла", file[:-40])
    expect(other.locator("dialog .problem")).to_contain_text("Журнал не изменился")
    for added in (1, 0):
        choose_file(other, "Загрузить из файла", file)
        expect_toast(other, f"Добавлено боёв: {added}")
    expect(other.locator(".standings b")).to_have_text(["Ральф", "Эд"])
    again = download(other, "Сохранить в файл").read_text(encoding="utf-8")
    assert json.loads(again)["journal"][0]["thread"] == json.loads(file)["journal"][0]["thread"]

    tap(other.locator(".journal"), "Удалить")
    expect(other.locator("dialog")).to_contain_text("пока пуст")
    tap(other.locator("#toast"), "Отменить")
    expect(other.locator(".journal > li")).to_have_count(1)


def test_a_full_or_damaged_store_loses_nothing_and_says_so(page):
    keep_costly_fight(page)
    page.evaluate(
        """() => new Promise((done) => {
            indexedDB.open("fightcheck").onsuccess = ({target}) => {
                const writing = target.result.transaction("journal", "readwrite");
                const store = writing.objectStore("journal");
                store.put({format: 1, value: "rubbish"}, "damaged").onsuccess = () => done();
            };
        })"""
    )
    page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }; 0")
    paste_another(page, UNHURT)
    expect_verdict(page, "unsure")
    tap(page, "В журнал")
    expect(page.get_by_text("Всё, что было сохранено раньше, цело")).to_be_visible()
    tap(page.locator(".top"), "Журнал")
    expect(page.locator("dialog #notices")).to_contain_text("Журнал боёв: запись в браузере не")
    expect(page.locator(".journal > li")).to_have_count(1)


def test_a_sheets_history_is_added_to_edited_and_removed(page):
    store(page, "profile", {"format": 1, "fighters": {"Тень": {"rank": "apprentice"}}})
    tap(page, "Профиль")
    page.locator(".entries summary").click()
    history = page.locator(".history")
    history.get_by_text("Внести изменение").click()
    history.get_by_label("С какого дня").fill("2026-04-01")
    history.locator("[name=rank]").select_option(label="воитель")
    tap(history, "Сохранить изменение")
    promotion = {"since": "2026-04-01", "fighters": {"Тень": {"rank": "warrior"}}}
    assert stored_profile(page)["history"] == [promotion]

    history.get_by_text("С 01.04.2026").click()
    history.get_by_label("С какого дня").fill("2026-05-02")
    tap(history, "Сохранить изменение")
    history.get_by_text("С 02.05.2026").click()
    assert stored_profile(page)["history"] == [promotion | {"since": "2026-05-02"}]

    tap(history, "Убрать из истории")
    assert "history" not in stored_profile(page, after="убрана из истории")
