"""Fetches a whole topic through the forum's API. Nothing else in the package uses the network."""

import json
import time
from collections.abc import Callable
from typing import Any

import httpx

from fightcheck.errors import InputError
from fightcheck.messages import Message
from fightcheck.thread.encoding import refuse_oversized
from fightcheck.thread.forum_api import PAGE_SIZES, refuse_failure

TIMEOUT = 20.0
"""Seconds for one response."""
PAUSE = 0.5
"""Seconds between requests. It doubles before each new attempt."""
ATTEMPTS = 3
_MOST_SKIPPED = 1000
_FIELDS = "id,username,message,posted,edited,num_replies,subject,topic_id"

_Post = dict[str, Any]
Progress = Callable[[int, int | None], None]
"""Is told how many posts have come, and how many the topic has."""


class _UnavailableError(Exception):
    """A failure that may pass."""

    def __init__(self, reason: Message) -> None:
        self.reason = reason


def fetch_topic(address: str, progress: Progress) -> bytes:
    """The topic as a paste: the API's own JSON, a post to a line. Raises InputError."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        raise InputError("cli.no_topic_address", address=address) from None
    with httpx.Client(timeout=TIMEOUT, follow_redirects=True, max_redirects=5) as client:
        forum = _Forum(client, url.join("api.php"))
        posts = forum.posts(_topic_id(url, forum), progress)
    lines = ",\n".join(json.dumps(post, ensure_ascii=False) for post in posts)
    # The empty response after it says that the forum had no more to give.
    return f'{{"response": [{lines}]}}\n{{"response": []}}'.encode(errors="replace")


def _topic_id(url: httpx.URL, forum: "_Forum") -> str:
    """An address names either the topic, or one post of it."""
    query = url.params if url.host and url.path.endswith(("viewtopic.php", "api.php")) else {}
    topic, post = query.get("topic_id") or query.get("id", ""), query.get("pid", "")
    if not topic.isdecimal() and post.isdecimal():
        found = forum.ask(post_id=post, fields="id,topic_id")
        if not found:
            raise InputError("cli.topic_closed")
        topic = str(found[0].get("topic_id"))
    if not topic.isdecimal():
        raise InputError("cli.no_topic_address", address=str(url))
    return topic


class _Forum:
    def __init__(self, client: httpx.Client, api: httpx.URL) -> None:
        self._client = client
        self._api = api
        self._received = 0

    def posts(self, topic: str, progress: Progress) -> list[_Post]:
        """The API skips only so many posts, so a long topic is read from both ends.

        Posts that `num_replies` shows to be lacking are left for the check to report.
        """
        posts: dict[int, _Post] = {}
        total, first = None, None
        for direction in ("asc", "desc"):
            skip = 0
            while skip <= _MOST_SKIPPED:
                batch = self.ask(
                    topic_id=topic,
                    fields=_FIELDS,
                    sort_by="id",
                    sort_dir=direction,
                    skip=skip,
                    limit=max(PAGE_SIZES),
                )
                if not batch and not posts:
                    raise InputError("cli.topic_closed")
                new = {int(post["id"]): post for post in batch if int(post["id"]) not in posts}
                posts |= new
                first = first or batch
                total = _total(batch) or total
                progress(len(posts), total)
                # A forum that ignores the direction repeats its first answer, which proves nothing.
                ends_meet = direction == "desc" and batch != first and len(new) < len(batch)
                if not batch or ends_meet or (total and len(posts) >= total):
                    return [posts[key] for key in sorted(posts)]
                if not new:
                    break
                skip += len(batch)
        if total is None:
            raise InputError("cli.topic_cut_short", count=len(posts))
        return [posts[key] for key in sorted(posts)]

    def ask(self, **query: str | int) -> list[_Post]:
        for attempt in range(ATTEMPTS):
            if attempt or self._received:
                time.sleep(PAUSE * 2**attempt)
            try:
                return _posts_in(self._download({"method": "post.get", **query}))
            except _UnavailableError as error:
                reason = error.reason
        raise InputError("cli.forum_unavailable", host=self._api.host, reason=reason)

    def _download(self, query: dict[str, str | int]) -> bytes:
        deadline, body = time.monotonic() + TIMEOUT, bytearray()
        try:
            with self._client.stream("GET", self._api, params=query) as response:
                _refuse_status(response.status_code)
                for chunk in response.iter_bytes():
                    body += chunk
                    refuse_oversized(self._received + len(body))
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("The response is too slow.")
        except httpx.TimeoutException:
            raise _UnavailableError(Message("cli.forum_slow", seconds=round(TIMEOUT))) from None
        except (httpx.HTTPError, UnicodeError):
            raise _UnavailableError(Message("cli.forum_unreachable")) from None
        self._received += len(body)
        return bytes(body)


def _refuse_status(status: int) -> None:
    if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        raise InputError("cli.topic_closed")
    if httpx.codes.is_server_error(status) or status == httpx.codes.TOO_MANY_REQUESTS:
        raise _UnavailableError(Message("cli.forum_status", status=status))
    if status != httpx.codes.OK:
        raise InputError("cli.no_forum_api")


def _posts_in(body: bytes) -> list[_Post]:
    try:
        answer = json.loads(body, strict=False)
    except (ValueError, RecursionError):
        if body.lstrip().startswith(b"{"):
            raise _UnavailableError(Message("cli.forum_broke_off")) from None
        raise InputError("cli.no_forum_api") from None
    refuse_failure(answer)
    posts = answer.get("response") if isinstance(answer, dict) else None
    if not isinstance(posts, list) or not all(_number(post, "id") for post in posts):
        raise InputError("cli.no_forum_api")
    return posts


def _total(batch: list[_Post]) -> int | None:
    replies = _number(batch[0], "num_replies") if batch else None
    return None if replies is None else replies + 1


def _number(post: object, field: str) -> int | None:
    """Numbers may come as strings."""
    value = str(post.get(field)) if isinstance(post, dict) else ""
    return int(value) if value.isdecimal() and len(value) <= 10 else None
