"""How many irrelevant questions are caught, and how many relevant ones lost, in each way.

On training policies, each is paired with its own question, and with another policy's. A stranger's
question with no subject, such as "Am I eligible?", fits any policy, and is not used.
"""

import random
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any, TypeAlias

import typer

from experiments.results import SharcOption, publish
from ldpc.benchmarks import sharc
from ldpc.drafting.relevance import Relevance
from ldpc.files.progress import track
from ldpc.models.setup import Setup
from ldpc.text.words import subject_of
from ldpc.tracking.run import tracked

Pairs: TypeAlias = Sequence[tuple[str, str]]

WAYS: dict[str, dict[str, Any]] = {
    "cosine alone, at 0.25": {
        "judge_relevance": False,
        "relevance_word_weight": 0,
        "relevance_threshold": 0.25,
    },
    "with words": {"judge_relevance": False},
    "with words, and the LM in doubt": {},
}


def from_training(data: SharcOption, policies: int) -> tuple[Pairs, Pairs]:
    pairs = sorted({(each.case.policy, each.case.question) for each in sharc.load(data, "train")})
    chance = random.Random(0)
    own = chance.sample(pairs, min(policies, len(pairs)))
    questions = [question for _, question in pairs if subject_of(question)]
    return own, [(p, chance.choice([q for q in questions if q != asked])) for p, asked in own]


def from_dev(data: SharcOption) -> tuple[Pairs, Pairs]:
    examples = sharc.load(data)
    relevant, irrelevant = (
        [each.case.topic[:2] for each in examples if (each.answer == "Irrelevant") is wanted]
        for wanted in (False, True)
    )
    return relevant, irrelevant


def main(
    data: SharcOption = None,
    policies: Annotated[int, typer.Option(help="Training policies to use.")] = 150,
    dev: Annotated[bool, typer.Option(help="Also report on dev's rows.")] = False,
) -> None:
    sets = {"training": from_training(data, policies)} | ({"dev": from_dev(data)} if dev else {})
    rows = []
    with tracked("experiment", "relevance") as run:
        for on, both in sets.items():
            for way, settings in WAYS.items():
                relevance = Relevance(Setup.of(settings))
                lost, caught = (
                    fmean(not relevance(*pair) for pair in track(pairs, way)) for pairs in both
                )
                rows.append({"on": on, "way": way, "caught": caught, "relevant_lost": lost})
        publish(run, "relevance", rows)


if __name__ == "__main__":
    typer.run(main)
