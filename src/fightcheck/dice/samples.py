"""Reads calibration samples as a moderator types them, one post to a line.

`[dice=11616-1:10:3:] 2 пост 1234 10:11:25` is a code, the face shown, the post's id and its time.
"""

import re

from fightcheck.dice.calibration import Sample
from fightcheck.dice.code import parse_code
from fightcheck.dice.model import Code
from fightcheck.errors import InputError

_CODE = r"(?i)\[dice\s*=[^\[\]]*\]"
_LINK = r"https?://[^\s#]*"
_POST = r"(?i)(?:#p?|\b(?:p|id|post|пост[а-я]*))[\s:=№#]*+([0-9]{1,9})\b"
_DATE = r"\b(?:\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{2,4})\b"
_TIME = r"\b\d\d?:\d\d(?::([0-5]\d))?\b"
_BRACKETED_FACES = r"\((\s*+\d[\d\s+,]*+)\)"
_FACE = r"\b\d{1,9}\b"


def read_samples(text: str) -> list[Sample]:
    """A sample for each line with a code. Lines with none continue the line above."""
    posts: list[tuple[int, list[str]]] = []
    for number, line in enumerate(text.splitlines(), start=1):
        if re.search(_CODE, line):
            posts.append((number, [line]))
        elif posts:
            posts[-1][1].append(line)
        elif line.strip():
            raise InputError("dice.no_code", line=number)
    return [_sample(" ".join(lines), number) for number, lines in posts]


def _sample(text: str, line: int) -> Sample:
    codes = tuple(_code(written, line) for written in re.findall(_CODE, text))
    rest = re.sub(_LINK, " ", re.sub(_CODE, " ", text))
    post_id, rest = _take(_POST, rest)
    seconds, rest = _take(_TIME, re.sub(_DATE, " ", rest))
    faces = " ".join(re.findall(_BRACKETED_FACES, rest)) or rest
    shown = tuple(map(int, re.findall(_FACE, faces)))
    sides = [code.sides or 0 for code in codes for _ in code.coded or ()]
    if len(shown) != len(sides):
        raise InputError("dice.wrong_count", line=line, dice=len(sides), faces=len(shown))
    for face, most in zip(shown, sides, strict=True):
        if not 1 <= face <= most:
            raise InputError("dice.face_off_die", line=line, face=face, sides=most)
    return Sample(codes, shown, post_id, seconds)


def _code(written: str, line: int) -> Code:
    code = parse_code(written)
    if code is None or code.coded is None:
        raise InputError("dice.bad_code", line=line)
    return code


def _take(pattern: str, text: str) -> tuple[int | None, str]:
    """The number that a pattern captures, and the text without the pattern."""
    match = re.search(pattern, text)
    return int(match[1]) if match and match[1] else None, re.sub(pattern, " ", text)
