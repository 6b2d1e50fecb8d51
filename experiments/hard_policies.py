"""Scores the real models on three kinds of policy that are known to mislead a drafter.

They are lists that say neither "all" nor "any", rules that are worded as a refusal, and a handbook
whose sections resemble questions that they don't answer. All are model-written and model-labelled.
"""

from collections.abc import Iterator
from pathlib import Path

import typer

from experiments.results import EXAMPLES, publish
from ldpc.core.logic import And, Formula, Or, Var, equivalent
from ldpc.documents.handbook import Excerpt
from ldpc.documents.reading import read_policy
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

LISTS = Path(__file__).with_name("hard_lists.csv")
REFUSALS = {
    "You cannot claim travel costs unless you have a receipt.": "Can I claim travel costs?",
    "No dog may enter the park unless it is on a lead.": "Can my dog enter the park?",
    "You won't get a locker if you haven't paid the deposit.": "Can I get a locker?",
    "Nobody may use the kiln without a safety induction.": "Can I use the kiln?",
}
SECTIONS = {
    "Can I get a pay rise?": [],
    "Can I get a mortgage?": [],
    "Can I get a car loan?": [],
    "Can I take maternity leave?": [],
    "Is there a cycle to work scheme I can use?": ["Bicycle loan"],
    "Will you pay for my optician's appointment?": ["Eye tests"],
    "Can I take study leave?": ["Study leave", "Warnings"],
}
"""For each question, the sections of the example handbook that must be read. Without any, it is
irrelevant."""

Outcomes = Iterator[tuple[str, bool]]
"""For each question, whether it came out right."""


def lists(program: LDPC) -> Outcomes:
    for row in track([each.cells for each in read_records(LISTS, ("question",))], "Lists"):
        items = str(row["items"]).split("|")
        policy = "\n* ".join([f"{row['lead_in']}\n", *items])
        rule = program.drafter(Excerpt(policy), str(row["question"]))
        operands = tuple(map(Var, rule.conditions))
        gold: Formula = And(operands) if row["joined_by"] == "and" else Or(operands)
        yield str(row["question"]), len(operands) >= len(items) and equivalent(rule.formula, gold)


def refusals(program: LDPC) -> Outcomes:
    for policy, question in track(REFUSALS.items(), "Refusals"):
        yield question, equivalent(program.drafter(Excerpt(policy), question).formula, Var("Q0"))


def sections(program: LDPC) -> Outcomes:
    handbook = read_policy(EXAMPLES / "handbook")
    for question, titles in track(SECTIONS.items(), "Sections"):
        read = " ".join(found.citations) if (found := program.relevance(handbook, question)) else ""
        yield question, all(title in read for title in titles) if titles else not found


def main() -> None:
    rows = []
    with tracked("experiment", "hard_policies") as run:
        for kind in (lists, refusals, sections):
            outcomes = dict(kind(LDPC()))
            missed = [question for question, is_right in outcomes.items() if not is_right]
            rows.append({"kind": kind.__name__, "rows": len(outcomes), "missed": " ".join(missed)})
        publish(run, "hard_policies", rows)


if __name__ == "__main__":
    typer.run(main)
