"""Names come first: those that hold a number, a keyword or a mark are found as whole strings.

Wolf13, «Три Пятна» and «Мать-и-Мачеха» are hidden from the scanner, and come back as one word each.
They are taken from the profile, the authors, the line-ups, and labels that recur.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from fightcheck import limits
from fightcheck.log.words.data import pattern, with_letters
from fightcheck.log.words.scanner import Token, Words, scan, words_of
from fightcheck.log.words.spelling import cases, dotted, fold

_SHORT_LINE = 200
_LONGEST = 5
_MOST = 4 * limits.FIGHTERS
_LABEL = re.compile(
    r"(?:\d++[.)\t][ ]?)?([^\W\d_][\w'’ -]{1,38}?)(?=[ ]?[:\t]|[ ][-–—(]|[ ]\d\d?[ ]?\+)"
)
_DIGIT = re.compile(r"\d")
_BOUNDS = ("VERSUS", "FIGHT", "ROSTER", "COMMA", "BAR", "AND", "PLUS")
_NOT_FIRST = (
    "TITLE",
    "MASTER",
    "HEADING",
    "FILLER",
    "IDLE",
    "OWNER",
    "FOR",
    "AT",
    "IN",
    "WITH",
    "SELF",
)
_NEVER_INSIDE = ("ROUND", "STEP", "FACE", "ROLL", "THROW", "TOTAL", "BONUS", "SIGNED")
_IN_TITLED_RUNS = ("NUMBER", "ORDINAL", "OWNED", "UNIT", "NOT")
_CLASSES = frozenset(["WORD", "WHOLE_NAME"])


def whole_key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


class Names:
    def __init__(self, given: Iterable[str], lines: Sequence[str]) -> None:
        """`given` are sure to be names. `lines` may show others."""
        short = [line for line in lines if len(line) <= _SHORT_LINE]
        listed = dict.fromkeys(name for line in dict.fromkeys(short) for name in _in_line_up(line))
        found = [name for name in dict.fromkeys(given) if _is_awkward(name, name in listed)]
        for name in (*_labels(short), *listed):
            if _is_awkward(name, True) and not any(re.fullmatch(_pattern(n), name) for n in found):
                found += _as_subject(name, short, name in listed)
            if len(found) > _MOST:
                break
        found += [name for name in _titled_runs(lines) if name not in found][:_MOST]
        self._names = sorted(found, key=len, reverse=True)
        choices = "|".join(f"({_pattern(name)})" for name in self._names)
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)") if found else None

    def scan(self, text: str) -> tuple[Words, ...]:
        """The sentences of a line, with each of these names as one word."""
        found = {m.start(): m for m in self._pattern.finditer(text)} if self._pattern else {}
        if not self._pattern or not found:
            return scan(text)
        masked = self._pattern.sub(lambda match: "X".ljust(len(match[0]), "z"), text)
        return tuple(
            tuple(self._word(t, found[t.start]) if t.start in found else t for t in words)
            for words in scan(masked)
        )

    def _word(self, mask: Token, match: re.Match[str]) -> Token:
        name = self._names[(match.lastindex or 1) - 1]
        key, is_declined = whole_key(name), whole_key(match[0]) != whole_key(name)
        return replace(mask, type="WORD", key=key, text=name, oblique=is_declined, classes=_CLASSES)


def _is_awkward(name: str, is_listed: bool) -> bool:
    """Whether the scanner would take it apart. One keyword is a name only if a line-up lists it."""
    words = words_of(name)
    if not words or (words[0].type in _NOT_FIRST and not words[1:]):
        return False
    if name.isalpha() and len(words) == 1:
        return is_listed and words[0].type != "WORD"
    parts = name.split()
    is_plain = all(map(str.isalpha, parts)) and len(words) == len(parts)
    is_plain = is_plain and not any(part.islower() for part in parts[1:-1])
    return not is_plain or any(word.type not in ("WORD", "TITLE") for word in words)


def _pattern(name: str) -> str:
    """The name in any letter case or, if its capitals are kept, in any grammatical case."""

    def declined(word: re.Match[str]) -> str:
        text = word[0]
        if name.isalpha():
            return f"(?:{'|'.join(sorted(form.title() for form in cases(fold(text))))})"
        return text[: max(2, len(text) - 2)] + ending if text.istitle() else text

    escaped = re.escape(name).replace("'", "’").replace("’", "['’]")
    ending, either = with_letters("$small{0,5}"), f"[{''.join(dotted())}]"
    exact, inflected = (
        re.sub(either, either, escaped),
        pattern("russian_word").sub(declined, escaped),
    )
    return f"{exact}|{inflected}" if name.isalpha() else f"(?i:{exact})|{inflected}"


def _in_line_up(line: str) -> Iterator[str]:
    """The pieces of a line that stand between «против», joiners and brackets."""
    words = [] if "=" in line else words_of(line)
    has_sheets = "(" in line and [word.lead for word in words].count("(") > 1
    if not (has_sheets or "VERSUS" in [word.type for word in words]):
        return
    piece: list[Token] = []
    for word in [*words, None]:
        is_glued = (
            bool(word and piece) and " " not in line[piece[-1].end : word.start if word else 0]
        )
        is_bound = (
            not word or word.depth or (word.type in _BOUNDS and not (is_glued and word.is_word))
        )
        is_parted = bool(word and piece and line[piece[-1].end : word.start if word else 0].strip())
        if piece and (is_bound or (is_parted and not is_glued)):
            text = line[piece[0].start : piece[-1].end]
            if len(piece) <= _LONGEST and _looks_like_name(text, piece):
                yield text
            piece = []
        if word and not is_bound:
            piece.append(word)


def _looks_like_name(text: str, words: Sequence[Token]) -> bool:
    """It starts and ends with a capital, or is a nickname with no space in it."""
    parts = text.split()
    if not words or any(
        word.type in (*_BOUNDS, "WITH") and " " in text[word.end :][:1] for word in words
    ):
        return False
    letters = "".join(filter(str.isalpha, parts[-1]))
    is_titled = parts[0][0].isupper() and len(letters) > 1 and not letters.islower()
    is_led = words[0].type in _NOT_FIRST and words[0].text == parts[0]
    is_led = is_led and not (words[0].type == "TITLE" and parts[1:] and parts[1].islower())
    is_nickname = len(parts) == 1 and words[0].type == "WORD" and len(words[0].key) > 1
    is_titled = is_titled and not any(part.islower() and len(part) > 3 for part in parts[1:-1])
    has_round = any(word.type in _NEVER_INSIDE for word in words)
    return (is_titled or is_nickname) and not (is_led or has_round)


def _labels(lines: Sequence[str]) -> list[str]:
    """What opens a line with numbers, and recurs."""
    text = "\n".join(lines)
    labels = (_LABEL.match(line) for line in filter(_DIGIT.search, dict.fromkeys(lines)))
    found = dict.fromkeys(label[1] for label in labels if label and not label[1].isalpha())
    named = [name for name in islice(found, _MOST) if _looks_like_name(name, words_of(name))]
    return [name for name in named if text.count(name) > 1]


def _titled_runs(lines: Sequence[str]) -> list[str]:
    """Words with capitals, among them a number word in mid-sentence: «Мартин Два Меча».

    They are a name if a sheet follows them, or if they recur. After «против» they are declined.
    """
    found: Counter[str] = Counter()
    inside = set()
    for line, times in Counter(filter(_DIGIT.search, lines)).items():
        for run in pattern("titled").finditer(line):
            words, before = (
                words_of(run[0]),
                words_of(line[: run.start()][-_SHORT_LINE // 10 :])[-1:],
            )
            is_inside = line[: run.start()].rstrip()[-1:].islower()
            if any(word.type in _IN_TITLED_RUNS for word in words[not is_inside :]):
                inside.add(run[0])
            if not any("PREPOSITION" in word.classes for word in before):
                found[run[0]] += times * (1 + line.startswith(" (", run.end()))
    return [n for n in found if n in inside and found[n] > 1 and _looks_like_name(n, words_of(n))]


def _as_subject(name: str, lines: Sequence[str], is_listed: bool) -> list[str]:
    """The form in which the thread itself uses a name, if it does use it."""
    named = re.compile(rf"(?<!\w)(?:{_pattern(name)})(?!\w)")
    forms: Counter[str] = Counter()
    for line in lines:
        for match in named.finditer(line):
            types = {word.type for word in words_of(line)}
            is_rolled = "=" in line[match.end() :] or not types.isdisjoint(["THROW", "FACE"])
            is_subject = is_rolled or match.start() < 4 or "\t" in line
            forms[match[0]] += is_subject and "VERSUS" not in types
    used = [form for form, count in forms.most_common(1) if count]
    is_nickname = " " not in name and not name.isalpha()
    return [name] if is_listed and is_nickname and not used else used
