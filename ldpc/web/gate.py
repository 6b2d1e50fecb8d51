"""Rejects unauthorised, oversized and excess requests before any work is done for them."""

import hmac
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from json import JSONDecodeError
from threading import Lock
from typing import NamedTuple

from anyio import move_on_after
from cachetools import TTLCache
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ldpc.files.caches import OFF_DISK
from ldpc.files.reading import read_json

MAX_BYTES = 1_000_000
MAX_REQUESTS = 256
UPLOAD_SECONDS = 30
DESCRIPTIONS_EACH, DESCRIPTIONS_IN_ALL = 5, 60
"""How many descriptions of the public's are read in a minute, for one address and for all."""
LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Queue:
    """Counts requests under way. Only the event loop uses it, so it needs no lock."""

    def __init__(self, limit: int) -> None:
        self.limit, self._length = limit, 0

    @contextmanager
    def place(self) -> Iterator[None]:
        if self._length >= self.limit:
            message = f"{self.limit} such requests are under way. Try again shortly."
            raise HTTPException(503, message, {"Retry-After": "5"})
        self._length += 1
        try:
            yield
        finally:
            self._length -= 1


class Access(NamedTuple):
    token: str | None = None
    public: bool = False
    cache: bool = False
    """Whether the model's replies are kept on disk."""


class Gate:
    """Says in `request.state.is_staff` whether a caller that it lets in has the staff's rights."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access, self._queue = app, access, Queue(MAX_REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(("/v1/", "/mcp")):
            await self._app(scope, receive, send)
            return
        try:
            request = Request(scope)
            request.state.is_staff = self._is_staff(request)
            # An upload that stalls takes no place in the queue.
            messages = await _upload(receive)
            _require_no_repeats(b"".join(each.get("body", b"") for each in messages))
            OFF_DISK.set(not self._access.cache)  # Each request has a context of its own.

            async def replay() -> Message:
                return messages.popleft() if messages else await receive()

            with self._queue.place():
                await self._app(scope, replay, send)
        except HTTPException as refusal:
            reply = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            await reply(scope, receive, send)

    def _is_staff(self, request: Request) -> bool:
        token, sent = self._access.token, request.headers.get("Authorization", "").encode("latin-1")
        if token and hmac.compare_digest(sent, f"Bearer {token}".encode()):
            return True
        if self._access.public and not sent:
            return False
        if token or self._access.public:
            raise needs_token()
        if request.url.hostname not in LOOPBACK:  # This blocks DNS rebinding by another site.
            raise HTTPException(403, "Use localhost, or start the server with LDPC_TOKEN set.")
        return True


class Ration:
    """Limits the descriptions that the public has read, since each costs a model's time."""

    def __init__(self) -> None:
        self._recent: TTLCache[object, str] = TTLCache(DESCRIPTIONS_IN_ALL, ttl=60)
        self._lock = Lock()

    def take(self, address: str) -> None:
        with self._lock:
            self._recent.expire()
            takers = [self._recent.get(each) for each in list(self._recent)]
            if len(takers) >= DESCRIPTIONS_IN_ALL or takers.count(address) >= DESCRIPTIONS_EACH:
                message = "Too many descriptions have been sent. Wait a minute, or give answers."
                raise HTTPException(429, message, {"Retry-After": "60"})
            self._recent[object()] = address


def needs_token() -> HTTPException:
    message = "Send the server's token, from LDPC_TOKEN, as `Authorization: Bearer TOKEN`."
    return HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


def _require_no_repeats(body: bytes) -> None:
    try:
        with suppress(JSONDecodeError, RecursionError):  # FastAPI words these.
            read_json(body)
    except ValueError as error:
        raise HTTPException(422, f"The request's JSON can't be used: {error}.") from error


async def _upload(receive: Receive) -> deque[Message]:
    """Receive a request's whole body, within the limits of size and time."""
    messages: deque[Message] = deque()
    size = 0
    with move_on_after(UPLOAD_SECONDS):
        while True:
            messages.append(message := await receive())
            if (size := size + len(message.get("body", b""))) > MAX_BYTES:
                raise HTTPException(413, f"The request is over {MAX_BYTES:,} bytes. Send less.")
            if not message.get("more_body"):
                return messages
    late = f"The request did not arrive within {UPLOAD_SECONDS} seconds. Send it again."
    raise HTTPException(408, late, {"Connection": "close"})
