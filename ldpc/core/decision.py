"""A decision: the verdict on a case, and everything that led to it."""

from collections.abc import ItemsView
from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from ldpc.core.logic import Truth


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    IRRELEVANT = "irrelevant"
    ASK = "ask"


VERDICTS = {Truth.TRUE: Verdict.YES, Truth.FALSE: Verdict.NO, Truth.MAYBE: Verdict.ASK}
"""The verdict for each value that a formula can have."""


class Condition(BaseModel):
    """A condition of the rule, with what is known of it in this case."""

    model_config = ConfigDict(frozen=True)

    id: str
    question: str
    value: Truth = Truth.MAYBE
    source: str | None = None
    """Where the value came from: `history`, `records` or `scenario`."""
    confidence: float | None = Field(None, exclude_if=lambda value: value is None)
    evidence: str | None = Field(None, exclude_if=lambda value: value is None)
    """The text that gave the value: a sentence, a record, or a question worded otherwise."""
    quote: str | None = Field(None, exclude_if=lambda value: value is None)
    """The policy's words for this condition."""


def fact(condition: Condition) -> str:
    """Write a condition with its answer, such as "Do you rent? yes"."""
    return f"{condition.question} {condition.value.answer}"


class Decision(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str | None = None
    """The case's id, in a batch."""
    verdict: Verdict
    follow_up: str | None = None
    """The question worth asking next, if there is one."""
    formula: str | None = None
    conditions: tuple[Condition, ...] = ()
    because: tuple[str, ...] = ()
    """The conditions that settle a yes or a no."""
    missing: tuple[str, ...] = ()
    """The conditions that could still settle an `ask`."""
    agreement: float | None = None
    """The share of the sampled formulas that were equivalent to `formula`."""
    rule: str | None = None
    """The rule's digest: equal for cases that were decided by the same logic."""
    citations: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    """For a no by a rule, the fewest conditions that would have to differ to allow a yes."""
    supported: bool = True
    """False if joint decoding gave a verdict that the formula doesn't."""
    unconfirmed: tuple[str, ...] = ()
    """The conditions in `because` whose values were read from the scenario, and may be misread."""

    # DSPy calls the methods below on whatever a module returns, as it would on a `dspy.Prediction`.

    def toDict(self) -> dict[str, Any]:  # noqa: N802
        return self.model_dump(mode="json")

    def items(self) -> ItemsView[str, Any]:
        return self.toDict().items()

    def get_lm_usage(self) -> dict[str, Any]:
        """Return the tokens used by each model, if `dspy.configure(track_usage=True)` was set."""
        return self._lm_usage

    def set_lm_usage(self, usage: dict[str, Any]) -> None:
        self._lm_usage.update(usage)

    @cached_property
    def _lm_usage(self) -> dict[str, Any]:  # Not a field, so equal decisions stay equal.
        return {}


class Failure(BaseModel):
    """A case of a batch that could not be decided."""

    model_config = ConfigDict(frozen=True)

    id: str
    error: str
