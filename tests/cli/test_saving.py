"""`-o` loses neither an input nor the last good report."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fightcheck.report import FORMATS


@pytest.mark.parametrize("name", ["wrong.txt", "forum.yaml", "ruled.txt"])
def test_a_file_in_the_checked_folder_is_not_overwritten(refusal, name):
    Path("forum.yaml").write_text("format: 1\n")
    Path("ruled.txt").write_text("=== 1 раунд ===\nИва: 7+3=10\nВетер: 4+3=7\n", encoding="utf-8")
    before = Path(name).read_bytes()
    assert "затёр бы" in refusal("check", ".", "-o", name)
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("lang", ["ru", "en"])
@pytest.mark.parametrize("format", FORMATS)
def test_an_earlier_report_in_the_checked_folder_is(run, format, lang):
    arguments = ("check", ".", "-j1", "--format", format, "--lang", lang, "-o", "report")
    assert [run(*arguments).exit_code for _ in range(2)] == [1, 1]


def test_the_file_on_standard_input_is_not_overwritten(run):
    before = Path("sound.txt").read_bytes()
    with Path("sound.txt").open("rb") as thread:
        command = [sys.executable, "-m", "fightcheck", "check", "-o", "sound.txt"]
        assert subprocess.run(command, stdin=thread, capture_output=True).returncode == 2
    assert Path("sound.txt").read_bytes() == before


def test_a_failed_write_leaves_the_last_report(run, refusal, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space")

    run("check", "sound.txt", "-o", "report.txt")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    monkeypatch.setattr(os, "fsync", fail)
    assert "report.txt" in refusal("check", "wrong.txt", "-o", "report.txt")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_and_a_mode_are_kept(run):
    Path("real.txt").touch(mode=0o600)
    Path("link.txt").symlink_to("real.txt")
    run("check", "wrong.txt", "-o", "link.txt")
    assert "bad-sum" in Path("real.txt").read_text(encoding="utf-8")
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600
