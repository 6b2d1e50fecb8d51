"""Compares how many questions our interview and the paper's ask on ShARC's gold rules.

Yes and no are taken to be equally likely.
"""

from statistics import fmean

import typer

from experiments.results import SharcOption, new_plot, publish
from ldpc.benchmarks import sharc, sharc_rules
from ldpc.core.logic import Assess, Formula, Truth, by_kleene, exactly
from ldpc.tracking.run import tracked


def expected_questions(assess: Assess, formula: Formula, known: dict[str, Truth]) -> float:
    if not (ask := assess(formula, known, set(known)).ask):
        return 0
    answers = (Truth.TRUE, Truth.FALSE)
    return 1 + fmean(expected_questions(assess, formula, known | {ask: each}) for each in answers)


def main(data: SharcOption = None) -> None:
    rules = [gold.rule for gold in sharc_rules.gold_rules(sharc.load(data, "train"))[0]]
    lengths = [
        [expected_questions(way, rule.formula, {}) for way in (by_kleene, exactly)]
        for rule in rules
    ]
    rows = []
    for least in (1, 2, 4):
        pairs = [
            pair for pair, rule in zip(lengths, rules, strict=True) if len(rule.conditions) >= least
        ]
        rows.append(
            {
                "conditions_at_least": least,
                "rules": len(pairs),
                "breadth_first": fmean(paper for paper, _ in pairs),
                "interview": fmean(ours for _, ours in pairs),
                "rules_shorter": sum(ours < paper for paper, ours in pairs),
                "rules_longer": sum(ours > paper for paper, ours in pairs),
            }
        )
    plot = new_plot("questions, breadth-first", "questions, the interview")
    plot.axline((1, 1), slope=1, color="lightgrey")
    plot.scatter(*zip(*lengths, strict=True))
    with tracked("experiment", "interview_length") as run:
        publish(run, "interview_length", rows, plot)


if __name__ == "__main__":
    typer.run(main)
