"""What answerers find, and the protocol that they follow."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from ldpc.case import Case
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.rules.facts.answers import FactFinding, RuleFacts

_TRUTHS = {True: Truth.TRUE, False: Truth.FALSE, None: Truth.MAYBE}


@dataclass(frozen=True, init=False)
class Finding:
    """What an answerer found for one condition.

    Args:
        value: True for yes and False for no. None keeps the condition open, so that no later
            answerer reads it.
        confidence: From 0 to 1. A finding below `min_confidence` is passed over.
        evidence: The words that show it.
    """

    value: Truth
    confidence: float | None
    evidence: str | None

    def __init__(
        self,
        value: Truth | bool | None,
        confidence: float | None = None,
        evidence: str | None = None,
    ) -> None:
        if not isinstance(value, Truth | bool | None):
            raise InputError(f"A finding's value is {value!r}. Use True, False or None.")
        if confidence is not None and not 0 <= (confidence := float(confidence)) <= 1:
            raise InputError(f"A finding's confidence is {confidence}. Keep it from 0 to 1.")
        if not isinstance(evidence, str | None):
            raise InputError(f"A finding's evidence must be text, not {type(evidence).__name__}.")
        truth = value if isinstance(value, Truth) else _TRUTHS[value]
        vars(self).update(value=truth, confidence=confidence, evidence=evidence)


@dataclass
class Findings:
    """What one source says of a case. Conditions and facts that it is silent on are left out."""

    found: dict[str, Finding] = field(default_factory=dict)
    facts: dict[str, FactFinding] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    """Why a value can't be read, by its id. That is an error if the verdict needs it."""
    earlier: "Findings | None" = None
    """What a reader took from earlier answers, whose questions were worded otherwise."""
    other_matter: str = ""
    """The question to ask if the scenario seems to be about another matter than the rule."""
    correctable: Collection[str] = ()
    """The answers in a conversation that the person's later words may take back."""

    def __bool__(self) -> bool:
        return bool(self.found or self.facts or self.warnings or self.faults or self.other_matter)

    def without(self, ids: Container[str]) -> "Findings":
        found = {id: each for id, each in self.found.items() if id not in ids}
        return replace(
            self, found=found, facts={i: f for i, f in self.facts.items() if i not in ids}
        )


class Answerer(Protocol):
    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings: ...
