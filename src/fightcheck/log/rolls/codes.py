"""Dice codes as throws: the faces that the forum showed, and how far they can be trusted."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck import dice
from fightcheck.log.draft import Draft, OpenThrow, Origin
from fightcheck.log.record import Addend, Dice, Number, Remark
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.thread import Thrown, thrown_in


class Decoded(NamedTuple):
    throw: OpenThrow
    origin: Origin
    reason: str


class CodeBook:
    """Decodes a post's codes all together, since a salted face depends on those before it."""

    def __init__(self, sentences: Sequence[Sentence], scheme: dice.Scheme | None) -> None:
        self._shown: dict[int, Thrown] = {}
        self._remarked = False
        posts = {id(each.post): each.post for each in sentences if "CODE" in each.types}
        for post in filter(None, posts.values()):
            self._shown |= thrown_in(post, scheme)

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
        if shown.doubt and not self._remarked:
            self._remarked = True
            draft.remarks.append(Remark("code-assumed", shown.doubt, span))
        if shown.faces is None:
            return Decoded(throw, "hidden", code.reason)
        return Decoded(throw, "assumed" if shown.doubt else "button", code.reason)
