"""Measures a built site: python tests/web/start_ratio.py SITE PYODIDE_PACKAGE [RUNS]

Each run opens a new browser profile, and the site and bare Pyodide take turns. The site's clock
stops at the verdict on a sample, and bare Pyodide's when its worker has evaluated `1 + 1`.
"""

import gzip
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

BARE_PAGE = """<script>
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = () => (window.finished = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
loadPyodide().then((pyodide) => postMessage(pyodide.runPython("1 + 1")));"""
WATCH_THE_SITE = """new MutationObserver(() => (window.finished ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-verdict"] });"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def seconds_to_start(browser, address, sample=None):
    with browser.new_context() as context:
        context.add_init_script(WATCH_THE_SITE)
        page = context.new_page()
        page.goto(address)
        if sample:
            page.get_by_role("button", name=sample).click()
        while not (finished := page.evaluate("window.finished")):
            page.wait_for_timeout(250)
        return finished / 1000


def main(site, pyodide, runs="7"):
    files = [path.read_bytes() for path in Path(site).rglob("*") if path.is_file()]
    zipped = sum(len(gzip.compress(content)) for content in files)
    print(f"size: {sum(map(len, files)) / 1e6:.1f} MB, {zipped / 1e6:.1f} MB gzipped")

    with TemporaryDirectory() as root, sync_playwright() as playwright:
        shutil.copytree(site, Path(root, "site"))
        bare = shutil.copytree(pyodide, Path(root, "bare"))
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "worker.js").write_text(BARE_WORKER)
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root))
        Thread(target=host.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{host.server_port}"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pairs = [
            (
                seconds_to_start(browser, f"{address}/site/", "Ошибка решила исход"),
                seconds_to_start(browser, f"{address}/bare/"),
            )
            for _ in range(int(runs))
        ]

    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    ratios = sorted(site / bare for site, bare in pairs)
    print(f"first verdict: {ours:.2f} s, bare Pyodide: {theirs:.2f} s")
    print(f"ratio: {median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
