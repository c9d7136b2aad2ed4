"""The HTTP server. `assets/openapi.yaml` describes its endpoints."""

from __future__ import annotations

import json
import socket
from collections.abc import Awaitable, Callable

import yaml

import sentplan
from sentplan.errors import InputError, LimitError, SentplanError
from sentplan.extras import needs_extra
from sentplan.files import StrPath
from sentplan.planning import Generator
from sentplan.serving.playground import ASSETS, playground
from sentplan.serving.rasa import RasaResponder, UnknownResponseError
from sentplan.serving.service import Json, Service

with needs_extra("serve"):
    import uvicorn
    from starlette.applications import Starlette
    from starlette.concurrency import run_in_threadpool
    from starlette.exceptions import HTTPException
    from starlette.requests import ClientDisconnect, Request
    from starlette.responses import HTMLResponse, Response
    from starlette.routing import Route

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
MAX_BODY_BYTES = 2 * 2**20

# Handing over to a thread costs more than a small request; a large one must not block the others.
_SMALL_BODY_BYTES = 2048
_STATUSES = {UnknownResponseError: 404, LimitError: 413}
_encode = json.JSONEncoder(default=str, separators=(",", ":"), check_circular=False).encode

Endpoint = Callable[[Request], Awaitable[Response]]


def create_app(
    *generators: Generator,
    rasa: StrPath | None = None,
    rasa_domain: StrPath | None = None,
    max_bytes: int = MAX_BODY_BYTES,
) -> Starlette:
    """An ASGI application with one generator for each language. The first is the default."""
    if not generators:
        raise InputError("There is nothing to serve. Give a generator from sentplan.load.")
    service = Service(generators)
    responder = RasaResponder(service.default, rasa, rasa_domain)
    health = {
        "status": "ok",
        "version": sentplan.__version__,
        "languages": list(service.generators),
    }
    description = yaml.safe_load((ASSETS / "openapi.yaml").read_text("utf-8"))
    description["info"]["version"] = sentplan.__version__
    posts = {
        "/say": service.say,
        "/batch": service.batch,
        "/alternatives": service.alternatives,
        "/nlg": responder.respond,
    }
    routes = [
        *(Route(path, _posted(work, max_bytes), methods=["POST"]) for path, work in posts.items()),
        Route("/health", _fixed(_json(health))),
        Route("/openapi.json", _fixed(_json(description))),
        Route("/", _fixed(HTMLResponse(playground(service.generators)))),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: _refusal})


def serve(app: Starlette, host: str = DEFAULT_HOST, port: int = DEFAULT_PORT) -> None:
    """Serve until interrupted."""
    run(app, listen(host, port))


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error}. Choose another port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(app, log_level="warning", access_log=False)
    uvicorn.Server(config).run([listener])


def _posted(work: Callable[[Json], Json], max_bytes: int) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        body = await _body(request, max_bytes)
        if len(body) <= _SMALL_BODY_BYTES:
            return _answer(work, body)
        return await run_in_threadpool(_answer, work, body)

    return endpoint


async def _body(request: Request, max_bytes: int) -> bytearray:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise HTTPException(413, f"The request is over {max_bytes:,} bytes. Send less.")
    except ClientDisconnect:
        raise HTTPException(400, "The request ended early.") from None
    return body


def _answer(work: Callable[[Json], Json], body: bytearray) -> Response:
    try:
        request = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"The body is not JSON: {error}.") from None
    if not isinstance(request, dict):
        raise HTTPException(400, 'The body must be a JSON object, such as {"meaning": ...}.')
    try:
        return _json(work(request))
    except SentplanError as error:
        raise HTTPException(_STATUSES.get(type(error), 422), str(error)) from None


def _fixed(response: Response) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return response

    return endpoint


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _json(content: object, status: int = 200) -> Response:
    return Response(_encode(content), status, media_type="application/json")
