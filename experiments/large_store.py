"""Indexes an invented store of a million triples, and times retrieval from it."""

import os
import random
import resource
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from experiments.results import publish
from ldpc.models.embedding import Embedder
from ldpc.records.base import KnowledgeBase
from ldpc.tracking.run import tracked

RELATIONS = "employer mentor hometown ship school club doctor landlord partner supplier".split()
SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]


def main(triples: int = 1_000_000) -> None:
    chance = random.Random(0)
    names = [
        "_".join("".join(chance.choices(SYLLABLES, k=3)) for _ in range(2))
        for _ in range(triples // 5)
    ]
    with TemporaryDirectory() as folder:
        os.environ["LDPC_CACHE_DIR"] = folder
        with (path := Path(folder, "store.tsv")).open("w") as file:
            for _ in range(triples):
                print(*map(chance.choice, (names, RELATIONS, names)), sep="\t", file=file)
        started = time.monotonic()
        index = KnowledgeBase(path).index
        building, searches = time.monotonic() - started, []
        for name in chance.sample(names, 200):
            started = time.monotonic()
            index.search({f"Who is the employer of the mentor of {name}?": 1}, 10, Embedder())
            searches.append(1000 * (time.monotonic() - started))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    row = {"triples": triples, "seconds_to_index": building, "peak_gb": peak}
    with tracked("experiment", "large_store") as run:
        publish(
            run, "large_store", [row | {"median_ms": median(searches), "most_ms": max(searches)}]
        )


if __name__ == "__main__":
    typer.run(main)
