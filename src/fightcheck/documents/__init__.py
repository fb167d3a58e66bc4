"""Reads specs and profiles: strict YAML, held to a JSON Schema, with errors that name a place."""

import re
from pathlib import Path

from fightcheck import limits
from fightcheck.charsets import to_text
from fightcheck.documents.model import Document, DocumentError, Section, dotted, unknown
from fightcheck.documents.schema import validate
from fightcheck.messages import Message

__all__ = [
    "Document",
    "DocumentError",
    "Section",
    "dotted",
    "parse_document",
    "read_document",
    "unknown",
    "validate",
]

_FENCE = r"\A```\w*|(?m:^)```\s*\Z"
"""The marks around a block of code, when it is copied from a chat or a manual."""


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(limits.DOCUMENT_BYTES + 1)
    except OSError as error:
        problem = "no_file" if isinstance(error, FileNotFoundError) else "unreadable"
        raise DocumentError(str(path), None, Message(f"documents.{problem}")) from error
    if len(data) > limits.DOCUMENT_BYTES:
        raise DocumentError(str(path), None, Message("documents.too_large"))
    if (text := to_text(data)) is None:
        raise DocumentError(str(path), None, Message("documents.not_text"))
    return parse_document(text, str(path))


def parse_document(text: str, name: str) -> Document:
    from fightcheck.documents import strict_yaml  # Slow to import, and cached specs skip it.

    if len(text.encode(errors="replace")) > limits.DOCUMENT_BYTES:
        raise DocumentError(name, None, Message("documents.too_large"))
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # Indents become these when copied from a forum.
    return Document(name, strict_yaml.build(re.sub(_FENCE, "", text), name))
