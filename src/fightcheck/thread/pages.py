"""Joins pages into topics: repeated posts are dropped, and absent ones are noted."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.model import Line, MissingPosts, Post, Topic
from fightcheck.thread.times import settle_days


class Total(NamedTuple):
    """How many posts a page says that its topic has."""

    posts: int
    span: Span


class Page(NamedTuple):
    """Posts that came together. `key` tells topics apart; None continues the topic before."""

    posts: list[Post]
    key: str | None = None
    title: Line | None = None
    total: Total | None = None


def title_key(title: Line | None) -> str | None:
    return " ".join(title.text.casefold().split()) if title else None


def join_pages(pages: Iterable[Page]) -> tuple[Topic, ...]:
    drafts: list[_Draft] = []
    by_key: dict[str | None, _Draft] = {}
    for page in pages:
        draft = by_key.get(page.key)
        if draft is None or any(map(draft.contradicts, page.posts)):
            drafts.append(draft := _Draft())
        by_key[page.key] = by_key[None] = draft
        draft.add(page)
    return tuple(draft.topic() for draft in drafts if draft.placed)


@dataclass
class _Draft:
    title: Line | None = None
    total: Total | None = None
    placed: list[tuple[int, Post]] = field(default_factory=list)
    """Each post with the number that it is ordered by: its own, or that of the one before."""
    numbered: dict[int, Post] = field(default_factory=dict)
    ids: set[int | None] = field(default_factory=set)

    def contradicts(self, post: Post) -> bool:
        """Another post under a number that is taken belongs to another topic."""
        known = self.numbered.get(post.number or 0)
        return known is not None and _identity(known) != _identity(post)

    def add(self, page: Page) -> None:
        self.title = self.title or page.title
        self.total = max(filter(None, (self.total, page.total)), default=None)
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
        return Topic(settle_days(posts), self.title, self._missing())

    def _missing(self) -> tuple[MissingPosts, ...]:
        missing = []
        last = 0
        for number, post in sorted(self.numbered.items()):
            if number > last + 1:
                opening = Span(post.span.start, post.span.start + 1)
                missing.append(MissingPosts(last + 1, number - 1, opening))
            last = number
        if last and self.total and self.total.posts > last:
            missing.append(MissingPosts(last + 1, self.total.posts, self.total.span))
        return tuple(missing)


def _identity(post: Post) -> object:
    """The day is left out: «Сегодня» turns into «Вчера» between two copies of one post."""
    return post.id or (post.author, post.time and post.time.time())
