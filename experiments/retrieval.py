"""How often does the search find the right one of OR-ShARC's 651 policies?"""

import json
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from experiments.results import publish
from ldpc.case import Case
from ldpc.documents.handbook import Handbook
from ldpc.documents.sections import Section
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.models.embedding import Embedder
from ldpc.runs.run import tracked

RANKS = (1, 5, 20)


def main(
    folder: Annotated[Path, typer.Argument(help="Holds id2snippet.json and questions.jsonl.")],
) -> None:
    policies: dict[str, str] = json.loads((folder / "id2snippet.json").read_bytes())
    handbook = Handbook([Section(id, (), text) for id, text in policies.items()], Embedder())
    rows = [each.cells for each in read_records(folder / "questions.jsonl", ())]
    hits = []
    for row in track(rows, "Searching"):
        gold = str(row["gold_snippet_id"])
        case = Case.of(policies[gold], row["question"], "", row["history"])
        found = [each.file for each in handbook.ranked(case.question, case.asked, max(RANKS))]
        hits.append({k: gold in found[:k] for k in RANKS})
    recalls = {f"recall_at_{k}": fmean(each[k] for each in hits) for k in RANKS}
    with tracked("experiment", "retrieval") as run:
        publish(run, "retrieval", [{"rows": len(rows), **recalls}])


if __name__ == "__main__":
    typer.run(main)
