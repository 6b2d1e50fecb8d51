"""The whole program's metric. Each stage declares its own."""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias

import dspy

from ldpc.core.decision import Decision
from ldpc.stages.stage import Mark

Metric: TypeAlias = Callable[[dspy.Example, Any], Mark]


def verdict_metric(example: dspy.Example, decision: Decision) -> Mark:
    if decision.verdict == example.verdict:
        return Mark(1)
    values = "; ".join(f"{each.id}: {each.question} {each.value}" for each in decision.conditions)
    return Mark(
        0,
        f"The verdict should be {example.verdict}, and was {decision.verdict} by the formula "
        f"{decision.formula} with {values}.",
    )


def as_metric(own: Callable[..., Any]) -> Metric:
    """Accept a metric as DSPy does: it may return a bool, a number, or a score with feedback."""

    parameters = inspect.signature(own).parameters.values()
    required = [p for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
    rest = [None] * (len(required) - 2)  # Such as `trace`.

    def metric(example: dspy.Example, prediction: Any) -> Mark:
        result = own(example, prediction, *rest)
        score = float(getattr(result, "score", result))
        return Mark(score, getattr(result, "feedback", f"The score is {score:g}."))

    return metric
