"""What is each aid worth to a small model? It turns one off at a time, on the working rules.

The folder is the one that `experiments.real` takes.
"""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import typer

from experiments.real import TODAY, WORKING_RULES, Rows, by_rules, figures, from_pages, rule_names
from experiments.results import publish
from ldpc.cli.options import settings_from
from ldpc.models.setup import Setup
from ldpc.runs.run import tracked

_READING = {
    "nothing": {},
    "the NLI vote": {"reading._NLI_VOTE": 0},
    "the least confidence": {"reading._SURE": 0},
    "the checks on arithmetic": {
        "reading._defies_arithmetic": lambda *_: False,
        "reading._misreads_limits": lambda *_: False,
    },
    "arithmetic by code": {"numbers.NumberChooser.comparisons": lambda *_: []},
    "the first pass": {"reading.OneAtATime._is_worth_reading": lambda *_: True},
    "one condition at a time": {"reading.OneAtATime.is_on": False},
}
_DRAFTING = {
    "nothing": {},
    "the second opinion": {"opinion.SecondOpinion.is_on": False},
    "the checks before it": {"opinion._weakness": lambda *_: ""},
    "the choice of clauses": {"clauses._LONGEST_WHOLE": 10**9},
}
WAYS: Mapping[str, tuple[Callable[..., Rows], Mapping[str, Any]]] = {
    "rules": (by_rules, _READING),
    "pages": (from_pages, _DRAFTING),
}


def main(
    real: Annotated[Path, typer.Argument(help="The folder of real policies.")],
    by: Annotated[str, typer.Option(help="rules or pages.")] = "rules",
    every: Annotated[int, typer.Option(help="Use only every Nth working rule.")] = 2,
    without: Annotated[list[str] | None, typer.Option(help="Turn off only these.")] = None,
) -> None:
    names, settings = rule_names(real)[:WORKING_RULES:every], settings_from(as_of=TODAY)
    decide, ways = WAYS[by]
    rows = []
    # One NLI model serves every way, so that it judges each pair once.
    with (
        tracked("experiment", f"aids_{by}") as run,
        patch.object(Setup, "voter", Setup.of(settings).voter),
    ):
        for way in without or ways:
            with ExitStack() as stack:
                for name, value in ways[way].items():
                    stack.enter_context(patch(f"ldpc.stages.aids.{name}", value))
                rows.append({"without": way, **figures(decide(real, names, settings))})
            print(rows[-1], flush=True)
        publish(run, f"aids_{by}", rows)


if __name__ == "__main__":
    typer.run(main)
