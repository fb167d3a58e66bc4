"""Recognises a line-up, «Тень и Клык против Лиса», before any name is known."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck.log.scanner import Token
from fightcheck.log.sentences import Sentence
from fightcheck.log.vocabulary import Vocabulary

_ANNOUNCING = frozenset(["FIGHT", "ROSTER", "AGREE"])
_NEVER_NAMES = _ANNOUNCING | {"TITLE", "AND", "VERSUS", "WITH", "ROUND", "IN", "OWNER", "FOR", "AT"}
_NOT_IN_LINE_UP = frozenset(["CODE", "EQUALS", "THROW", "IF"])
_CROSSES = ("x", "х", "v")
_LONGEST_NAME = 4
_LONGEST_LINE_UP = 1000


class Slot(NamedTuple):
    """The words that hold one fighter's name, perhaps with a rank beside it."""

    words: tuple[Token, ...]
    side: int | None
    declined: bool
    """The grammar of the phrase puts the name in an oblique case."""


class LineUp(NamedTuple):
    """`sure` when it cannot be a phrase of the story, even if nobody in it ever rolls."""

    sentence: Sentence
    slots: tuple[Slot, ...]
    sure: bool


def find_line_up(sentence: Sentence, vocabulary: Vocabulary) -> LineUp | None:
    types, words = sentence.types, sentence.words
    announced = not types.isdisjoint(_ANNOUNCING)
    if not (announced or "VERSUS" in types or "SIGNED" in types or sentence.post is None):
        return None
    if not types.isdisjoint(_NOT_IN_LINE_UP) or len(words) > _LONGEST_LINE_UP:
        return None
    cut = next((at for at, word in enumerate(words) if _is_versus(word)), None)
    if cut is None:
        return _listed(sentence, vocabulary) if announced or sentence.post is None else None
    cuts = [at for at, word in enumerate(words) if _is_versus(word)]
    slots: list[Slot] = []
    spare = 0
    for side, (start, end) in enumerate(zip([-1, *cuts], [*cuts, len(words)], strict=True)):
        part = words[start + 1 : end]
        runs, others = _name_runs(_after_title(part) if side == 0 else part, vocabulary)
        if not runs or _holds_totals(part, runs, vocabulary):
            return None
        declined = side > 0 and words[start].key.endswith("тив")
        slots += [Slot(run, side, declined) for run in runs]
        spare += others
    with_sheets = any(word.depth and word.type in ("NUMBER", "SIGNED") for word in words)
    capitals = all(slot.words[0].text[0].isupper() for slot in slots)
    return LineUp(sentence, tuple(slots), with_sheets or (spare == 0 and (announced or capitals)))


def _is_versus(word: Token) -> bool:
    return not word.depth and (
        (word.type == "VERSUS" and word.text not in "<>") or word.key in _CROSSES
    )


def _listed(sentence: Sentence, vocabulary: Vocabulary) -> LineUp | None:
    """«Бой Тени с Когтем», «Участники: Тень, Коготь»: never sure, and sides only for a pair."""
    if not sentence.types.isdisjoint(["WIN", "LOSE", "JOIN", "LEAVE", "NOT", "HEDGE"]):
        return None
    part = _after_title(sentence.words)
    runs, others = _name_runs(part, vocabulary, listed=True)
    if len(runs) < 2 or others > 2 or _holds_totals(part, runs, vocabulary):
        return None
    sides = range(2) if len(runs) == 2 else [None] * len(runs)
    slots = (Slot(run, side, declined=False) for run, side in zip(runs, sides, strict=True))
    return LineUp(sentence, tuple(slots), sure=False)


def _after_title(words: Sequence[Token]) -> Sequence[Token]:
    """Drops «Тренировочный бой у ручья:» from before the first name."""
    start = 0
    for at, word in enumerate(words):
        if word.depth or word.type in ("AND", "COMMA"):
            if start < at and words[at - 1].is_word and not words[at - 1].depth and word.depth:
                break
        elif word.type in _ANNOUNCING and any(w.is_word and not w.depth for w in words[at + 1 :]):
            start = at + 1
        elif word.is_word and ":" in word.lead:
            start = at
    return words[start:]


def _name_runs(
    words: Sequence[Token], vocabulary: Vocabulary, listed: bool = False
) -> tuple[list[tuple[Token, ...]], int]:
    """The runs of words that may be names, and the number of unknown words left over."""
    capitals = any(word.text[0].isupper() and not word.depth for word in words)
    keys = [word.key for word in words]
    runs: list[list[Token]] = []
    joiner, spare, open_run = "AND", 0, False
    for at, word in enumerate(words):
        roles = {m.role for match in vocabulary.matches(keys, at) for m in match.meanings}
        if word.lead.strip('"«»*') and not (
            word.lead == "-" and words[at - 1].end + 1 == word.start
        ):
            open_run = False
            joiner = "AND" if listed and word.lead[-1] in "-–—" else joiner
        if word.depth:
            continue
        if open_run and _continues_name(word, runs[-1], roles, capitals):
            runs[-1].append(word)
        elif _may_be_name(word, roles, capitals) and _is_joined(joiner, word, roles, runs, listed):
            runs.append([word])
            joiner, open_run = "", True
        else:
            open_run = False
            is_joiner = word.type in ("AND", "COMMA", "PLUS", "WITH", "BAR")
            joiner = word.type if is_joiner and runs else joiner if not runs else ""
            spare += word.type == "WORD" and not roles
    return [tuple(run) for run in runs if len(run) <= _LONGEST_NAME], spare


def _may_be_name(word: Token, roles: set[str], capitals: bool) -> bool:
    if not word.is_word or word.type in _NEVER_NAMES:
        return False
    if "option" in roles and "label" not in roles:
        return True
    return word.text[0].isupper() if capitals else word.type == "WORD" and not roles


def _is_joined(
    joiner: str, word: Token, roles: set[str], runs: list[list[Token]], listed: bool
) -> bool:
    """After a comma, a rank in small letters describes the name before it: «Тень, воитель»."""
    if joiner in ("COMMA", "WITH") and roles:
        return (
            word.text[0].isupper()
            or not runs[-1][0].text[0].isupper()
            or (listed and joiner == "WITH")
        )
    return bool(joiner)


def _continues_name(word: Token, run: list[Token], roles: set[str], capitals: bool) -> bool:
    if word.type == "NUMBER":
        return word.value < 10 and run[-1].is_word
    if word.key in ("де", "фон", "ван", "ди"):
        return True
    return _may_be_name(word, roles, capitals)


def _holds_totals(
    words: Sequence[Token], runs: Sequence[tuple[Token, ...]], vocabulary: Vocabulary
) -> bool:
    """«Тень 10 против Когтя 7» and «атака Жана против защиты Поля» compare rolls."""
    keys = [word.key for word in words]
    meanings = [{m.role for x in vocabulary.starting(key) for m in x.meanings} for key in keys]
    numbered = {id(run[-1]) for run in runs}
    for at, word in enumerate(words):
        before = meanings[at - 1] if at else set()
        after = meanings[at + 1] if at + 1 < len(words) else set()
        if "kind" in meanings[at] and not word.depth and at == 0:
            return True
        if word.type == "PAIR" and not word.depth and at > 0 and words[at - 1].type == "WORD":
            return True
        if word.type != "NUMBER" or (before | after) & {"attribute", "term", "counter"}:
            continue
        if id(word) in numbered and "option" in before:
            continue
        if at and (id(word) in numbered or id(words[at - 1]) in numbered):
            return not (word.depth and at + 1 < len(words) and words[at + 1].type == "WORD")
    return False
