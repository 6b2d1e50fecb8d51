"""Turns a model's name in the settings into a DSPy LM that runs it."""

import os
import re
from functools import cache, partial
from urllib.parse import urlsplit

import dspy

from ldpc.config.model_names import PROVIDED, SERVED
from ldpc.config.settings import DEFAULT_LM, Precision, StageSettings
from ldpc.core.errors import SetupError
from ldpc.models.lm.engine import Engine
from ldpc.models.lm.provider import ProviderEngine
from ldpc.models.lm.replies import CachedEngine
from ldpc.models.lm.server import ServerEngine


def connect(settings: StageSettings) -> dspy.LM:
    """Make a stage's DSPy LM. Nothing is downloaded, loaded or contacted until its first call."""
    name = settings.lm or DEFAULT_LM
    engine = CachedEngine(partial(_engine, name, settings))
    return dspy.LM(name.rstrip("/"), engine=engine, cache=False, num_retries=settings.retries)


def engine_of(lm: dspy.BaseLM) -> Engine | None:
    """Return the engine behind an LM from `connect`, or None for a user's own LM."""
    engine = getattr(lm, "engine", None)
    return engine.engine if isinstance(engine, CachedEngine) else None


def _engine(name: str, settings: StageSettings) -> Engine:
    if provided := PROVIDED.fullmatch(name):
        if not re.fullmatch(r"[^/]+/.+", provided[1]):
            raise SetupError(f"Write {name!r} as dspy:provider/name.")
        return ProviderEngine(provided[1], _api_key(settings), settings)
    if served := SERVED.fullmatch(name):
        url, key = _base_url(served[2]), _api_key(settings)
        return ServerEngine(served[1], url, key, settings)
    if "://" in name or re.search(r"@[^/]*:\d", name):
        raise SetupError(
            "Write a model on a server as NAME@URL, such as my-model@http://localhost:8000/v1."
        )
    return _embedded(name, settings.device, settings.precision)


@cache
def _embedded(name: str, device: str, precision: Precision) -> Engine:
    from ldpc.models.lm.embedded.engine import EmbeddedEngine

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
