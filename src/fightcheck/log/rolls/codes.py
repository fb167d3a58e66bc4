"""Dice codes as throws: the faces that the forum showed, and how far they can be trusted."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck import dice
from fightcheck.log.draft import Draft, OpenThrow, Origin
from fightcheck.log.record import Addend, Dice, Number
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence


class Decoded(NamedTuple):
    throw: OpenThrow
    origin: Origin
    reason: str


class _Shown(NamedTuple):
    code: dice.Code
    faces: tuple[int, ...] | None
    confirmed: bool


class CodeBook:
    """Decodes a post's codes all together, since a salted face depends on those before it."""

    def __init__(self, sentences: Sequence[Sentence], scheme: dice.Scheme | None) -> None:
        self._scheme = scheme
        self._shown: dict[int, _Shown] = {}
        self._remarked = False
        posts: dict[int, list[Sentence]] = {}
        for sentence in sentences:
            if "CODE" in sentence.types:
                posts.setdefault(id(sentence.post), []).append(sentence)
        for coded in posts.values():
            self._decode_post(coded)

    def decode(self, token: Token, draft: Draft) -> Decoded | None:
        span = draft.span(token)
        if (shown := self._shown.get(span.start)) is None:
            return None
        code = shown.code
        throw = OpenThrow([Number(face, span) for face in shown.faces or ()])
        has_bonus_field = token.text.count(":") > 1
        if has_bonus_field:
            throw.promised = (Addend(code.bonus or 0, span, named=True),)
        if code.count is not None and code.sides is not None:
            throw.dice = Dice(code.count, code.sides, span)
        if code.coded is None:
            return Decoded(throw, "forged", code.reason)
        if not shown.confirmed and not self._remarked:
            self._remarked = True
            draft.remark("code-assumed", "code-unsalted" if self._scheme else "code-assumed", span)
        if shown.faces is None:
            return Decoded(throw, "hidden", code.reason)
        return Decoded(throw, "button" if shown.confirmed else "assumed", code.reason)

    def _decode_post(self, sentences: list[Sentence]) -> None:
        post = sentences[0].post
        found = [
            (sentence.span(word).start, code)
            for sentence in sentences
            for word in sentence.words
            if word.type == "CODE" and (code := dice.parse_code(word.text))
        ]
        post_id = post.id if post else None
        seconds = post.time.second if post and post.time else None
        faces = dice.shown_faces([c for _, c in found], self._scheme or "plain", post_id, seconds)
        for (start, code), shown in zip(found, faces, strict=True):
            confirmed = code.glued or (self._scheme is not None and shown is not None)
            self._shown[start] = _Shown(code, shown, confirmed)
