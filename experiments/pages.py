"""From a whole real page and a scenario to a verdict, and how many of the conditions are found.

The folder is the one that `experiments.readers` takes, with each case's `page` in `pages/`.
"""

import json
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from experiments.readers import TODAY, WORKING_RULES
from experiments.results import publish
from ldpc.benchmarks.evaluation import decided
from ldpc.benchmarks.examples import Example
from ldpc.core.case import Case
from ldpc.core.decision import Decision
from ldpc.documents.reading import read_policy
from ldpc.matching.questions import Matcher
from ldpc.program import LDPC
from ldpc.rulefiles.reading import load_rule
from ldpc.tracking.run import tracked


def figures(program: LDPC, real: Path, examples: list[Example]) -> dict[str, float]:
    """Conditions are matched by models, which miss some that a person would pair."""
    result = decided(program, examples)
    drafts = {
        example.tree: [c.question for c in ours.conditions] if isinstance(ours, Decision) else []
        for example, ours in zip(examples, result.results, strict=True)
    }
    golds = {n: [*load_rule(real / "rules" / f"{n}.yaml").rule.conditions.values()] for n in drafts}
    found = sum(len(Matcher.of(program.setup).match(drafts[n], golds[n])) for n in drafts)
    return {
        "rows": len(examples),
        "right": fmean(row["correct"] for row in result.rows),
        "wrong": result.score.wrong_yes + result.score.wrong_no,
        "gold_conditions_found": found / sum(map(len, golds.values())),
        "spurious_conditions": 1 - found / max(sum(map(len, drafts.values())), 1),
    }


def main(
    real: Annotated[Path, typer.Argument(help="The folder of real policies.")],
    working: Annotated[bool, typer.Option(help="Score the working rules, and no others.")] = False,
    lm: Annotated[str | None, typer.Option(help="The model for every stage.")] = None,
    name: Annotated[str, typer.Option(help="Of the run, and of its file.")] = "pages",
) -> None:
    seen = sorted(file.stem for file in (real / "rules").iterdir())[:WORKING_RULES]
    examples = [
        Example(
            row["id"],
            Case.of(read_policy(real / "pages" / row["page"]), row["question"], row["scenario"]),
            row["verdict"],
            row["rule"],
        )
        for row in json.loads((real / "cases.json").read_bytes())
        if (row["rule"] in seen) is working
    ]
    with tracked("experiment", name) as run, run.tracing():
        scores = figures(LDPC(lm=lm, config={"as_of": TODAY}), real, examples)
        publish(run, name, [{"on": "working rules" if working else "reporting rules", **scores}])


if __name__ == "__main__":
    typer.run(main)
