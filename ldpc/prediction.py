"""A decision as DSPy knows it. `Decision` itself stays apart, so that a rule file needs no DSPy."""

from functools import cached_property
from typing import Any, ClassVar

import dspy

from ldpc.decision import Decision


class PredictedDecision(Decision, dspy.Prediction):  # type: ignore[misc]
    """A `Decision` that is a `dspy.Prediction` of its fields."""

    _completions: ClassVar[None] = None  # type: ignore[misc]

    @classmethod
    def of(cls, decision: Decision) -> "PredictedDecision":
        return cls.model_construct(decision.model_fields_set, **dict(decision))

    @property
    def _store(self) -> dict[str, Any]:  # type: ignore[override]
        return {name: getattr(self, name) for name in Decision.model_fields}

    @cached_property
    def _lm_usage(self) -> dict[str, Any]:  # type: ignore[override]
        return {}

    def set_lm_usage(self, value: dict[str, Any]) -> None:
        self._lm_usage.update(value)

    def toDict(self) -> dict[str, Any]:  # noqa: N802
        return self.model_dump(mode="json")

    def items(self, include_dspy: bool = False) -> list[tuple[str, Any]]:
        return list(self.toDict().items())  # `dspy.Evaluate` saves these as JSON.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._store == dict(other)

    def __hash__(self) -> int:
        return hash(tuple(self._store.values()))
