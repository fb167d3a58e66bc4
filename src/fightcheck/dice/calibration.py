"""Finds a forum's scheme from a few codes and the faces that the forum showed for them."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from fightcheck.dice.model import SCHEMES, Code, Scheme
from fightcheck.dice.schemes import shown_faces
from fightcheck.messages import Message

CERTAINTY = 1000
"""A scheme is named once a wrong one would fit as well by luck at most one time in this many."""


class Sample(NamedTuple):
    """The codes of one post in order, and the faces shown for all their dice."""

    codes: tuple[Code, ...]
    shown: tuple[int, ...]
    post_id: int | None = None
    seconds: int | None = None


class Calibration(NamedTuple):
    """The answer. `scheme` is set when it is `found`; `possible` lists those not ruled out."""

    outcome: Literal["found", "more-needed", "none-fits"]
    scheme: Scheme | None
    possible: tuple[Scheme, ...]
    message: Message


def calibrate(samples: Iterable[Sample]) -> Calibration:
    """Names the one scheme that the samples bear out, or says why none can be named."""
    distinct = set(samples)
    odds = {scheme: _odds_against_luck(scheme, distinct) for scheme in SCHEMES}
    possible = tuple(scheme for scheme in SCHEMES if odds[scheme])
    if not possible:
        return Calibration("none-fits", None, (), Message("dice.none_fits"))
    proven = [scheme for scheme in possible if odds[scheme] >= CERTAINTY]
    if len(proven) == 1:
        message = Message("dice.found", scheme=proven[0], meaning=_in_words(proven))
        return Calibration("found", proven[0], possible, message)
    return Calibration("more-needed", None, possible, _what_is_needed(distinct, possible))


def _odds_against_luck(scheme: Scheme, samples: set[Sample]) -> int:
    """N if a wrong scheme would match these dice one time in N; 0 if a die contradicts it."""
    odds = 1
    for sample in samples:
        shown = iter(sample.shown)
        expected = shown_faces(sample.codes, scheme, sample.post_id, sample.seconds)
        for code, faces in zip(sample.codes, expected, strict=True):
            seen = tuple(next(shown, 0) for _ in code.coded or ())
            if faces is not None and faces != seen:
                return 0
            if faces is not None and not code.glued:
                odds = min(CERTAINTY, odds * (code.sides or 1) ** len(faces))
    return odds


def _what_is_needed(samples: set[Sample], possible: tuple[Scheme, ...]) -> Message:
    if samples and all(code.glued for sample in samples for code in sample.codes):
        return Message("dice.only_glued")
    if "plain" not in possible:
        if any(sample.post_id is None for sample in samples):
            return Message("dice.need_post")
        if "salted" in possible and any(sample.seconds is None for sample in samples):
            return Message("dice.need_time")
    return Message("dice.need_more", possible=_in_words(possible))


def _in_words(schemes: Sequence[Scheme]) -> Message:
    first = Message(f"dice.{schemes[0]}")
    return Message("dice.or", one=first, other=_in_words(schemes[1:])) if schemes[1:] else first
