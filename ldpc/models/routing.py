"""Puts a model behind one of LDPC's engines, however the model was named or given."""

import os
import re
from functools import cache, partial
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

import dspy
from dspy.clients.requests import CLIENT_KEYS

from ldpc.errors import SetupError
from ldpc.model_names import PROVIDED, SERVED
from ldpc.models.engine import Engine
from ldpc.models.replies import CachedEngine
from ldpc.models.served.client import Client, Route
from ldpc.models.served.provider import Provider
from ldpc.models.served.server import Server
from ldpc.settings import DEFAULT_LM, GENERAL_KEY, Precision, StageSettings

_COMPATIBLE = ("hosted_vllm", "ollama_chat", "openai")
"""With an address, these prefixes of DSPy's mean an OpenAI-compatible server."""
_adopted: WeakKeyDictionary[Any, CachedEngine] = WeakKeyDictionary()


def connect(settings: StageSettings) -> dspy.LM:
    """Make the LM that the settings name. Nothing is loaded or contacted until its first call."""
    name = settings.lm or DEFAULT_LM
    engine = CachedEngine(partial(_engine, name, settings))
    return dspy.LM(name.rstrip("/"), engine=engine, cache=False, num_retries=settings.retries)


def managed(lm: Any, settings: StageSettings) -> dspy.LM:
    """Give a user's own `dspy.LM` the client and the cache that a named model has."""
    if isinstance(lm.engine, CachedEngine):
        return lm  # type: ignore[no-any-return]
    if lm not in _adopted:
        client = Client(_route(lm, settings), settings.concurrency)
        _adopted[lm] = CachedEngine(lambda: client, is_on=lm.cache)
    twin = dspy.LM(lm.model, engine=_adopted[lm], cache=False, num_retries=lm.num_retries)
    twin.kwargs = {key: lm.kwargs[key] for key in lm.kwargs.keys() - CLIENT_KEYS}
    twin.history, twin.callbacks = lm.history, lm.callbacks
    return twin


def _engine(name: str, settings: StageSettings) -> Engine:
    if provided := PROVIDED.fullmatch(name):
        if not re.fullmatch(r"[^/]+/.+", provided[1]):
            raise SetupError(f"Write {name!r} as dspy:provider/name.")
        has_its_own = f"{provided[1].partition('/')[0].upper()}_API_KEY" in os.environ
        key = None if has_its_own and settings.api_key_env == GENERAL_KEY else _api_key(settings)
        options: Any = {"api_key": key} if key else {}
        lm = dspy.LM(provided[1], timeout=settings.timeout, **options)
        return Client(_route(lm, settings), settings.concurrency)
    if served := SERVED.fullmatch(name):
        server = Server(served[1], _base_url(served[2]), _bearer(_api_key(settings)), settings)
        return Client(server, settings.concurrency)
    if "://" in name or re.search(r"@[^/]*:\d", name):
        raise SetupError(
            "Write a model on a server as NAME@URL, such as my-model@http://localhost:8000/v1."
        )
    return _embedded(name, settings.device, settings.precision)


def _route(lm: Any, settings: StageSettings) -> Route:
    """Reach a `dspy.LM` as `NAME@URL` is reached, if it is on a server, and else through DSPy."""
    prefix, _, name = lm.model.partition("/")

    def option(key: str) -> Any:
        return lm.kwargs.get(key) or os.environ.get(f"{prefix}_{key}".upper())

    if isinstance(timeout := lm.kwargs.get("timeout"), int | float):
        settings = settings.model_copy(update={"timeout": timeout})
    url = option("api_base") or option("base_url")
    if url and prefix in _COMPATIBLE and lm.engine == "auto" and lm.model_type in ("auto", "chat"):
        headers = lm.kwargs.get("headers", {}) | lm.kwargs.get("extra_headers", {})
        return Server(name, _base_url(url), _bearer(option("api_key")) | headers, settings)
    return Provider(lm, settings.timeout)


def _bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


@cache
def _embedded(name: str, device: str, precision: Precision) -> Engine:
    from ldpc.models.embedded.engine import EmbeddedEngine

    return EmbeddedEngine(name, device, precision)


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.username or parts.query:
        raise SetupError(
            "A server's URL is a host, a port and a path, such as http://localhost:8000/v1. "
            "For a key, name the variable that holds it as `api_key_env` in ldpc.toml."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return f"{parts.scheme}://{parts.netloc}{path}"


def _api_key(settings: StageSettings) -> str | None:
    if settings.api_key_env is None:
        return None
    if not (key := os.environ.get(settings.api_key_env, "").strip()):
        raise SetupError("The variable that `api_key_env` names is not set. Export the key in it.")
    return key
