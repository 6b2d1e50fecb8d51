"""Scores verdicts on real policies, from their whole pages or by their correct rules.

The folder has `pages/`, `rules/`, and a `cases.json` whose rows name their `page` and `rule`, and
have a `question`, a `scenario` and a `verdict`. Models come from `ldpc.toml` or `LDPC_LM`.
"""

import json
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from experiments.results import publish
from ldpc.case import Case
from ldpc.cli.options import settings_from
from ldpc.documents.reading import read_policy
from ldpc.models.setup import Setup
from ldpc.program import LDPC
from ldpc.rules.loading import load_rule
from ldpc.runs.benchmarks.evaluation import decided
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.by_rule import ByRule
from ldpc.runs.run import tracked
from ldpc.settings import Settings
from ldpc.stages.programs import Program

TODAY = date(2026, 6, 15)
WORKING_RULES = 12
"""Prompts and thresholds are chosen on the first so many rules by name, and never on the rest."""

Rows = Sequence[Any]


def rule_names(real: Path) -> list[str]:
    return sorted(file.stem for file in (real / "rules").iterdir())


def from_pages(real: Path, names: Sequence[str], settings: Settings) -> Rows:
    return decided(LDPC(config=settings), _examples(real, names)).rows


def by_rules(real: Path, names: Sequence[str], settings: Settings) -> Rows:
    setup = Setup.of(settings)

    def rows(name: str) -> Rows:
        program = ByRule(load_rule(real / "rules" / f"{name}.yaml").rule, setup)
        return decided(program, _examples(real, [name])).rows

    reader: Program = LDPC(config=settings)
    each_rule = map(rows, names) if reader.is_embedded else reader.map(rows, names)
    return [row for some in each_rule for row in some]


def figures(rows: Rows) -> dict[str, float]:
    """The score is the percent right, less twice the percent with a wrong yes or no."""
    right = 100 * sum(row["correct"] for row in rows) / len(rows)
    wrong = 100 * sum(r["verdict"] in ("yes", "no") and not r["correct"] for r in rows) / len(rows)
    failed = sum(bool(row["error"]) for row in rows)
    return {
        "rows": len(rows),
        "right": right,
        "wrong": wrong,
        "score": right - 2 * wrong,
        "failed": failed,
    }


def _examples(real: Path, names: Sequence[str]) -> list[Example]:
    return [
        Example(
            row["id"],
            Case.of(read_policy(real / "pages" / row["page"]), row["question"], row["scenario"]),
            row["verdict"],
            row["rule"],
        )
        for row in json.loads((real / "cases.json").read_bytes())
        if row["rule"] in names
    ]


def main(
    real: Annotated[Path, typer.Argument(help="The folder of real policies.")],
    by: Literal["pages", "rules"] = "pages",
    working: Annotated[bool, typer.Option(help="Score only the working rules.")] = False,
    answerer: Annotated[list[str] | None, typer.Option(help="What reads the scenarios.")] = None,
    name: Annotated[str, typer.Option(help="Of the run, and of its file.")] = "real",
) -> None:
    names = rule_names(real)
    sets = {"working": names[:WORKING_RULES]}
    if not working:
        sets |= {"reporting": names[WORKING_RULES:], "all": names}
    with tracked("experiment", name) as run:
        decide = from_pages if by == "pages" else by_rules
        rows = decide(real, [*sets.values()][-1], settings_from(as_of=TODAY, answerers=answerer))
        run.log_table(rows)
        scores = [
            {
                "on": f"{kind} rules",
                **figures([r for r in rows if r["id"].rpartition("-")[0] in some]),
            }
            for kind, some in sets.items()
        ]
        publish(run, name, scores)


if __name__ == "__main__":
    typer.run(main)
