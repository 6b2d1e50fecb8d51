"""Which answerers read people's own words best? Each set has correct rules, so only reading errs.

`everyday.csv` is model-written and model-labelled. The real policies are a folder with `rules/` and
a `cases.json` whose rows name their `rule`, and have a `scenario` and a `verdict`.
"""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.results import VariantOption, publish
from ldpc.core.batching import side_by_side
from ldpc.core.steps import watching
from ldpc.deciding.decider import Decider
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.models.setup import Setup
from ldpc.rulefiles.reading import load_rule
from ldpc.tracking.run import tracked
from ldpc.tracking.usage import Meter

EVERYDAY = Path(__file__).with_name("everyday.csv")
TODAY = date(2026, 6, 15)
WORKING_RULES = 12
"""Prompts and thresholds are chosen on the first so many rules by name, and never on the rest."""

Outcomes = Iterator[tuple[str, str]]
"""For each row, the right answer and the one given."""


def sentences(rows: Sequence[Any], decider: Decider) -> Outcomes:
    for row in track(rows, "Reading sentences"):
        yield row["answer"], decider.read(row["scenario"], row["condition"]).answer


def verdicts(folder: Path, cases: Sequence[Any], decider: Decider) -> Outcomes:
    """A rule's cases are read side by side, as a batch reads them."""

    def outcome(case: Any) -> tuple[str, str]:
        file = load_rule(folder / "rules" / f"{case['rule']}.yaml")
        return case["verdict"], decider(file.rule, file.case(case["scenario"])).verdict

    for rule in track(sorted({case["rule"] for case in cases}), "Deciding each rule's cases"):
        yield from side_by_side(outcome, [case for case in cases if case["rule"] == rule])


def figures(outcomes: Outcomes) -> dict[str, float]:
    """A cached reply counts for the seconds that it first took."""
    started = time.monotonic()
    with watching(meter := Meter()):
        pairs = list(outcomes)
    saved = sum(each.model_seconds - each.uncached_seconds for each in meter.stages.values())
    return {
        "rows": len(pairs),
        "right": fmean(gold == given for gold, given in pairs),
        "wrong": fmean(given in ("yes", "no") and given != gold for gold, given in pairs),
        "seconds_a_row": (time.monotonic() - started + saved) / len(pairs),
    }


def main(
    real: Annotated[Path | None, typer.Argument(help="The folder of real policies.")] = None,
    lm: Annotated[str | None, typer.Option(help="Score only the lm answerer, on this.")] = None,
    variant: VariantOption = None,
    every: Annotated[int, typer.Option(help="Use only every Nth row.")] = 1,
    working: Annotated[bool, typer.Option(help="Score the working rules, and no others.")] = False,
    name: Annotated[str, typer.Option(help="Of the run, and of its file.")] = "readers",
) -> None:
    rows = [record.cells for record in read_records(EVERYDAY, ("scenario",))]
    known = [row for row in rows if row["kind"] == "known faults"]
    sets: dict[str, Callable[[Decider], Outcomes]] = {
        "everyday": partial(sentences, [row for row in rows if row not in known][::every]),
        "known faults": partial(sentences, known[::every]),
    }
    if real:
        cases = json.loads((real / "cases.json").read_bytes())[::every]
        seen = sorted(file.stem for file in (real / "rules").iterdir())[:WORKING_RULES]
        for kind, is_seen in {"working rules": True, "reporting rules": False}.items():
            chosen = [case for case in cases if (case["rule"] in seen) is is_seen]
            if is_seen or not working:
                sets[kind] = partial(verdicts, real, chosen)
    readers = [["lm"]] if lm or variant else [["quantities", "nli"], ["lm"]]
    with tracked("experiment", name) as run:
        scores = []
        for answerers in readers:
            setup = Setup.of({"as_of": TODAY}, lm=lm, variant=variant, answerers=answerers)
            decider = Decider(setup)
            decider.read("I am 30 and keep bees.", "Are you over 20?")  # This loads the models.
            reader = lm or " and ".join(answerers)
            scores += [
                {"reader": reader, "on": on, **figures(read(decider))} for on, read in sets.items()
            ]
        publish(run, name, scores)


if __name__ == "__main__":
    typer.run(main)
