"""Measures each retriever on OR-ShARC's 651 policies, and the verdicts from what was retrieved."""

import json
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, get_args

import typer

from experiments.results import new_plot, publish
from ldpc.case import Case
from ldpc.digest import digest
from ldpc.documents.handbook import Handbook, query_for
from ldpc.documents.index import Retriever
from ldpc.documents.sections import Section
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.models.embedding import Embedder
from ldpc.program import LDPC
from ldpc.runs.benchmarks.examples import verdict_of
from ldpc.runs.run import tracked

RANKS = (1, 5, 20)
WAYS: dict[str, tuple[Retriever, float]] = {each: (each, 0) for each in get_args(Retriever)}
WAYS["fused, with the scenario"] = "fused", 0.5
"""The number is the scenario's weight in the query. LDPC uses 0, so nobody can pick their rule."""


def main(
    folder: Annotated[Path, typer.Argument(help="Holds id2snippet.json and the questions.")],
    questions: str = "questions.jsonl",
    decide: Annotated[int, typer.Option(help="Rows to decide end to end.")] = 0,
) -> None:
    policies: dict[str, str] = json.loads((folder / "id2snippet.json").read_bytes())
    handbook = Handbook([Section(id, (), text) for id, text in policies.items()], Embedder())
    labelled: list[Any] = [each.cells for each in read_records(folder / questions, ())]
    labelled.sort(key=lambda row: digest(row["utterance_id"]))
    cases = [
        Case.of(policies[row["gold_snippet_id"]], row["question"], row["scenario"], row["history"])
        for row in labelled
    ]

    def found(case: Case, retriever: Retriever = "fused", scenario: float = 0) -> list[Section]:
        told = {case.scenario: scenario} if case.scenario and scenario else {}
        query = {**told, **query_for(case.question, case.asked)}
        return handbook.ranked(query, max(RANKS), retriever)

    rows: list[dict[str, Any]] = []
    with tracked("experiment", "retrieval") as run:
        plot = new_plot("policies retrieved", "recall")
        for name, way in WAYS.items():
            ids = [[each.file for each in found(case, *way)] for case in track(cases, name)]
            pairs = list(zip(labelled, ids, strict=True))
            recall = [fmean(row["gold_snippet_id"] in top[:k] for row, top in pairs) for k in RANKS]
            plot.plot(RANKS, recall, "o-", label=name)
            recalls = {f"recall_at_{k}": share for k, share in zip(RANKS, recall, strict=True)}
            rows.append({"retriever": name, "rows": len(cases), **recalls})
        plot.legend()
        publish(run, "retrieval", rows, plot)
        if not decide:
            return
        program, rows = LDPC(), []
        for source in ("gold", "retrieved"):
            right = []
            for row, case in track(list(zip(labelled, cases, strict=True))[:decide], source):
                policy = case.policy if source == "gold" else found(case)[0].text
                decision = program(policy, case.question, case.scenario, case.history)
                right.append(decision.verdict is verdict_of(row["answer"]))
            rows.append({"policy": source, "rows": len(right), "micro_accuracy": fmean(right)})
        publish(run, "retrieval_end_to_end", rows)


if __name__ == "__main__":
    typer.run(main)
