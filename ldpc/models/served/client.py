"""The one client for served models. It finds out what a model accepts, and asks accordingly."""

import re
import threading
import time
from collections.abc import Callable, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import cache
from typing import Protocol, TypeVar

from dspy.clients.errors import error_boundary
from dspy.lm15 import Request, Response
from dspy.utils import exceptions

from ldpc.errors import ModelError, warn_once
from ldpc.models.engine import THINK, chat, extension, thinking_in
from ldpc.models.served.features import FEATURES, features_of, with_room_to_think, without

T = TypeVar("T")
R = TypeVar("R")

REFUSAL_SECONDS = 300
"""How long a refused feature is left out, since the fault may have been a passing one."""
_LONGEST_PAUSE = 30  # Seconds. DSPy would sleep for as long as a `Retry-After` header says.
_MOST_THREADS = 256
_REFUSALS = (exceptions.LMInvalidRequestError, exceptions.LMUnsupportedFeatureError)
_FINAL = (exceptions.ContextWindowExceededError, exceptions.LMUnsupportedModelError)

_slots = cache(lambda place, count: threading.BoundedSemaphore(count))


class Route(Protocol):
    """A way to reach a served model."""

    place: str

    @property
    def identity(self) -> object: ...

    @property
    def context_size(self) -> int | None: ...

    def send(self, request: Request) -> Response: ...


class Client:
    is_embedded = False

    def __init__(self, route: Route, concurrency: int) -> None:
        self._route = route
        self._slots = _slots(route.place, concurrency)  # All the stages on one server share them.
        self._refused_at: dict[str, float] = {}
        self._always_thinks = False

    @property
    def identity(self) -> object:
        # Going without a grammar changes replies. The other features are the same every time.
        return [self._route.identity, "grammar" in self._refused]

    @property
    def context_size(self) -> int | None:
        return self._route.context_size

    def complete(self, request: Request) -> Response:
        """Ask the model, and ask again with more room if it spent its tokens on thinking."""
        with self._slots:
            had_room = self._always_thinks
            reply = self._negotiated(with_room_to_think(request) if had_room else request)
            if not had_room and _was_still_thinking(reply):
                self._always_thinks = not extension(request, THINK)
                reply = self._negotiated(with_room_to_think(request))
        _require_whole_prompt(request, reply)
        return reply

    @staticmethod
    def map(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        pool = ThreadPoolExecutor(_MOST_THREADS)
        try:
            futures = [pool.submit(copy_context().run, work, item) for item in items]
            return [future.result() for future in futures]
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    @property
    def _refused(self) -> set[str]:
        recently = time.monotonic() - REFUSAL_SECONDS
        return {name for name, when in self._refused_at.items() if when > recently}

    def _negotiated(self, request: Request, dropped: Set[str] = frozenset()) -> Response:
        """Send a request with every feature that the model takes, and drop those it refuses.

        A refusal usually names the feature. If it doesn't, each is left out in turn, and then all.
        """
        known = self._refused | dropped
        try:
            return self._sent(request, known)
        except _REFUSALS as refusal:
            if isinstance(refusal, _FINAL):
                raise
            left = [name for name in features_of(request) if name not in known]
            for name in left:
                if re.search(FEATURES[name].named_by, refusal.message, re.IGNORECASE):
                    return self._negotiated(request, {*dropped, name})
            for names in [*({name} for name in left), set(left)] if left else []:
                with suppress(*_REFUSALS):
                    return self._sent(request, known | names)
            raise

    def _sent(self, request: Request, dropped: Set[str]) -> Response:
        try:
            with error_boundary(request.model):
                reply = self._route.send(without(request, dropped))
        except exceptions.ContextWindowExceededError:
            if request.config.max_tokens is None:
                raise
            # vLLM counts the longest reply that is allowed. With no limit, it allows what fits.
            unlimited = replace(request, config=replace(request.config, max_tokens=None))
            return self._sent(unlimited, dropped)
        except exceptions.LMError as error:
            # Rate limits are counted by the minute, so short pauses would never outlast one.
            if error.retry_after or isinstance(error, exceptions.LMRateLimitError):
                error.retry_after = min(error.retry_after or _LONGEST_PAUSE, _LONGEST_PAUSE)
            raise
        for name in dropped - self._refused:
            warn_once(f"{self._route.place} refuses the request's {name}, so LDPC does without.")
            self._refused_at = self._refused_at | {name: time.monotonic()}
        return reply


def _was_still_thinking(reply: Response) -> bool:
    thought = reply.usage.reasoning_tokens or thinking_in(reply) or not reply.text
    return reply.finish_reason == "length" and bool(thought)


def _require_whole_prompt(request: Request, reply: Response) -> None:
    """Notice a server that cuts a long prompt short without saying so, as Ollama does."""
    # Each word, and each stop or comma after one, takes at least one token.
    words = sum(len(re.findall(r"\w+|\b[.,](?=\s)", each["content"])) for each in chat(request))
    if 0 < (read := reply.usage.input_tokens or 0) < words:
        raise ModelError(
            f"The server read {read:,} tokens of a prompt of at least {words:,}, so it cut the "
            "prompt short. Start it with a longer context: for Ollama, set OLLAMA_CONTEXT_LENGTH."
        )
