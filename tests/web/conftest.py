"""The page both ways: from `fightcheck serve`, and as a built folder on a plain static host."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from fightcheck.web.site import build_site, downloads

DOWNLOADS = Path(__file__).parents[2] / "build" / "downloads"
PATIENCE_MILLISECONDS = int(os.environ.get("PATIENCE", 60)) * 1000
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def _cannot_run(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def server():
    command = [sys.executable, "-m", "fightcheck", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield re.search(rb"http://\S+", process.stdout.readline())[0].decode()
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if not shutil.which("node"):
        _cannot_run("Node.js is not on PATH")
    if not downloads.are_in(DOWNLOADS):
        _cannot_run("Pyodide is not downloaded: run `fightcheck site` once, in the repository")
    folder = tmp_path_factory.mktemp("host") / "forum"
    build_site(folder, DOWNLOADS)
    return folder


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host_site(site_folder):
    """Serves the built folder under a path of its own, as most free hosts do."""

    @contextmanager
    def hosted():
        handler = partial(_QuietHandler, directory=site_folder.parent)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{host.server_port}/{site_folder.name}/"
            finally:
                host.shutdown()

    return hosted


@pytest.fixture(scope="session")
def site(host_site):
    with host_site() as address:
        yield address


@pytest.fixture(scope="package")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        _cannot_run("chromium is not on PATH, and CHROMIUM names no browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser profile, which `prepare` may set up first.

    Any test fails whose page asks another host for anything, throws, or breaks its own policy.
    """
    contexts, problems = [], []

    def open_page(address, prepare=None, forum=None, **options):
        """With the address of a `forum`'s topic, it opens that instead."""
        allowed = tuple(each.rpartition("/")[0] for each in (address, forum) if each)

        def note_request(request):
            if not request.url.removeprefix("blob:").startswith(allowed):
                problems.append(request.url)

        def note_message(message):
            if "Content Security Policy" in message.text:
                problems.append(message.text)

        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(permissions=permissions, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda failure: problems.append(failure.error))
        if prepare:
            prepare(context)
        page = context.new_page()
        page.goto(forum or address)
        page.locator(".post" if forum else "#samples button").first.wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(visit, server):
    """For what does not depend on where Python runs."""
    return visit(server)


@pytest.fixture(params=["server", "site"])
def address(request):
    return request.getfixturevalue(request.param)
