"""What the forum engine itself writes on a page. All of it matches in any letter case."""

import re
from collections.abc import Iterable

from fightcheck.thread.codes import has_button_roll
from fightcheck.thread.times import TIME


def _any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


HEADER = _any_case(
    rf"(?P<word>поделиться)?\s*+[#№]?(?P<number>[1-9][0-9]{{0,5}}?)??[\s·•|]*+(?:(?P<time>{TIME})|$)"
)
COUNTER = _any_case(
    r"сообщений:? (?P<first>[0-9]{1,6}) (?:страница|по|[-–—]) [0-9]{1,6} из (?P<total>[0-9]{1,6})"
)
CRUMBS = _any_case(r"вы здесь\s*+[»>:]")
PAGER = _any_case(r"страниц[аы]:[\d\s«»….,]*+$")
HOST_FOOTER = _any_case(r"рейтинг форумов|создать форум")
"""The very last line of a page."""
BANNER = _any_case(
    r"привет, гость[!.]?(?:$| ?войдите)|привет, .{1,40}ваш последний визит"
    r"|войдите или зарегистрируйтесь|быстрый ответ$|напишите ваше сообщение"
    rf"|{HOST_FOOTER.pattern}|похожие темы$|активные темы$|форум\s*+участники"
)

BUTTON_NAMES = (
    "цитировать|ответить|редактировать|удалить|пожаловаться|профиль|лс|e-?mail|вебсайт|сайт"
    "|наверх|вверх|спасибо|поделиться|активен|неактивен|онлайн|оффлайн|офлайн|online|offline"
)
BUTTONS = _any_case(
    rf"(?!спасибо$)(?:(?P<rating>0|[-+−–][0-9]{{1,4}})\s*+)?(?:(?:{BUTTON_NAMES})[\s|·•]*+){{1,12}}"
)
RATING = re.compile(r"0|[-+−–][0-9]{1,4}")
EDITED = _any_case(rf"отредактировано (?:.{{1,60}}?\({TIME}\)|[^\d:,.]{{1,30}}$)")
SIGNATURE = _any_case(r"подпись автора")

ENGINE_FIELDS = (
    "сообщений|уважение|позитив|зарегистрирована?|приглашений|репутация|пров[её]л на форуме"
    "|последний визит"
)
"""Profile fields that no player would write in a post."""
PERSONAL_FIELDS = "возраст|пол|откуда|день рождения|награды|подарки|статус|ip"
ENGINE_FIELD = _any_case(rf"({ENGINE_FIELDS})\s?:")
POST_COUNT = _any_case(r"сообщений\s?:\s*+\d*+$")
KNOWN_FIELD = _any_case(rf"({ENGINE_FIELDS}|{PERSONAL_FIELDS})\s?:")
ANY_FIELD = _any_case(r"([^\W\d][^:\d]{0,30}):")

_DIGIT = re.compile("[0-9]")
_SUM = re.compile(r"\d\)?\s?[-+–−]\s?\d{1,3}\s?=\s?-?\d")
_TYPED_ROLL = _any_case(rf"{_SUM.pattern}|\b\d?[dдк]\d{{1,3}}\b")
LINE_UP = _any_case(r"\b(?:vs|против)\b")
OF_THE_FIGHT = _any_case(r"раунд|итог|ничья|сч[её]т|крит|переброс")
_MARKUP = 60
"""How many characters of a short post may be tags, which the script counts too."""
_LARGEST_TOTAL, _LARGEST_DIE = 40, 100
_NAME = re.compile(r"[^\d:.,!?=\[\]\t]{1,40}")


def is_furniture(text: str) -> bool:
    """A line that stands above or below the posts."""
    return bool(
        COUNTER.match(text) or CRUMBS.match(text) or PAGER.match(text) or BANNER.match(text)
    )


def is_number(text: str) -> bool:
    return re.fullmatch(r"[-+−–]?[0-9]{1,6}", text) is not None


def holds_roll(text: str) -> bool:
    return has_button_roll(text) or bool(_DIGIT.search(text) and _TYPED_ROLL.search(text))


def holds_sum(text: str) -> bool:
    """A roll with its numbers, where a banner might only name a die."""
    return has_button_roll(text) or bool(_SUM.search(text))


def speaks_of_fight(text: str, authors: Iterable[str]) -> bool:
    """It holds a sum or a word of the game, or names an author in any grammatical case."""
    stems = (author.lower()[: max(3, len(author) - 3)] for author in authors)
    is_named = any(re.search(rf"\b{re.escape(stem)}", text.lower()) for stem in stems)
    return is_named or holds_sum(text) or bool(OF_THE_FIGHT.search(text))


def is_name(text: str) -> bool:
    """Could be a name or a title, rather than a sentence or a number."""
    return _NAME.fullmatch(text) is not None and len(text.split()) <= 4


def end_in_lengths(posts: list[list[str]]) -> bool:
    """A forum's script may print each post's length under it. Then every post ends in a number
    near its length, and the dice are elsewhere, or cannot reach so high."""
    if len(posts) < 2 or not all(texts[1:] and is_number(texts[-1]) for texts in posts):
        return False
    if any(not texts[-1].isdigit() or is_number(texts[-2]) for texts in posts):
        return False
    pairs = [(int(texts[-1]), len(" ".join(texts[:-1]))) for texts in posts]
    if not all(length / 2 <= number <= 2 * length + _MARKUP for number, length in pairs):
        return False
    rolled = any(holds_roll(text) for texts in posts for text in texts)
    return max(pairs)[0] > (_LARGEST_TOTAL if rolled else _LARGEST_DIE)


def is_post_end(text: str) -> bool:
    """A row of buttons that only stands below a post, never beside its author."""
    return bool(BUTTONS.fullmatch(text)) and "цитировать" in text.lower()
