"""The protocol that every answerer follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ldpc.case import Case
from ldpc.logic import Truth


@dataclass(frozen=True)
class Finding:
    value: Truth
    confidence: float | None = None
    evidence: str | None = None


class Findings(NamedTuple):
    found: Mapping[str, Finding]
    """By condition id. Conditions that the source is silent on are left out."""
    warnings: Sequence[str] = ()


class Answerer(Protocol):
    source: str

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings: ...
