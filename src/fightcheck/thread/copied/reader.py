"""Cuts copied text into pages and posts, and has the furniture taken off them."""

from typing import NamedTuple

from fightcheck.thread.body import with_body
from fightcheck.thread.copied.bounds import find_ends
from fightcheck.thread.copied.draft import Draft
from fightcheck.thread.copied.endings import cut_added_text, remove_endings
from fightcheck.thread.copied.glued import unglue
from fightcheck.thread.copied.headers import Header, find_headers
from fightcheck.thread.copied.margins import Margin, is_record, names_sides, read_margin
from fightcheck.thread.copied.profiles import remove_profiles
from fightcheck.thread.model import Line, Post
from fightcheck.thread.pages import Page
from fightcheck.thread.tracing import extent, replace, strip


class _Section(NamedTuple):
    """A post, and whatever stands between it and the one before."""

    above: Margin
    draft: Draft


def read_copied_pages(lines: list[Line]) -> list[Page]:
    """The pages in the text; none if no post of a forum can be found in it."""
    lines = unglue([_squeezed(line) for line in lines])
    headers = find_headers([line.text for line in lines])
    if not headers:
        return []
    sections, below = _sections(lines, headers)
    drafts = [section.draft for section in sections]
    titles = {section.above.title.text for section in sections if section.above.title}
    remove_profiles(drafts, " ".join(titles))
    authors = {draft.author for draft in drafts if draft.author}
    below = below or cut_added_text(drafts, authors)
    remove_endings(drafts)
    return _pages(sections, read_margin(below, authors))


def _squeezed(line: Line) -> Line:
    """Without the runs of spaces and the indent that some browsers and editors add."""
    if "  " in line.text:
        line = replace(line, " {2,}", lambda _: " ")
    return line if "\t" in line.text.lstrip() else strip(line)


def _sections(lines: list[Line], headers: list[Header]) -> tuple[list[_Section], list[Line]]:
    """The posts, and the lines below the last."""
    ends = [*(header.start for header in headers[1:]), len(lines)]
    stretches = [lines[header.end : end] for header, end in zip(headers, ends, strict=True)]
    bounds = find_ends([[line.text for line in stretch] for stretch in stretches])
    sections = []
    outside = lines[: headers[0].start]
    for header, stretch, (length, rated) in zip(headers, stretches, bounds, strict=True):
        span = extent(lines[header.start : max(header.end + length, header.start + 1)])
        draft = Draft(header, span, stretch[:length], rated=rated)
        sections.append(_Section(read_margin(outside), draft))
        outside = stretch[length + rated :]
    return sections, outside


def _pages(sections: list[_Section], below: Margin) -> list[Page]:
    pages: list[Page] = []
    last = 0
    for above, draft in sections:
        number = draft.header.number
        foreword, follows_a_fight = above.foreword, False
        if pages:
            pages[-1].posts.extend(_loose(above.afterword))
        elif above.title and names_sides(above.afterword) and is_record(above.afterword):
            pages.append(Page(_loose(above.afterword)))
            follows_a_fight = True
        else:
            foreword = above.afterword + foreword
        if not pages or above.title or above.total or (number and number <= last):
            pages.append(Page([], above.title, above.total, apart=follows_a_fight))
        post = Post((), draft.span, draft.author, number, None, draft.header.time, draft.edited)
        pages[-1].posts.extend([*_loose(foreword), with_body(post, draft.lines)])
        last = number or last
    pages[-1].posts.extend(_loose(below.afterword + below.foreword))
    return pages


def _loose(lines: list[Line]) -> list[Post]:
    """Text outside any post, as a post with no author."""
    return [with_body(Post((), extent(lines)), lines)] if lines else []
