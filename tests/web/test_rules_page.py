"""«Правила и примеры»: the rules in words, the suite, precedents and a forum's own spec."""

import re

import pytest
from playwright.sync_api import expect

from fightcheck import check, load_profile
from fightcheck.bdd import Suite

from .browsing import (
    PHONE,
    download,
    expect_toast,
    expect_verdict,
    html_post,
    paste,
    stored_profile,
    tap,
)

pytestmark = pytest.mark.browser

AWARDED = "Тень (воитель, великий воин) против Когтя (воитель)\nТень: 5+5=10\nКоготь: 2+3=5"
AWARD_OF_TWO = "rolls: {strike: {bonus: {award: {add: 2}}}}\n"


def open_tab(page, name):
    if not page.locator("dialog[open] .tabs").count():
        tap(page, "Правила и примеры")
    page.locator(".tabs").get_by_role("button", name=name, exact=True).click()


def start_spec(page, start):
    open_tab(page, "Свои правила")
    option = page.locator("option", has_text=re.compile(start)).first
    page.get_by_label("С чего начать").select_option(option.get_attribute("value"))
    return page.get_by_role("textbox", name="Свои правила форума")


def run_examples(page):
    open_tab(page, "Примеры")
    page.get_by_role("button", name=re.compile(r"Проверить \d+")).click()
    return page.locator("dialog .titled")


def test_a_changed_award_breaks_its_examples_and_judges_fights_after_a_reload(visit, address):
    page = visit(address)
    paste(page, AWARDED)
    expect(page.locator("[data-code=wrong-bonus]")).to_be_visible()

    editor = start_spec(page, "Племена.*только отличия")
    editor.fill(editor.input_value() + AWARD_OF_TWO)
    tap(page, "Проверить и сохранить")
    expect_toast(page, "Правила форума сохранены")
    expect(run_examples(page)).to_contain_text("Не сход")
    broken = page.locator(".broken .example > summary").all_inner_texts()

    page.reload()
    expect_verdict(page, "agrees")
    expect(page.locator(".fight > summary")).to_contain_text("Правила нашего форума")
    tap(page, "Профиль")
    profile = load_profile(download(page, "Сохранить в файл"))
    assert check(AWARDED, profile=profile).verdict == "agrees"
    suite = Suite(profile.specs["ours"], profile)
    assert broken == [each.name for at, each in enumerate(suite.examples) if suite.run(at)]


def test_the_rules_are_loaded_when_asked_for_and_fit_a_phone(visit, server):
    asked = []
    page = visit(server, lambda context: context.on("request", asked.append), viewport=PHONE)
    tap(page, "Спорное место")
    expect_verdict(page, "unsure")
    assert [each.url for each in asked if re.search("examples|rules/dialog", each.url)] == []

    tap(page, "Правила и примеры")
    expect(page.locator("dialog table").first).to_be_visible()
    expect(page.locator("dialog")).to_contain_text("Какая Защита считается близкой")
    sticking_out = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).length"
    assert page.locator("dialog, .table").evaluate_all(sticking_out) == 0


def test_an_example_opens_as_a_thread_with_its_own_settings(page):
    open_tab(page, "Примеры")
    page.get_by_label("Боевая система").select_option(index=1)
    page.locator("dialog details.ask > summary").first.click()
    page.locator(".example > summary").first.click()
    tap(page, "Открыть как тему")
    expect(page.locator("#parts")).to_contain_text("Пример")
    expect(page.locator(".fight > summary")).to_contain_text("Рыцари")
    expect(page.locator("#results")).not_to_contain_text(re.compile("В журнал|заполнить анкету"))


def test_a_late_answer_does_not_replace_that_of_a_later_choice(visit, server):
    page, held = visit(server), []
    page.route("**/api/examples", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/examples"):
        open_tab(page, "Примеры")
    page.get_by_label("Боевая система").select_option(index=1)
    start = page.get_by_role("button", name=re.compile(r"Проверить \d+"))
    chosen = start.inner_text()
    with page.expect_request_finished():
        held[0].continue_()
    page.wait_for_timeout(200)
    assert start.inner_text() == chosen


def test_a_specs_fault_is_shown_at_its_line_and_the_draft_is_kept(page):
    editor = start_spec(page, "Заготовка")
    lines = editor.input_value().splitlines()
    number = lines.index("rolls:") + 1
    faulty = "\n".join(lines).replace("\nrolls:", "\nrols:")
    editor.fill(faulty)
    tap(page, "Проверить и сохранить")
    tap(page, f"строка {number}: неизвестный ключ «rols»")
    selected = editor.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == "rols:"

    page.reload()
    open_tab(page, "Свои правила")
    expect(editor).to_have_value(faulty)


def test_a_saved_template_shows_its_counters_and_can_be_given_up(page):
    start_spec(page, "очки здоровья")
    tap(page, "Проверить и сохранить")
    expect(page.get_by_role("button", name="Вернуться к встроенным")).to_be_visible()
    open_tab(page, "Правила")
    expect(page.locator("dialog")).to_contain_text("в начале: 20")
    expect(page.locator("dialog")).to_contain_text("сила: число")

    open_tab(page, "Свои правила")
    tap(page, "Вернуться к встроенным")
    assert stored_profile(page, after="правила убраны") == {"format": 1}
    expect(page.get_by_role("button", name="Вернуться к встроенным")).to_have_count(0)


def test_a_corrected_fight_becomes_a_precedent_that_the_command_runs(page):
    posts = [("Мастер", "Тень (воитель) против Когтя (воитель)"), ("Тень", "d10: 8+3=11")]
    posts += [("Коготь", "d10: 2+3=5"), ("Коготь", "d10: 9+3=13")]
    paste(page, "1", "".join(html_post(number, *post) for number, post in enumerate(posts, 1)))
    page.locator("#thread .line", has_text="9+3").click()
    tap(page, "Не относится к бою")
    expect_verdict(page, "agrees")
    tap(page, "В прецеденты")
    expect_toast(page, "Прецедент сохранён")

    expect(run_examples(page)).to_contain_text("Все примеры сходятся")
    expect(page.locator("dialog details.ask").last).to_contain_text("1 пример")
    feature = download(page, "Скачать").read_bytes()
    suite = Suite(files=[("ours.feature", feature)], with_shipped=False)
    assert ("9+3" in suite.examples[0].thread, suite.run(0)) == (False, None)
