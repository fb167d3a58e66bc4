"""Finds where each post ends, in the stretch of lines from its header to the next."""

from typing import NamedTuple

from fightcheck.thread.codes import has_button_roll
from fightcheck.thread.copied import wording

_NEAR_THE_END = 3


class PostEnd(NamedTuple):
    length: int
    rating_follows: bool = False


def find_ends(stretches: list[list[str]]) -> list[PostEnd]:
    """A post ends at its buttons, else at its rating if the page has them, else at the footer."""
    above_footer = [texts[: _first_furniture(texts)] for texts in stretches]
    rated = _has_ratings(above_footer)
    return [
        _at_buttons(texts) or _at_rating(above, trusted=rated or _title_follows(texts, len(above)))
        for texts, above in zip(stretches, above_footer, strict=True)
    ]


def _first_furniture(texts: list[str]) -> int:
    return next((at for at, text in enumerate(texts) if wording.is_furniture(text)), len(texts))


def _at_buttons(texts: list[str]) -> PostEnd | None:
    """Buttons with a roll below them stand above the text, as some skins have it."""
    at = next((at for at in reversed(range(1, len(texts))) if wording.is_post_end(texts[at])), None)
    if at is None or any(wording.CRUMBS.match(text) for text in texts[:at]):
        return None
    end = at + 1
    while end < len(texts) and wording.BUTTONS.fullmatch(texts[end]):
        end += 1
    below = texts[end:]
    if any(map(has_button_roll, below[: _first_furniture(below)])):
        return None
    return PostEnd(end, bool(below and wording.RATING.fullmatch(below[0])))


def _has_ratings(posts: list[list[str]]) -> bool:
    """Most ratings are 0, which nothing else near a post's end is."""
    endings = [texts[-_NEAR_THE_END:] for texts in posts]
    rated = sum(any(map(wording.RATING.fullmatch, ending)) for ending in endings)
    return rated * 2 >= len(posts) > 1 and any("0" in ending for ending in endings)


def _title_follows(texts: list[str], footer: int) -> bool:
    """A page copied from its title on leaves that title between a rating and the counter."""
    opens_page = any(map(wording.COUNTER.match, texts[footer : footer + 2]))
    return opens_page and footer > 2 and bool(wording.RATING.fullmatch(texts[footer - 2]))


def _at_rating(texts: list[str], *, trusted: bool) -> PostEnd:
    ratings = [at for at, text in enumerate(texts) if at and wording.RATING.fullmatch(text)]
    if not trusted or not ratings:
        return PostEnd(len(texts))
    below = texts[ratings[-1] + 1 :]
    if below and (wording.is_number(below[0]) or any(map(has_button_roll, below))):
        return PostEnd(len(texts))
    return PostEnd(ratings[-1] + 1)
