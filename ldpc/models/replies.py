"""The cache of replies.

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
from threading import Lock, Semaphore
from typing import Any
from weakref import WeakValueDictionary

import diskcache
from cachetools import LRUCache
from dspy.lm15 import Request, Response, Usage

from ldpc.digest import digest
from ldpc.errors import UnavailableError
from ldpc.files.caches import OFF_DISK, private_cache
from ldpc.models import logprobs
from ldpc.models.engine import Engine, assistant_message, chat, thinking_in
from ldpc.models.shared import Shared

_LAYOUT = 2  # Raise it when what is stored for a reply changes.
_KEPT_IN_MEMORY = 10_000
_in_flight: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class CachedEngine(Shared):
    def __init__(self, connect: Callable[[], Engine], is_on: bool = True) -> None:
        """A pickle holds `connect` and not the engine, which has weights or a key."""
        self._connect, self.engine, self._is_on = connect, connect(), is_on
        self._in_memory: Any = LRUCache(_KEPT_IN_MEMORY)
        self._lock = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._connect,)

    @property
    def _replies(self) -> Any:
        return self._in_memory if OFF_DISK.get() else self._on_disk

    @cached_property
    def _on_disk(self) -> Any:
        return diskcache.Cache(private_cache("replies"))

    def complete(self, request: Request) -> Response:
        try:
            return self._complete(request)
        except (sqlite3.Error, PermissionError) as error:
            raise UnavailableError(
                f"Can't use the cache folder: {error}. Make room there, or set LDPC_CACHE_DIR."
            ) from error

    def _complete(self, request: Request) -> Response:
        key = self._key(request)
        # Threads that want the same reply wait for the first. The tasks of an embedded engine
        # share one thread, and so must not wait.
        with nullcontext() if self.engine.is_embedded else _in_flight.setdefault(key, Semaphore()):
            with self._lock:
                saved = self._replies.get(key) if self._is_on else None
            if saved is not None:
                return _restored(saved, request.model, key)
            started = time.monotonic()
            reply = self.engine.complete(request)
            seconds: Any = (reply.provider_data or {}).get("seconds") or time.monotonic() - started
            if self._is_on:
                # The call may have changed the engine's identity, by showing what it refuses.
                key = self._key(request)
                with self._lock:
                    self._replies[key] = _stored(reply, seconds)
            return replace(reply, provider_data={"key": key, "cached": False, "seconds": seconds})

    def forget(self, request: Request) -> None:
        """Drop a bad reply, unless the model is embedded, and so would only repeat it, slowly."""
        if not self.engine.is_embedded:
            key = self._key(request)
            with self._lock:
                self._replies.pop(key, None)

    def _key(self, request: Request) -> str:
        return digest(_LAYOUT, self.engine.identity, chat(request), asdict(request.config))


def _stored(reply: Response, seconds: float) -> str:
    usage = reply.usage.input_tokens, reply.usage.output_tokens
    texts = reply.text or "", thinking_in(reply), reply.finish_reason
    return json.dumps([*texts, *usage, seconds, logprobs.as_json(reply.logprobs)])


def _restored(saved: str, model: str, key: str) -> Response:
    text, thinking, finish_reason, read, written, seconds, chances = json.loads(saved)
    return Response(
        id=None,
        model=model,
        message=assistant_message(text, thinking),
        finish_reason=finish_reason,
        usage=Usage(read, written),
        logprobs=logprobs.from_json(chances),
        provider_data={"key": key, "cached": True, "seconds": seconds},
    )
