"""A topic as a run of sentences: the posters' own words, without quotations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from fightcheck.log.words.names import Names
from fightcheck.log.words.scanner import Token, Words, types_of, words_of
from fightcheck.log.words.story import PARAGRAPH, Sieve, may_hold_names
from fightcheck.log.words.vocabulary import Vocabulary, general
from fightcheck.span import Span
from fightcheck.thread.model import Line, Post, Topic
from fightcheck.thread.tracing import placed, strip

_QUOTABLE_POSTS = 100


@dataclass(slots=True, eq=False)
class Sentence:
    """A title has no `post`. `maybe_quoted` words may be a quotation or the poster's own."""

    line: Line
    post: Post | None
    author: str | None
    words: Words
    types: frozenset[str]
    maybe_quoted: bool = False

    @property
    def stands_apart(self) -> bool:
        """Whether it is no part of a paragraph of story: its line is short, or holds a roll."""
        text = self.line.text
        return len(text) < PARAGRAPH or "=" in text[: self.words[0].start][-PARAGRAPH // 2 :]

    @property
    def is_speech(self) -> bool:
        """Whether a character may be saying it: its line opens with a dash."""
        return self.line.text.startswith(("-", "–", "—"))

    def span(self, first: Token | None = None, last: Token | None = None) -> Span:
        """The place of the whole sentence, of one token, or of a run of them."""
        if first is None:
            first, last = self.words[0], self.words[-1]
        return self.line.span(first.start, (last or first).end)

    def reword(self, words: Words) -> None:
        """Gives it the words that the rest of the topic has shown it to have."""
        self.words, self.types = words, types_of(words)


def sentences_of(topic: Topic, known: Sequence[str], vocabulary: Vocabulary) -> Iterator[Sentence]:
    """`known` are the profile's names. A post with nothing to read gives an empty sentence."""
    texts = [line.text for post in topic.posts for line in post.lines]
    authors = [post.author for post in topic.posts if post.author]
    texts = [*filter(may_hold_names, [topic.title.text, *texts] if topic.title else texts)]
    names = Names([*known, *authors], texts)
    sieve = Sieve(vocabulary, chain(known, authors, texts))

    def sentences(line: Line, post: Post | None, maybe_quoted: bool = False) -> list[Sentence]:
        text, author = line.text, post.author if post else None
        if post and len(text) >= (PARAGRAPH if author else 2 * PARAGRAPH):
            text = sieve.without_story(text, keeps_subjects=author is None)
        return [
            Sentence(line, post, author, words, types_of(words), maybe_quoted)
            for words in names.scan(text)
        ]

    if topic.title:
        yield from sentences(topic.title, None)
    said: dict[str, list[str]] = defaultdict(list)
    seen: set[str] = set()
    for post in topic.posts:
        lines = _written(post)
        unquoted = _without_cited(_unquoted(lines, said), seen, post.author is not None)
        own = [s for line, doubt in unquoted for s in sentences(line, post, doubt)]
        yield from own or [
            Sentence(placed("", post.span.start), post, post.author, (), frozenset())
        ]
        if post.author:
            said[post.author].append("\n".join(line.text for line in lines))


def _written(post: Post) -> list[Line]:
    return [line for line in post.lines if line.text.strip()]


def _unquoted(lines: Sequence[Line], said: dict[str, list[str]]) -> Iterator[tuple[Line, bool]]:
    """Drops what repeats the quoted author's own post, and flags what cannot be told from it."""
    at = 0
    while at < len(lines):
        quoted, end = lines[at].after_quote, at + 1
        while end < len(lines) and lines[end].after_quote == quoted:
            end += 1
        run, at = lines[at:end], end
        if quoted is None:
            yield from ((line, False) for line in run)
            continue
        sources = said.get(quoted, [])[-_QUOTABLE_POSTS:]
        repeated = max((_repeated(run, source) for source in sources), default=0)
        opens_with_roll = _begins(run[0], "BUTTON", "RESULT") or "[dice" in run[0].text
        doubt = not repeated and (not sources or opens_with_roll)
        if repeated == len(lines):
            repeated, doubt = _last_roll_start(run), True
        yield from ((line, doubt) for line in run[repeated:])


def _without_cited(
    lines: Iterable[tuple[Line, bool]], seen: set[str], is_post: bool
) -> Iterator[tuple[Line, bool]]:
    """A line after «>» quotes one seen before. If none, it is a bullet, or in a post a doubt."""
    for line, doubt in lines:
        if not line.text.startswith(">"):
            seen.add(line.text)
            yield line, doubt
        elif line.text.lstrip("> ") not in seen:
            yield strip(line, "> "), doubt or is_post


def _last_roll_start(lines: Sequence[Line]) -> int:
    """A post is not all quotation, so its last roll may be the poster's own and equal by chance."""
    starts = [at for at, line in enumerate(lines) if _begins(line, "BUTTON")]
    return starts[-1] if starts else len(lines) - 1


def _repeated(lines: Sequence[Line], source: str) -> int:
    """How many lines repeat the source. A shown roll repeats it only along with its result."""
    position, whole, in_roll = 0, 0, False
    for count, line in enumerate(lines, 1):
        text = line.text.strip()
        if (found := source.find(text, position)) < 0:
            break
        position = found + len(text)
        in_roll = (in_roll or _begins(line, "BUTTON")) and "=" not in text
        if not in_roll or _begins(line, "RESULT"):
            whole, in_roll = count, False
    return whole


def _begins(line: Line, *types: str) -> bool:
    keys = [word.key for word in words_of(line.text[:40])]
    found = general().matches(keys, 0) if keys else []
    return bool(found) and found[0].meanings[0].id in types
