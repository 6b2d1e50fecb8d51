"""An OpenAI-compatible server: vLLM, llama.cpp, Ollama and the like.

Failures are raised as lm15's errors, by which DSPy knows which of them to retry.
"""

import logging
import re
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import requests
from dspy import lm15
from dspy.lm15 import Message, Request, Response, Usage
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import MaxRetryError

from ldpc.config.settings import StageSettings
from ldpc.models.lm import logprobs
from ldpc.models.lm.engine import GRAMMAR, THINK, assistant_message, chat, extension
from ldpc.models.lm.gbnf import surrounded

_CONNECT_SECONDS = 5
_LONGEST_PAUSE = 30  # DSPy would sleep for as long as Retry-After says.
_MAX_CONNECTIONS = 256
_BUSY = (429, 502, 503, 504)
_THOUGHTS = r'([^<] | "<" [^/])* "</think>" [\n ]{0,4}'

logger = logging.getLogger(__name__)


class ServerEngine:
    concurrent = True

    def __init__(self, name: str, url: str, api_key: str | None, settings: StageSettings) -> None:
        self.name, self.url, self.timeout = name, url, settings.timeout
        self._extra_body = settings.extra_body
        self._api_key = api_key
        self._takes_grammars = True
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

    @cached_property
    def identity(self) -> object:
        """Includes what the server says of its weights, since one URL may serve others later."""
        named = [each for each in self._offered if each["id"] in (self.name, f"{self.name}:latest")]
        if not named and [each.get("owned_by") for each in self._offered] == ["llamacpp"]:
            logger.warning(
                "%s has no model called %s, and answers with %s.",
                *(self.url, self.name, self._offered[0]["id"]),
            )
        weights = [_weights(each) for each in named or self._offered]
        return [self.url, self.name, weights, *self._extra_body.items()]

    def complete(self, request: Request) -> Response:
        config = request.config
        sampling = {key: getattr(config, key) for key in ("temperature", "max_tokens", "seed")}
        body = {"model": self.name, "messages": chat(request)}
        body |= {key: value for key, value in sampling.items() if value is not None}
        if not (self._takes_grammars and (controls := _controls(request))):
            return self._chat(body)
        try:
            return self._chat(body | controls)
        except (lm15.ContextLengthError, lm15.UnsupportedModelError):
            raise
        except lm15.InvalidRequestError:
            reply = self._chat(body)
            self._takes_grammars = False
            return reply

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

    @cached_property
    def _offered(self) -> list[dict[str, Any]]:
        reply = self._send("GET", "models")
        if reply.status_code in _BUSY:  # Other failures mean that it keeps no list.
            raise self._refusal(reply)
        try:
            return [each for each in reply.json()["data"] if isinstance(each["id"], str)]
        except (ValueError, LookupError, TypeError):
            return []

    def _send(self, method: str, path: str, **options: Any) -> requests.Response:
        try:
            return self._session.request(
                method,
                f"{self.url}/{path}",
                timeout=(_CONNECT_SECONDS, self.timeout),
                allow_redirects=False,  # Users' text goes only where they said.
                **options,
            )
        except requests.ReadTimeout as error:
            raise lm15.TimeoutError(
                f"No reply in {self.timeout:g} s. "
                "Raise `timeout` or lower `concurrency` in ldpc.toml."
            ) from error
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
            offered = ", ".join(each["id"] for each in self._offered)
            hint = f"The server offers {offered}." if offered else "Check the name and the URL."
            return lm15.UnsupportedModelError(f"Unknown model {self.name!r}. {hint} ({said})")
        if status == 429 or status >= 500:
            pause = reply.headers.get("Retry-After", "")
            kind = lm15.RateLimitError if status == 429 else lm15.ServerError
            return kind(
                said, retry_after=min(int(pause), _LONGEST_PAUSE) if pause.isdecimal() else None
            )
        if re.search(r"context[ _](length|size|window)", said, re.IGNORECASE):
            return lm15.ContextLengthError(
                f"{said} Shorten the policy, or start the server with a longer context."
            )
        return lm15.InvalidRequestError(said)

    def _said(self, reply: requests.Response) -> str:
        text = reply.text.replace(self._api_key, "***") if self._api_key else reply.text
        return " ".join(text.split())[:400]


def _controls(request: Request) -> dict[str, Any]:
    """Return the keys for the grammar, thinking and probabilities, which a server may refuse."""
    grammar, thinks = extension(request, GRAMMAR), bool(extension(request, THINK))
    controls: dict[str, Any] = {"chat_template_kwargs": {"enable_thinking": thinks}}
    if rivals := request.config.logprobs:
        controls |= {"logprobs": True, "top_logprobs": rivals}
    if isinstance(grammar, str):
        # vLLM's reasoning parser starts the grammar after the thoughts. llama.cpp holds the whole
        # reply to it, so its grammar has to allow them.
        controls["structured_outputs"] = {"grammar": grammar}
        controls["grammar"] = surrounded(grammar, _THOUGHTS) if thinks else grammar
    return controls


def _message(message: dict[str, Any]) -> Message:
    """Separate a reply from its thoughts, which servers send under either key or inline."""
    inline, _, text = (message.get("content") or "").rpartition("</think>")
    apart = message.get("reasoning_content") or message.get("reasoning")
    return assistant_message(text, apart or inline.strip().removeprefix("<think>").strip())


def _weights(model: dict[str, Any]) -> dict[str, Any]:
    """Pick the fields of a /v1/models entry that change with the weights, and only with them."""
    # Ollama's `created` is when the model last changed; vLLM's and llama.cpp's is the time now.
    dated = ("created",) if model.get("owned_by") == "library" else ()
    return {key: model.get(key) for key in ("id", "root", "meta", *dated)}
