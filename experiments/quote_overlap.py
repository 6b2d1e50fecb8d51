"""Measures how often a condition's quotation overlaps the span that EXtrA-ShARC gives for it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from experiments.results import new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.core.rule import numbered
from ldpc.documents.handbook import Excerpt
from ldpc.drafting.quotes import find_quotes
from ldpc.files.progress import track
from ldpc.matching.questions import Matcher
from ldpc.program import LDPC
from ldpc.tracking.run import tracked


def overlaps(policy: str, quote: str, spans: Sequence[str]) -> bool:
    """Say whether a quotation overlaps any of the spans.

    Only its first occurrence counts, since that is the one that the web page highlights.
    """
    start = policy.index(quote)
    found = ((policy.find(span), span) for span in spans)
    return any(at >= 0 and at < start + len(quote) and start < at + len(span) for at, span in found)


def main(
    spans: Annotated[Path, typer.Argument(help="supporting_spans.json")],
    data: Annotated[
        Path | None, typer.Option(help="ShARC's folder. Otherwise it downloads.")
    ] = None,
) -> None:
    gold, program = json.loads(spans.read_bytes()), LDPC()
    matcher = Matcher.of(program.setup)

    def judged(split: sharc.Split) -> Iterator[tuple[bool, float]]:
        """Yield whether each quotation overlaps its gold span, and its share of the policy.

        On dev the conditions are drafted, and on train they are the gold ones.
        """
        trees = {e.tree: e.case for e in sharc.load(data, split) if e.answer != "Irrelevant"}
        for id, case in track([each for each in trees.items() if each[0] in gold], "Quoting"):
            questions = list(gold[id]["questions"])
            if split == "dev":
                conditions = program.drafter(Excerpt(case.policy), case.question).conditions
            else:
                conditions = numbered(questions)
            quotes = list(find_quotes(case.policy, conditions, matcher.embedder).values())
            for i, j, _ in matcher.match(list(conditions.values()), questions):
                hit = overlaps(case.policy, quotes[i], gold[id]["questions"][questions[j]])
                yield hit, len(quotes[i]) / len(case.policy)

    with tracked("experiment", "quote_overlap") as run:
        found = {"train, gold": list(judged("train")), "dev, drafted": list(judged("dev"))}
        overlap = {name: fmean(hit for hit, _ in each) for name, each in found.items()}
        rows = [
            {
                "conditions": name,
                "count": len(each),
                "overlap": overlap[name],
                "share_of_policy_quoted": fmean(share for _, share in each),
            }
            for name, each in found.items()
        ]
        plot = new_plot("quotations that overlap the gold span", "")
        plot.barh(list(overlap), list(overlap.values()))
        publish(run, "quote_overlap", rows, plot)


if __name__ == "__main__":
    typer.run(main)
