"""The forum profile on the page: only what she entered is kept, and nothing is lost."""

import pytest
from playwright.sync_api import expect

from .browsing import (
    NO_SHEETS,
    PHONE,
    choose_file,
    expect_toast,
    expect_verdict,
    paste,
    store,
    stored_profile,
    tap,
)

pytestmark = pytest.mark.browser

PROFILE = {
    "format": 1,
    "rulings": {"close_defence": "same_band"},
    "fighters": {
        "Жан": {"race": "human", "medium": 1, "aliases": ["jean", "Жан, сын Жака"]},
        "Поль": {"race": "elf"},
        "Грох": {"race": "troll"},
    },
}


@pytest.fixture
def dialog(page):
    store(page, "profile", PROFILE)
    tap(page, "Профиль")
    return page.locator("dialog")


def sheet(place, name):
    details = place.locator("details.ask", has_text=name).last
    details.locator("summary").first.click()
    return details


@pytest.mark.parametrize("label", ["Очистить профиль", "Удалить"])
def test_a_double_click_is_one_step(page, dialog, label):
    dialog.get_by_role("button", name=label).first.dblclick(delay=200)
    tap(page.locator("#toast"), "Отменить")
    assert stored_profile(page, after="Отменено") == PROFILE


def test_steps_are_undone_after_a_reload(page, dialog):
    for left in (2, 1):
        tap(dialog, "Удалить")
        expect(dialog.locator(".entries > li")).to_have_count(left)
    expect_toast(page, "Анкета удалена")
    page.reload()
    tap(page, "Профиль")
    tap(dialog, "Отменить")
    tap(dialog, "Отменить")
    expect(dialog.locator(".entries b")).to_have_text(["Жан", "Поль", "Грох"])


def test_undo_leaves_what_another_tab_saved(page, dialog, server):
    dialog.locator("[name=close_defence]").select_option(index=0)
    expect_toast(page, "Сохранено")
    second = page.context.new_page()
    second.goto(server)
    tap(second, "Профиль")
    second.get_by_label("Имя нового бойца").fill("Тибо")
    second.keyboard.press("Enter")
    expect(dialog.locator(".entries")).to_contain_text("Тибо")

    tap(dialog, "Отменить")
    fighters = PROFILE["fighters"] | {"Тибо": {}}
    assert stored_profile(page, after="Отменено") == PROFILE | {"fighters": fighters}


def test_a_sheets_wounds_and_one_nickname_are_edited(page, dialog):
    expect(dialog.locator(".entries")).not_to_contain_text("medium")
    jean = sheet(dialog, "Жан")
    jean.locator("[name=medium]").fill("")
    jean.locator("[name=light]").fill("2")
    jean.get_by_label("Другие имена").fill("Жан, сын Жака")
    tap(jean, "Сохранить анкету")
    saved = stored_profile(page)["fighters"]["Жан"]
    assert saved == {"race": "human", "light": 2, "aliases": ["Жан, сын Жака"]}


def test_anothers_name_is_refused_as_a_nickname(page, dialog):
    paul = sheet(dialog, "Поль")
    paul.get_by_label("Другие имена").fill("Грох")
    tap(paul, "Сохранить анкету")
    expect(paul.locator(".problem")).to_contain_text("Анкета не сохранена: имя «Грох»")


def test_saving_one_sheet_keeps_what_was_typed_in_another(page):
    paste(page, NO_SHEETS)
    shadow, claw = (sheet(page.locator("#results"), name) for name in ("Тень", "Коготь"))
    claw.locator("[name=moons]").fill("31")
    shadow.locator("[name=rank]").select_option(label="предводитель")
    tap(shadow, "Сохранить анкету")
    expect(page.locator("[data-code=wrong-bonus]")).to_be_visible()
    expect(claw.locator("[name=moons]")).to_have_value("31")
    tap(claw, "Сохранить анкету")
    expect(claw.locator("summary").first).to_contain_text("31")


def test_only_what_she_entered_is_stored(visit, server):
    page = visit(server, viewport=PHONE)
    tap(page, "Спорное место")
    details = page.locator(".part > details.ask").first
    details.locator("summary").first.click()
    details.get_by_label("Другие имена").fill("Сэр")
    tap(details, "Сохранить анкету")
    assert list(stored_profile(page)["fighters"].values()) == [{"aliases": ["Сэр"]}]
    expect_verdict(page, "unsure")
    expect(page.locator("#verdict")).to_be_in_viewport()


def test_an_import_first_says_what_it_would_drop(page, dialog):
    choose_file(page, "Загрузить из файла", "format: 1\nfighters: {Поль: {race: elf}}")
    expect(dialog.locator(".bullets")).to_contain_text("Анкеты: Жан, Грох")
    expect(dialog.locator(".entries > li")).to_have_count(3)
    tap(dialog, "Заменить профиль")
    expect(dialog.locator(".entries b")).to_have_text(["Поль"])


def test_a_wrong_file_leaves_the_profile_whole_and_says_so(page, dialog):
    choose_file(page, "Загрузить из файла", "Тень: 8+3=11: верно\n  [", name="бой.txt")
    expect(dialog.locator(".problem")).to_contain_text("Ваш профиль не изменился")
    expect(dialog.locator(".entries > li")).to_have_count(3)
