"""How often does the LM find a fact's value in a scenario, and how often a wrong one?

`facts.csv` is model-written and model-labelled. An empty value means that the scenario gives none.
These rows also guided the prompt.
"""

from datetime import date
from pathlib import Path
from statistics import fmean
from typing import cast

import typer

from experiments.results import publish
from ldpc.core.decision import Fact
from ldpc.core.logic.formula import ALWAYS
from ldpc.core.rule import Rule
from ldpc.deciding.answerers.answerer import FactFindings
from ldpc.deciding.answerers.lm_facts import FactReader
from ldpc.facts.reasoning import RuleFacts
from ldpc.facts.values import in_words
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.models.setup import Setup
from ldpc.tracking.run import tracked

TODAY = date(2026, 6, 15)
FACTS = {
    fact.id: fact
    for fact in (
        Fact(id="age", question="What is your age?", type="number"),
        Fact(id="size", question="How many people live in your household?", type="number"),
        Fact(id="income", question="What is your income?", type="money", unit="$", per="month"),
        Fact(id="job", question="How long have you had your job?", type="duration", unit="months"),
        Fact(id="moved", question="When did you move in?", type="date"),
        Fact(
            id="home", question="Do you own or rent your home?", type="choice", of=("own", "rent")
        ),
    )
}


def main() -> None:
    reader, outcomes = FactReader(Setup.of(None)), []
    rows = [each.cells for each in read_records(Path(__file__).with_suffix(".csv"), ("fact",))]
    for row in track(rows, "Reading facts"):
        fact = FACTS[str(row["fact"])]
        facts = RuleFacts(Rule({}, ALWAYS, facts={fact.id: fact}), TODAY)
        found = cast(FactFindings, reader(str(row["scenario"]), facts)).found.get(fact.id)
        given = in_words(found.value, fact) if found and found.value else ""
        outcomes.append((str(row["value"]), given))
        if given != row["value"]:
            print(f"{row['scenario']} {fact.question} {given or 'unknown'}")
    figures = {
        "rows": len(outcomes),
        "right": fmean(gold == given for gold, given in outcomes),
        "wrong": fmean(given not in ("", gold) for gold, given in outcomes),
    }
    with tracked("experiment", "facts") as run:
        publish(run, "facts", [figures])


if __name__ == "__main__":
    typer.run(main)
