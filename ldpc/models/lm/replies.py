"""The disk cache of replies.

DSPy's own cache is keyed by the model's name alone, so two servers, revisions or precisions
would share answers in it.
"""

import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import diskcache
from dspy.lm15 import Request, Response, Usage
from filelock import FileLock

from ldpc.core.digest import digest
from ldpc.core.errors import UnavailableError
from ldpc.files.caches import private_cache
from ldpc.models.lm import logprobs
from ldpc.models.lm.engine import BATCHED, Engine, assistant_message, chat, extension, thinking_in
from ldpc.models.shared import Shared


class CachedEngine(Shared):
    def __init__(self, connect: Callable[[], Engine]) -> None:
        """A pickle holds `connect` and not the engine, which has weights or a key."""
        self._connect, self.engine = connect, connect()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._connect,)

    @cached_property
    def _replies(self) -> diskcache.Cache:
        return diskcache.Cache(private_cache("replies"))

    def complete(self, request: Request) -> Response:
        try:
            return self._complete(request)
        except sqlite3.Error as error:
            raise UnavailableError(
                f"Can't use the cache in {private_cache('replies')}: {error}. "
                "Make room there, or set LDPC_CACHE_DIR."
            ) from error

    def _complete(self, request: Request) -> Response:
        key = self._key(request)
        # Threads and processes that want the same reply wait for the first. Keys share lock files,
        # so that there are never many. A batch's requests are all on one thread, and mustn't wait.
        lock = FileLock(Path(self._replies.directory, "locks", key[:3]))
        with nullcontext() if extension(request, BATCHED) else lock:
            if (saved := self._replies.get(key)) is not None:
                return _restored(saved, request.model, key)
            started = time.monotonic()
            reply = self.engine.complete(request)
            seconds: Any = (reply.provider_data or {}).get("seconds") or time.monotonic() - started
            if reply.finish_reason == "stop" and reply.text:
                # The call may have changed the engine's identity, by showing what it refuses.
                self._replies[key := self._key(request)] = _stored(reply, seconds)
            return replace(reply, provider_data={"key": key, "cached": False, "seconds": seconds})

    def forget(self, request: Request) -> None:
        self._replies.delete(self._key(request))

    def _key(self, request: Request) -> str:
        return digest(self.engine.identity, chat(request), asdict(request.config))


def _stored(reply: Response, seconds: float) -> str:
    extras = {"thinking": thinking_in(reply), "logprobs": logprobs.as_json(reply.logprobs)}
    usage = reply.usage.input_tokens, reply.usage.output_tokens
    return json.dumps([reply.text, *usage, seconds, *([extras] if any(extras.values()) else [])])


def _restored(saved: str, model: str, key: str) -> Response:
    text, read, written, seconds, *rest = json.loads(saved)
    extras = rest[0] if rest else {}
    return Response(
        id=None,
        model=model,
        message=assistant_message(text, extras.get("thinking", "")),
        finish_reason="stop",
        usage=Usage(read, written),
        logprobs=logprobs.from_json(extras.get("logprobs")),
        provider_data={"key": key, "cached": True, "seconds": seconds},
    )
