"""What a whole conversation costs by a reviewed rule, and by asking the model at every turn.

Each starts from the first sentence of a real case. A model plays the person, who knows the whole
scenario, and its calls are not counted. The folder is the one that `experiments.real` takes.
"""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import dspy
import typer

from experiments.real import TODAY
from experiments.results import publish
from ldpc import Interview, Stage
from ldpc.case import Case, Turn, read_answer
from ldpc.cli.options import settings_from
from ldpc.decider import Decider
from ldpc.documents.reading import read_policy
from ldpc.models.embedded.context import shared_length
from ldpc.models.setup import Setup
from ldpc.rules.loading import load_rule
from ldpc.runs.benchmarks.baseline import Baseline
from ldpc.runs.run import tracked
from ldpc.steps import Step, watching
from ldpc.text.sentences import sentences

_MOST_TURNS = 15


class Person(dspy.Signature):
    """You are the person in the scenario, on 15 June 2026. Answer the question from what it says
    or plainly implies. Reply only yes, no, a value, or "I don't know"."""

    scenario: str = dspy.InputField()
    question: str = dspy.InputField()
    reply: str = dspy.OutputField()


class Player(Stage):
    signature = Person


class Bill:
    """Keeps each distinct prompt that reaches the model, with its number of tokens."""

    def __init__(self) -> None:
        self.prompts: dict[str, int] = {}

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        yield
        if step.name in ("answer", "direct") and (cost := step.outputs.get("cost")):
            text = "\n".join(each["content"] for each in step.outputs["messages"])
            self.prompts[text] = cost["input_tokens"]

    @property
    def past_a_prefix_cache(self) -> int:
        """Count the tokens that a perfect prefix cache would still have to read."""
        ordered = sorted(self.prompts)
        shares = (
            1 - shared_length(*pair) / len(pair[1])
            for pair in zip(["", *ordered], ordered, strict=False)
        )
        return round(sum(self.prompts[p] * share for p, share in zip(ordered, shares, strict=True)))


def main(real: Path, person: str = typer.Option(help="The model that plays the person.")) -> None:
    rows = random.Random(0).sample(json.loads((real / "cases.json").read_bytes()), 40)
    settings = settings_from(as_of=TODAY)
    decider, baseline = Decider(Setup.of(settings)), Baseline(settings)
    player = Player(Setup.of(settings, lm=person))
    baseline.direct.predict.demos = []  # They would make it dearer.

    def by_rule(row: Any) -> tuple[str, int]:
        file = load_rule(real / "rules" / f"{row['rule']}.yaml")
        interview, turns = Interview(file, decider, sentences(row["scenario"])[0]), 0
        while asked := interview.next:
            interview.answer(player(row["scenario"], asked.question).reply)
            turns += 1
        return interview.decision.verdict, turns

    def directly(row: Any) -> tuple[str, int]:
        page = read_policy(real / "pages" / row["page"])
        case = Case.of(page, row["question"], sentences(row["scenario"])[0])
        while (asked := (decision := baseline.decide(case)).follow_up) and asked not in case.asked:
            if len(case.history) == _MOST_TURNS:
                break
            answer = read_answer(asked, player(row["scenario"], asked).reply)
            case = replace(case, history=(*case.history, Turn(asked, answer)))
        return decision.verdict, len(case.history)

    def measured(name: str, play: Callable[[Any], tuple[str, int]]) -> dict[str, Any]:
        with watching(bill := Bill()):
            verdicts, turns = zip(*baseline.map(play, rows), strict=True)
        pairs = list(zip(verdicts, (row["verdict"] for row in rows), strict=True))
        return {
            "by": name,
            "right": sum(given == label for given, label in pairs),
            "wrong": sum(given not in (label, "ask") for given, label in pairs),
            "questions": sum(turns),
            "calls": len(bill.prompts),
            "prompt_tokens": sum(bill.prompts.values()),
            "past_a_prefix_cache": bill.past_a_prefix_cache,
        }

    with tracked("experiment", "conversations") as run:
        publish(
            run, "conversations", [measured("LDPC", by_rule), measured("the model alone", directly)]
        )


if __name__ == "__main__":
    typer.run(main)
