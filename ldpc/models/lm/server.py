"""An OpenAI-compatible server: vLLM, llama.cpp, Ollama and the like.

Failures are raised as lm15's errors, by which DSPy knows which of them to retry.
"""

import logging
import re
import threading
import time
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import Any
from urllib.parse import urlsplit

import requests
from cachetools import TTLCache, cached
from dspy import lm15
from dspy.lm15 import Message, Request, Response, Usage
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import MaxRetryError

from ldpc.config.settings import StageSettings
from ldpc.models.lm import logprobs
from ldpc.models.lm.deadline import LONGEST_PAUSE, too_slow, within
from ldpc.models.lm.dialects import Features, Listed, context_size_of, features_of, weights_of
from ldpc.models.lm.engine import assistant_message, chat

LIST_SECONDS = 5
"""How long a server's list of models is trusted, since its weights can be swapped at any time."""
REFUSAL_SECONDS = 300
"""How long a refused feature is left out, since the fault may have been a passing one."""
_CONNECT_SECONDS = 5
_MAX_CONNECTIONS = 256
_BUSY = (429, 502, 503, 504)

logger = logging.getLogger(__name__)


class ServerEngine:
    concurrent = True

    def __init__(self, name: str, url: str, api_key: str | None, settings: StageSettings) -> None:
        self.name, self.url, self.timeout = name, url, settings.timeout
        self._extra_body = settings.extra_body
        self._api_key = api_key
        self._refused_at: dict[str, float] = {}
        self._offered = cached(TTLCache(1, LIST_SECONDS), lock=threading.Lock())(self._list_models)
        self._warn = lru_cache(logger.warning)
        self._session = requests.Session()
        self._session.mount(url, HTTPAdapter(pool_maxsize=_MAX_CONNECTIONS))
        # The list of models is also wanted outside any call, where DSPy retries nothing.
        again = Retry(
            settings.retries,
            connect=0,
            read=False,
            status_forcelist=(500, *_BUSY),
            backoff_factor=0.5,
            raise_on_status=False,
            respect_retry_after_header=False,
        )
        self._session.mount(f"{url}/models", HTTPAdapter(max_retries=again))
        # A proxy from the environment would carry text meant for this machine off it.
        self._session.trust_env = urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1")
        if api_key:
            self._session.headers["Authorization"] = f"Bearer {api_key}"

    @property
    def identity(self) -> object:
        """Includes what the server says of its weights, and the features that it has refused."""
        weights = list(map(weights_of, self._listed or self._offered()))
        return [self.url, self.name, weights, *self._extra_body.items(), *sorted(self._refused)]

    @property
    def context_size(self) -> int | None:
        return next(filter(None, map(context_size_of, self._listed)), None)

    def complete(self, request: Request) -> Response:
        """Ask with every feature that the server takes, and drop only those that it refuses."""
        config = request.config
        sampling = {key: getattr(config, key) for key in ("temperature", "max_tokens", "seed")}
        body = {"model": self.name, "messages": chat(request)}
        body |= {key: value for key, value in sampling.items() if value is not None}
        wanted = features_of(request, self._offered())
        wanted = {name: keys for name, keys in wanted.items() if name not in self._refused}
        refusals = []
        for dropped in _fewest_first(wanted):
            kept = (keys for name, keys in wanted.items() if name not in dropped)
            try:
                reply = self._chat(body | {k: v for keys in kept for k, v in keys.items()})
            except (lm15.ContextLengthError, lm15.UnsupportedModelError):
                raise
            except lm15.InvalidRequestError as refusal:
                refusals.append(refusal)
            else:
                for name in dropped:
                    self._warn(f"{self.url} refuses LDPC's keys for {name}, so they are left out.")
                self._refused_at = self._refused_at | dict.fromkeys(dropped, time.monotonic())
                return reply
        raise refusals[-1]

    @property
    def _refused(self) -> set[str]:
        recently = time.monotonic() - REFUSAL_SECONDS
        return {name for name, when in self._refused_at.items() if when > recently}

    @property
    def _listed(self) -> list[Listed]:
        offered = self._offered()
        named = [each for each in offered if each["id"] in (self.name, f"{self.name}:latest")]
        if not named and [each.get("owned_by") for each in offered] == ["llamacpp"]:
            self._warn(
                f"{self.url} has no model called {self.name}, and answers with {offered[0]['id']}."
            )
        return named

    def _chat(self, body: dict[str, Any]) -> Response:
        reply = self._send("POST", "chat/completions", json=body | dict(self._extra_body))
        if reply.status_code != 200:
            raise self._refusal(reply)
        try:
            data = reply.json()
            choice, usage = data["choices"][0], data.get("usage") or {}
            if (finish := choice.get("finish_reason")) in ("abort", "content_filter", "error"):
                raise lm15.ServerError(f"The server broke the reply off ({finish}).")
            return Response(
                id=None,
                model=self.name,
                message=_message(choice["message"]),
                finish_reason="length" if finish == "length" else "stop",
                usage=Usage(usage.get("prompt_tokens"), usage.get("completion_tokens")),
                logprobs=logprobs.from_json((choice.get("logprobs") or {}).get("content")),
            )
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise lm15.ServerError(
                f"The reply is no chat completion: {self._said(reply)}"
            ) from error

    def _list_models(self) -> list[Listed]:
        reply = self._send("GET", "models")
        if reply.status_code in _BUSY:  # Other failures mean that it keeps no list.
            raise self._refusal(reply)
        try:
            return [each for each in reply.json()["data"] if isinstance(each["id"], str)]
        except (ValueError, LookupError, TypeError):
            return []

    def _send(self, method: str, path: str, **options: Any) -> requests.Response:
        send = partial(
            self._session.request,
            method,
            f"{self.url}/{path}",
            timeout=(_CONNECT_SECONDS, self.timeout),
            allow_redirects=False,  # Users' text goes only where they said.
            **options,
        )
        try:
            return within(self.timeout + _CONNECT_SECONDS, send)
        except requests.ReadTimeout as error:
            raise too_slow(self.timeout) from error
        except requests.RequestException as error:
            # A connection that was made and then dropped is a ConnectionError too.
            if any(isinstance(cause, MaxRetryError) for cause in error.args):
                raise lm15.TransportError(
                    f"No server answers at {self.url}. Start it, or correct the URL."
                ) from error
            raise lm15.ServerError(f"The reply broke off ({type(error).__name__}).") from error

    def _refusal(self, reply: requests.Response) -> lm15.LM15Error:
        status, said = reply.status_code, f"HTTP {reply.status_code}: {self._said(reply)}"
        if status in (401, 403):
            return lm15.AuthError(
                f"{said} Name the variable that holds the key as `api_key_env` in ldpc.toml."
            )
        if status == 404 or 300 <= status < 400:
            offered = ", ".join(each["id"] for each in self._offered())
            hint = f"The server offers {offered}." if offered else "Check the name and the URL."
            return lm15.UnsupportedModelError(f"Unknown model {self.name!r}. {hint} ({said})")
        if status == 429 or status >= 500:
            pause = reply.headers.get("Retry-After", "")
            kind = lm15.RateLimitError if status == 429 else lm15.ServerError
            return kind(
                said, retry_after=min(int(pause), LONGEST_PAUSE) if pause.isdecimal() else None
            )
        if re.search(r"context[ _](length|size|window)", said, re.IGNORECASE):
            return lm15.ContextLengthError(
                f"{said} Shorten the policy, or start the server with a longer context."
            )
        return lm15.InvalidRequestError(said)

    def _said(self, reply: requests.Response) -> str:
        text = reply.text.replace(self._api_key, "***") if self._api_key else reply.text
        return " ".join(text.split())[:400]


def _fewest_first(features: Features) -> Iterator[tuple[str, ...]]:
    return (some for count in range(len(features) + 1) for some in combinations(features, count))


def _message(message: dict[str, Any]) -> Message:
    """Separate a reply from its thoughts, which servers send under either key or inline."""
    inline, _, text = (message.get("content") or "").rpartition("</think>")
    apart = message.get("reasoning_content") or message.get("reasoning")
    return assistant_message(text, apart or inline.strip().removeprefix("<think>").strip())
