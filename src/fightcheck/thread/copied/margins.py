"""Reads what stands outside the posts: a title, a count of posts, banners, and added text."""

import re
from collections.abc import Set
from typing import NamedTuple

from fightcheck.thread.codes import has_button_roll
from fightcheck.thread.copied import wording
from fightcheck.thread.model import Line
from fightcheck.thread.pages import Total
from fightcheck.thread.tracing import cut, strip

_NEAR_THE_TITLE = 4
_TYPED_NOTE = 3
"""The most lines that a line-up typed above a page is taken to have."""
_ROW_OF_NUMBERS = r"\D{0,40}+(?:\d{1,2}[\s,;:|/-]{0,3}+){1,30}"


class Margin(NamedTuple):
    """`afterword` follows the post above; `foreword` is a record found among the banners."""

    afterword: list[Line]
    foreword: list[Line]
    title: Line | None = None
    total: Total | None = None


def read_margin(lines: list[Line], authors: Set[str] | None = None) -> Margin:
    """`authors` are given for the margin below the last page, where text may have been added.

    All that follows that page's very last line is kept. If the copy stops short of it, the rest of
    the footer may follow, so a line is kept only if it speaks of the fight.
    """
    furniture = [at for at, line in enumerate(lines) if wording.is_furniture(line.text)]
    if not furniture:
        return Margin(lines, [])
    title, total = _heading(lines)
    own = [
        (at, line)
        for at, line in enumerate(lines)
        if not wording.is_furniture(line.text) and not (title and line.text == title.text)
    ]
    above = [line for at, line in own if at < furniture[0]]
    among = [line for at, line in own if at > furniture[0]]
    is_over = wording.HOST_FOOTER.match(lines[furniture[-1]].text)
    added = {
        line
        for at, line in own
        if authors is not None and at > furniture[-1]
        if is_over or wording.speaks_of_fight(line.text, authors)
    }
    is_note = len(above) <= _TYPED_NOTE and names_sides(above)
    return Margin(
        above if is_note or is_record(above) else [],
        among
        if is_record(among)
        else [line for line in among if line in added or wording.holds_sum(line.text)],
        title,
        total,
    )


def is_record(lines: list[Line]) -> bool:
    """Holds rolls or a score, rather than a banner's stray number."""
    texts = [line.text for line in lines]
    rows = [text for text in texts if re.fullmatch(_ROW_OF_NUMBERS, text)]
    if len(rows) > 1 and len(re.findall(r"\d+", " ".join(rows))) > 3:
        return True
    return sum(map(wording.holds_roll, texts)) > 1 or any(map(has_button_roll, texts))


def names_sides(lines: list[Line]) -> bool:
    return any(wording.LINE_UP.search(line.text) for line in lines[:_TYPED_NOTE])


def _heading(lines: list[Line]) -> tuple[Line | None, Total | None]:
    crumbs = [at for at, line in enumerate(lines) if wording.CRUMBS.match(line.text)]
    counters = [
        (at, counter)
        for at, line in enumerate(lines)
        if (counter := wording.COUNTER.match(line.text))
    ]
    title = _last_crumb(lines[crumbs[-1]]) if crumbs else None
    if not counters:
        return title, None
    at, counter = counters[-1]
    # Crumbs far above the first page of a topic are the footer of the topic before it.
    if not crumbs or (counter["first"] == "1" and at - crumbs[-1] > _NEAR_THE_TITLE):
        above = [line for line in lines[:at] if not wording.PAGER.match(line.text)][-1:]
        title = next((line for line in above if not wording.is_furniture(line.text)), title)
    return title, Total(int(counter["total"]), lines[at].span(*counter.span()))


def _last_crumb(crumbs: Line) -> Line | None:
    """The topic's title. Where line ends were lost, the heading that repeats it follows."""
    steps = list(re.finditer(r"\s[»>]\s?", crumbs.text))
    if not steps:
        return None
    title = strip(cut(crumbs, steps[-1].end()))
    half = len(title.text) // 2
    if half and title.text[:half] == title.text[-half:]:
        return strip(cut(title, 0, half))
    return title if title.text else None
