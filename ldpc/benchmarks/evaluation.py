"""Decides labelled cases, and scores the verdicts."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar

from ldpc.batch.job import run_job
from ldpc.batch.run import Result
from ldpc.batch.runner import Runner
from ldpc.benchmarks import sharc_score
from ldpc.benchmarks.baseline import Baseline
from ldpc.benchmarks.benchmark import Benchmark, Evaluation, Options
from ldpc.benchmarks.examples import Example, sample, verdict_of
from ldpc.benchmarks.predictions import Prediction
from ldpc.config.settings import Settings
from ldpc.core.case import policy_digest
from ldpc.core.digest import digest
from ldpc.core.errors import InputError
from ldpc.deciding.by_rule import ByRule
from ldpc.models.setup import Setup
from ldpc.program import LDPC
from ldpc.rulefiles.reading import load_rule

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class CaseEvaluation(Evaluation):
    score: sharc_score.Score
    results: Sequence[Result]


class CaseBenchmark(Benchmark):
    """A benchmark whose examples are cases with their verdicts."""

    flags: ClassVar[set[str]] = {
        *("limit", "policies", "direct", "output"),
        *("variant", "nli", "answerers", "as_of", "mode"),
    }
    program: LDPC | Baseline | ByRule

    def __init__(self, settings: Settings, options: Options) -> None:
        if options.direct and settings.variant:
            raise InputError(
                "The baseline uses no variant. Leave that out, and name its model with --lm."
            )
        self.options = options
        if options.rule:
            self.program = ByRule(load_rule(options.rule).rule, Setup.of(settings))
        else:
            self.program = Baseline(settings) if options.direct else LDPC(config=settings)

    def evaluate(self, examples: Sequence[Example]) -> CaseEvaluation:
        chosen = self.options
        return evaluate_cases(self.program, examples, chosen.limit, chosen.policies, chosen.output)


def evaluate_cases(
    program: LDPC | Baseline | ByRule,
    examples: Sequence[Example],
    limit: int | None = None,
    policies: int | None = None,
    output: Path | None = None,
) -> CaseEvaluation:
    """Decide a sample of the examples, and score the verdicts.

    The program's training policies are left out after sampling, so that two variants' rows can be
    paired.
    """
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
    results = list(run_job([each.row for each in examples], Runner.of(program), output))
    predictions = [Prediction.of(result.model_dump()) for result in results]
    score = sharc_score.score(
        examples, {e.id: p for e, p in zip(examples, predictions, strict=True)}
    )
    return CaseEvaluation(
        score.model_dump() | {"left_out": left_out},
        [_row(*each) for each in zip(examples, results, strict=True)],
        digest([(asdict(example.case), example.answer) for example in examples])[:12],
        score=score,
        results=results,
    )


def _row(example: Example, result: Result) -> dict[str, Any]:
    fields = result.model_dump(mode="json")
    return {
        "id": example.id,
        "policy": policy_digest(example.case.policy),
        "correct": fields.get("verdict") == verdict_of(example.answer),
        "question": example.case.question,
        "scenario": example.case.scenario,
        "gold": example.answer,
        **{name: fields.get(name) for name in ("verdict", "follow_up", "formula", "error")},
        "conditions": "; ".join(
            "{id}: {question} {value}".format(**each) for each in fields.get("conditions", ())
        ),
    }
