"""Takes buttons, ratings, edit marks and signatures off the end of each post."""

import re
from collections.abc import Set
from itertools import takewhile

from fightcheck.thread.codes import has_button_roll
from fightcheck.thread.copied import wording
from fightcheck.thread.copied.draft import Draft, by_author, distinct
from fightcheck.thread.model import Line
from fightcheck.thread.tracing import between

_LONGEST_SIGNATURE = 12
_FEW_WORDS = r"[^\s\d]++(?: [^\s\d]++){0,2}"
"""As short as a declaration, which a player may well make twice."""


def remove_endings(drafts: list[Draft]) -> None:
    for draft in drafts:
        _remove_buttons(draft)
    _remove_ratings([draft for draft in drafts if not draft.rated and draft.lines])
    if wording.end_in_lengths([draft.texts for draft in drafts]):
        for draft in drafts:
            draft.lines.pop()
    for draft in drafts:
        _remove_marked_signature(draft)
    names = {(draft.author or "").lower() for draft in drafts}
    for group in by_author(drafts):
        _remove_unmarked_signature(group, names)


def cut_added_text(drafts: list[Draft], authors: Set[str]) -> list[Line]:
    """What was typed below a copy that stops at an edit mark, and would pass for a signature."""
    last = drafts[-1]
    marks = [at for at, text in enumerate(last.texts) if wording.EDITED.fullmatch(text)]
    below = last.lines[marks[-1] + 1 :] if marks and not last.rated else []
    if not below or wording.RATING.fullmatch(below[-1].text) or wording.is_post_end(below[-1].text):
        return []
    known = {text for draft in drafts[:-1] for text in draft.texts}
    if any(wording.SIGNATURE.match(line.text) or has_button_roll(line.text) for line in below):
        return []
    added = [line for line in below if line.text not in known]
    added = [line for line in added if wording.speaks_of_fight(line.text, authors)]
    last.lines = [line for line in last.lines if line not in added]
    return added


def _remove_buttons(draft: Draft) -> None:
    while draft.lines and (buttons := wording.BUTTONS.fullmatch(draft.lines[-1].text)):
        draft.lines.pop()
        draft.rated |= bool(buttons["rating"])


def _remove_ratings(drafts: list[Draft]) -> None:
    """A rating is 0 or signed, and a cell is neither, unless the other posts show otherwise."""
    numbered = [draft for draft in drafts if wording.is_number(draft.lines[-1].text)]
    plain = [draft for draft in numbered if not wording.RATING.fullmatch(draft.lines[-1].text)]
    skin_drops_the_sign = (
        len(plain) < len(numbered) == len(drafts)
        and not any(draft.lines[-1].text.startswith("+") for draft in numbered)
        and any(_numbers_at_end(draft) == 1 and _holds_roll(draft) for draft in plain)
    )
    alone = distinct(numbered) == 1 < distinct(drafts)
    for draft in numbered:
        last = draft.lines[-1].text
        fills_a_row = alone and not last.startswith("+") and _numbers_at_end(draft) % 2 == 0
        if skin_drops_the_sign or (wording.RATING.fullmatch(last) and not fills_a_row):
            draft.lines.pop()
            _remove_buttons(draft)


def _numbers_at_end(draft: Draft) -> int:
    return len(list(takewhile(wording.is_number, reversed(draft.texts))))


def _holds_roll(draft: Draft) -> bool:
    return any(map(wording.holds_roll, draft.texts))


def _remove_marked_signature(draft: Draft) -> None:
    """The edit mark is the last thing in a post's text, so what follows it is the signature."""
    for at, text in enumerate(draft.texts):
        if wording.SIGNATURE.match(text):
            draft.signature = draft.texts[at:]
            del draft.lines[at:]
            break
    for at, line in reversed(list(enumerate(draft.lines))):
        if "отредактировано" in line.text.lower() and (edited := wording.EDITED.search(line.text)):
            draft.edited = line.span(*edited.span())
            below = draft.texts[at + 1 :]
            draft.signature += below
            if not any(map(has_button_roll, below)):
                del draft.lines[at + 1 :]
            draft.lines[at : at + 1] = between(line, [edited.span()])
            break


def _remove_unmarked_signature(posts: list[Draft], names: set[str]) -> None:
    """The same tail under all of an author's posts, unless it may be part of the fight."""
    unmarked = [post for post in posts if not post.signature and not post.edited]
    known = [post.signature for post in posts if post.signature or post.edited]
    if not unmarked or distinct(posts) < 2:
        return
    tail = _common_tail([post.texts[1:] for post in unmarked] + known)
    if tail and not known:
        rolled = all(any(map(has_button_roll, post.texts)) for post in unmarked)
        often = distinct(posts) > 2
        tail = list(takewhile(lambda text: _is_idle(text, names, rolled, often), tail))
        if not often and re.fullmatch(_FEW_WORDS, " ".join(tail)):
            return
    for post in unmarked:
        del post.lines[len(post.lines) - len(tail) :]


def _common_tail(posts: list[list[str]]) -> list[str]:
    """The lines that end all the posts, last first."""
    rows = zip(*(texts[: -_LONGEST_SIGNATURE - 1 : -1] for texts in posts), strict=False)
    shared = takewhile(lambda row: len(set(row)) == 1, rows)
    return list(takewhile(lambda text: not has_button_roll(text), (r[0] for r in shared)))


def _is_idle(text: str, names: set[str], rolled: bool, often: bool) -> bool:
    """Two posts can end in the same typed roll, or the same claim, by chance.

    `rolled`: each has a roll from the button anyway. `often`: there are more than two.
    """
    words = re.findall(r"[^\W\d]+", text.lower())
    if not words:
        return not re.search(r"\d", text)
    if rolled and len(words) > 1 and wording.holds_roll(text):
        return True
    if wording.OF_THE_FIGHT.search(text) or words[0] in names or " ".join(words[:2]) in names:
        return False
    return not re.search(r"\d", text) or ((rolled or often) and len(words) > 1)
