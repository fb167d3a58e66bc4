"""Starting and stopping the server, and many clients at once."""

import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from select import select
from threading import Barrier
from time import sleep
from urllib.parse import urlsplit

import httpx
import pytest

from fightcheck import check
from fightcheck.report import to_dict
from fightcheck.web.assets import samples
from fightcheck.web.workers import LARGE_BODY_BYTES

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


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8420", "Origin": "http://localhost:8420"}, 200),
        ({"Host": "[::1]:8420"}, 200),
        ({"Host": "192.168.0.7:8420"}, 200),
        ({"Host": "forum.example"}, 403),
        ({"Host": "localhost.forum.example", "Origin": "http://localhost.forum.example"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Origin": "https://forum.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers, status):
    with httpx.Client(base_url=server, headers=headers, timeout=60, trust_env=False) as client:
        answers = [client.get("/"), client.post("/api/check", json={"text": ""})]
    assert [answer.status_code for answer in answers] == [status, status]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_a_check_is_stopped_when_its_client_leaves():
    def workers():
        return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()

    def comes_true(condition):
        return any(condition() or sleep(0.05) for _ in range(400))

    command = [*SERVE, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            client = ask(address, samples()["2-errors"] * 3000)
            assert comes_true(workers)
            client.close()
            assert comes_true(lambda: not workers())  # One that had finished would stay, idle.
            assert hear(ask(address, ""))[0] == 200
        finally:
            process.terminate()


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
