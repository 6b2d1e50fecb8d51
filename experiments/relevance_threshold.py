"""How the relevance threshold trades catching irrelevant questions against losing relevant ones.

The irrelevant pairs are training policies, each with another policy's question.
"""

import random
from statistics import fmean

import typer

from experiments.results import SharcOption, new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.progress import track
from ldpc.stages.relevance import relevance
from ldpc.tracking.run import tracked

THRESHOLDS = [step / 20 for step in range(11)]


def main(data: SharcOption = None) -> None:
    pairs = sorted({(each.case.policy, each.case.question) for each in sharc.load(data, "train")})
    chance = random.Random(0)
    strangers = [
        (policy, chance.choice([other for _, other in pairs if other != question]))
        for policy, question in pairs
    ]
    with tracked("experiment", "relevance_threshold") as run:
        own, other = (
            [relevance(*p) for p in track(each, "Embedding")] for each in (pairs, strangers)
        )
        rows = [
            {
                "threshold": threshold,
                "relevant_lost": fmean(cosine < threshold for cosine in own),
                "irrelevant_caught": fmean(cosine < threshold for cosine in other),
            }
            for threshold in THRESHOLDS
        ]
        plot = new_plot("threshold", "share called irrelevant")
        for name in ("irrelevant_caught", "relevant_lost"):
            plot.plot(THRESHOLDS, [row[name] for row in rows], "o-", label=name.replace("_", " "))
        plot.legend()
        publish(run, "relevance_threshold", rows, plot)


if __name__ == "__main__":
    typer.run(main)
