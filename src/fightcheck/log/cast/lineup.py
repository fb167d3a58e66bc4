"""Recognises a line-up, «Тень и Клык против Лиса», before any name is known."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck.log.words.scanner import Token, explains_total, holds_total
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import is_preposition
from fightcheck.log.words.vocabulary import Vocabulary

_ANNOUNCING = frozenset(["FIGHT", "ROSTER", "AGREE"])
_JOINERS = frozenset(["AND", "COMMA", "PLUS", "WITH", "BAR"])
_NEVER_NAMES = (
    _ANNOUNCING
    | _JOINERS
    | {"NUMBER", "SELF", "TITLE", "VERSUS", "ROUND", "IN", "OWNER", "FOR", "AT"}
)
_NOT_IN_LINE_UPS = frozenset(["CODE", "EQUALS", "THROW", "IF", "JOIN"])
_NOT_IN_LISTS = frozenset(["WIN", "LOSE", "LEAVE", "NOT", "HEDGE", "INTENT"])
_CROSSES = ("x", "v")
"""Roman numerals that also stand for «versus»."""
_PARTICLES = ("де", "фон", "ван", "ди")
_CALLED = ("имени", "кличке", "прозвищу")
_LONGEST_NAME = 4
_SHORT = 12
_LONGEST_LINE_UP = 1000


class Slot(NamedTuple):
    """The words that hold one fighter's name, perhaps with a rank beside it."""

    sentence: Sentence
    words: tuple[Token, ...]
    side: int | None
    declined: bool
    """The grammar of the phrase puts the name in an oblique case."""


class LineUp(NamedTuple):
    """`sure` when it cannot be a phrase of the story, even if nobody in it ever rolls."""

    sentence: Sentence
    slots: tuple[Slot, ...]
    sure: bool
    by_sheets: bool = False


def find_line_up(sentence: Sentence, vocabulary: Vocabulary) -> LineUp | None:
    types, words = sentence.types, sentence.words
    announced = not types.isdisjoint(_ANNOUNCING) or sentence.post is None
    if not types.isdisjoint(_NOT_IN_LINE_UPS) or len(words) > _LONGEST_LINE_UP:
        return None
    if not (announced or "VERSUS" in types or ("ORDINAL" in types and len(words) <= _SHORT)):
        return None
    if "SIGNED" in types and (holds_total(words) or explains_total(words)):
        return None
    cuts = [at for at, word in enumerate(words) if _is_versus(word, words[at - 1], vocabulary)]
    has_pronoun = any(word.type == "PRONOUN" for word in words[: cuts[0] + 2 if cuts else None])
    if has_pronoun or any(_compares_totals(words[at - 1 : at + 2]) for at in cuts):
        return None
    if not cuts:
        return _listed(sentence, vocabulary) if announced else None
    slots: list[Slot] = []
    spare = 0
    for side, (start, end) in enumerate(zip([-1, *cuts], [*cuts, len(words)], strict=True)):
        said = words[start + 1 : end] if side else _after_place(_after_title(words[:end]))
        part = _Side(_after_description(said), vocabulary)
        if not part.names or part.holds_totals():
            return None
        declined = side > 0 and words[start].key.endswith("тив")
        slots += [Slot(sentence, name, side, declined) for name in part.names]
        spare += part.spare
    has_sheets = any(word.depth and word.type in ("NUMBER", "SIGNED") for word in words)
    has_capitals = all(slot.words[0].text[0].isupper() for slot in slots)
    return LineUp(sentence, tuple(slots), has_sheets or (not spare and (announced or has_capitals)))


def _is_versus(word: Token, before: Token, vocabulary: Vocabulary) -> bool:
    """The «V» of «Сила V» is a number."""
    if word.depth or word.key not in _CROSSES:
        return word.type == "VERSUS" and not word.depth
    meanings = (meaning for match in vocabulary.starting(before.key) for meaning in match.meanings)
    return before.depth > 0 or all(meaning.role != "attribute" for meaning in meanings)


def _compares_totals(words: Sequence[Token]) -> bool:
    """«11 против 9», as against «Воитель 1 против 2 крыс»."""
    are_numbers = [word.type for word in words[::2]] == ["NUMBER", "NUMBER"]
    return are_numbers and not words[0].depth and words[2].value > 2


def _listed(sentence: Sentence, vocabulary: Vocabulary) -> LineUp | None:
    """«Бой Тени с Когтем», «Участники: Тень, Коготь»: never sure, and sides only for a pair."""
    if not sentence.types.isdisjoint(_NOT_IN_LISTS):
        return None
    part = _Side(_after_title(sentence.words), vocabulary, dash_joins=True)
    if len(part.names) < 2 or part.spare > 2 or part.holds_totals():
        return None
    is_pair = len(part.names) == 2
    declined = any(w.key in ("с", "со", "между") and not w.depth for w in sentence.words)
    slots = (
        Slot(sentence, n, at if is_pair else None, declined) for at, n in enumerate(part.names)
    )
    return LineUp(sentence, tuple(slots), sure=False)


def _after_title(words: Sequence[Token]) -> Sequence[Token]:
    """Drops «Тренировочный бой у ручья:» or «Форум » Дайсы »» from before the first name."""
    outside = [at for at, word in enumerate(words) if word.is_word and not word.depth]
    start = 0
    for at in outside:
        word = words[at]
        is_crumb = word.lead == "»" and not any("«" in other.lead for other in words[:at])
        if word.type in _ANNOUNCING and at != outside[-1]:
            start = at + 1
        elif is_crumb or (":" in word.lead and (start or word.text[0].isupper())):
            start = at
    return words[start:]


