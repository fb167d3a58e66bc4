"""A parsed sentence: its phrases, whether it is story, and how far each can be relied on."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from fightcheck.log.syntax.costs import Stage
from fightcheck.log.syntax.phrases import Layout, Phrase, Shape, layouts, shape_of
from fightcheck.log.syntax.rolls import is_plain_roll
from fightcheck.log.syntax.surroundings import Form
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.scanner import Token

Mood = Literal["fact", "hedged", "denial", "supposition"]
"""A `hedged` phrase may well be meant as a fact. A `supposition` is a wish, a plan or a memory."""

PEOPLE = ("NAME", "SELF", "YOU", "PRONOUN")
HURTS = ("hurt", "hurt_tersely")
CLAIMS = ("won", "won_tersely", "ahead", "not_won", "tie", "score", "unhurt", "out", *HURTS)
ASIDES = ("quantity", "title", "time", "band", "threshold", "epithet", "cheer", "when", "recalled")
"""Phrases that are ignored, each for the reason that is its name."""

_IN_STORY_TOO = ("lead", "speaker", "blow", *ASIDES)
_STAND_INS = ("WHO", "VERB")
"""An unknown word in one of these roles is still not understood."""
_SHORTEST_PROSE = 3
_PAUSES = frozenset(["COMMA", "AND", "VBAR", "SO"])
_DENYING = frozenset(["NEVER", "NOBODY", "SPARES"])
_SUPPOSING = frozenset(["IF", "HEDGE", "INTENT"])
_UNSURE = _DENYING | _SUPPOSING | {"WITHOUT", "NONE", "PERHAPS", "OR"}
_ADDED = ("PIPS", "FACE_NOUN", "SECOND", "ADDEND", "AMOUNT", "AMOUNT_OF", "AMOUNT_NOUN", "LISTED")


@dataclass(slots=True, eq=False)
class Cover:
    """One reading of a shape of sentence, and what it leaves over. See `Statement`."""

    forms: Sequence[Form]
    layouts: list[Layout]
    rules: frozenset[str]
    types: frozenset[str]
    classes: frozenset[str]
    loose: list[int]
    passed_over: list[int]
    is_prose: bool
    clauses: list[int]


class Statement:
    """It `is_covered` when the grammar knows its every word, and `is_prose` when most of it is no
    business of the grammar's. `loose` are the places of the tokens that no phrase took."""

    def __init__(self, tokens: Sequence[Token], stage: Stage) -> None:
        covers = _covers(shape_of(tokens), stage)
        cover = min(covers, key=lambda one: _oddity(one, tokens)) if covers[1:] else covers[0]
        self.tokens, self.cover = tokens, cover
        self.rules, self.types, self.classes = cover.rules, cover.types, cover.classes
        self.is_covered, self.is_prose = not cover.passed_over, cover.is_prose
        self.loose = cover.loose
        self.phrases = [Phrase(layout, tokens) for layout in cover.layouts]
        self.plain_rolls = tuple(filter(is_plain_roll, self.phrases))
        self.names = [token for token in tokens if token.type == "NAME"]

    def has(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    def says(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    def of(self, *rules: str) -> list[Phrase]:
        if self.rules.isdisjoint(rules):
            return []
        return [phrase for phrase in self.phrases if phrase.rule in rules]

    def before(self, phrase: Phrase) -> Token | None:
        return self.tokens[phrase.first - 1] if phrase.first else None

    def after(self, phrase: Phrase) -> Token | None:
        return self.tokens[phrase.last + 1] if phrase.last + 1 < len(self.tokens) else None

    def is_before_noun(self, phrase: Phrase) -> bool:
        """Whether an unknown word follows it, which may be what its last word is about."""
        after = self.after(phrase)
        return after is not None and after.type in ("WORD", "UNIT") and not after.lead

    def over(self, phrase: Phrase) -> Sequence[Token]:
        """A phrase's tokens, and those that it passed over."""
        return self.tokens[phrase.first : phrase.last + 1]

    def clause(self, phrase: Phrase) -> Sequence[Token]:
        """The tokens from the pause before a phrase to the pause after it."""
        places = self._clause(phrase)
        return self.tokens[places.start : places.stop]

    def is_whole(self, phrase: Phrase) -> bool:
        """Whether the grammar covered every word of a phrase's clause."""
        if self.is_covered and "UNIT" not in self.types:
            return True
        units = (at for at in self.loose if self.tokens[at].type == "UNIT")
        return not any(at in self._clause(phrase) for at in (*self.cover.passed_over, *units))

    def mood(self, phrase: Phrase) -> Mood:
        """A word of doubt after a claim or in another clause, or a «?», leaves it to be tried."""
        if self.classes.isdisjoint(_UNSURE) and "QUERY" not in self.types:
            return "fact"
        if self._is_denied(phrase):
            return "denial"
        clause = self._clause(phrase)
        supposing = [at for at in self.loose if self.tokens[at].classes & _SUPPOSING]
        conditions = [at for at in supposing if "IF" in self.tokens[at].classes]
        within = [at for at in supposing if at in clause]
        is_claim = phrase.rule in CLAIMS and not self.is_prose
        is_supposed = any(at < phrase.last or not is_claim for at in within)
        if is_supposed or any(at < clause.stop for at in conditions):
            return "supposition"
        turns = [at for at in self.loose if at < phrase.first and "SO" in self.tokens[at].classes]
        is_led = any(max(turns, default=-1) < at < phrase.first for at in supposing)
        is_open = is_led or within or conditions or self.has("QUERY", "PERHAPS", "OR")
        return "hedged" if is_open else "fact"

    def _is_denied(self, phrase: Phrase) -> bool:
        """«Без» denies only the next word. A phrase that is negative itself takes a second «не»."""
        if phrase.rule == "declaration" and any("NEVER" in t.classes for t in self.over(phrase)):
            return True
        if phrase.has("NOBODY", "NEVER", "NONE") or not self.has("NOT", "NOBODY"):
            return False
        loose = ((at, self.tokens[at].classes) for at in self.loose if at in self._clause(phrase))
        return any(
            ("WITHOUT" in classes and at == phrase.first - 1)
            or ("NONE" in classes and at > phrase.last)
            or (classes & _DENYING and at <= phrase.last + 1)
            for at, classes in loose
        )

    def _clause(self, phrase: Phrase) -> range:
        clauses = self.cover.clauses
        start = bisect_left(clauses, clauses[phrase.first])
        return range(start, bisect_right(clauses, clauses[phrase.last]))


def statement_of(lexed: Lexed, stage: Stage) -> Statement:
    return _statement(lexed.words, stage)


_statement = lru_cache(maxsize=4096)(Statement)


@lru_cache(maxsize=20_000)
def _covers(shape: Shape, stage: Stage) -> list[Cover]:
    forms = [Form(*fields) for fields in shape]
    return [_cover(forms, reading) for reading in layouts(shape, stage)]


def _cover(forms: Sequence[Form], reading: list[Layout]) -> Cover:
    taken = {at for layout in reading for at in layout.places}
    read = {
        at
        for layout in reading
        for terminal, at in zip(layout.terminals, layout.places, strict=True)
        if layout.rule not in _IN_STORY_TOO
        and (forms[at].type != "WORD" or terminal not in _STAND_INS)
    }
    passed_over = [at for at, form in enumerate(forms) if form.type == "WORD" and at not in read]
    pauses = (bool(form.lead.strip('"«»*#№') or form.classes & _PAUSES) for form in forms)
    return Cover(
        forms=forms,
        layouts=reading,
        rules=frozenset(layout.rule for layout in reading),
        types=frozenset(form.type for form in forms),
        classes=frozenset[str]().union(*(form.classes for form in forms)),
        loose=[at for at in range(len(forms)) if at not in taken],
        passed_over=passed_over,
        is_prose=len(passed_over) > max(_SHORTEST_PROSE - 1, len(read)),
        clauses=list(accumulate(map(int, pauses))),
    )


def _oddity(cover: Cover, tokens: Sequence[Token]) -> tuple[int, bool, bool]:
    """What breaks a tie of costs: sums that do not add up, a list, a lead to nothing."""
    phrases = [Phrase(layout, tokens) for layout in cover.layouts]
    sums = (
        one for one in phrases if one.rule in ("roll", "listed") and one.has("ADDEND", "AMOUNT")
    )
    slips = sum(
        sum(token.value for token in one.all(*_ADDED)) not in [t.value for t in one.all("SUM")]
        for one in sums
    )
    rules = [one.rule for one in phrases]
    return slips, "listed" in rules, rules[-2:] == ["roll", "lead"]
