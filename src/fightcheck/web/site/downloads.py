"""Fetches Pyodide with npm and the libraries with pip, once for each set of versions."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from fightcheck.errors import InputError

PYODIDE = "314.0.8"

LIBRARIES = (
    "charset-normalizer==3.5.3",
    "lark==1.3.1",
    "pyyaml==6.0.5",
    # Later versions need rpds-py, which is compiled. The other two are what this one needs.
    "jsonschema==4.17.3",
    "attrs==26.1.0",
    "pyrsistent==0.20.0",
    # For the examples.
    "gherkin-official==43.0.0",
    "typing-extensions==4.16.0",
    "parse==1.22.4",
)

_PYODIDE_FOLDER = f"pyodide-{PYODIDE}"
_LIBRARIES_FOLDER = f"libraries-{sha256(' '.join(LIBRARIES).encode()).hexdigest()[:8]}"


def are_in(downloads: Path) -> bool:
    """Whether a build could do without the network."""
    return (downloads / _PYODIDE_FOLDER).is_dir() and (downloads / _LIBRARIES_FOLDER).is_dir()


def pyodide_folder(downloads: Path) -> Path:
    def fetch(into: Path) -> None:
        flags = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        run("npm", "install", *flags, "--prefix", into, f"pyodide@{PYODIDE}")

    return _fetched(downloads / _PYODIDE_FOLDER, fetch) / "node_modules" / "pyodide"


def libraries_folder(downloads: Path) -> Path:
    def fetch(into: Path) -> None:
        flags = ["--quiet", "--no-deps", "--no-compile", "--disable-pip-version-check"]
        run(sys.executable, "-m", "pip", "install", *flags, "--target", into, *LIBRARIES)

    return _fetched(downloads / _LIBRARIES_FOLDER, fetch)


def run(program: str, *arguments: str | Path) -> None:
    path = shutil.which(program)
    if path is None:
        raise InputError("web.no_program", program=program)
    done = subprocess.run([path, *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        last_words = " ".join(done.stderr.split())[-500:]
        raise InputError("web.program_failed", program=Path(program).name, output=last_words)


def _fetched(folder: Path, fetch: Callable[[Path], None]) -> Path:
    """The folder appears only when whole, so a download that was cut short is never used."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            partial = Path(scratch, folder.name).resolve()
            partial.mkdir()
            fetch(partial)
            partial.rename(folder)
    return folder.resolve()
