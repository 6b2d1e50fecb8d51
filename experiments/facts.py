"""Scores the reading of a fact's value from a scenario.

`facts.csv` is model-written and model-labelled. An empty value means that the scenario gives none.
"""

import csv
import json
from collections import Counter
from datetime import date
from pathlib import Path

import typer

from experiments.results import publish
from ldpc.cli.options import settings_from
from ldpc.decider import Decider
from ldpc.files.progress import track
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.loading import sound_rule
from ldpc.runs.run import tracked

TODAY = date(2026, 6, 15)
_TESTS = {"date": "fact < today", "choice": "fact == 'own'"}


def outcome(decider: Decider, row: dict[str, str]) -> str:
    """Decide by a rule that needs only the row's fact, and compare its value with the label."""
    fact: dict[str, object] = {
        key: row[key] for key in ("question", "type", "unit", "per") if row[key]
    }
    fact |= {"of": row["of"].split()} if row["of"] else {}
    condition = {"question": "Is it within the limit?", "when": _TESTS.get(row["type"], "fact > 5")}
    fields = {"format": 3, "question": "Can I get help?", "policy": "There is a limit."}
    logic = {"facts": {"fact": fact}, "conditions": {"met": condition}, "formula": "met"}
    file = sound_rule(json.dumps(fields | logic), row["question"])
    found = decider.gather(file.rule, file.case(row["scenario"])).known.get("fact")
    label = RuleFacts(file.rule, TODAY).read("fact", row["value"]) if row["value"] else None
    return "right" if found == label else "missed" if found is None else "wrong"


def main(name: str = "facts") -> None:
    decider = Decider(Setup.of(settings_from(as_of=TODAY)))
    rows = [*csv.DictReader(Path(__file__).with_suffix(".csv").read_text("utf-8").splitlines())]
    counts = Counter((row["split"], outcome(decider, row)) for row in track(rows, "Reading facts"))
    figures = [
        {"split": split} | {each: counts[split, each] for each in ("right", "missed", "wrong")}
        for split in ("tuning", "reporting")
    ]
    with tracked("experiment", name) as run:
        publish(run, name, figures)


if __name__ == "__main__":
    typer.run(main)
