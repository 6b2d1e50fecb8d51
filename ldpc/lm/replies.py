"""The disk cache of replies.

DSPy's own cache is keyed by the model's name alone, so two servers, revisions or precisions
would share answers in it.
"""

import json
import threading
from dataclasses import asdict
from functools import cached_property
from weakref import WeakValueDictionary

import diskcache
from dspy.lm15 import Message, Request, Response, Usage

from ldpc.lm.engine import Engine, chat
from ldpc.shared import Shared
from ldpc.storage import digest, private_cache

_in_flight: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
_in_flight_guard = threading.Lock()


class CachedEngine(Shared):
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @cached_property
    def _replies(self) -> diskcache.Cache:
        return diskcache.Cache(private_cache("replies"))

    def complete(self, request: Request) -> Response:
        key = digest(self.engine.identity, chat(request), asdict(request.config))
        with _in_flight_guard:
            lock = _in_flight.setdefault(key, threading.Lock())
        with lock:  # Threads that want the same reply wait for the first.
            if (saved := self._replies.get(key)) is not None:
                text, read, written = json.loads(saved)
                usage = Usage(input_tokens=read, output_tokens=written)
                return Response(None, request.model, Message.assistant(text), "stop", usage)
            reply = self.engine.complete(request)
            if reply.finish_reason == "stop" and reply.text:
                usage = reply.usage
                self._replies[key] = json.dumps(
                    [reply.text, usage.input_tokens, usage.output_tokens]
                )
            return reply
