"""Answers from the scenario with a language model, by CGD-PD."""

from collections.abc import Mapping

from ldpc.answerers.answerer import Finding, Findings
from ldpc.answerers.statement import person_of, statement
from ldpc.case import Case
from ldpc.encoders.embedding import nearest
from ldpc.logic import Truth
from ldpc.pieces import sentences
from ldpc.stages.cgd import CgdPd


class CgdAnswerer:
    source = "scenario"

    def __init__(self, module: CgdPd) -> None:
        self.module = module

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        found, person = {}, person_of(case.scenario)
        for id, question in conditions.items():
            claim = statement(question, person)
            result = self.module(case.scenario, claim)
            if result.value is not Truth.MAYBE:
                evidence = result.evidence or nearest(claim, sentences(case.scenario))
                found[id] = Finding(result.value, result.confidence, evidence)
        return Findings(found)
