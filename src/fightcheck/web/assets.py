"""The files of the page, the same for the server and the static site."""

import json
from pathlib import Path
from typing import Any

from fightcheck import limits, rules
from fightcheck.dice import SCHEMES
from fightcheck.messages import LANGS, Lang, catalogue
from fightcheck.rules.model import Attribute, Ruling, System
from fightcheck.rules.sheets import sheet_lines

_HERE = Path(__file__).parent
_SHARED = ("report", "rulebook", "season")


def page_files() -> dict[str, bytes]:
    """Each file's content by its address."""
    setup = json.dumps(_setup(), ensure_ascii=False, separators=(",", ":"))
    files = read_folder(_HERE / "page")
    return files | {"setup.json": setup.encode(), "button.js": _with_words(files["button.js"])}


def _with_words(script: bytes) -> bytes:
    """The forum's button speaks Russian, in escapes that any encoding reads alike."""
    words = {
        name.removeprefix("button_"): text.ru
        for name, text in catalogue("web").items()
        if name.startswith("button_")
    }
    return script.replace(b"WORDS = {}", b"WORDS = " + json.dumps(words).encode())


def read_folder(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def samples() -> dict[str, str]:
    """Invented threads by id. The catalogue's `sample_<id>` is the label of each."""
    paths = sorted((_HERE / "samples").glob("*.txt"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def _setup() -> dict[str, Any]:
    """All that the page needs before Python answers, which on a static site takes seconds."""
    systems = [rules.builtin(name) for name in rules.builtin_ids()]
    return {
        "paste_bytes": limits.PASTE_BYTES,
        "schemes": SCHEMES,
        "samples": samples(),
        "words": {lang: _words(lang) for lang in LANGS},
        "systems": {lang: [system_form(system, lang) for system in systems] for lang in LANGS},
    }


def _words(lang: Lang) -> dict[str, str]:
    """The page's own words, and by their full keys those that it shares with the command."""
    shared = {f"{book}.{name}": text for book in _SHARED for name, text in catalogue(book).items()}
    return {name: text.say(lang) for name, text in {**catalogue("web"), **shared}.items()}


def system_form(system: System, lang: Lang) -> dict[str, Any]:
    """What the page's forms need of a system."""
    return {
        "id": system.id,
        "title": system.title.say(lang),
        "lines": [_attribute(line, lang) for line in sheet_lines(system).values()],
        "rulings": [_ruling(ruling, lang) for ruling in system.rulings.values()],
    }


def _attribute(attribute: Attribute, lang: Lang) -> dict[str, Any]:
    return {
        "id": attribute.id,
        "label": attribute.label.say(lang),
        "type": attribute.type,
        "default": attribute.default,
        "minimum": attribute.minimum,
        "options": [(option.id, option.label.say(lang)) for option in attribute.options.values()],
    }


def _ruling(ruling: Ruling, lang: Lang) -> dict[str, Any]:
    return {
        "id": ruling.id,
        "question": ruling.question.say(lang),
        "readings": [(name, text.say(lang)) for name, text in ruling.readings.items()],
    }
