"""Reads the scenario with several answerers in turn. Each gets what those before it left."""

from collections.abc import Mapping, Sequence

from ldpc.answerers.answerer import Answerer, Finding, Findings
from ldpc.case import Case
from ldpc.logic import Truth


class ScenarioAnswerer:
    source = "scenario"

    def __init__(self, answerers: Sequence[Answerer], min_confidence: float) -> None:
        self._answerers, self._min_confidence = answerers, min_confidence

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """An unsure finding is passed over. A sure maybe stands, and no later answerer is asked."""
        found: dict[str, Finding] = {}
        warnings: list[str] = []
        for answerer in self._answerers:
            if left := {id: question for id, question in conditions.items() if id not in found}:
                findings = answerer.answer(case, left)
                found |= {id: each for id, each in findings.found.items() if self._is_sure(each)}
                warnings += findings.warnings
        return Findings({id: f for id, f in found.items() if f.value is not Truth.MAYBE}, warnings)

    def _is_sure(self, finding: Finding) -> bool:
        return finding.confidence is None or finding.confidence >= self._min_confidence
