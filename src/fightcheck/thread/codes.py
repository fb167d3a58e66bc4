"""Turns a post's dice codes into the faces that players saw, and says how sure those are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fightcheck import dice
from fightcheck.messages import Message
from fightcheck.thread.model import Line, Post, Topic
from fightcheck.thread.tracing import cut

_BUTTON_WORDS = (
    "[dice=",
    "[dice =",
    "игрок кинул",
    "игрок бросил",
    "результат броска",
    "результаты броска",
)
_CODE = re.compile(r"\[ ?dice\s*+=(?>(?:[^\[\]]|\[[^\[\]]{0,60}\]){0,400})\]", re.IGNORECASE)


class Thrown(NamedTuple):
    """`faces` is None where they cannot be had. With a `doubt`, they are only assumed."""

    code: dice.Code
    faces: tuple[int, ...] | None
    doubt: Message | None


def thrown_in(post: Post, scheme: dice.Scheme | None) -> dict[int, Thrown]:
    """Every code of a post, by the offset of its «[». `scheme` is the profile's.

    A face that the live page showed wins over any scheme, and a scheme that such faces bear out
    wins over the profile's.
    """
    places, codes = _codes(post)
    scheme, doubt = _scheme(post.calibration, scheme)
    seen = _seen(post, codes)
    if seen and post.calibration and post.calibration.possible:
        doubt = None
    shown = seen or dice.shown_faces(codes, scheme, post.id, _seconds(post))
    unsalted = doubt or Message("dice.unsalted")
    return {
        place: Thrown(code, faces, None if code.glued else doubt if faces else unsalted)
        for place, code, faces in zip(places, codes, shown, strict=True)
    }


def calibrated(topics: tuple[Topic, ...]) -> tuple[tuple[Topic, ...], dice.Calibration | None]:
    """If any post has both codes and shown faces, tells every post what scheme they point to."""
    samples = [
        dice.Sample(codes, sum(seen, ()), post.id, _seconds(post))
        for topic in topics
        for post in topic.posts
        if post.shown and (seen := _seen(post, codes := _codes(post)[1]))
    ]
    if not samples:
        return topics, None
    found = dice.calibrate(samples)
    return tuple(
        topic._replace(posts=tuple(post._replace(calibration=found) for post in topic.posts))
        for topic in topics
    ), found


def has_button_roll(text: str) -> bool:
    """Whether it holds a code, or the forum's own words for a roll."""
    return any(map(text.lower().__contains__, _BUTTON_WORDS))


def codes_in(line: Line) -> Iterator[Line]:
    return (cut(line, *found.span()) for found in _CODE.finditer(line.text))


def _codes(post: Post) -> tuple[tuple[int, ...], tuple[dice.Code, ...]]:
    written = [*post.other_codes, *(code for line in post.lines for code in codes_in(line))]
    written.sort(key=lambda line: line.anchors[0])
    read = [(line.span().start, code) for line in written if (code := dice.parse_code(line.text))]
    return tuple(place for place, _ in read), tuple(code for _, code in read)


def _seen(post: Post, codes: tuple[dice.Code, ...]) -> list[tuple[int, ...]]:
    """The faces on the live page, if they pair off with the codes die for die."""
    if len(post.shown) != len(codes):
        return []
    seen = [drawn.faces_of(code) for drawn, code in zip(post.shown, codes, strict=True)]
    return seen if all(seen) else []


def _scheme(
    found: dice.Calibration | None, named: dice.Scheme | None
) -> tuple[dice.Scheme, Message | None]:
    if found and not found.possible:
        return named or "plain", Message("dice.unknown_scheme")
    if found and found.scheme:
        return found.scheme, None
    possible = found.possible if found else dice.SCHEMES
    return (named, None) if named in possible else (possible[0], Message("dice.assumed"))


def _seconds(post: Post) -> int | None:
    return post.time.second if post.time else None
