"""A thread as the moderator brings it: parts in any forms, and her corrections to them."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from fightcheck.dice.calibration import Calibration
from fightcheck.span import Span
from fightcheck.thread.codes import calibrated
from fightcheck.thread.corrections import Corrected, Correction, Splices, correct
from fightcheck.thread.encoding import decode, refuse_oversized
from fightcheck.thread.model import Topic
from fightcheck.thread.pages import join_pages
from fightcheck.thread.reader import read_pages
from fightcheck.thread.tracing import placed

Parts = str | bytes | Sequence[str | bytes]
"""One text or file, or several that make one thread."""


@dataclass(frozen=True, slots=True)
class Paste:
    """`text` is the parts, each from a new line, as corrected. Every span counts in it."""

    text: str
    topics: tuple[Topic, ...]
    corrections: tuple[Corrected, ...]
    """In the order in which they were given."""
    calibration: Calibration | None
    """What the faces that a live page showed say of the forum's dice scheme."""
    _starts: tuple[int, ...]
    _splices: Splices

    def origin(self, span: Span) -> tuple[int, int, int]:
        """The `part`, `start` and `end` by which a `Correction` names this place."""
        start, end = self._splices.before(span)
        part = bisect_right(self._starts, start) - 1
        return part, start - self._starts[part], end - self._starts[part]


def read_paste(parts: Parts, corrections: Sequence[Correction] = ()) -> Paste:
    """Raises InputError for a paste that is too large, is no text, or is damaged JSON."""
    given = [parts] if isinstance(parts, str | bytes) else parts or [""]
    refuse_oversized(sum(map(len, given)))
    texts = [decode(part) if isinstance(part, bytes) else part for part in given]
    starts = tuple(accumulate((len(text) + 1 for text in texts[:-1]), initial=0))
    sources = [placed(text, start) for text, start in zip(texts, starts, strict=True)]
    topics = join_pages(page for source in sources for page in read_pages(source))
    topics, calibration = calibrated(topics)
    topics, corrected, splices = correct(topics, corrections, sources)
    return Paste(splices.apply("\n".join(texts)), topics, corrected, calibration, starts, splices)


def read_topics(text: str) -> tuple[Topic, ...]:
    """The topics of one text, in order."""
    return read_paste(text).topics
