"""A decision: the verdict on a case, and everything that led to it."""

import operator
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from ldpc.logic import Truth


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    IRRELEVANT = "irrelevant"
    ASK = "ask"


VERDICTS = {Truth.TRUE: Verdict.YES, Truth.FALSE: Verdict.NO, Truth.MAYBE: Verdict.ASK}
"""The verdict for each value that a formula can have."""


FactType: TypeAlias = Literal[
    "number", "money", "date", "duration", "choice", "age", "count", "yes/no", "choices", "list"
]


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
    passage: str | None = _optional()
    """The sentence that holds those words, after its lead-in if it is an item of a list."""
    working: str | None = _optional()
    """The figures that were compared, in sentences."""
    help: str | None = _optional()
    refer: str | None = _optional()
    """Who decides it, if that is not the person."""

    @property
    def answer(self) -> str:
        return self.value.answer

    @property
    def reason(self) -> str:
        said = f"The policy says: “{self.passage}”" if self.passage else None
        return " ".join(
            filter(None, [f"{self.question} {self.answer.capitalize()}.", self.working, said])
        )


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
    min: str | None = _optional()
    max: str | None = _optional()
    each: str | None = _optional()
    """What one member of a list is called."""
    members: tuple["Fact", ...] = Field((), exclude=True)
    """What is asked of each member of a list."""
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


class Amount(BaseModel):
    """Something that a yes brings, such as a payment or a date."""

    model_config = ConfigDict(frozen=True)

    id: str
    label: str
    value: int | float | str | None = None
    """A number, or a date in ISO form. It is None while a fact that it needs is unknown."""
    text: str | None = None
    """The value in words."""
    unit: str | None = _optional()
    per: str | None = _optional()

    def __str__(self) -> str:
        return f"{self.label}: {self.text or 'not yet known'}"


def with_answer(asked: Condition | Fact) -> str:
    """Write a question with its answer, such as "Do you rent? yes"."""
    return f"{asked.question} {asked.answer}"


class Decision(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str | None = None
    """The case's id, in a batch."""
    rule_name: str | None = _optional()
    """In a batch by several rules, the one that this is by."""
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
    """False if the formula gives a yes or a no, and that was held back."""
    unconfirmed: tuple[str, ...] = ()
    """The conditions and facts that the verdict rests on, and that were read from the scenario."""
    reviewed: bool = False
    """Whether the rule is from a file that is not marked as a draft, and has no serious doubt."""
    facts: tuple[Fact, ...] = _optional(())
    failed: tuple[str, ...] = _optional(())
    """For a no, every condition that counts against it."""
    amounts: tuple[Amount, ...] = _optional(())
    referral: str | None = _optional()
    """Who to turn to, if the verdict hangs on a condition that is someone else's to decide."""
    next: str | None = _optional()
    """What the rule says to do after this verdict."""

    @property
    def questions(self) -> dict[str, Condition | Fact]:
        """The facts and the conditions, by their ids."""
        both: tuple[Condition | Fact, ...] = (*self.facts, *self.conditions)
        return {each.id: each for each in both}

    @property
    def asking(self) -> Condition | Fact | None:
        """The condition or fact whose question is `follow_up`."""
        return next((q for q in self.questions.values() if q.question == self.follow_up), None)

    @property
    def reasons(self) -> list[str]:
        """Explain a yes, or each test that failed, with the figures and the policy's words."""
        ids = self.failed or self.because
        return [each.reason for each in self.conditions if each.id in ids]

    @property
    def to_confirm(self) -> str:
        """The question of the first reading that the verdict rests on, if there is one."""
        return next((self.questions[id].question for id in self.unconfirmed), "")

    def warned(self, warning: str) -> Self:
        return self.model_copy(update={"warnings": (*dict.fromkeys([warning, *self.warnings]),)})

    def held_back(self, reason: str, question: str, missing: Sequence[str] = ()) -> Self:
        """Turn a yes or a no into a question, with the reason as its first warning."""
        asking = {"verdict": Verdict.ASK, "follow_up": question, "missing": tuple(missing)}
        emptied = dict.fromkeys(["because", "obstacles", "unconfirmed", "failed", "amounts"], ())
        changes = {**asking, **emptied, "supported": False, "next": None}
        return self.warned(reason).model_copy(update=changes)


class Failure(BaseModel):
    """A case of a batch that could not be decided."""

    model_config = ConfigDict(frozen=True)

    id: str
    error: str
