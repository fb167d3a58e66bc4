"""Puts the static site together: the page, the files that it has in `overlay`, and `python/`."""

import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from fightcheck import resources
from fightcheck.errors import InputError
from fightcheck.web.assets import page_files, read_folder
from fightcheck.web.site.downloads import PYODIDE, libraries_folder, pyodide_folder, run

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_SERVICE_WORKER = "offline.js"
_BUILD_NOTES = "python/build.js"

# Compiled extensions cannot load in Pyodide, and their libraries all work without them.
_UNUSED = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pyi", "tests", "benchmarks")

_NOTICE = f"""\
The files named pyodide.* and python_stdlib.zip are Pyodide {PYODIDE}, under the Mozilla Public
License 2.0, with Python under the PSF License. Its source: https://github.com/pyodide/pyodide
The licences of the libraries in fightcheck.zip are in their .dist-info folders.
"""


def build_site(folder: Path, downloads: Path) -> list[int]:
    """Writes the site into an empty folder or over an earlier build. Gives its files' sizes."""
    try:
        _require_ours(folder)
        files = page_files() | read_folder(_HERE / "overlay") | _python_files(downloads)
        files[_SERVICE_WORKER] = _offline_list(files) + files[_SERVICE_WORKER]
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise InputError("web.cannot_write", name=error.filename, cause=error.strerror) from error
    return [len(content) for content in files.values()]


def _require_ours(folder: Path) -> None:
    """Hidden files, such as a repository's, do not count: the build touches none."""
    if any(folder.glob("[!.]*")) and not (folder / _BUILD_NOTES).is_file():
        raise InputError("web.folder_in_use", folder=folder)


def _python_files(downloads: Path) -> dict[str, bytes]:
    pyodide = pyodide_folder(downloads)
    binaries = _archives(pyodide, libraries_folder(downloads))
    binaries["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    notes = {
        "downloadBytes": sum(map(len, binaries.values())),
        # With no packages listed, Pyodide has nothing that it could fetch from elsewhere.
        "lockFile": {"info": lock["info"], "packages": {}},
    }
    files = binaries | {
        # Not every host knows that .mjs is JavaScript.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "NOTICE.txt": _NOTICE.encode(),
    }
    return {f"python/{name}": content for name, content in files.items()} | {
        _BUILD_NOTES: _constants(notes, "export const")
    }


def _archives(pyodide: Path, libraries: Path) -> dict[str, bytes]:
    """Only Pyodide's own Python can write its bytecode, so `pack.py` runs there, under Node."""
    with TemporaryDirectory() as scratch:
        packages, archives = Path(scratch, "packages"), Path(scratch, "archives")
        shutil.copytree(libraries, packages, ignore=_UNUSED)
        shutil.rmtree(packages / "bin", ignore_errors=True)
        shutil.copytree(_PACKAGE, packages / _PACKAGE.name, ignore=_UNUSED)
        for data in (resources.GRAMMAR, resources.SPECS, resources.FEATURES):
            shutil.copytree(data, packages / _PACKAGE.name / data.name, dirs_exist_ok=True)
        archives.mkdir()
        run("node", _HERE / "pack.mjs", pyodide, packages, archives)
        return read_folder(archives)


def _offline_list(files: Mapping[str, bytes]) -> bytes:
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    kept = ["./" + name.removesuffix("index.html") for name in files if name != _SERVICE_WORKER]
    return _constants({"VERSION": version, "FILES": kept}, "const")


def _constants(values: Mapping[str, object], keyword: str) -> bytes:
    lines = (f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()
