"""Measures what each part adds to accuracy when NLI reads, on training policies and ShARC dev."""

from pathlib import Path
from typing import Annotated, Any

import typer

from experiments.results import NLI_READS, SharcOption, new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.benchmarks.examples import Example
from ldpc.optimizers.trainsets import load_trainset
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

STUDIED = 60
"""This many held-out policies were looked at while the demos and checks were written."""
WAYS: dict[str, dict[str, Any]] = {
    "nothing changed": {},
    "rule mode": {"mode": "rule"},
    "drafts not checked": {"check_drafts": False},
    "relevance by cosine alone": {"relevance_word_weight": 0, "relevance_threshold": 0.25},
    "no quantities": {"answerers": ["nli"]},
    "unrelated scenarios read too": {"min_relatedness": -1},
    "scenario ignored": {"answerers": []},
}
JOINT = {f"joint, λ {n}": {"joint_verdicts": True, "logic_weight": n} for n in (0.6, 0.4)}
FIGURES = {"rows", "failed", "micro_accuracy", "micro_standard_error", "macro_accuracy"}
FIGURES |= {"bleu_4", "wrong_yes", "wrong_no"}


def validation_set(data: Path | None, policies: int) -> list[Example]:
    held_out = load_trainset(data or "sharc").split()[1]
    trees = {gold.id for gold in held_out.sample(STUDIED + policies).rules[STUDIED:]}
    return [each for each in sharc.load(data, "train") if each.tree in trees]


def main(
    data: SharcOption = None,
    policies: Annotated[int, typer.Option(help="Training policies to validate on.")] = 30,
    nli: Annotated[list[str] | None, typer.Option(help="Another NLI model. Repeatable.")] = None,
    joint: Annotated[bool, typer.Option(help="Also validate joint verdicts.")] = False,
) -> None:
    validation = validation_set(data, policies)
    ways = WAYS | {Path(each).name: {"nli": each} for each in nli or ()}
    # Joint verdicts cost an LM call for each row, which is too much for all of dev.
    validated = ways | JOINT if joint else ways
    splits = {"validation": (validation, validated), "dev": (sharc.load(data), ways)}

    rows, plot = [], new_plot("micro accuracy", "")
    with tracked("experiment", "ablation") as run:
        for split, (examples, settings) in splits.items():
            scores = {
                way: evaluate_cases(LDPC(config=NLI_READS | each), examples).score
                for way, each in settings.items()
            }
            plot.scatter([s.micro_accuracy for s in scores.values()], list(scores), label=split)
            for way, score in scores.items():
                rows.append({"way": way, "on": split, **score.model_dump(include=FIGURES)})
        plot.invert_yaxis()
        plot.legend()
        publish(run, "ablation", rows, plot)


if __name__ == "__main__":
    typer.run(main)
