"""ShARC's metrics as its official scorer defines them, with error bars and breakdowns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from ldpc.decision import Verdict
from ldpc.runs.benchmarks.examples import Example, verdict_of
from ldpc.runs.benchmarks.predictions import Prediction
from ldpc.runs.benchmarks.statistics import bleu, clustered_error

FAILED = "failed"


class Score(BaseModel):
    """An evaluation's scores, with shares from 0 to 1. A failed row is neither right nor wrong."""

    rows: int
    policies: int
    correct: int
    wrong: int
    failed: int
    unpredicted: int
    """Rows with no prediction, which the official scorer takes for an empty follow-up."""
    micro_accuracy: float
    micro_standard_error: float | None
    macro_accuracy: float
    macro_standard_error: float | None
    wrong_yes: float
    wrong_no: float
    """The shares of all rows that got a wrong yes or no, which hurts more than a question."""
    bleu_1: float | None
    bleu_2: float | None
    bleu_3: float | None
    bleu_4: float | None
    confusion: dict[str, dict[str, int]]
    """Rows by gold class, then by predicted class."""
    agreement: dict[str, dict[str, int]]
    """Correct and wrong rows by how far the sampled formulas agreed: the paper's Table 4."""


class _Judged(NamedTuple):
    example: Example
    prediction: Prediction
    gold: str
    predicted: str

    @property
    def correct(self) -> bool:
        return self.gold == self.predicted


def score(examples: Sequence[Example], predictions: Mapping[str, Prediction]) -> Score:
    rows = [_judge(example, predictions.get(example.id, Prediction(""))) for example in examples]
    policies = [example.case.policy for example in examples]
    confusion = Counter((row.gold, row.predicted) for row in rows)
    sizes = Counter(row.gold for row in rows)
    recall = {gold: confusion[gold, gold] / size for gold, size in sizes.items()}
    correct = sum(row.correct for row in rows)
    failed = sum(row.predicted == FAILED for row in rows)
    micro = correct / len(rows)
    follow_ups = [
        (_tokens(row.example.answer), _tokens(row.prediction.answer or ""))
        for row in rows
        # A label of just "ask" has no question to compare with.
        if row.gold == row.predicted == Verdict.ASK != row.example.answer
    ]
    return Score(
        rows=len(rows),
        policies=len(set(policies)),
        correct=correct,
        wrong=len(rows) - correct - failed,
        failed=failed,
        unpredicted=sum(example.id not in predictions for example in examples),
        micro_accuracy=micro,
        micro_standard_error=clustered_error(
            [(row.correct - micro) / len(rows) for row in rows], policies
        ),
        macro_accuracy=sum(recall.values()) / len(recall),
        macro_standard_error=clustered_error(
            [(row.correct - recall[row.gold]) / sizes[row.gold] / len(sizes) for row in rows],
            policies,
        ),
        wrong_yes=sum(row.predicted == Verdict.YES != row.gold for row in rows) / len(rows),
        wrong_no=sum(row.predicted == Verdict.NO != row.gold for row in rows) / len(rows),
        **{f"bleu_{order}": bleu(follow_ups, order) for order in (1, 2, 3, 4)},
        confusion={
            gold: {predicted: confusion[gold, predicted] for predicted in (*Verdict, FAILED)}
            for gold in Verdict
        },
        agreement=_by_agreement(rows),
    )


def _judge(example: Example, prediction: Prediction) -> _Judged:
    predicted = FAILED if prediction.answer is None else verdict_of(prediction.answer)
    return _Judged(example, prediction, verdict_of(example.answer), predicted)


def _by_agreement(rows: Sequence[_Judged]) -> dict[str, dict[str, int]]:
    counts = Counter(
        ("unanimous" if share == 1 else "majority" if share > 0.5 else "split", row.correct)
        for row in rows
        if (share := row.prediction.agreement) is not None
    )
    return {
        level: {"correct": counts[level, True], "wrong": counts[level, False]}
        for level in ("unanimous", "majority", "split")
        if counts
    }


def _tokens(text: str) -> list[str]:
    return [token.text for token in _tokenizer()(text.lower())]


@cache
def _tokenizer() -> Any:
    import spacy

    return spacy.blank("en").tokenizer
