"""Shows the program's steps as MLflow traces."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

import mlflow
from pydantic_core import to_jsonable_python

from ldpc.core.steps import Step

MAX_TRACES = 200
"""The limit for one run, since writing a trace can take longer than deciding a case."""

_SPAN_TYPES = {"program": "CHAIN", "stage": "LLM", "answerer": "TOOL", "logic": "PARSER"}
_tracing: ContextVar[bool] = ContextVar("tracing", default=False)


class Tracer:
    """A watcher for `ldpc.core.steps.watching`. Each step of kind `program` starts a trace."""

    def __init__(self) -> None:
        self._started = count()

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        if not (_tracing.get() or (step.kind == "program" and next(self._started) < MAX_TRACES)):
            yield
            return
        token = _tracing.set(True)
        with mlflow.start_span(step.name, _SPAN_TYPES[step.kind]) as span:
            span.set_inputs(to_jsonable_python(step.inputs))
            try:
                yield
            finally:
                span.set_outputs(to_jsonable_python(step.outputs))
                _tracing.reset(token)
