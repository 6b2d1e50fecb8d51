"""From a whole real page and a scenario to a verdict, and how many of the conditions are found.

The folder is the one that `experiments.readers` takes, with each case's `page` in `pages/`.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import typer

from experiments.readers import TODAY, WORKING_RULES
from experiments.results import VariantOption, publish
from ldpc.benchmarks.evaluation import decided
from ldpc.benchmarks.examples import Example
from ldpc.core.case import Case
from ldpc.core.decision import VERDICTS, Decision, Verdict
from ldpc.core.logic import evaluate, parse
from ldpc.documents.reading import read_policy
from ldpc.files.progress import track
from ldpc.matching.questions import Matcher
from ldpc.program import LDPC
from ldpc.rulefiles.reading import load_rule
from ldpc.text.sentences import occurs
from ldpc.tracking.run import tracked


class Counts(NamedTuple):
    rows: int
    right: int
    wrong: int
    held_back: int
    """The verdicts that a second opinion turned into questions."""
    held_back_right: int
    """Those of them that were right."""
    gold: int
    """The correct rule's conditions."""
    read: int
    """Those whose quotation is in the text that the rule was drafted from."""
    drafted: int
    found: int
    """Conditions are matched by models, which miss some that a person would pair."""


def counts(program: LDPC, real: Path, name: str, cases: Sequence[Any]) -> Counts:
    page, question = read_policy(real / "pages" / cases[0]["page"]), cases[0]["question"]
    examples = [
        Example(row["id"], Case.of(page, question, row["scenario"]), row["verdict"], name)
        for row in cases
    ]
    result, gold = decided(program, examples), load_rule(real / "rules" / f"{name}.yaml").rule
    ours = result.results[0]
    drafted = [each.question for each in ours.conditions] if isinstance(ours, Decision) else []
    excerpt = program.relevance(page, question)
    held_back = [
        _by_logic(each) == row["verdict"]
        for each, row in zip(result.results, cases, strict=True)
        if isinstance(each, Decision) and not each.supported
    ]
    return Counts(
        rows=len(cases),
        right=sum(row["correct"] for row in result.rows),
        wrong=round(len(cases) * (result.score.wrong_yes + result.score.wrong_no)),
        held_back=len(held_back),
        held_back_right=sum(held_back),
        gold=len(gold.conditions),
        read=sum(occurs(each, excerpt.text) for each in gold.quotes.values()) if excerpt else 0,
        drafted=len(drafted),
        found=len(Matcher.of(program.setup).match(drafted, [*gold.conditions.values()])),
    )


def _by_logic(decision: Decision) -> Verdict:
    values = {each.id: each.value for each in decision.conditions}
    return VERDICTS[evaluate(parse(str(decision.formula)), values)]


def figures(rules: Sequence[Counts]) -> dict[str, float]:
    total = Counts(*map(sum, zip(*rules, strict=True)))
    return {
        "rows": total.rows,
        "right": total.right / total.rows,
        "wrong": total.wrong / total.rows,
        "held_back": total.held_back,
        "held_back_right": total.held_back_right,
        "gold_conditions_read": total.read / total.gold,
        "gold_conditions_found": total.found / total.gold,
        "spurious_conditions": 1 - total.found / max(total.drafted, 1),
    }


def main(
    real: Annotated[Path, typer.Argument(help="The folder of real policies.")],
    only: Annotated[
        Literal["working", "reporting"] | None, typer.Option(help="Score only these rules.")
    ] = None,
    every: Annotated[int, typer.Option(help="Use only every Nth rule.")] = 1,
    lm: Annotated[str | None, typer.Option(help="The model for every stage.")] = None,
    variant: VariantOption = None,
    name: Annotated[str, typer.Option(help="Of the run, and of its file.")] = "pages",
) -> None:
    cases = json.loads((real / "cases.json").read_bytes())
    rules = sorted(file.stem for file in (real / "rules").iterdir())
    working, reporting = rules[:WORKING_RULES:every], rules[WORKING_RULES::every]
    sets = {"working": working, "reporting": reporting, "all": working + reporting}
    if only:
        sets = {only: sets[only]}
    with tracked("experiment", name) as run, run.tracing():
        program = LDPC(lm=lm, config={"as_of": TODAY}, variant=variant)
        counted = {
            rule: counts(program, real, rule, [row for row in cases if row["rule"] == rule])
            for rule in track(sets[only or "all"], "Deciding each page's cases")
        }
        rows = [
            {"on": f"{kind} rules", **figures([counted[rule] for rule in names])}
            for kind, names in sets.items()
        ]
        publish(run, name, rows)


if __name__ == "__main__":
    typer.run(main)
