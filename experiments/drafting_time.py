"""Times `ldpc rule draft` on real pages, beside the same command of another installation."""

import json
import os
import subprocess
import sysconfig
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from experiments.results import Rows, publish
from ldpc.files.progress import track
from ldpc.tracking.run import tracked

OURS = Path(sysconfig.get_path("scripts"), "ldpc")


def seconds(command: Path, page: Path, question: str) -> float:
    """Time one draft, in a new process with no reply cached."""
    with TemporaryDirectory() as folder:
        draft = [str(command), "rule", "draft", str(page), question, "-o", f"{folder}/rule.yaml"]
        started = time.monotonic()
        subprocess.run(draft, env=os.environ | {"LDPC_CACHE_DIR": folder}, check=True)
        return time.monotonic() - started


def drafting_times(real: Path, other: Path, every: int = 1) -> Rows:
    cases = json.loads((real / "cases.json").read_bytes())
    tasks = {case["rule"]: (real / "pages" / case["page"], case["question"]) for case in cases}
    chosen = sorted(tasks)[::every]
    for command in (OURS, other):  # An untimed draft prepares the model and reads the demos.
        seconds(command, *tasks[chosen[0]])
    return [
        {"rule": rule, "ours": seconds(OURS, *tasks[rule]), "other": seconds(other, *tasks[rule])}
        for rule in track(chosen, "Drafting")
    ]


def main(
    real: Annotated[Path, typer.Argument(exists=True, help="The folder of real policies.")],
    other: Annotated[Path, typer.Argument(exists=True, help="The other `ldpc` command.")],
    every: Annotated[int, typer.Option(help="Use only every Nth rule.")] = 1,
) -> None:
    with tracked("experiment", "drafting_time") as run:
        publish(run, "drafting_time", drafting_times(real, other, every))


if __name__ == "__main__":
    typer.run(main)
