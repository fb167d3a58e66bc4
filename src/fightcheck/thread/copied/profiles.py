"""Takes the author's name, title and profile fields off the top of each post."""

import re
from itertools import takewhile

from fightcheck.thread.copied import wording
from fightcheck.thread.copied.draft import Draft, by_author, distinct

_BEFORE_ENGINE_FIELD = 6
_BEFORE_PERSONAL_FIELD = 2
"""How many lines that are not known fields may stand before one that is."""
_LONGEST_FIELD = 60


def remove_profiles(drafts: list[Draft], topic_titles: str) -> None:
    bare = []
    for draft in drafts:
        _take_author(draft)
        if end := _end_of_fields(draft.texts):
            del draft.lines[:end]
        else:
            bare.append(draft)
    _remove_titles(bare, {(draft.author or "").lower() for draft in drafts}, topic_titles.lower())
    while _share_a_custom_field(drafts):
        for draft in drafts:
            del draft.lines[0]
    for draft in drafts:
        _remove_buttons(draft)


def _remove_buttons(draft: Draft) -> None:
    texts = (line.text for line in draft.lines)
    del draft.lines[: len(list(takewhile(wording.BUTTONS.fullmatch, texts)))]


def _take_author(draft: Draft) -> None:
    _remove_buttons(draft)
    if draft.lines and draft.lines[0].text.lower() == "автор:":
        del draft.lines[0]
    if draft.lines and not _is_text(draft.lines[0].text):
        draft.author = re.sub(r"(?i)^автор:\s*", "", draft.lines.pop(0).text).strip()


def _is_text(text: str) -> bool:
    return len(text) > _LONGEST_FIELD or wording.holds_roll(text)


def _end_of_fields(texts: list[str]) -> int:
    """The index past the last profile field. A field that comes again is the post's own text."""
    end = last = 0
    seen: set[str] = set()
    for at, text in enumerate(texts):
        if at - end > _BEFORE_ENGINE_FIELD:
            break
        if len(text) > _LONGEST_FIELD or not (field := wording.KNOWN_FIELD.match(text)):
            continue
        if field[1].lower() in seen or any(map(wording.holds_roll, texts[last : at + 1])):
            break
        last = at + 1
        if wording.ENGINE_FIELD.match(text) or at - end <= (0 if seen else _BEFORE_PERSONAL_FIELD):
            seen.add(field[1].lower())
            end = at + 1 + _value_is_below(text[field.end() :], field[1], texts[at + 1 : at + 2])
    return end


def _value_is_below(value: str, name: str, below: list[str]) -> bool:
    """«Награды:» holds pictures, which are not copied, so it takes no line from below."""
    if value.strip() or not below or name.lower() in ("награды", "подарки"):
        return False
    return not (wording.KNOWN_FIELD.match(below[0]) or wording.holds_roll(below[0]))


def _remove_titles(drafts: list[Draft], authors: set[str], topic_titles: str) -> None:
    """With no fields below it, a title is told from the names over a column by who is fighting."""
    for draft in drafts:
        first, *rest = [text.lower() for text in draft.texts[:3]] or [""]
        heads_column = any(map(wording.is_number, rest))
        is_fighter = first in authors or (len(rest) > 1 and first in topic_titles.split())
        if rest and wording.is_name(first) and not heads_column and not is_fighter:
            del draft.lines[0]
    if distinct(drafts) > 1 and all(draft.texts[:1] == [draft.author] for draft in drafts):
        for draft in drafts:
            del draft.lines[0]


def _share_a_custom_field(drafts: list[Draft]) -> bool:
    """A forum's own field tops every post, and never changes for one author."""
    tops = [draft.lines[0].text if len(draft.lines) > 1 else "" for draft in drafts]
    fields = [wording.ANY_FIELD.match(top) for top in tops]
    names = {field[1].lower() if field else None for field in fields}
    if None in names or len(names) > 1 or any(map(wording.holds_roll, tops)):
        return False
    groups = by_author(drafts)
    return (
        len(groups) > 1
        and distinct(drafts) > len(groups)
        and all(len({draft.lines[0].text for draft in group}) == 1 for group in groups)
        and not any(top.endswith(":") or "написал(а)" in top.lower() for top in tops)
    )
