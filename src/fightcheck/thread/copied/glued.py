"""Puts line ends back into a page that has lost them, as far as its wording shows them."""

import re
from itertools import pairwise

from fightcheck.thread.copied import wording
from fightcheck.thread.model import Line
from fightcheck.thread.times import TIME
from fightcheck.thread.tracing import between

_HEADER = rf"(?:поделиться ?[0-9]{{1,6}}? ?|(?<=цитировать) ?[0-9]{{1,6}}? ?){TIME}"
_BUTTONS = r"(?:(?:профиль|лс|e-mail|редактировать|удалить) ?){0,5}цитировать"
_COUNTER = (
    rf"сообщений (?P<first>\d{{1,6}}) страница \d{{1,6}} из \d{{1,6}}?(?=\D|$|(?P=first){TIME})"
)
_UNITS = r"лун[аы]?|лет|года?|месяц(?:ев|а)?|день|дн(?:ей|я)|час(?:ов|а)?|минут[аы]?"
_VALUE = (
    rf"{TIME}|\d{{4}}-\d\d-\d\d|(?:\d{{1,4}} (?:{_UNITS}) ?){{1,3}}"
    r"|\[[-+\d/]{1,15}\]|[-+]?\d{1,9}|мужской|женский"
)
_LINES = (
    rf"(?i){_HEADER}|{_BUTTONS}|{wording.EDITED.pattern}"
    rf"|{_COUNTER}|(?<=\d) ?\d{{1,6}}?{TIME}"
    rf"|(?:{wording.ENGINE_FIELDS}|{wording.PERSONAL_FIELDS}): ?(?:{_VALUE})"
    r"|результаты? броска(?: \(старая схема\))?[-+−–:()\d ]{1,80}= ?[-−–]?\d+"
    r"|(?=вы здесь ?»|привет, гость|страница: ?[«\d]|быстрый ответ|подпись автора"
    r"|игрок (?:кинул|бросил)|результаты? броска)"
)
_SIGN_OF_GLUE = re.compile(rf"{_HEADER} ?\S.{{20}}", re.IGNORECASE)
_RATING = re.compile(r"(?:0|(?<![=(])[-+][0-9]{1,3})$")


def unglue(lines: list[Line]) -> list[Line]:
    return [part for line in lines for part in (_split(line) if _is_glued(line.text) else [line])]


def _is_glued(text: str) -> bool:
    return ":" in text and bool(_SIGN_OF_GLUE.search(text))


def _split(line: Line) -> list[Line]:
    edges = {edge for match in re.finditer(_LINES, line.text) for edge in match.span()}
    parts = _cut_at(line, edges)
    starts = [at for at, part in enumerate(parts) if wording.HEADER.fullmatch(part.text)]
    starts = [at for at in starts if ":" in parts[at].text]
    crumbs = " ".join(part.text[:200] for part in parts if wording.CRUMBS.match(part.text))
    title = re.sub(r"\W+", " ", f" {crumbs[:2000].lower()} ")
    authors = [at + 1 for at in starts if at + 1 < len(parts)]
    names = {at: _end_of_name(parts[at].text[:80], title) for at in authors}
    ratings = _before_ratings(parts, starts)
    return [
        piece
        for at, part in enumerate(parts)
        for piece in _cut_at(part, {cuts[at] for cuts in (names, ratings) if at in cuts})
    ]


def _cut_at(line: Line, places: set[int]) -> list[Line]:
    return between(line, [(place, place) for place in sorted(places)])


def _before_ratings(parts: list[Line], starts: list[int]) -> dict[int, int]:
    """«=100» is a total of 10 and a rating of 0 only if the other posts end in ratings too.

    The last post of each page is excused, as the next page's banner may be glued to it.
    """
    ends = [_last_of_post(parts, *pair) for pair in pairwise([*starts, len(parts)])]
    ratings = {at: _RATING.search(parts[at].text, len(parts[at].text) - 4) for at in ends}
    found = {at: rating.start() for at, rating in ratings.items() if rating}
    if any(_adds_up(parts[at].text) for at in found):
        return {}
    pages = sum(bool(wording.COUNTER.match(part.text)) for part in parts)
    return found if len(ends) - len(found) <= min(pages, len(found) - 1) else {}


def _adds_up(text: str) -> bool:
    """Ends in a sum that is right as it stands, so its last digit is no rating."""
    terms = re.search(r"(\d{1,3})\)? ?([-+]\d{1,3}) ?= ?(\d{1,3})$", text[-20:])
    return terms is not None and int(terms[1]) + int(terms[2]) == int(terms[3])


def _last_of_post(parts: list[Line], start: int, stop: int) -> int:
    for at in range(start + 1, stop):
        if wording.is_post_end(parts[at].text) or wording.is_furniture(parts[at].text):
            return at - 1
    return stop - 1


def _end_of_name(text: str, topic_title: str) -> int:
    """Where the author's name ends and his title begins: «НочкаСтарший оруженосец».

    The clues, best first: a capital within a word, whole words of the topic's title, the last
    capitalised word, any start that the topic's title has as a word, the first space.
    """
    name = re.sub(r"(?i)^автор: ?", "", text)
    glued = [glue.start() for glue in re.finditer(r"(?<=[a-zа-яё\d])[А-ЯЁ]", name[:30])]
    titled = [end for end in range(len(name), 2, -1) if f" {name[:end].lower()} " in topic_title]
    whole = [end for end in titled if not name[end : end + 1].isalpha()]
    capitals = [
        word.start() for word in re.finditer(r" [А-ЯЁ][а-яё]", name) if wording.is_name(name)
    ]
    ends = [*glued, *whole, *reversed(capitals), *titled, len(name.partition(" ")[0])]
    return len(text) - len(name) + ends[0]
