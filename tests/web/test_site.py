"""The static build, and what only the static site has to do."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from fightcheck import messages
from fightcheck.errors import InputError
from fightcheck.resources import GRAMMAR, SPECS
from fightcheck.web.assets import samples
from fightcheck.web.site import build_site

from .browsing import expect_verdict, paste, tap


@pytest.mark.parametrize("folder", [Path(messages.__file__).parent, SPECS, GRAMMAR])
def test_all_yaml_suits_the_pure_parser_that_a_browser_has(folder):
    """It is stricter than the compiled one, as about a bare question mark inside braces."""
    loaded = [yaml.load(path.read_bytes(), yaml.BaseLoader) for path in folder.rglob("*.yaml")]
    assert loaded
    assert all(loaded)


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("my own page")
    with pytest.raises(InputError, match="already holds other files"):
        build_site(tmp_path, tmp_path / "downloads")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my own page"]


def test_a_missing_npm_is_named_and_leaves_no_half_download(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="needs npm"):
        build_site(tmp_path / "site", tmp_path / "downloads")
    assert list(tmp_path.rglob("*")) == [tmp_path / "downloads"]


@pytest.mark.browser
def test_one_can_paste_while_it_loads_and_the_paste_is_sent_nowhere(visit, site):
    held, sent = [], []

    def prepare(context):
        context.route("**/fightcheck.zip", lambda route: held.append(route), times=1)
        context.on("request", lambda request: sent.append((request.method, request.url)))

    page = visit(site, prepare)
    paste(page, samples()["2-errors"])
    expect(page.locator("#progress")).not_to_have_attribute("value", "0")
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("Проверяем")

    held[0].continue_()
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "changes-result")
    expect(page.locator("#progress")).to_be_hidden()
    assert [url for method, url in sent if method != "GET" or "?" in url] == []


@pytest.mark.browser
def test_a_failed_download_is_said_and_can_be_tried_again(visit, site):
    page = visit(site, lambda context: context.route("**/*.wasm", lambda route: route.abort()))
    expect(page.locator("#notices")).to_contain_text("Проверка не загрузилась")
    tap(page, "Бой без ошибок")
    expect(page.locator("#verdict")).to_contain_text("Проверка не загрузилась")

    page.context.unroute("**/*.wasm")
    tap(page.locator("#verdict"), "Повторить")
    expect_verdict(page, "agrees")
    expect(page.locator("#notices")).to_be_empty()


@pytest.mark.browser
def test_a_hung_download_is_said_and_can_be_started_again(visit, site):
    def prepare(context):
        context.clock.install()
        context.route("**/fightcheck.zip", lambda route: None, times=1)

    page = visit(site, prepare)
    tap(page, "Бой без ошибок")
    while not page.locator("#hung button").is_visible():
        page.clock.fast_forward(31_000)
    tap(page, "Начать заново")
    expect_verdict(page, "agrees")


@pytest.mark.browser
def test_it_works_offline_after_the_first_visit(visit, host_site):
    with host_site() as address:
        page = visit(address)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)

    page.goto(address + "index.html")
    page.get_by_role("button", name="Ошибка решила исход").click()
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "changes-result")
