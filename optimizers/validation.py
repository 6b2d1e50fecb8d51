"""Scores a program on held-out policies."""

from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from ldpc.benchmarks import pathquestion
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.benchmarks.rule_score import score_rule
from ldpc.decaf import DecAF
from ldpc.files.progress import track
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.program import LDPC


@dataclass(frozen=True)
class Validation:
    metrics: dict[str, float]
    rows: list[dict[str, Any]]


def validate(program: LDPC | DecAF, held_out: TrainingSet) -> Validation:
    if isinstance(program, DecAF):
        rows = pathquestion.predict(program, held_out.questions)
        hits, failed = (
            fmean(row["correct"] for row in rows),
            sum(bool(row["error"]) for row in rows),
        )
        return Validation({"hits_at_1": hits, "failed": failed}, rows)
    if not held_out.rules:
        evaluation = evaluate_cases(program, held_out.cases)
        score = evaluation.score
        metrics = {"verdict_accuracy": score.micro_accuracy, "failed": score.failed}
        return Validation(metrics, list(map(dict, evaluation.rows)))
    # Both tasks run on one policy before the next, so that the second finds it in the KV cache.
    pairs = [
        (
            score_rule(program.drafter, gold),
            score_rule(program.drafter, gold, from_gold_questions=True),
        )
        for gold in track(held_out.rules, "Validating")
    ]
    return Validation(
        {
            "rule_equivalence": fmean(rule.correct for rule, _ in pairs),
            "formula_equivalence": fmean(formula.correct for _, formula in pairs),
            "failed": sum(bool(rule.error or formula.error) for rule, formula in pairs),
        },
        [asdict(rule) | {"formula_correct": formula.correct} for rule, formula in pairs],
    )
