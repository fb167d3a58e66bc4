"""Authors who are said to play a character of another name: «Ласточка (играет kira): воитель»."""

import re
from dataclasses import replace

from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.story import PARAGRAPH
from fightcheck.log.words.vocabulary import Vocabulary
from fightcheck.thread.model import Line, Topic

_CREDIT = re.compile(r"\W*+([^\W\d][^():]{1,40}?) (\(([^()]{2,60})\))\W++(.++)")
_OPENING_POSTS = 4


def with_characters(topic: Topic, vocabulary: Vocabulary) -> Topic:
    """The topic as if each author who plays just one character posted under its name."""
    authors = {post.author for post in topic.posts if post.author}
    opening = (line for post in topic.posts[:_OPENING_POSTS] for line in post.lines if authors)
    credits = {line: found for line in opening if (found := _credit(line, authors, vocabulary))}
    played = {(author, name) for author, name, _ in credits.values()}
    names = {a: name for a, name in played if sum(other == a for other, _ in played) == 1}
    if not names:
        return topic

    def recast(line: Line) -> Line:
        text = credits[line][2] if line in credits else line.text
        return Line(text, line.anchors, names.get(line.after_quote or "", line.after_quote))

    posts = (
        replace(post, author=names.get(post.author or "", post.author), lines=lines)
        for post in topic.posts
        for lines in [tuple(map(recast, post.lines))]
    )
    return replace(topic, posts=tuple(posts))


def _credit(line: Line, authors: set[str], vocabulary: Vocabulary) -> tuple[str, str, str] | None:
    """The author in brackets between a name and its sheet, that name, and the line without him."""
    if len(line.text) > 2 * PARAGRAPH or not (match := _CREDIT.fullmatch(line.text)):
        return None
    name, bracket, inside, sheet = match.groups()
    author = next((one for one in (inside, inside.partition(" ")[2]) if one in authors), None)
    if author is None or name in authors or not name[0].isupper():
        return None
    if "option" not in _roles(sheet, vocabulary) or "kind" in _roles(name, vocabulary):
        return None
    return author, name, line.text.replace(bracket, " " * len(bracket), 1)


def _roles(text: str, vocabulary: Vocabulary) -> set[str]:
    keys = [word.key for word in words_of(text)]
    matches = (match for at in range(len(keys)) for match in vocabulary.matches(keys, at))
    return {meaning.role for match in matches for meaning in match.meanings}
