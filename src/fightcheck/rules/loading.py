"""Finds and loads specs: the built-in ones by id, a forum's own by path."""

import json
from functools import cache
from os import PathLike
from pathlib import Path

from fightcheck import cache as disk
from fightcheck.documents import (
    Document,
    DocumentError,
    parse_document,
    read_document,
    unknown,
    validate,
)
from fightcheck.errors import InputError
from fightcheck.resources import GRAMMAR, SPECS
from fightcheck.rules import advice, syntax
from fightcheck.rules.compiler import compile_spec
from fightcheck.rules.extension import merge, without_lines
from fightcheck.rules.model import System

TEMPLATES = ("turns", "master", "hit_points")
"""The shipped specs that are written to be copied and changed."""


@cache
def builtin_ids() -> tuple[str, ...]:
    """The systems among which a fight's own is detected."""
    return tuple(sorted(path.stem for path in SPECS.glob("*.yaml")))


@cache
def shipped() -> dict[str, Path]:
    """Every spec that can be named by its id: the built-in systems, then the examples."""
    paths = [*sorted(SPECS.glob("*.yaml")), *sorted(SPECS.glob("examples/*.yaml"))]
    return {path.stem: path for path in paths}


@cache
def builtin(system_id: str) -> System:
    if system_id not in shipped():
        raise InputError("rules.refused", problem=unknown("system", system_id, shipped()))
    # The tests hold these to the schema, which spares every run the cost of doing so.
    if not disk.is_enabled():
        return compile_spec(_shipped_document(system_id))
    sources = [*shipped().values(), GRAMMAR / "rules.lark"]
    data, parsed = json.loads(disk.cached(lambda: _parsed(system_id), system_id, *sources))
    return compile_spec(Document(system_id, data), parsed.__getitem__)


def load_spec(path: str | PathLike[str]) -> System:
    """Loads a spec file. Raises `InputError`, naming the place, if it is faulty."""
    return _compile(read_document(Path(path)))


def parse_spec(text: str, name: str = "spec") -> System:
    """Loads a spec from its YAML text."""
    return _compile(parse_document(text, name))


def find_system(id_or_path: str) -> System:
    path = Path(id_or_path)
    if id_or_path not in shipped() and (path.suffix or len(path.parts) > 1):
        return load_spec(path)
    return builtin(id_or_path)


def _shipped_document(system_id: str) -> Document:
    return _extended(read_document(shipped()[system_id]))


def _parsed(system_id: str) -> str:
    """A spec with its YAML and its expressions already parsed, which is most of loading it."""
    document, parsed = _shipped_document(system_id), dict[str, syntax.Syntax]()
    compile_spec(document, lambda source: parsed.setdefault(source, syntax.parse(source)))
    return json.dumps([document.data, parsed])


def _compile(document: Document) -> System:
    document = _extended(document)
    try:
        validate(document, "spec")
    except DocumentError as error:
        raise advice.on_shape(document, error) from None
    return compile_spec(document)


def _extended(document: Document) -> Document:
    """Only a shipped spec can be extended, so that no spec can read a file."""
    if not isinstance(document.data, dict) or "extends" not in document.data:
        return document
    parent = str(document.data["extends"])
    if parent not in shipped():
        raise document.error(["extends"], unknown("value", parent, shipped()))
    base = without_lines(_shipped_document(parent).data)
    del base["format"]
    return Document(document.name, merge(base, document.data))
