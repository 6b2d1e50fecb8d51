"""Scores a program on held-out policies."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from ldpc.benchmarks import pathquestion
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.benchmarks.rule_score import score_rule
from ldpc.core.case import policy_digest
from ldpc.core.digest import digest
from ldpc.core.gold import GoldRule, Reading
from ldpc.core.logic import Truth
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
    if held_out.cases:
        evaluation = evaluate_cases(program, held_out.cases)
        score = evaluation.score
        metrics = {"verdict_accuracy": score.micro_accuracy, "failed": score.failed}
        return Validation(metrics, list(map(dict, evaluation.rows)))
    rules = _on_rules(program, held_out.rules) if held_out.rules else Validation({}, [])
    if not held_out.readings:
        return rules
    readings = _on_readings(program, held_out.readings)
    return Validation(rules.metrics | readings.metrics, rules.rows or readings.rows)


def _on_readings(program: LDPC, golds: Sequence[Reading]) -> Validation:
    rows: list[dict[str, Any]] = []
    for gold in track(golds, "Reading scenarios"):
        value = program.decider.read(gold.scenario, gold.question, gold.topic)
        row = {
            "id": digest(gold.scenario, gold.question)[:16],
            "policy": policy_digest(gold.policy),
        }
        rows.append(row | {"gold": gold.value, "read": value, "correct": value is gold.value})
    wrong = fmean(row["read"] not in (row["gold"], Truth.MAYBE) for row in rows)
    right = fmean(row["correct"] for row in rows)
    return Validation({"question_accuracy": right, "wrong_answers": wrong}, rows)


def _on_rules(program: LDPC, golds: Sequence[GoldRule]) -> Validation:
    # Both tasks run on one policy before the next, so that the second finds it in the KV cache.
    pairs = [
        (
            score_rule(program.drafter, gold),
            score_rule(program.drafter, gold, from_gold_questions=True),
        )
        for gold in track(golds, "Validating")
    ]
    return Validation(
        {
            "rule_equivalence": fmean(rule.correct for rule, _ in pairs),
            "formula_equivalence": fmean(formula.correct for _, formula in pairs),
            "failed": sum(bool(rule.error or formula.error) for rule, formula in pairs),
        },
        [asdict(rule) | {"formula_correct": formula.correct} for rule, formula in pairs],
    )
