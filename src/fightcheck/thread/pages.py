"""Joins pages into topics: repeated posts are dropped, and absent ones are noted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.frames import without_repeats
from fightcheck.thread.model import Line, MissingPosts, Post, Topic
from fightcheck.thread.times import settle_days


class Total(NamedTuple):
    """How many posts a page says that its topic has."""

    posts: int
    span: Span


class Page(NamedTuple):
    """Posts that came together. With no `title` or `topic_id`, they continue the topic before."""

    posts: list[Post]
    title: Line | None = None
    total: Total | None = None
    topic_id: str | None = None
    apart: bool = False
    """It is known to begin a topic."""
    full: bool = False
    """It holds as many posts as the forum gives at once, so more may follow."""


def join_pages(pages: Iterable[Page]) -> tuple[Topic, ...]:
    drafts: list[_Draft] = []
    by_name: dict[str, _Draft] = {}
    for page in pages:
        if page.total:
            page = page._replace(posts=_numbered(page.posts, page.total))
        names = [name for name in (page.topic_id, _title_key(page.title)) if name]
        likely = [*(by_name[name] for name in names if name in by_name), *drafts[-1:]]
        draft = next((each for each in likely if each.takes(page)), None)
        if draft is None:
            drafts.append(draft := _Draft())
        by_name |= dict.fromkeys(names, draft)
        draft.add(page)
    return tuple(draft.topic() for draft in drafts if draft.placed)


@dataclass
class _Draft:
    """A topic while its pages are being joined."""

    title: Line | None = None
    total: Total | None = None
    topic_id: str | None = None
    ends_full: bool = False
    placed: list[tuple[int, Post]] = field(default_factory=list)
    """Each post with the number that it is ordered by: its own, or that of the one before."""
    numbered: dict[int, Post] = field(default_factory=dict)
    ids: set[int | None] = field(default_factory=set)

    def takes(self, page: Page) -> bool:
        """Another id, another title, or another post under a taken number is another topic."""
        if self.topic_id and page.topic_id:
            return self.topic_id == page.topic_id
        if page.apart or len({_title_key(self.title), _title_key(page.title)} - {None}) > 1:
            return False
        return all(_same(self.numbered.get(post.number or 0, post), post) for post in page.posts)

    def add(self, page: Page) -> None:
        self.title = self.title or page.title
        self.topic_id = self.topic_id or page.topic_id
        self.total = max(filter(None, (self.total, page.total)), default=None)
        if not page.posts or page.posts[0].id:
            self.ends_full = page.full
        place = self.placed[-1][0] if self.placed else 0
        for post in page.posts:
            place = post.number or place
            if post.number in self.numbered or (post.id and post.id in self.ids):
                continue
            if post.number:
                self.numbered[post.number] = post
            self.ids.add(post.id)
            self.placed.append((place, post))

    def topic(self) -> Topic:
        posts = [post for _, post in sorted(self.placed, key=lambda pair: pair[0])]
        if not self.numbered:
            by_id = iter(sorted((post for post in posts if post.id), key=lambda p: p.id or 0))
            posts = [next(by_id) if post.id else post for post in posts]
        if self.total:
            posts = _numbered(posts, self.total)
        return Topic(settle_days(without_repeats(posts)), self.title, self._missing(posts))

    def _missing(self, posts: Sequence[Post]) -> tuple[MissingPosts, ...]:
        counted = [post for post in posts if post.number or post.id]
        numbered = [post for post in counted if post.number]
        total = self.total.posts if self.total else None
        if len(counted) == total:
            return ()
        if counted and not numbered:
            if not (len(counted) < total if total else self.ends_full):
                return ()
            first = len(counted) + 1
            return (MissingPosts(first, total or first, _opening(counted[0]), exact=False),)
        missing = []
        last = 0
        for post in numbered:
            if (number := post.number or 0) > last + 1:
                missing.append(MissingPosts(last + 1, number - 1, _opening(post)))
            last = number
        if last and self.total and self.total.posts > last:
            missing.append(MissingPosts(last + 1, self.total.posts, self.total.span))
        return tuple(missing)


def _title_key(title: Line | None) -> str | None:
    return " ".join(title.text.casefold().split()) if title else None


def _numbered(posts: list[Post], total: Total) -> list[Post]:
    """The API gives no numbers, but a topic that is all there can be counted."""
    if any(post.number for post in posts) or sum(bool(post.id) for post in posts) != total.posts:
        return posts
    numbers = iter(range(1, total.posts + 1))
    return [post._replace(number=next(numbers)) if post.id else post for post in posts]


def _opening(post: Post) -> Span:
    return Span(post.span.start, post.span.start + 1)


def _same(one: Post, other: Post) -> bool:
    """The day is left out, as «Сегодня» turns into «Вчера» between two copies of a post. So is the
    hour beside a post with an id, whose time is not in the reader's zone."""
    if one.id and other.id:
        return one.id == other.id
    clock = "%M" if one.id or other.id else "%X"
    times = {post.time.strftime(clock) for post in (one, other) if post.time}
    return one.author == other.author and len(times) < 2
