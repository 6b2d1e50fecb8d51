"""Any model that DSPy can reach by itself, written `dspy:provider/name`."""

import logging
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import Any, cast

import dspy
from dspy.lm15 import Config, Reasoning, Request, Response
from dspy.utils.exceptions import LMError, LMInvalidRequestError, LMUnsupportedFeatureError

from ldpc.config.settings import StageSettings
from ldpc.core.errors import SetupError
from ldpc.models.lm.deadline import LONGEST_PAUSE, within
from ldpc.models.lm.engine import THINK, extension

_HIDDEN_THOUGHTS = 16_000

logger = logging.getLogger(__name__)


class ProviderEngine:
    concurrent = True
    context_size = None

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
        self._settings = settings
        self._takes_temperature, self._always_thinks = True, False

    def complete(self, request: Request) -> Response:
        """Ask the model, and again if it turns out to be a reasoning model.

        Such a model refuses a temperature, and counts its hidden thoughts against the token limit.
        """
        sent = replace(request, model=self._lm.model, config=self._config(request))
        try:
            with dspy.context(callbacks=[]):  # They have already seen the call that led here.
                reply = cast(Response, within(self._settings.timeout, partial(self._lm, sent)))
        except LMError as error:
            refused = isinstance(error, LMInvalidRequestError | LMUnsupportedFeatureError)
            if refused and sent.config.temperature is not None and "temperature" in str(error):
                logger.warning("%s refuses a temperature, so none is sent.", self._lm.model)
                self._takes_temperature = False
                return self.complete(request)
            error.retry_after = error.retry_after and min(error.retry_after, LONGEST_PAUSE)
            raise
        if reply.finish_reason == "length" and (reply.usage.reasoning_tokens or not reply.text):
            self._always_thinks = True
            if self._config(request) != sent.config:
                return self.complete(request)
        return reply

    def _config(self, request: Request) -> Config:
        # Not every provider takes a seed or gives probabilities, and none takes our grammar.
        config = replace(request.config, seed=None, logprobs=None, extensions=self._extras)
        if extension(request, THINK):
            config = replace(config, reasoning=Reasoning(effort="medium", summary="auto"))
        if not self._takes_temperature:
            config = replace(config, temperature=None)
        if self._always_thinks and config.max_tokens and not self._settings.max_tokens:
            config = replace(config, max_tokens=config.max_tokens + _HIDDEN_THOUGHTS)
        return config
