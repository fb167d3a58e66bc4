"""Measures a running `fightcheck serve`: python tests/web/server_load.py 127.0.0.1:8420"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from select import select
from statistics import median
from time import perf_counter

from fightcheck.web.assets import samples

FIGHT = samples()["2-errors"] + "\n"


def ask(host, text):
    connection = HTTPConnection(host)
    body = json.dumps({"text": text}, ensure_ascii=False).encode()
    connection.request("POST", "/api/check", body)
    return closing(connection)


def milliseconds(host):
    start = perf_counter()
    with ask(host, FIGHT) as connection:
        response = connection.getresponse()
        assert response.status == 200, response.read()
        response.read()
    return 1000 * (perf_counter() - start)


def measure(label, host, clients, requests):
    with ThreadPoolExecutor(clients) as pool:
        times = list(pool.map(milliseconds, [host] * requests))
    print(f"{label}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


def main(host):
    milliseconds(host)
    measure("one client", host, 1, 200)
    measure("50 clients", host, 50, 1000)
    with ask(host, FIGHT * (19_500_000 // len(FIGHT.encode()))) as huge:
        measure("one client, beside a 19.5 MB paste", host, 1, 200)
        assert not select([huge.sock], [], [], 0)[0], "the huge paste was answered too soon"


if __name__ == "__main__":
    main(*sys.argv[1:])
