"""A decision: the verdict on a case, and everything that led to it."""

import operator
from collections.abc import ItemsView
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from ldpc.core.logic import Truth


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    IRRELEVANT = "irrelevant"
    ASK = "ask"


VERDICTS = {Truth.TRUE: Verdict.YES, Truth.FALSE: Verdict.NO, Truth.MAYBE: Verdict.ASK}
"""The verdict for each value that a formula can have."""


FactType: TypeAlias = Literal["number", "money", "date", "duration", "choice"]


def _optional(default: Any = None) -> Any:
    """Declare a field that JSON leaves out while it has its default."""
    return Field(default, exclude_if=partial(operator.eq, default))


class Condition(BaseModel):
    """A condition of the rule, with what is known of it in this case."""

    model_config = ConfigDict(frozen=True)

    id: str
    question: str
    value: Truth = Truth.MAYBE
    source: str | None = None
    """Where the value came from: `history`, `records` or `scenario`."""
    confidence: float | None = _optional()
    evidence: str | None = _optional()
    """The text that gave the value: a sentence, a record, facts, or a question worded otherwise."""
    quote: str | None = _optional()
    """The policy's words for this condition."""
    help: str | None = _optional()

    @property
    def answer(self) -> str:
        return self.value.answer


class Fact(BaseModel):
    """A value that conditions look up, such as an age, with what is known of it in this case."""

    model_config = ConfigDict(frozen=True)

    id: str
    question: str
    type: FactType
    unit: str | None = _optional()
    """The unit of an answer that has none of its own."""
    per: str | None = _optional()
    """The period of an answer that has none of its own."""
    of: tuple[str, ...] = _optional(())
    """The options of a choice."""
    column: str | None = _optional()
    """The heading under which records hold it, if that is not its id."""
    help: str | None = _optional()
    value: str | None = None
    """The value in words. It is None if the fact is unknown."""
    source: str | None = None
    evidence: str | None = _optional()

    @property
    def answer(self) -> str:
        return self.value or "unknown"

    @property
    def terms(self) -> str:
        """What an answer is counted in or chosen from, as in "hours per week"."""
        if self.of:
            return ", ".join(self.of)
        return " ".join(filter(None, [self.unit, self.per and f"per {self.per}"]))


def with_answer(asked: Condition | Fact) -> str:
    """Write a question with its answer, such as "Do you rent? yes"."""
    return f"{asked.question} {asked.answer}"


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
    """False if the formula gives another verdict: this one is joint, or one was held back."""
    unconfirmed: tuple[str, ...] = ()
    """The conditions and facts that the verdict rests on, and that were read from the scenario."""
    facts: tuple[Fact, ...] = _optional(())

    @property
    def questions(self) -> dict[str, Condition | Fact]:
        """The facts and the conditions, by their ids."""
        both: tuple[Condition | Fact, ...] = (*self.facts, *self.conditions)
        return {each.id: each for each in both}

    @property
    def next(self) -> Condition | Fact | None:
        """The condition or fact whose question is `follow_up`."""
        return next((q for q in self.questions.values() if q.question == self.follow_up), None)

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
