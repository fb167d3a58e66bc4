"""Hostile input, given to the real command under caps on memory and processor time.

The caps catch a hang or a blow-up. They are far above what a run needs, and measure no speed.
"""

import os
import subprocess
import sys
from random import Random

import pytest

resource = pytest.importorskip("resource", reason="caps need a POSIX system")

CATS = "Ива (воитель) против Дуба (воитель)\n"
KNIGHTS = "Ален (человек, сила 4, экипировка 4) против Брока (человек, сила 3, экипировка 3)\n"
CROWD = [f"Бар{chr(ord('а') + n % 30)}{'мн'[n // 30]}ик" for n in range(60)]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
REFUSED, NOT_GREEN = {2}, {1, 2, 3}


def rounds(line, count):
    return "".join(f"Раунд {number}: {line}\n" for number in range(1, count + 1))


PASTES = {
    "over 20 MB": (lambda: b"a" * (20 * 1024 * 1024 + 1), REFUSED),
    "binary": (lambda: Random(0).randbytes(1 << 20), REFUSED),
    "60 fighters": (lambda: "".join(f"{name}: 5+3=8\n" for name in CROWD), REFUSED),
    "1,001 rounds": (lambda: CATS + rounds("Ива 5+3=8, Дуб 5+3=8", 1001), REFUSED),
    "a megabyte of rolls on a line": (lambda: CATS + "Ива 5+3=8 " * 80_000, NOT_GREEN),
    "a megabyte of words on a line": (lambda: "слово " * 100_000, NOT_GREEN),
    "nested tags": (lambda: "<div>" * 50_000 + "Ива: 5+", NOT_GREEN),
    "nested quotations": (lambda: "[quote]" * 50_000 + CATS, NOT_GREEN),
    "nested brackets": (lambda: CATS + "Ива: " + "(" * 50_000, NOT_GREEN),
    "a 9,000-digit number": (lambda: CATS + f"Ива {'9' * 9000}+3=8, Дуб 5+3=8", NOT_GREEN),
    "missing dice": (lambda: KNIGHTS + rounds("Ален атака 12+3=15", 500), NOT_GREEN),
    "missing re-rolls": (lambda: CATS + rounds("Ива 10+3=13, Дуб 10+3=13", 300), NOT_GREEN),
}


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def run(paste, *options):
    done = subprocess.run(
        [sys.executable, "-m", "fightcheck", "check", "--lang", "en", *map(str, options)],
        input=paste if isinstance(paste, bytes) else paste.encode(),
        capture_output=True,
        preexec_fn=capped,
        env={**os.environ, "FIGHTCHECK_DEBUG": "1"},
    )
    assert b"Traceback" not in done.stderr
    assert done.stderr.count(b"\n") == (done.returncode == 2)
    return done.returncode


@pytest.mark.parametrize("name", PASTES)
def test_a_hostile_paste_ends_and_is_not_green(name):
    make, exits = PASTES[name]
    assert run(make()) in exits


@pytest.mark.parametrize("option", ["--system", "--profile"])
@pytest.mark.parametrize(
    "text", ["#" * (1 << 21), "[\n" * 50_000, BOMB], ids=["size", "depth", "aliases"]
)
def test_a_hostile_spec_or_profile_is_refused(tmp_path, option, text):
    (tmp_path / "file.yaml").write_text(text)
    assert run(CATS, option, tmp_path / "file.yaml") in REFUSED


@pytest.mark.parametrize("steps", ["[]", "[{replay: true}]", "[{roll: d, replay: true}]"])
def test_a_spec_that_never_moves_on_cannot_hang_a_check(tmp_path, steps):
    spec = f"format: 1\nid: stuck\nrolls: {{d: {{die: 6, again: {{when: true}}}}}}\nround: {steps}"
    (tmp_path / "stuck.yaml").write_text(spec)
    assert run("Ива против Дуба\nИва: 3\nДуб: 4", "--system", tmp_path / "stuck.yaml") in NOT_GREEN
