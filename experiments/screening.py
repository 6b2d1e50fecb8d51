"""Counts the questions that a screening saves over BeNYfits' rules, and times the next one."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

import typer

from experiments.results import publish
from ldpc.cli.options import settings_from
from ldpc.decider import Decider
from ldpc.interview import Interview
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import MEMBER
from ldpc.rules.sets import RuleSet
from ldpc.runs.benchmarks.benchmark import Options
from ldpc.runs.benchmarks.benyfits import Benyfits
from ldpc.runs.run import tracked
from ldpc.screening import Screening

Members = Sequence[Mapping[str, Any]]


def answered(asker: Interview | Screening, members: Members) -> list[float]:
    """Answer every question truly, and return the seconds that each answer took."""
    seconds = []
    while asked := asker.next:
        field = MEMBER.fullmatch(asked.id)
        said = len(members) if asked.id == "household" else None
        started = time.process_time()
        asker.answer(members[int(field[2])][field[3]] if field else said)
        seconds.append(time.process_time() - started)
    return seconds


def screened(rules: RuleSet, decider: Decider, members: Members) -> tuple[Screening, list[float]]:
    screening = Screening.of(rules, decider, rules.whole.case())
    return screening, answered(screening, members)


def main(data: Path) -> None:
    benchmark = Benyfits(settings_from(), Options(data))
    drafts = benchmark.program.map(benchmark.drafted, benchmark.policies)
    named = zip(benchmark.policies, drafts, strict=True)
    files = {name: file for name, file in named if isinstance(file, RuleFile)}
    decider, rows = benchmark.program.decider, []
    for copies, households in ((1, benchmark.households), (10, benchmark.households[::9])):
        rules = RuleSet({f"{name}{n}": file for name, file in files.items() for n in range(copies)})
        seconds, apart, differing = [], 0, 0
        for members, _ in households:
            screening, taken = screened(rules, decider, members)
            seconds += taken
            for name, file in files.items():
                apart += copies * len(answered(alone := Interview(file, decider), members))
                differing += alone.decision.verdict != screening.decisions[f"{name}0"].verdict
        rows.append(
            {
                "rules": len(rules.files),
                "households": len(households),
                "verdicts_differing": differing,
            }
            | {"questions": len(seconds), "questions_rule_by_rule": apart}
            | {"mean_ms": 1000 * fmean(seconds), "p99_ms": 1000 * quantiles(seconds, n=100)[-1]}
        )
    with tracked("experiment", "screening") as run:
        publish(run, "screening", rows)


if __name__ == "__main__":
    typer.run(main)
