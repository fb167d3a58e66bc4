"""Starting and stopping the server, and many clients at once."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from select import select
from threading import Barrier
from urllib.parse import urlsplit

import pytest

from fightcheck import check
from fightcheck.report import to_dict
from fightcheck.web.assets import samples
from fightcheck.web.server import LARGE_BODY_BYTES

SERVE = [sys.executable, "-m", "fightcheck", "serve", "--lang", "en"]
CLIENTS = 50


def ask(server, text):
    connection = HTTPConnection(urlsplit(server).netloc, timeout=120)
    connection.request(
        "POST", "/api/check", json.dumps({"text": text}, ensure_ascii=False).encode()
    )
    return connection


def hear(connection):
    with connection.getresponse() as response:
        answer = response.status, json.load(response)
    connection.close()
    return answer


def test_it_listens_on_loopback(server):
    assert urlsplit(server).hostname == "127.0.0.1"


def test_fifty_clients_at_once_each_get_their_own_report(server):
    threads = list(samples().values())
    texts = ["\n" * client + threads[client % len(threads)] for client in range(CLIENTS)]
    together = Barrier(CLIENTS)

    def client(text):
        together.wait()
        return hear(ask(server, text))

    with ThreadPoolExecutor(CLIENTS) as pool:
        answers = list(pool.map(client, texts))
    assert answers == [(200, to_dict(check(text))) for text in texts]


def test_small_pastes_are_answered_while_a_huge_one_is_in_hand(server):
    small, fights = samples()["2-errors"], 1000
    assert len(small) * fights > LARGE_BODY_BYTES
    hear(ask(server, small))

    huge = ask(server, "\n".join([small] * fights))
    assert [hear(ask(server, small))[0] for _ in range(10)] == [200] * 10
    answered, _, _ = select([huge.sock], [], [], 0)
    assert not answered

    status, report = hear(huge)
    assert (status, len(report["fights"])) == (200, fights)


def test_a_busy_port_is_one_clear_line(server):
    port = str(urlsplit(server).port)
    done = subprocess.run([*SERVE, "--no-browser", "--port", port], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert f"port {port}" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_it_opens_a_browser_and_stops_quietly_on_ctrl_c():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = os.environ | {"BROWSER": "echo opened %s"}
    with subprocess.Popen([*SERVE, "--port", "0"], env=environment, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert process.stdout.readline() == f"opened {address}\n"
            assert hear(ask(address, ""))[0] == 200
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (0, "")
        finally:
            process.kill()
