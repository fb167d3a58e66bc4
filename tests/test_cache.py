import os
import subprocess
import sys
from pathlib import Path

import pytest

from fightcheck import cache
from fightcheck.log.words.index import index_of
from fightcheck.resources import read_yaml


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(cache, "_folder", None)
    return tmp_path / "fightcheck"


def test_it_is_off_until_enabled(folder):
    assert [cache.cached(lambda: b"1", "key"), cache.cached(lambda: b"2", "key")] == [b"1", b"2"]
    assert not folder.exists()


def test_an_entry_serves_only_what_it_was_made_from(folder):
    cache.enable()
    assert cache.cached(lambda: b"1", "key") == cache.cached(lambda: b"2", "key") == b"1"
    assert cache.cached(lambda: b"3", "edited") == b"3"


def test_an_edited_data_file_is_read_again(folder, tmp_path):
    cache.enable()
    path = tmp_path / "words.yaml"
    for word in ("щит", "щит", "меч"):
        path.write_text(f"word: [{word}, 1]", encoding="utf-8")
        assert read_yaml(path) == {"word": [word, "1"]}


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1] + b"x", bytes.upper])
def test_a_damaged_entry_is_made_again(folder, damage):
    cache.enable()
    cache.cached(lambda: b"old", "key")
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.cached(lambda: b"new", "key") == b"new"


def test_a_lost_folder_does_no_harm(folder):
    cache.enable()
    folder.rmdir()
    assert cache.cached(lambda: b"1", "key") == b"1"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_a_folder_that_others_can_write_to_is_not_used(folder):
    folder.mkdir()
    folder.chmod(0o777)
    cache.enable()
    assert not cache.is_enabled()


def test_a_stored_index_of_words_is_the_one_that_was_built(folder):
    lists = ["щит, больш* щит", "подним* / вскин* + щит"]
    built = index_of(lists, declined=True)
    cache.enable()
    assert [index_of(lists, declined=True) for _ in range(2)] == [built, built]
    assert index_of(lists, declined=False) != built


def test_with_a_full_cache_a_check_says_the_same_and_imports_no_parser(folder):
    sample = Path(__file__).parents[1] / "docs" / "sample.txt"
    command = [sys.executable, "-X", "importtime", "-m", "fightcheck", "check", sample]
    first, second = (subprocess.run(command, capture_output=True, check=True) for _ in range(2))
    assert first.stdout == second.stdout
    assert {b"lark", b"yaml"} <= set(first.stderr.split())
    assert {b"lark", b"yaml"}.isdisjoint(second.stderr.split())
