"""Measures a built site on one long paste: python tests/web/long_thread.py SITE THREAD [RUNS]

Each run opens a new browser profile and checks a sample, so that Python has started. The clock then
runs from the opening of the file to the verdict. Processor time is the whole browser's.
"""

import shutil
import sys
from functools import partial
from http.server import ThreadingHTTPServer
from statistics import median
from threading import Thread
from time import perf_counter

from playwright.sync_api import sync_playwright
from start_ratio import QuietHandler


def measure(browser, address, thread):
    session = browser.new_browser_cdp_session()

    def clocks():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return perf_counter(), sum(process["cpuTime"] for process in processes)

    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(300_000)
        page = context.new_page()
        page.goto(address)
        page.get_by_role("button", name="Бой без ошибок").click()
        page.locator("#verdict[data-verdict]").wait_for()
        page.get_by_role("button", name="Другой бой").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Открыть файл").click()
        before = clocks()
        chooser.value.set_files(thread)
        page.locator("#verdict[data-verdict]").wait_for()
        return [end - start for start, end in zip(before, clocks(), strict=True)]


def main(site, thread, runs="5"):
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site))
    Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        address = f"http://127.0.0.1:{host.server_port}/"
        times = [measure(browser, address, thread) for _ in range(int(runs))]
    elapsed, processor = (median(each) for each in zip(*times, strict=True))
    print(f"to the verdict: {elapsed:.1f} s, and {processor:.1f} s of processor time")


if __name__ == "__main__":
    main(*sys.argv[1:])
