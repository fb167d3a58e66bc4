"""Turns a file's bytes into text, whichever way a Russian computer saved it."""

import codecs
import re

from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf", b"\x89PNG", b"GIF8", b"\xff\xd8\xff\xe0")
_SAMPLE = 1 << 16
_MHTML = rb"(?im)^content-type: ?multipart/related"
_MHTML_HEADERS = 1 << 12
_CHARSET = rb"""(?i)<meta\b[^<>]{0,200}?charset\s*=\s*["']?([\w-]{1,20})"""
_SINGLE_BYTE = ("cp1251", "koi8-r", "cp866")
_DECLARED_WEIGHT = 12
_CONTROLS = "[\x00-\x08\x0e-\x19\x1c-\x1f]"


def decode(data: bytes) -> str:
    """The text of a paste. Raises InputError for one that is too large or is not text."""
    refuse_oversized(len(data))
    if re.search(_MHTML, data[:_MHTML_HEADERS]):
        from fightcheck.thread.mhtml import page_of

        data = page_of(data)
    text = data.decode(_encoding(data), errors="replace")
    sample = text[:_SAMPLE].removesuffix("\x00")
    if data.startswith(_DOCUMENTS) or len(re.findall(_CONTROLS, sample)) * 50 > len(sample):
        raise InputError("thread.binary")
    return text


def refuse_oversized(size: int) -> None:
    if size > PASTE_BYTES:
        raise InputError("thread.too_large", megabytes=PASTE_BYTES >> 20)


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    if wide := _unmarked_utf16(data[:_SAMPLE]):
        return wide
    return "utf-8" if _is_utf8(data) else _most_russian(data)


def _unmarked_utf16(sample: bytes) -> str | None:
    """In UTF-16 the high byte of a Latin or Cyrillic character is 0 or 4."""
    for name, high, low in (
        ("utf-16-le", sample[1::2], sample[::2]),
        ("utf-16-be", sample[::2], sample[1::2]),
    ):
        if (high.count(0) + high.count(4)) * 2 > len(high) > low.count(0) * 2:
            return name
    return None


def _is_utf8(data: bytes) -> bool:
    """True also for UTF-8 with a few bytes damaged or cut off."""
    text = data.decode("utf-8", errors="ignore")
    lost = len(data) - len(text.encode())
    return lost * 4 <= len(data) - lost - len(text)


def _declared(sample: bytes) -> str | None:
    match = re.search(_CHARSET, sample)
    try:
        return codecs.lookup(match[1].decode()).name if match else None
    except LookupError:
        return None


def _most_russian(data: bytes) -> str:
    """A declared charset only tips the scales: an editor that re-saves a page leaves it stale."""
    from fightcheck.thread.russian import likelihood

    start = re.search(rb"[\x80-\xff]", data)
    sample = data[start.start() if start else 0 :][:_SAMPLE]
    scores = {name: likelihood(sample.decode(name, errors="replace")) for name in _SINGLE_BYTE}
    declared = _declared(data[:_SAMPLE])
    return max(scores, key=lambda name: scores[name] + _DECLARED_WEIGHT * (name == declared))
