"""Any model that DSPy can reach by itself, written `dspy:provider/name`."""

from dataclasses import replace
from importlib.util import find_spec
from typing import Any, cast

import dspy
from dspy.lm15 import Reasoning, Request, Response

from ldpc.config.settings import StageSettings
from ldpc.core.errors import SetupError
from ldpc.models.lm.engine import THINK, extension


class ProviderEngine:
    concurrent = True

    def __init__(self, name: str, api_key: str | None, settings: StageSettings) -> None:
        key: dict[str, Any] = {"api_key": api_key} if api_key else {}
        if settings.extra_body and not find_spec("litellm"):
            raise SetupError(
                "DSPy needs LiteLLM to send `extra_body` to a provider. Run: pip install litellm. "
                "A model written NAME@URL needs nothing more."
            )
        self._extras: Any = (
            {"extra_body": dict(settings.extra_body)} if settings.extra_body else None
        )
        self.identity = ["dspy", name, *settings.extra_body.items()]
        self._lm = dspy.LM(name, cache=False, num_retries=0, timeout=settings.timeout, **key)

    def complete(self, request: Request) -> Response:
        # Not every provider takes a seed or gives probabilities, and none takes our grammar.
        config = replace(request.config, seed=None, logprobs=None, extensions=self._extras)
        if extension(request, THINK):
            config = replace(config, reasoning=Reasoning(effort="medium", summary="auto"))
        return cast(Response, self._lm(replace(request, model=self._lm.model, config=config)))
