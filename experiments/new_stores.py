"""How well does `kb ask` answer, as installed, on stores that it has never seen?

The stores and their questions are model-written. The method was chosen on `museum`, `veterinary`
and `software`. The other two are for reporting. In `software` and `college`, each relation between
entities has a named inverse.
"""

from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from experiments.results import publish
from ldpc.decaf import DecAF
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.records.base import KnowledgeBase
from ldpc.runs.benchmarks.pathquestion import is_hit
from ldpc.runs.run import tracked

STORES = Path(__file__).with_name("stores")


def hits(program: DecAF, store: str) -> dict[str, list[bool]]:
    """For each kind of question, and for all, say whether each best answer is a right one."""
    base = KnowledgeBase(STORES / f"{store}.tsv")
    rows = [each.cells for each in read_records(STORES / f"{store}_questions.csv", ("question",))]
    kinds: dict[str, list[bool]] = {"all": []}
    for row in track(rows, store):
        own, question, answers = map(str, row.values())
        hit = is_hit(program(base, question).answers, answers.split(" | "))
        for kind in ("all", own):
            kinds.setdefault(kind, []).append(hit)
    return kinds


def main(stores: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    program = DecAF()
    with tracked("experiment", "new_stores") as run:
        rows = [
            {"store": store} | {kind: fmean(each) for kind, each in hits(program, store).items()}
            for store in stores or ("farming", "college")
        ]
        publish(run, "new_stores", rows)


if __name__ == "__main__":
    typer.run(main)
