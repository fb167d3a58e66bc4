"""Turns a user's file into text, whichever way a Russian computer saved it."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "koi8_r", "cp866"]


def to_text(data: bytes) -> str | None:
    """None if it is text in none of those encodings.

    Dice and markup look like noise beside prose, so more of it is allowed, in a larger sample. A
    page's own `charset` is not asked: an editor that saves the page anew leaves it stale.
    """
    from charset_normalizer import from_bytes

    best = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=0.5,
        steps=8,
        chunk_size=8192,
        preemptive_behaviour=False,
    ).best()
    return None if best is None else str(best)
