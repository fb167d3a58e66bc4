"""Takes the text of a paste out of a file."""

import re

from fightcheck.charsets import to_text
from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES

_DOCUMENTS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf")
"""Formats that may well decode, but whose words are not laid out as text."""
_MHTML = rb"(?im)^content-type: ?multipart/related"
_MHTML_HEADERS = 1 << 12


def decode(data: bytes) -> str:
    """Raises InputError for a file that is too large or is not text."""
    refuse_oversized(len(data))
    if re.search(_MHTML, data[:_MHTML_HEADERS]):
        from fightcheck.thread.mhtml import page_of

        data = page_of(data)
    text = None if data.startswith(_DOCUMENTS) else to_text(data)
    if text is None or "\0\0" in text:
        raise InputError("thread.binary")
    return text


def refuse_oversized(size: int) -> None:
    if size > PASTE_BYTES:
        raise InputError("thread.too_large", megabytes=PASTE_BYTES >> 20)
