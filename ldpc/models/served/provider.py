"""The route to any model that DSPy reaches by itself, such as a hosted provider's."""

from dataclasses import replace
from functools import partial
from typing import Any, cast
from uuid import uuid4

import dspy
from dspy.lm15 import Reasoning, Request, Response

from ldpc.models.engine import OWN_EXTENSIONS, SCHEMA, THINK, extension
from ldpc.models.served.deadline import within


class Provider:
    context_size = None

    def __init__(self, lm: Any, timeout: float) -> None:
        self._lm, self._timeout = lm.copy(cache=False, num_retries=0), timeout
        self.place = lm.model
        # Nothing tells one engine of a user's own from another, so they never share replies.
        address = lm.kwargs.get("api_base") if isinstance(lm.engine, str) else uuid4().hex
        self.identity = [lm.model, address]

    def send(self, request: Request) -> Response:
        """Send what a provider understands: a schema and an effort, but no grammar or seed."""
        given, schema = request.config.extensions or {}, extension(request, SCHEMA)
        config = replace(
            request.config,
            seed=None,
            logprobs=None,
            response_format=schema and {"type": "json_schema", "schema": schema, "strict": True},
            extensions={key: given[key] for key in given.keys() - OWN_EXTENSIONS} or None,
        )
        if extension(request, THINK) and not config.reasoning:
            config = replace(config, reasoning=Reasoning(effort="medium", summary="auto"))
        send = partial(self._lm, replace(request, model=self._lm.model, config=config))
        # DSPy has already reported and counted the call that led here.
        with dspy.context(callbacks=[], usage_tracker=None, disable_history=True):
            return cast(Response, within(self._timeout, send))
