"""Answers from the scenario with a language model, by CGD-PD."""

from collections.abc import Mapping

from ldpc.case import Case
from ldpc.logic import Truth
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.stages.cgd import CgdPd
from ldpc.text.sentences import sentences
from ldpc.text.statement import person_of, statement


class CgdAnswerer:
    def __init__(self, setup: Setup) -> None:
        self.module, self._embedder = CgdPd(setup), setup.embedder

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        found, person = {}, person_of(case.scenario)
        for id, question in conditions.items():
            claim = statement(question, person)
            result = self.module(case.scenario, claim)
            if result.value is not Truth.MAYBE:
                evidence = result.evidence or self._embedder.nearest(
                    claim, sentences(case.scenario)
                )
                found[id] = Finding(result.value, result.confidence, evidence)
        return Findings(found)
