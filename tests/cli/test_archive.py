import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from fightcheck.cli.folders import list_threads
from fightcheck.limits import PASTE_BYTES

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs named pipes and signals")

STARTING_BY = """
import multiprocessing, signal, sys
from fightcheck.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores Ctrl+C.
multiprocessing.set_start_method(sys.argv[1])
main(sys.argv[2:])
"""


def make(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, encoding="utf-8")


def listed(root):
    listing = list_threads([str(root)], None)
    return [[Path(name).relative_to(root).as_posix() for name in names] for names in listing]


def test_a_folder_is_walked_in_natural_order(tmp_path):
    names = ["2023/б.txt", "Бой 2.txt", "бой 10.txt", "я"]
    make(tmp_path, dict.fromkeys(reversed(names), ""))
    assert listed(tmp_path) == [names, []]


def test_what_is_no_thread_is_skipped(tmp_path):
    threads = {"api.json": '{"response": ["format"]}', "page.html": "", "x_files/a.txt": ""}
    others = {"forum.json": '{"format": 1}', "page_files/a.js": "", "spec.YML": ""}
    make(tmp_path, threads | others | {".git/config": "", "Thumbs.db": ""})
    assert listed(tmp_path) == [list(threads), ["forum.json", "page_files", "spec.YML"]]


@posix_only
def test_links_and_pipes_cannot_hang_the_walk(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "broken").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe")
    assert listed(tmp_path) == [["broken"], ["pipe"]]


def test_no_file_is_checked_twice_nor_the_report_itself(run):
    for _ in range(2):
        run("check", "sound.txt", ".", "--format", "csv", "-o", "report.csv", "-j1")
    assert len(Path("report.csv").read_text(encoding="utf-8").splitlines()) == 4


def test_a_bad_file_is_reported_and_the_rest_are_checked(run, report_schema):
    with Path("huge.txt").open("wb") as file:
        file.truncate(PASTE_BYTES + 1)
    result = run("check", "absent.txt", "sound.txt", "huge.txt", "--format", "json", "-j1")
    report = json.loads(result.stdout)
    report_schema.validate(report)
    assert (result.exit_code, report["status"], result.stderr) == (3, "unsure", "")
    assert [bool(file["failure"]) for file in report["files"]] == [True, False, True]
    assert [fight["source"] for fight in report["fights"]] == ["sound.txt"]


def test_a_defect_on_one_file_spares_the_others(run, monkeypatch):
    from fightcheck.cli.checker import check

    def fragile(paste, **options):
        return 1 / 0 if options["source"] == "wrong.txt" else check(paste, **options)

    monkeypatch.delenv("FIGHTCHECK_DEBUG", raising=False)
    monkeypatch.setattr("fightcheck.cli.checker.check", fragile)
    result = run("check", "wrong.txt", "sound.txt", "-j1")
    assert result.exit_code == 3
    assert "ZeroDivisionError" in result.stdout
    assert "sound.txt: всё сходится" in result.stdout


def test_it_is_refused_when_nothing_could_be_checked(run, refusal):
    Path("empty").mkdir()
    assert "Нет файлов" in refusal("check", "empty")
    assert run("check", "absent.txt", "missing.txt", "-j1").exit_code == 2


def test_standard_input_may_be_one_of_the_files(run):
    result = run("check", "sound.txt", "-", input=Path("wrong.txt").read_bytes())
    assert result.exit_code == 1


@pytest.mark.parametrize("method", ["spawn", pytest.param("fork", marks=posix_only)])
def test_workers_give_what_one_process_gives(run, method):
    for number in range(20):
        shutil.copy("wrong.txt" if number % 3 else "sound.txt", f"fight {number}.txt")
    Path("forum.yaml").write_text("format: 1\nsystem: clans\nrulings: {crit_chain: chain}\n")
    args = ["check", ".", "--format", "json", "--profile", "forum.yaml"]
    command = [sys.executable, "-c", STARTING_BY, method, *args, "-j2"]
    result = subprocess.run(command, capture_output=True)
    assert (result.returncode, result.stderr) == (1, b"")
    assert result.stdout == run(*args, "-j1").stdout_bytes


@pytest.fixture
def stuck(run):
    """A run whose workers wait on named pipes. Opening one returns once its worker is there."""
    os.mkfifo("a")
    os.mkfifo("b")
    command = [sys.executable, "-c", STARTING_BY, "fork", "check", "a", "b", "-j2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        subprocess.Popen(command, encoding="utf-8", start_new_session=True, **pipes) as process,
        Path("a").open("wb"),
        Path("b").open("wb"),
    ):
        yield process


@posix_only
def test_ctrl_c_ends_the_workers_too(stuck):
    os.killpg(stuck.pid, signal.SIGINT)
    printed, complaint = stuck.communicate(timeout=30)
    assert (stuck.returncode, printed, complaint.strip()) == (130, "", "Прервано.")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_the_files_of_a_lost_worker_are_reported(stuck):
    workers = Path(f"/proc/{stuck.pid}/task/{stuck.pid}/children").read_text().split()
    os.kill(int(workers[0]), signal.SIGKILL)
    printed, complaint = stuck.communicate(timeout=30)
    assert (stuck.returncode, printed.count("Проверка оборвалась"), complaint) == (2, 2, "")
