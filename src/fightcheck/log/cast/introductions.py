"""Fighters whom no «против» joins, known by their sheets: «Мадлен (человек, сила 4) ловит …»."""

from collections.abc import Iterator, Sequence, Set

from fightcheck.log.cast.lineup import LineUp, Slot
from fightcheck.log.words.scanner import Token, is_initial
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.vocabulary import Match, Vocabulary

_LINKS = frozenset(["COMMA", "BAR", "WITH", "FILLER", "BONUS", "EQUALS"])
_NUMBERS = ("NUMBER", "SIGNED", "ORDINAL")
_LONGEST_NAME = 3
_LONGEST_SENTENCE = 80


def introduced(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> LineUp | None:
    """The line-up that starts at the first sentence, if that and the rest give two sheets."""
    slots: dict[str, Slot] = {}
    for at, sentence in enumerate(sentences):
        below = sentences[at + 1].words[:4] if at + 1 < len(sentences) else ()
        for name in _owners(sentence, below, vocabulary):
            declined = _is_governed(sentence, name[0])
            slots.setdefault(name[-1].key, Slot(sentence, name, None, declined))
        if not slots:
            return None
    found = list(slots.values())
    sides = _sides(found, sentences)
    sided = (slot._replace(side=side) for slot, side in zip(found, sides, strict=True))
    is_list = len(found) == 2 or None in sides
    return LineUp(sentences[0], tuple(sided), False, True, is_list) if found[1:] else None


def _sides(slots: Sequence[Slot], sentences: Sequence[Sentence]) -> Sequence[int | None]:
    """Two are foes. More are parted by a «против» between them, or by being on two lines."""
    if len(slots) == 2:
        return [0, 1]
    places = [sentences.index(slot.sentence) for slot in slots]
    cuts = [at for at, s in enumerate(sentences) if s.words and s.words[0].type == "VERSUS"]
    if len(cuts) == 1 and places[0] < cuts[0] <= places[-1]:
        return [int(place >= cuts[0]) for place in places]
    lines = [slot.sentence.line for slot in slots]
    is_parted = len(set(lines)) == 2
    return [int(line != lines[0]) if is_parted else None for line in lines]


def _owners(
    sentence: Sentence, below: Sequence[Token], vocabulary: Vocabulary
) -> Iterator[tuple[Token, ...]]:
    """The names that a sheet follows, in the sentence or at the start of the next."""
    own = sentence.words[:_LONGEST_SENTENCE]
    words = [*own, *below]
    keys = [word.key for word in words]
    has_capitals = any(word.text[0].isupper() for word in own)
    end = 0
    for at, word in enumerate(own):
        is_outside = not word.depth or (at > 0 and words[at - 1].type == "SELF")
        is_name = word.type == "WORD" and is_outside and word.text[0].isupper() >= has_capitals
        roles = {m.role for match in vocabulary.matches(keys, at) for m in match.meanings}
        if not is_name or len(word.key) == 1 or (roles and not _is_namesake(words, at, roles)):
            end = at + 1
        elif _opens_sheet(words, keys, at + 1, vocabulary, is_parted=at + 1 == len(own)):
            start = max(end, at + 1 - (_LONGEST_NAME if has_capitals else 1))
            start = max([start, *(i for i in range(start, at + 1) if _is_parted(own, i))])
            yield own[start : at + 1]


def _is_namesake(words: Sequence[Token], at: int, roles: Set[str]) -> bool:
    """A word of the sheet may be a name: «Луна, воительница», «Одиночка (+3)»."""
    if not words[at].text.istitle() or at + 1 == len(words):
        return False
    following = words[at + 1]
    if roles == {"option"}:
        return following.type == "SIGNED" and following.depth > 0
    return roles == {"attribute"} and following.type not in ("NUMBER", "SIGNED")


def _is_parted(words: Sequence[Token], at: int) -> bool:
    is_hyphenated = words[at].lead == "-" and words[at - 1].end + 1 == words[at].start
    return bool(words[at].lead) and not is_hyphenated


def _opens_sheet(
    words: Sequence[Token], keys: list[str], at: int, vocabulary: Vocabulary, is_parted: bool
) -> bool:
    """A bonus, a trait with its number, or a rank that no verb governs."""
    start = at
    if at < len(words) and is_initial(words, at) and vocabulary.initial(keys[at]):
        return True
    while at < len(words) and (words[at].type in _LINKS or _is_remark(words, at, vocabulary)):
        at += 1
    if at == len(words) or (at + 1 == len(words) and words[at].type == "NUMBER"):
        return False
    if words[at].type == "SIGNED":
        return words[at].text[0] == "+" or words[at].depth > 0
    matches = [m for m in vocabulary.matches(keys, at + (words[at].type == "NUMBER")) if m.meanings]
    if not matches:
        return False
    end = at + len(matches[0].pattern)
    if _has_role(matches[0], "option") and words[at].type != "NUMBER":
        is_set_off = is_parted or bool(words[at].lead) or words[start].type in ("COMMA", "BAR")
        return is_set_off or any(w.type in ("NUMBER", "SIGNED") for w in words[end : end + 2])
    has_number = any(w.type in _NUMBERS for w in (words[at], *words[end : end + 1]))
    is_roll = any(_has_role(match, "kind") for match in matches)
    return has_number and not is_roll and _has_role(matches[0], "attribute", "label")


def _is_remark(words: Sequence[Token], at: int, vocabulary: Vocabulary) -> bool:
    """A word that stands before the sheet proper: «(НПС)», or the «Раса:» of a questionnaire."""
    following = words[at + 1].lead if at + 1 < len(words) else ""
    is_bracketed = words[at].lead == "(" and following.startswith(")")
    roles = {m.role for match in vocabulary.starting(words[at].key) for m in match.meanings}
    is_question = ":" in following and words[at + 1].type == "WORD" and roles <= {"attribute"}
    return (is_bracketed and not roles and words[at].type == "WORD") or (
        is_question and bool(roles)
    )


def _has_role(match: Match, *roles: str) -> bool:
    return any(meaning.role in roles for meaning in match.meanings)


def _is_governed(sentence: Sentence, name: Token) -> bool:
    """«С Жераром» and «бой Медуницы» are not in the nominative."""
    at = sentence.words.index(name)
    before = sentence.words[at - 1]
    return at > 0 and not name.lead and (before.type == "FIGHT" or "PREPOSITION" in before.classes)
