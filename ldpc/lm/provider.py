"""Any model that DSPy can reach by itself, written `dspy:provider/name`."""

from dataclasses import replace
from typing import Any, cast

import dspy
from dspy.lm15 import Request, Response


class ProviderEngine:
    concurrent = True

    def __init__(self, name: str, api_key: str | None, timeout: float) -> None:
        key: dict[str, Any] = {"api_key": api_key} if api_key else {}
        self.identity = ["dspy", name]
        self._lm = dspy.LM(name, cache=False, num_retries=0, timeout=timeout, **key)

    def complete(self, request: Request) -> Response:
        # Not every provider takes a seed, and none takes our grammar.
        config = replace(request.config, seed=None, extensions=None)
        return cast(Response, self._lm(replace(request, model=self._lm.model, config=config)))
