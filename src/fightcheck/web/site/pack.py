"""Runs under Pyodide during the build, and writes the two archives that the site's worker loads.

Compiling Python is most of a cold start in the browser. So this makes the page's calls once, to
see which modules they import, and packs those as bytecode, the standard library's too.
"""

import json
import py_compile
import sys
from base64 import b64encode
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import fightcheck
from fightcheck.web.assets import read_folder, samples
from fightcheck.web.calls import answer

_NOT_IN_A_BROWSER = tuple(f"fightcheck/{folder}/" for folder in ("cli", "web/page", "web/site"))


def pack(folder: str) -> None:
    _rehearse()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    packages = Path(fightcheck.__file__).parents[1]
    stdlib = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(stdlib) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    ours = {
        name: content
        for name, content in read_folder(packages).items()
        if not name.startswith(_NOT_IN_A_BROWSER)
    }
    _write(Path(folder, "python_stdlib.zip"), _compiled(stdlib, standard, imported))
    _write(Path(folder, "fightcheck.zip"), _compiled(packages, ours, imported))


def _rehearse() -> None:
    """It also proves that the check works under Pyodide, before anyone uploads the site."""
    profile = {"format": 1, "dice_codes": "plain"}
    requests: list[tuple[str, dict[str, object]]]
    requests = [("review", {"text": text, "profile": profile}) for text in samples().values()]
    requests += [("profile", {"profile": profile}), ("fight-odds", {**requests[0][1], "fight": 0})]
    requests += [("run-examples", {"system": "clans", "profile": profile, "start": 0, "count": 1})]
    requests += [("rules", {"system": "clans"}), ("season", {"journal": []})]
    requests += [("decode", {"file": b64encode(samples()["1-agrees"].encode("cp1251")).decode()})]
    for name, fields in requests:
        status, body = answer(name, json.dumps(fields))
        if status != 200:
            raise RuntimeError(body)


def _compiled(
    root: Path, files: dict[str, bytes], imported: set[str | None]
) -> Iterator[tuple[str, bytes]]:
    for name, content in files.items():
        if name.endswith(".py") and str(root / name) in imported:
            yield name + "c", _bytecode(content, str(root / name))
        else:
            yield name, content


def _bytecode(source: bytes, path: str) -> bytes:
    with TemporaryDirectory() as scratch:
        plain, compiled = Path(scratch, "module.py"), Path(scratch, "module.pyc")
        plain.write_bytes(source)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(plain), str(compiled), path, True, invalidation_mode=unchecked)
        return compiled.read_bytes()


def _write(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """With no dates in it, so that an unchanged site is not downloaded again."""
    with ZipFile(path, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
