"""Answers from the scenario, which entails a statement, contradicts it or leaves it open."""

from collections.abc import Mapping, Sequence

from ldpc.answerers.answerer import Finding
from ldpc.answerers.entailment import EntailmentModel
from ldpc.answerers.statement import person_of, statement
from ldpc.case import Case
from ldpc.embedding import similarities
from ldpc.logic import Truth
from ldpc.pieces import pieces

_SENTENCES_READ = 3
_RELATED = 0.25  # The cosine at which the paper calls a policy relevant.


class NliAnswerer:
    source = "scenario"

    def __init__(self, model: EntailmentModel) -> None:
        self.model = model

    def answer(self, case: Case, conditions: Mapping[str, str]) -> dict[str, Finding]:
        if not case.scenario or not conditions:
            return {}
        person = person_of(case.scenario)
        statements = {id: statement(question, person) for id, question in conditions.items()}
        premises = self._premises(case.scenario, statements)
        judged = iter(
            self.model.judge([(p, statements[id]) for id in premises for p in premises[id]])
        )
        findings = {
            id: _finding(conditions[id], read, [next(judged) for _ in read])
            for id, read in premises.items()
        }
        return {id: finding for id, finding in findings.items() if finding}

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
