"""The protocol that every answerer follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from ldpc.core.case import Case
from ldpc.core.decision import Verdict
from ldpc.core.errors import InputError
from ldpc.core.logic import Truth

if TYPE_CHECKING:
    from ldpc.facts.reasoning import RuleFacts
    from ldpc.facts.values import Value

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


class Findings(NamedTuple):
    found: Mapping[str, Finding]
    """By condition id. Conditions that the source is silent on are left out."""
    warnings: Sequence[str] = ()
    faults: Mapping[str, str] = MappingProxyType({})
    """By condition id, why its value can't be read. That is an error if the verdict needs it."""


class Answerer(Protocol):
    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings: ...


class FactFinding(NamedTuple):
    value: "Value | None"
    """It is None if the person was asked, and can't say."""
    words: str | None
    evidence: str | None = None


class FactFindings(NamedTuple):
    """As `Findings`, but by the ids of facts."""

    found: Mapping[str, FactFinding]
    warnings: Sequence[str] = ()
    faults: Mapping[str, str] = MappingProxyType({})


@runtime_checkable
class FactAnswerer(Protocol):
    """An answerer that can also find the values of facts."""

    def find(self, case: Case, facts: "RuleFacts") -> FactFindings: ...


@runtime_checkable
class OpinionAnswerer(Protocol):
    """An answerer that can also judge a whole case, from the policy and without its rule."""

    def opinion(self, case: Case) -> Verdict | None: ...
