"""How the relevance threshold trades catching irrelevant questions against losing relevant ones.

The irrelevant pairs are training policies, each with another policy's question. Some of those,
such as "Am I eligible?", fit any policy.
"""

import random
from collections import Counter
from statistics import fmean

import typer

from experiments.results import SharcOption, new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.config.settings import Settings
from ldpc.drafting.relevance import similarity
from ldpc.files.progress import track
from ldpc.models.embedding import Embedder
from ldpc.tracking.run import tracked

THRESHOLDS = [step / 20 for step in range(13)]
WORD_WEIGHTS = {"cosine alone": 0, "with words": Settings().relevance_word_weight}


def main(data: SharcOption = None) -> None:
    rows_of = Counter((each.case.policy, each.case.question) for each in sharc.load(data, "train"))
    pairs, chance = sorted(rows_of), random.Random(0)
    strangers = [
        (policy, chance.choice([other for _, other in pairs if other != question]))
        for policy, question in pairs
    ]
    rows, plot = [], new_plot("relevant rows lost", "irrelevant pairs caught")
    with tracked("experiment", "relevance_threshold") as run:
        for way, weight in WORD_WEIGHTS.items():
            own, other = (
                [similarity(*p, weight, Embedder()) for p in track(each, way)]
                for each in (pairs, strangers)
            )
            lost = [fmean([s < n for s in own], [rows_of[p] for p in pairs]) for n in THRESHOLDS]
            caught = [fmean(score < n for score in other) for n in THRESHOLDS]
            for threshold, *point in zip(THRESHOLDS, lost, caught, strict=True):
                shares = dict(zip(("relevant_lost", "irrelevant_caught"), point, strict=True))
                rows.append({"score": way, "threshold": threshold, **shares})
                plot.annotate(f" {threshold}", (point[0], point[1]), fontsize="x-small", va="top")
            plot.plot(lost, caught, "o-", label=way)
        plot.set_xlim(-0.002, 0.08)
        plot.legend()
        publish(run, "relevance_threshold", rows, plot)


if __name__ == "__main__":
    typer.run(main)
