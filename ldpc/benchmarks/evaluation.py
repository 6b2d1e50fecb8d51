"""Runs a program on a benchmark."""

import logging
import random
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from ldpc.baseline import Baseline
from ldpc.batch.decider import Decider
from ldpc.batch.job import run_job
from ldpc.batch.run import Result
from ldpc.benchmarks import qa4pc, sharc_score
from ldpc.benchmarks.gold import Reading
from ldpc.benchmarks.predictions import Prediction
from ldpc.benchmarks.rule_score import score_rule
from ldpc.benchmarks.sharc import Example, sample
from ldpc.case import Case
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.program import LDPC
from ldpc.progress import track
from ldpc.storage import digest
from ldpc.variant import policy_digest

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Evaluation:
    score: sharc_score.Score
    results: Sequence[Result]
    rows: Sequence[Mapping[str, Any]]
    """One for each case: its id, its policy's digest, whether it was correct, and the details."""
    data_digest: str
    extra: Mapping[str, float] = field(default_factory=dict)
    tables: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)

    @property
    def figures(self) -> dict[str, Any]:
        return self.score.model_dump() | dict(self.extra)


def evaluate_cases(
    program: LDPC | Baseline,
    examples: Sequence[Example],
    limit: int | None = None,
    policies: int | None = None,
    output: Path | None = None,
) -> Evaluation:
    """Sampling comes before leaving out, so that two variants' rows can be paired."""
    sampled = sample(examples, limit, policies)
    examples = [each for each in sampled if not program.trained_on(each.case.policy)]
    if not examples:
        raise InputError(
            "No row is left once the variant's training policies are left out. Use other data."
        )
    if left_out := len(sampled) - len(examples):
        logger.warning(
            "Left out %d rows, whose policies the variant or the NLI model was trained on.",
            left_out,
        )
    results = list(run_job([each.row for each in examples], Decider.of(program), output))
    predictions = [Prediction.of(result.model_dump()) for result in results]
    return Evaluation(
        sharc_score.score(examples, {e.id: p for e, p in zip(examples, predictions, strict=True)}),
        results,
        [_row(*each) for each in zip(examples, results, strict=True)],
        digest([(asdict(example.case), example.answer) for example in examples])[:12],
        {"left_out": left_out},
    )


def evaluate_qa4pc(
    program: LDPC | Baseline,
    data: qa4pc.Split,
    limit: int | None = None,
    policies: int | None = None,
    output: Path | None = None,
) -> Evaluation:
    """Verdicts; and on the same trees, the drafted rules and the answers to gold questions."""
    if not data.cases:
        raise InputError("There are no test cases. The folder needs test_entailment_qa4pc.json.")
    verdicts = evaluate_cases(program, data.cases, limit, policies, output)
    extra = {**verdicts.extra, "verdict_accuracy": verdicts.score.micro_accuracy}
    if isinstance(program, Baseline):
        return replace(verdicts, extra=extra)
    scored = {row["policy"] for row in verdicts.rows}
    golds = [
        gold
        for gold in data.rules
        if policy_digest(gold.policy) in scored
        or not (limit or policies or program.trained_on(gold.policy))
    ]
    if rules := [score_rule(program, gold) for gold in track(golds, "Drafting rules")]:
        extra["rule_equivalence"] = fmean(rule.correct for rule in rules)
    texts = {gold.policy for gold in golds}
    if answers := [each for each in data.answers if each.policy in texts]:
        answers = random.Random(0).sample(answers, min(len(answers), limit or len(answers)))
        extra["question_accuracy"] = fmean(
            _read(program, each) is each.value for each in track(answers, "Answering questions")
        )
    return replace(verdicts, extra=extra, tables={"rules": list(map(asdict, rules))})


def _read(program: LDPC, gold: Reading) -> Truth:
    found = program.panel.scenario.answer(Case("", "", gold.scenario), {"Q0": gold.question}).found
    return found["Q0"].value if found else Truth.MAYBE


def _row(example: Example, result: Result) -> dict[str, Any]:
    fields = result.model_dump(mode="json")
    return {
        "id": example.id,
        "policy": policy_digest(example.case.policy),
        "correct": fields.get("verdict") == sharc_score.verdict_of(example.answer),
        "question": example.case.question,
        "scenario": example.case.scenario,
        "gold": example.answer,
        **{name: fields.get(name) for name in ("verdict", "follow_up", "formula", "error")},
        "conditions": "; ".join(
            "{id}: {question} {value}".format(**each) for each in fields.get("conditions", ())
        ),
    }
