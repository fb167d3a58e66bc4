"""What a moderator does on the page, and what she then expects to see."""

import json

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
NO_SHEETS = "Тень против Когтя\nРаунд 1\nТень: 8+3=11\nКоготь: 2+4=6\n"


def tap(place, label):
    place.get_by_role("button", name=label).first.click()


def copy(page, text, html=None):
    page.evaluate(
        """async (kinds) => {
            const blobs = kinds.map(([type, text]) => [type, new Blob([text], {type})]);
            await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
        }""",
        [["text/plain", text], *([["text/html", html]] if html else [])],
    )


def paste(page, text, html=None):
    """Through the browser's clipboard, with Ctrl+V."""
    copy(page, text, html)
    page.keyboard.press("ControlOrMeta+V")


def paste_another(page, text):
    paste(page, text)
    tap(page, "Другой бой: проверить отдельно")


def choose_file(page, label, content, name="file.txt"):
    with page.expect_file_chooser() as chooser:
        tap(page, label)
    data = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, label):
    with page.expect_download() as saving:
        tap(page, label)
    return saving.value.path()


def copy_reply(page):
    tap(page, "Скопировать для форума")
    expect_toast(page, "Ответ скопирован")
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def expect_verdict(page, verdict):
    expect(page.locator("body:not(.stale) #verdict")).to_have_attribute("data-verdict", verdict)


def expect_toast(page, words):
    expect(page.locator("#toast")).to_contain_text(words)


def stored(page, name):
    return page.evaluate("(key) => localStorage.getItem(key)", f"fightcheck.{name}")


def store(page, name, value):
    """As an earlier visit would have left it."""
    entry = [f"fightcheck.{name}", json.dumps({"format": 1, "value": value})]
    page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    page.reload()


def stored_profile(page, after="Сохранено в профиле"):
    expect_toast(page, after)
    return json.loads(stored(page, "profile"))["value"]


def html_post(number, author, words):
    return (
        f'<div id="p{number}" class="post"><h3><span><strong>{number}</strong> '
        f'2025-05-17 18:1{number}:07</span></h3><ul><li class="pa-author">{author}'
        f'</li></ul><div class="post-content"><p>{words}</p></div></div>'
    )
