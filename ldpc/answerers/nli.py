"""Answers from the scenario, which entails a statement, contradicts it or leaves it open."""

from collections.abc import Mapping
from dataclasses import replace

from ldpc.answerers.answerer import Finding, Findings
from ldpc.answerers.statement import person_of, statement
from ldpc.case import Case
from ldpc.encoders.embedding import nearest, similarities
from ldpc.encoders.entailment import EntailmentModel
from ldpc.logic import Truth
from ldpc.pieces import pieces, sentences

_SENTENCES_READ = 3
_RELATED = 0.25  # The cosine at which the paper calls a policy relevant.


class NliAnswerer:
    source = "scenario"

    def __init__(self, model: EntailmentModel) -> None:
        self.model = model

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """For each condition, the surest premise that commits, unless another says the opposite."""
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
                evidence = nearest(statements[id], sentences(surest.evidence or ""))
                found[id] = replace(surest, evidence=evidence)
            elif findings:
                found[id] = min(findings, key=_confidence)
        return Findings(found, warnings)

    def _premises(self, scenario: str, statements: Mapping[str, str]) -> dict[str, list[str]]:
        """The whole scenario if it fits, or else the few sentences nearest to each statement.

        NLI models see contradictions in unrelated text, so reading all would invent answers.
        """
        longest = max(statements.values(), key=len)
        parts = pieces(scenario, lambda piece: self.model.fits(piece, longest))
        if parts == [scenario]:
            return dict.fromkeys(statements, parts)
        nearness = similarities(list(statements.values()), parts)
        return {
            id: [parts[i] for i in row.argsort()[-_SENTENCES_READ:] if row[i] >= _RELATED]
            for id, row in zip(statements, nearness, strict=True)
        }


def _finding(premise: str, chances: Mapping[Truth, float]) -> Finding:
    value = max(chances, key=chances.__getitem__)
    return Finding(value, round(chances[value], 3), premise)


def _confidence(finding: Finding) -> float:
    return finding.confidence or 0
