import io
import os
import sys

import pytest

from fightcheck.cli import output

LINE = "«Тень» — 8 − 3 → 5\n"


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def through_pipe(monkeypatch):
    """What comes out of a pipe on a machine whose Windows console has the given code page."""

    def through_pipe(code_page, *args):
        monkeypatch.setattr(output, "_console_code_page", lambda: code_page)
        reading, writing = os.pipe()
        with os.fdopen(writing, "w", encoding="cp1252") as stream, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            output.write(*args)
        with os.fdopen(reading, "rb") as pipe:
            return pipe.read()

    return through_pipe


@pytest.mark.parametrize(
    ("code_page", "expected"),
    [
        ("cp866", '"Тень" - 8 - 3 -> 5\n'.encode("cp866")),
        ("cp1251", "«Тень» — 8 - 3 -> 5\n".encode("cp1251")),
        ("cp437", LINE.encode()),
        ("cp65001", LINE.encode()),
        (None, LINE.encode()),
    ],
)
def test_a_pipe_gets_what_its_reader_expects(through_pipe, code_page, expected):
    assert through_pipe(code_page, LINE) == expected


def test_a_format_with_escapes_uses_them_only_when_it_must(through_pipe):
    assert through_pipe("cp866", "я", ascii) == rb"'\u044f'"
    assert through_pipe(None, "я", ascii) == "я".encode()


def test_a_redirect_is_utf8_whatever_the_code_page(monkeypatch, tmp_path):
    monkeypatch.setattr(output, "_console_code_page", lambda: "cp866")
    with (tmp_path / "report").open("w", encoding="cp1252") as stream:
        monkeypatch.setattr(sys, "stdout", stream)
        output.write(LINE)
    assert (tmp_path / "report").read_bytes() == LINE.encode()


def test_a_terminal_gets_its_own_encoding(monkeypatch):
    monkeypatch.setattr(sys, "stdout", terminal := Terminal(io.BytesIO(), "koi8-r"))
    output.write("Тень 🐈")
    assert terminal.buffer.getvalue() == "Тень ?".encode("koi8-r")


@pytest.mark.parametrize(
    ("stream", "environment", "colour"),
    [
        (Terminal, {}, True),
        (Terminal, {"NO_COLOR": "1"}, False),
        (Terminal, {"TERM": "dumb"}, False),
        (io.TextIOWrapper, {}, False),
    ],
)
def test_colour_is_for_a_terminal_that_wants_it(monkeypatch, stream, environment, colour):
    monkeypatch.setattr(output, "_enable_escapes", lambda: True)
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(sys, "stdout", stream(io.BytesIO(), "utf-8"))
    assert output.style().colour is colour
