"""Decides labelled cases, and scores the verdicts."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any, ClassVar

from ldpc.case import Case, policy_digest
from ldpc.decision import Decision
from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.program import LDPC
from ldpc.rules.loading import load_rule
from ldpc.runs.batch.job import run_job
from ldpc.runs.batch.run import Result
from ldpc.runs.batch.runner import Runner
from ldpc.runs.benchmarks import sharc_score
from ldpc.runs.benchmarks.baseline import Baseline
from ldpc.runs.benchmarks.benchmark import Benchmark, Evaluation, Options
from ldpc.runs.benchmarks.blame import blame
from ldpc.runs.benchmarks.difference import WORTH, worth
from ldpc.runs.benchmarks.examples import Example, sample, verdict_of
from ldpc.runs.benchmarks.matching import Matcher
from ldpc.runs.benchmarks.predictions import Prediction
from ldpc.runs.benchmarks.report import Calls, require_page, write_wrong_rows
from ldpc.runs.by_rule import ByRule, setup_of
from ldpc.settings import Settings
from ldpc.steps import step, watching

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class CaseEvaluation(Evaluation):
    score: sharc_score.Score
    examples: Sequence[Example]
    results: Sequence[Result]


class CaseBenchmark(Benchmark):
    """A benchmark whose examples are cases with their verdicts."""

    flags: ClassVar[set[str]] = {
        *("limit", "policies", "direct", "output", "report", "program"),
        *("variant", "nli", "answerers", "as_of", "mode"),
    }
    program: LDPC | Baseline | ByRule
    examples: Sequence[Example]

    def __init__(self, settings: Settings, options: Options) -> None:
        if options.direct and settings.variant:
            raise InputError(
                "The baseline uses no variant. Leave that out, and name its model with --lm."
            )
        if options.report:
            require_page(options.report)
        self.options, given = options, options.program
        if options.rule:
            self.program = ByRule(load_rule(options.rule).rule, setup_of(given, settings))
        else:
            self.program = Baseline(settings) if options.direct else given or LDPC(config=settings)

    def run(self) -> CaseEvaluation:
        chosen, calls = self.options, Calls()
        with watching(calls) if chosen.report else nullcontext():
            result = evaluate_cases(
                self.program, self.examples, chosen.limit, chosen.policies, chosen.output
            )
        if chosen.report:
            rows = zip(result.rows, result.examples, result.results, strict=True)
            wrong = [each for each in rows if not each[0]["correct"]]
            write_wrong_rows(chosen.report, wrong, len(result.rows), calls)
        return result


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
    seen = program.setup.training_policies
    examples = [
        e for e in sampled if not (program.trained_on(e.case.policy) or e.case.digest in seen)
    ]
    if not examples:
        raise InputError(
            "No row is left once the variant's training policies are left out. Use other data."
        )
    if left_out := len(sampled) - len(examples):
        logger.warning(
            "Left out %d rows, which the variant or the NLI model has seen in training.", left_out
        )
    result = decided(program, examples, output)
    return replace(result, figures=result.figures | {"left_out": left_out})


def decided(
    program: LDPC | Baseline | ByRule, examples: Sequence[Example], output: Path | None = None
) -> CaseEvaluation:
    runner = replace(Runner.of(program), decide=_labelled(program.decide, examples))
    results = list(run_job([each.row for each in examples], runner, output))
    predictions = [Prediction.of(result.model_dump()) for result in results]
    score = sharc_score.score(
        examples, {e.id: p for e, p in zip(examples, predictions, strict=True)}
    )
    rows = [_row(*each, Matcher.of(program.setup)) for each in zip(examples, results, strict=True)]
    blamed = Counter(row["blame"] for row in rows if row["blame"])
    return CaseEvaluation(
        score.model_dump() | {WORTH: fmean(map(worth, rows)), "blame": dict(blamed.most_common())},
        rows,
        digest([(asdict(example.case), example.answer) for example in examples])[:12],
        score=score,
        examples=examples,
        results=results,
    )


def _labelled(
    decide: Callable[[Case], Decision], examples: Sequence[Example]
) -> Callable[[Case], Decision]:
    """Tell whoever watches a case's steps which row it is, and whether it came out right."""
    by_case = {each.case: each for each in reversed(examples)}

    def labelled(case: Case) -> Decision:
        gold = verdict_of(by_case[case].answer)
        with step("row", "row", id=by_case[case].id, gold=gold.value) as outputs:
            outputs["right"] = False
            decision = decide(case)
            outputs.update(verdict=decision.verdict, right=decision.verdict is gold)
        return decision

    return labelled


def _row(example: Example, result: Result, matcher: Matcher) -> dict[str, Any]:
    fields = result.model_dump(mode="json")
    is_correct = fields.get("verdict") == verdict_of(example.answer)
    stage, reason = ("", "") if is_correct else blame(example, result, matcher)
    return {
        "id": example.id,
        "policy": policy_digest(example.case.policy),
        "correct": is_correct,
        "blame": stage,
        "reason": reason,
        "question": example.case.question,
        "scenario": example.case.scenario,
        "gold": example.answer,
        **{name: fields.get(name) for name in ("verdict", "follow_up", "formula", "error")},
        "conditions": "; ".join(
            "{id}: {question} {value}".format(**each) for each in fields.get("conditions", ())
        ),
    }
