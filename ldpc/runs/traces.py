"""Shows the program's steps as MLflow traces."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import mlflow
from mlflow.entities import AssessmentSource, LiveSpan
from mlflow.tracing.constant import SpanAttributeKey
from pydantic_core import to_jsonable_python

from ldpc.steps import Step, is_within_a_step

MAX_TRACES = 200
"""The limit for one run, since writing a trace can take longer than deciding a case."""

_SPANS_AT_ONCE = 500
"""MLflow drops the spans that overflow its queues, of which the shortest holds 2,048."""
_SPAN_TYPES = {"stage": "LLM", "answerer": "TOOL", "logic": "PARSER"}
_LABELS = AssessmentSource("CODE", "ldpc")

logger = logging.getLogger(__name__)


class Tracer:
    """A watcher for `ldpc.steps.watching`. It keeps the steps until `write` is called."""

    def __init__(self) -> None:
        self._wrong: list[Step] = []
        self._others: list[Step] = []
        self._spans = self._roots = 0

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        is_root = step.kind in ("row", "program") and not is_within_a_step()
        try:
            yield
        finally:
            kept = self._wrong if step.outputs.get("right") is False else self._others
            self._roots += is_root
            if is_root and len(kept) < MAX_TRACES:
                kept.append(step)

    def write(self) -> None:
        """Write the traces to the active run. If there are too many, wrong rows come first."""
        steps = (self._wrong + self._others)[:MAX_TRACES]
        if self._roots > len(steps):
            logger.warning("MLflow gets the traces of %d of %d rows.", len(steps), self._roots)
            mlflow.set_tag("ldpc.traces", f"{len(steps)} of {self._roots}")
        ids = [self._written(step).trace_id for step in steps]
        mlflow.flush_trace_async_logging()
        for id, step in zip(ids, steps, strict=True):
            if step.kind == "row":
                gold, right = step.inputs["gold"], step.outputs["right"]
                mlflow.log_expectation(trace_id=id, name="gold", value=gold, source=_LABELS)
                mlflow.log_feedback(trace_id=id, name="right", value=right, source=_LABELS)

    def _written(self, step: Step, parent: LiveSpan | None = None) -> LiveSpan:
        inputs, outputs = to_jsonable_python([step.inputs, step.outputs])
        if "messages" in outputs:  # Among the inputs, MLflow's UI shows them as a chat.
            inputs["messages"] = outputs.pop("messages")
        span: LiveSpan = mlflow.start_span_no_context(
            step.name,
            _SPAN_TYPES.get(step.kind, "CHAIN"),
            parent,
            inputs,
            tags={"row": inputs["id"]} if step.kind == "row" else None,
            start_time_ns=step.started,
        )
        if cost := step.outputs.get("cost"):
            tokens = {name: cost[name] for name in ("input_tokens", "output_tokens")}
            span.set_attribute(
                SpanAttributeKey.CHAT_USAGE, tokens | {"total_tokens": sum(tokens.values())}
            )
        for child in step.children:
            self._written(child, span)
        outputs |= {"error": step.error} if step.error else {}
        span.end(outputs, status="ERROR" if step.error else "OK", end_time_ns=step.ended)
        self._spans += 1
        if self._spans % _SPANS_AT_ONCE == 0:
            mlflow.flush_trace_async_logging()
        return span
