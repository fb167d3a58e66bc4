"""An invented forum on loopback, with the API of the mybb.ru family."""

import json
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

TOPIC = 7
FIRST_POST = 5000


class Forum:
    """`posts` is its one topic. `pages` maps a path to a function from the query to a reply.

    A reply is a status, a content type and bytes. Each request to the API first takes one of
    `faults`, if any: a reply to give instead, "hang", "hang up", or None to answer as usual.
    """

    def __init__(self):
        self.posts = []
        self.faults = deque()
        self.requests = []
        self.largest_page = 100
        self.pages = {"/api.php": self._api}
        self._closing = Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.forum = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}/viewtopic.php?id={TOPIC}"
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def post(self, author, message, **fields):
        number = len(self.posts)
        self.posts.append(
            {
                "id": FIRST_POST + number,
                "username": author,
                "message": message,
                "posted": 1_772_000_000 + 67 * number,
                "edited": 0,
                "subject": "У старой ивы",
                "topic_id": TOPIC,
                **fields,
            }
        )
        return self.posts[-1]

    def _api(self, query):
        self.requests.append(query)
        fault = self.faults.popleft() if self.faults else None
        if fault == "hang":
            self._closing.wait(5)
        if fault:
            return None if isinstance(fault, str) else fault
        skip, limit = int(query.get("skip", 0)), int(query.get("limit", 50))
        if query.get("method") != "post.get" or skip > 1000 or limit > 100:
            return as_json({"error": {"code": 400, "message": "Неверный запрос"}})
        field, key = ("id", "post_id") if "post_id" in query else ("topic_id", "topic_id")
        posts = [post for post in self.posts if str(post[field]) == query.get(key)]
        posts = posts if query.get("sort_dir") == "asc" else posts[::-1]
        fields = query.get("fields", "id").split(",")
        whole = [{"num_replies": len(self.posts) - 1, **post} for post in posts]
        batch = whole[skip : skip + min(limit, self.largest_page)]
        return as_json({"response": [{name: str(post[name]) for name in fields} for post in batch]})


def as_json(answer):
    return 200, "application/json; charset=utf-8", json.dumps(answer).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        page = self.server.forum.pages.get(url.path, lambda _: (404, "text/plain", b"Not found"))
        if reply := page(dict(parse_qsl(url.query))):
            status, kind, body = reply
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
