import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fightcheck import check
from fightcheck.limits import PASTE_BYTES
from fightcheck.report import render
from fightcheck.resources import SPECS

COMMAND = [sys.executable, "-m", "fightcheck", "check"]


@pytest.mark.parametrize(
    ("name", "status", "code"),
    [("sound.txt", "ok", 0), ("wrong.txt", "errors", 1), ("story.txt", "unsure", 3)],
)
def test_the_exit_code_follows_the_status(run, name, status, code):
    result = run("check", name, "--format", "json")
    assert (json.loads(result.stdout)["status"], result.exit_code) == (status, code)


@pytest.mark.parametrize("format", ["text", "json", "bbcode", "csv"])
def test_it_prints_what_the_library_renders(run, format):
    report = check(Path("wrong.txt").read_bytes(), source="wrong.txt", lang="en")
    result = run("check", "wrong.txt", "--format", format, "--lang", "en")
    assert result.stdout_bytes == render(report, format).encode()


@pytest.mark.parametrize("args", [(), ("-",)])
def test_it_reads_standard_input(run, args):
    paste = Path("wrong.txt").read_text(encoding="utf-8").encode("cp1251")
    assert run("check", *args, input=paste).stdout == run("check", "wrong.txt").stdout


def test_output_goes_to_a_file(run):
    result = run("check", "wrong.txt", "--format", "html", "-o", "report.html")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "<mark>11</mark>" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("absent.txt", "«absent.txt»: нет такого файла"),
        ("absent.txt --lang en", "'absent.txt': no such file"),
        ("sound.txt --system nonesuch", "nonesuch"),
        ("sound.txt --profile absent.yaml", "absent.yaml"),
        ("sound.txt --ruling nonesuch=once", "nonesuch"),
        ("sound.txt wrong.txt --ruling crit_chain=twice", "twice"),
        ("sound.txt -o absent/report.txt", "Не удалось записать"),
        ("sound.txt -o ./sound.txt", "затёр бы исходный файл"),
    ],
)
def test_bad_input_is_one_line(refusal, args, words):
    assert words in refusal("check", *args.split())


def test_an_oversized_file_is_refused(refusal):
    with Path("huge.txt").open("wb") as file:
        file.truncate(PASTE_BYTES + 1)
    assert "больше 20 МБ" in refusal("check", "huge.txt")


def test_a_profiles_system_is_relative_to_the_profile(run):
    Path("forum").mkdir()
    spec = (SPECS / "clans.yaml").read_text(encoding="utf-8").replace("id: clans", "id: ours")
    Path("forum/ours.yaml").write_text(spec, encoding="utf-8")
    Path("forum/profile.yaml").write_text("format: 1\nsystem: ours.yaml\n")

    def system(*args):
        result = run("check", "sound.txt", "--format=json", "--profile=forum/profile.yaml", *args)
        return json.loads(result.stdout)["fights"][0]["system"]

    assert system() == "ours"
    assert system("--system", "clans") == "clans"


def test_a_profile_in_another_folder_may_name_a_system_by_its_id(run):
    Path("forum").mkdir()
    Path("forum/example.yaml").write_text("format: 1\nsystem: brawl\n")
    Path("forum/misspelt.yaml").write_text("format: 1\nsystem: knigts\n")
    report = json.loads(
        run("check", "sound.txt", "--format=json", "--profile=forum/example.yaml").stdout
    )
    assert report["fights"][0]["system"] == "brawl"
    assert "knights" in run("check", "sound.txt", "--profile=forum/misspelt.yaml").stderr


def test_a_ruling_reaches_the_check(run):
    result = run("check", "sound.txt", "--format=json", "--ruling", "crit_chain=chain")
    assert json.loads(result.stdout)["fights"][0]["rulings"]["crit_chain"] == "chain"


@pytest.mark.usefixtures("run")
def test_one_file_imports_nothing_heavy_and_ignores_the_locale():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "sound.txt"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.stdout.startswith("Всё сходится")
    assert "click" in imported
    assert not imported & {"jinja2", "jsonschema", "multiprocessing", "starlette", "uvicorn"}


@pytest.mark.usefixtures("run")
def test_a_closed_pipe_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, "sound.txt"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")
