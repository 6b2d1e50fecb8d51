"""Answers from the scenario, which entails a statement, contradicts it or leaves it open."""

from collections.abc import Mapping
from dataclasses import replace

from ldpc.case import Case
from ldpc.logic import Truth
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.text.sentences import clauses, pieces, sentences
from ldpc.text.statement import person_of, statement

_SENTENCES_READ = 3


class NliAnswerer:
    def __init__(self, setup: Setup) -> None:
        self.model, self._embedder = setup.nli, setup.embedder
        self._min_relatedness = setup.settings.min_relatedness

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        """Take each condition's surest yes or no, unless another premise says the opposite."""
        if not case.scenario or not conditions:
            return Findings({})
        person = person_of(case.scenario)
        statements = {id: statement(question, person) for id, question in conditions.items()}
        premises = self._premises(case.scenario, statements)
        judged = iter(
            self.model.judge([(p, statements[id]) for id in premises for p in premises[id]])
        )
        found, warnings = {}, []
        for id, read in premises.items():
            findings = [_finding(premise, next(judged)) for premise in read]
            committed = [each for each in findings if each.value is not Truth.MAYBE]
            if len({each.value for each in committed}) > 1:
                warnings.append(f"The scenario seems to answer {conditions[id]!r} both ways.")
            elif committed:
                surest = max(committed, key=_confidence)
                evidence = self._embedder.nearest(statements[id], sentences(surest.evidence or ""))
                found[id] = replace(surest, evidence=evidence)
            else:
                found[id] = min(findings, key=_confidence, default=Finding(Truth.MAYBE))
        return Findings(found, warnings=warnings)

    def _premises(self, scenario: str, statements: Mapping[str, str]) -> dict[str, list[str]]:
        """Use the whole scenario if it fits, or else the few sentences nearest to each statement.

        NLI models see contradictions in unrelated text, so they are not shown any.
        """
        longest = max(statements.values(), key=len)
        parts = pieces(scenario, lambda piece: self.model.fits(piece, longest))
        return {id: self._related(each, parts) for id, each in statements.items()}

    def _related(self, claim: str, parts: list[str]) -> list[str]:
        similarities = self._embedder.similarities
        if len(parts) > _SENTENCES_READ:
            parts = [parts[i] for i in similarities([claim], parts)[0].argsort()[-_SENTENCES_READ:]]
        return [
            part
            for part in parts
            if similarities([claim], clauses(part)).max() >= self._min_relatedness
        ]


def _finding(premise: str, chances: Mapping[Truth, float]) -> Finding:
    value = max(chances, key=chances.__getitem__)
    return Finding(value, round(chances[value], 3), premise)


def _confidence(finding: Finding) -> float:
    return finding.confidence or 0
