"""The route to an OpenAI-compatible server: vLLM, llama.cpp, Ollama and the like.

Failures are raised as lm15's errors, by which DSPy knows which of them to retry.
"""

import re
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import requests
from cachetools import TTLCache, cached
from dspy import lm15
from dspy.lm15 import Message, Request, Response, Usage
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import MaxRetryError

from ldpc.errors import ModelError, warn_once
from ldpc.models import logprobs
from ldpc.models.engine import assistant_message
from ldpc.models.served.deadline import too_slow, within
from ldpc.models.served.dialects import Listed, body_of, context_size_of, is_ollama, weights_of
from ldpc.settings import StageSettings

LIST_SECONDS = 5
"""How long a server's list of models is trusted, since its weights can be swapped at any time."""

_CONNECT_SECONDS = 5
_MAX_CONNECTIONS = 256
_BUSY = (429, 502, 503, 504)
_THIS_MACHINE = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1?")


class Server:
    def __init__(
        self, name: str, url: str, headers: Mapping[str, str], settings: StageSettings
    ) -> None:
        self.name, self.place, self.timeout = name, url, settings.timeout
        self._api_key = headers.get("Authorization", "").removeprefix("Bearer ")
        self._offered = cached(TTLCache(1, LIST_SECONDS), lock=threading.Lock())(self._list_models)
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
        self._session.trust_env = not _THIS_MACHINE.fullmatch(urlsplit(url).hostname or "")
        self._session.headers.update(headers)

    @property
    def identity(self) -> object:
        """Includes what the server says of its weights."""
        return [self.place, self.name, list(map(weights_of, self._listed or self._offered()))]

    @property
    def context_size(self) -> int | None:
        return next(filter(None, map(context_size_of, self._listed)), None)

    @property
    def _listed(self) -> list[Listed]:
        offered = self._offered()
        names = self.name.lower(), f"{self.name.lower()}:latest"
        named = [each for each in offered if each["id"].lower() in names]
        if not named and [each.get("owned_by") for each in offered] == ["llamacpp"]:
            warn_once(f"{self.place} has no model called {self.name}, and uses {offered[0]['id']}.")
        return named

    def send(self, request: Request) -> Response:
        body = {"model": self.name} | body_of(request, self._offered())
        reply = self._send("POST", f"{self.place}/chat/completions", json=body)
        if reply.status_code != 200:
            raise self._refusal(reply)
        response = self._completion(reply)
        if any(map(is_ollama, self._listed)):
            self._require_room(response.usage)
        return response

    def _require_room(self, usage: Usage) -> None:
        """Ollama drops tokens that overflow its context, whose size only its own API gives."""
        reply = self._send("GET", f"{self.place.removesuffix('/v1')}/api/ps")
        used = (usage.input_tokens or 0) + (usage.output_tokens or 0)
        with suppress(ValueError, LookupError, TypeError):  # A proxy may pass on only /v1.
            sizes = {each["name"]: each["context_length"] for each in reply.json()["models"]}
            if used > (size := sizes[self._listed[0]["id"]]):
                raise ModelError(
                    f"The prompt and its reply overflow Ollama's context of {size:,} tokens, so "
                    "it cut the prompt short. Start it with a larger OLLAMA_CONTEXT_LENGTH."
                )

    def _completion(self, reply: requests.Response) -> Response:
        try:
            data = reply.json()
            choice, usage = data["choices"][0], data.get("usage") or {}
            thought = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            read, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
            if (finish := choice.get("finish_reason")) in ("abort", "content_filter", "error"):
                raise lm15.ServerError(f"The server broke the reply off ({finish}).")
            return Response(
                id=None,
                model=self.name,
                message=_message(choice["message"]),
                finish_reason="length" if finish == "length" else "stop",
                usage=Usage(read, written, reasoning_tokens=thought),
                logprobs=logprobs.from_json((choice.get("logprobs") or {}).get("content")),
            )
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise lm15.ServerError(
                f"The reply is no chat completion: {self._said(reply)}"
            ) from error

    def _list_models(self) -> list[Listed]:
        reply = self._send("GET", f"{self.place}/models")
        if reply.status_code in _BUSY:  # Other failures mean that it keeps no list.
            raise self._refusal(reply)
        try:
            return [each for each in reply.json()["data"] if isinstance(each["id"], str)]
        except (ValueError, LookupError, TypeError):
            return []

    def _send(self, method: str, url: str, **options: Any) -> requests.Response:
        send = partial(
            self._session.request,
            method,
            url,
            timeout=(_CONNECT_SECONDS, self.timeout),
            allow_redirects=False,  # Users' text goes only where they said.
            **options,
        )
        try:
            return within(self.timeout + _CONNECT_SECONDS, send)
        except requests.ReadTimeout as error:
            raise too_slow(self.timeout) from error
        except requests.exceptions.SSLError as error:
            raise lm15.TransportError(
                f"No secure connection to {self.place}. Check its certificate, or that it is https."
            ) from error
        except requests.RequestException as error:
            # A connection that was made and then dropped is a ConnectionError too.
            if any(isinstance(cause, MaxRetryError) for cause in error.args):
                raise lm15.TransportError(
                    f"No server answers at {self.place}. Start it, or correct the URL."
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
        # llama.cpp calls it a fault of its own when a chat template refuses the messages.
        if status in (408, 429) or (status >= 500 and "system role" not in said.lower()):
            pause = reply.headers.get("Retry-After", "")
            kind = lm15.RateLimitError if status == 429 else lm15.ServerError
            return kind(said, retry_after=int(pause) if pause.isdecimal() else None)
        if re.search(r"context[ _](length|size|window)|max_model_len", said, re.IGNORECASE):
            return lm15.ContextLengthError(
                f"{said} Shorten the policy, or start the server with a longer context."
            )
        return lm15.InvalidRequestError(said)

    def _said(self, reply: requests.Response) -> str:
        text = reply.text.replace(self._api_key, "***") if self._api_key else reply.text
        return " ".join(text.split())[:400]


def _message(message: dict[str, Any]) -> Message:
    """Separate a reply from its thoughts, which servers send under either key or inline."""
    content = message.get("content") or ""
    is_unfinished = content.lstrip().startswith("<think>") and "</think>" not in content
    inline, _, text = (content, "", "") if is_unfinished else content.rpartition("</think>")
    apart = message.get("reasoning_content") or message.get("reasoning")
    return assistant_message(text, apart or inline.strip().removeprefix("<think>").strip())
