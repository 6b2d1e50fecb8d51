"""The protocol that every answerer follows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from ldpc.case import Case
from ldpc.logic import Truth


@dataclass(frozen=True)
class Finding:
    value: Truth
    confidence: float | None = None
    evidence: str | None = None
    warning: str | None = None


class Answerer(Protocol):
    source: str

    def answer(self, case: Case, conditions: Mapping[str, str]) -> dict[str, Finding]:
        """Findings by condition id. Conditions that the source is silent on are left out."""
