"""Answers conditions from the scenario: it entails a statement, contradicts it or leaves it open."""

from collections.abc import Mapping, Sequence

from ldpc.answerers.answerer import Finding
from ldpc.answerers.entailment import EntailmentModel
from ldpc.answerers.statement import person_of, statement
from ldpc.case import Case
from ldpc.logic import Truth
from ldpc.pieces import pieces


class NliAnswerer:
    source = "scenario"

    def __init__(self, model: EntailmentModel) -> None:
        self.model = model

    def answer(self, case: Case, conditions: Mapping[str, str]) -> dict[str, Finding]:
        if not case.scenario or not conditions:
            return {}
        person = person_of(case.scenario)
        statements = {id: statement(question, person) for id, question in conditions.items()}
        longest = max(statements.values(), key=len)
        premises = pieces(case.scenario, lambda piece: self.model.fits(piece, longest))
        judged = iter(self.model.judge([(p, s) for s in statements.values() for p in premises]))
        findings = {
            id: _finding(conditions[id], premises, [next(judged) for _ in premises])
            for id in statements
        }
        return {id: finding for id, finding in findings.items() if finding}


def _finding(
    question: str, premises: Sequence[str], judged: Sequence[Mapping[Truth, float]]
) -> Finding | None:
    """The surest piece of the scenario that commits, unless another says the opposite."""
    committed = [
        Finding(value, round(chances[value], 3), premise)
        for premise, chances in zip(premises, judged, strict=True)
        if (value := max(chances, key=chances.__getitem__)) is not Truth.MAYBE
    ]
    if len({finding.value for finding in committed}) > 1:
        return Finding(Truth.MAYBE, warning=f"The scenario seems to answer {question!r} both ways.")
    return max(committed, key=lambda finding: finding.confidence or 0, default=None)
