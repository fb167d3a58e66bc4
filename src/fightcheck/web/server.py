"""Serves the page and its API. It keeps nothing, and a request never reaches the disk."""

import socket
from collections.abc import Mapping
from pathlib import PurePosixPath

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fightcheck.errors import InputError
from fightcheck.messages import LANGS, say
from fightcheck.web import calls, gate
from fightcheck.web.assets import page_files
from fightcheck.web.request import BODY_BYTES, TooLargeError
from fightcheck.web.workers import Workers

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # With none at all, some browsers hide our own Origin too.
    "Cache-Control": "no-store",
}

# Not `mimetypes`: on Windows it reads the registry, which often calls JavaScript plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def create_app(host: str = "localhost") -> Starlette:
    """`host` is the name or address at which the server will listen."""
    workers, names = Workers(), gate.own_names(host)

    def admit(request: Request) -> None:
        if gate.is_foreign(request.headers, names):
            raise HTTPException(403, say("web.foreign", LANGS[0]))

    async def call(request: Request) -> Response:
        admit(request)
        name = request.url.path.rpartition("/")[2]
        body = await _read_body(request)
        # Once the body is read, all that is left to receive is the client's leaving.
        answer = await workers.answer(name, body, client_leaves=request.receive)
        if answer is None:
            raise HTTPException(503, say("web.worker_lost", LANGS[0]))
        return Response(answer.body, answer.status, _HEADERS, "application/json")

    def file_route(name: str, content: bytes) -> Route:
        media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix)

        async def send(request: Request) -> Response:
            admit(request)
            return Response(content, headers=_HEADERS, media_type=media_type)

        return Route("/" + name.removesuffix("index.html"), send)

    return Starlette(
        routes=[
            *(Route(f"/api/{name}", call, methods=["POST"]) for name in calls.CALLS),
            *(file_route(name, content) for name, content in page_files().items()),
        ],
        exception_handlers={HTTPException: _refuse, Exception: _apologise},
    )


def listen(host: str, port: int) -> socket.socket:
    """Takes the port at once, so that a browser may connect before `serve` has started."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError("web.cannot_listen", host=host, port=port, cause=cause) from None


def address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(app: Starlette, listener: socket.socket) -> None:
    """Answers until interrupted. Requests are not logged."""
    config = uvicorn.Config(app, log_level="error", server_header=False, lifespan="off")
    uvicorn.Server(config).run([listener])


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > BODY_BYTES:
                raise HTTPException(413, TooLargeError().say(LANGS[0]))
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


async def _refuse(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return _error(error.status_code, error.detail, error.headers or {})


async def _apologise(_: Request, error: Exception) -> Response:
    return _error(500, say("web.crashed", LANGS[0], cause=type(error).__name__), {})


def _error(status: int, cause: str, headers: Mapping[str, str]) -> Response:
    return JSONResponse({"error": cause}, status, {**_HEADERS, **headers})