def _after_place(words: Sequence[Token]) -> Sequence[Token]:
    """Drops «у Нагретых камней —» from before the first name."""
    if not words or words[0].type not in ("OWNER", "AT", "IN", "FOR"):
        return words
    for at, word in enumerate(words[1:], 1):
        is_dashed = word.lead.endswith(("-", "–", "—")) and word.start > words[at - 1].end + 1
        if is_dashed and word.text[0].isupper() and not word.depth:
            return words[at:]
    return words


def _after_description(words: Sequence[Token]) -> Sequence[Token]:
    """Drops «одиночки по имени» from before a name."""
    return next((words[at + 1 :] for at, w in enumerate(words[:4]) if w.key in _CALLED), words)


class _Side:
    """The runs of words that may be names, and the number of unknown words left over."""

    def __init__(
        self, words: Sequence[Token], vocabulary: Vocabulary, dash_joins: bool = False
    ) -> None:
        keys = [word.key for word in words]
        self._words = words
        self._roles: list[set[str]] = [
            {meaning.role for match in vocabulary.matches(keys, at) for meaning in match.meanings}
            for at in range(len(words))
        ]
        self._in_phrases = {
            at + offset
            for at in range(len(words))
            for match in vocabulary.matches(keys, at)
            if any(meaning.role == "option" for meaning in match.meanings)
            for offset in range(1, len(match.pattern))
        }
        self._capitals = any(word.text[0].isupper() and not word.depth for word in words)
        self._runs: list[list[int]] = []
        self.spare = 0
        self._collect(dash_joins)
        runs = (run for run in self._runs if len(run) <= _LONGEST_NAME)
        self.names = [tuple(words[at] for at in run) for run in runs]

    def holds_totals(self) -> bool:
        """«Тень 10 против Когтя 7» and «атака Жана против защиты Поля» compare rolls."""
        is_purpose = "kind" in self._roles[0] and len(self._words) > 1 and not self._words[1].depth
        return is_purpose or any(self._is_total(run[-1] + 1) for run in self._runs)

    def _collect(self, dash_joins: bool) -> None:
        joiner = "AND"
        for at, word in enumerate(self._words):
            if word.depth:
                continue
            is_hyphenated = word.lead == "-" and self._words[at - 1].end + 1 == word.start
            is_parted = bool(word.lead.strip('"«»*')) and not is_hyphenated
            if dash_joins and word.lead.endswith(("-", "–", "—")) and is_parted:
                joiner = "AND"
            if (
                self._runs
                and self._runs[-1][-1] == at - 1
                and not is_parted
                and self._continues(at)
            ):
                self._runs[-1].append(at)
            elif self._may_be_name(at) and self._is_joined(at, joiner):
                self._runs.append([at])
                joiner = ""
            elif self._is_truer_name(at):
                self._runs[-1] = [at]
            elif self._runs:
                joiner = word.type if word.type in _JOINERS else joiner * (word.type == "TITLE")
            self.spare += word.type == "WORD" and not self._roles[at] and not self._is_named(at)

    def _is_truer_name(self, at: int) -> bool:
        """In «Сегодня на поляне Громобой (+4)» the first capital only opens the sentence."""
        words = self._words
        if self._runs == [[1]] and is_preposition(words[0].key) and self._may_be_name(at):
            return at + 1 < len(words) and words[at + 1].depth > 0
        if (
            self._runs != [[0]]
            or words[1].depth
            or not (self._may_be_name(at) and words[at].text.istitle())
        ):
            return False
        has_sheet = at + 1 < len(words) and words[at + 1].depth > 0
        is_free = not is_preposition(words[at - 1].key) and not words[at - 1].text.istitle()
        return is_free and (words[0].type != "WORD" or (has_sheet and words[1].type != "COMMA"))

    def _is_named(self, at: int) -> bool:
        return bool(self._runs) and self._runs[-1][-1] == at

    def _may_be_name(self, at: int) -> bool:
        word, roles = self._words[at], self._roles[at]
        if not word.is_word or word.type in _NEVER_NAMES:
            return False
        if "option" in roles and "label" not in roles:
            return True
        return word.text[0].isupper() if self._capitals else word.type == "WORD" and not roles

    def _is_joined(self, at: int, joiner: str) -> bool:
        """After a comma, a rank in small letters describes the name before it: «Тень, воитель»."""
        is_known = self._roles[at] or self._words[at].type != "WORD"
        if joiner != "COMMA" or not is_known:
            return bool(joiner)
        if "option" not in self._roles[at]:
            return all(
                w.text[0].isupper() or w.type in _JOINERS or w.depth for w in self._words[at:]
            )
        end = at + 1
        while end in self._in_phrases:
            end += 1
        is_titling = any(w.text.istitle() and not w.lead for w in self._words[end : end + 1])
        return self._words[at].text[0].isupper() or is_titling or not self._capitals

    def _continues(self, at: int) -> bool:
        word = self._words[at]
        if word.type == "NUMBER":
            before = self._words[at - 1]
            namesakes = sum(other.key == before.key for other in self._words[:_SHORT])
            is_generic = "option" in self._roles[at - 1] or before.type == "HEADING"
            return word.value < 10 and (is_generic or namesakes > 1)
        return at in self._in_phrases or word.key in _PARTICLES or self._may_be_name(at)

    def _is_total(self, at: int) -> bool:
        """Whether the word after a name is a number that counts nothing."""
        words = self._words
        if at >= len(words) or words[at].type not in ("NUMBER", "PAIR"):
            return False
        if at + 1 == len(words) or words[at + 1].depth < words[at].depth:
            return True
        return not words[at + 1].is_word
