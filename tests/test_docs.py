"""The docs' own examples, run against the product."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run(line, folder):
    command = [sys.executable, "-X", "utf8", "-m", *shlex.split(line)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_the_tutorial_leads_to_a_working_spec(tmp_path):
    page = "docs/spec-tutorial.md"
    *steps, profile, house = blocks(page, "yaml")[:6]
    [first_check], later = (block.splitlines() for block in blocks(page, "sh"))
    (tmp_path / "duel.txt").write_text(blocks(page, "text")[0], encoding="utf-8")
    (tmp_path / "forum.yaml").write_text(profile, encoding="utf-8")
    (tmp_path / "house.yaml").write_text(house, encoding="utf-8")
    spec = {}
    for step in steps:
        spec |= yaml.safe_load(step)
        (tmp_path / "duel.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
        assert "Бриан — 5" in run(first_check, tmp_path).stdout
    later += ["fightcheck lint house.yaml"]
    assert [run(line, tmp_path).returncode for line in later] == [0] * len(later)
    assert "wrong-score" in run("fightcheck check duel.txt --profile forum.yaml", tmp_path).stdout


def test_the_readme_shows_the_real_report():
    [shown] = blocks("README.md", "text")
    assert run("fightcheck check docs/sample-miscounted.txt", ROOT).stdout.startswith(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#:]+)[^):]*\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
