"""Is our own 8-bit NLI runtime worth keeping? It is timed against sentence-transformers'."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer

from experiments.results import publish
from experiments.serving import RULE, SCENARIOS
from ldpc.models.entailment import EntailmentModel, Pair
from ldpc.rules.loading import load_rule
from ldpc.runs.run import tracked
from ldpc.settings import DEFAULT_NLI
from ldpc.text.statement import statement


def ours(cases: list[list[Pair]]) -> dict[str, Any]:
    model = EntailmentModel(DEFAULT_NLI, device="cpu")
    model.judge([("It loads.", "It is ready.")])
    started = time.monotonic()
    judged = [chances for pairs in cases for chances in model.judge(pairs)]
    labels = [model.values.index(max(each, key=each.__getitem__)) for each in judged]
    return {"seconds": time.monotonic() - started, "labels": labels}


def theirs(python: str, backend: str, cases: list[list[Pair]]) -> dict[str, Any]:
    command = [python, str(Path(__file__).with_name("cross_encoder.py")), DEFAULT_NLI, backend]
    printed = subprocess.check_output(command, input=json.dumps(cases), text=True)
    return dict(json.loads(printed.splitlines()[-1]))


def main(
    onnx_python: Annotated[
        str | None, typer.Option(help="A Python that has sentence-transformers[onnx].")
    ] = None,
) -> None:
    claims = list(map(statement, load_rule(RULE).rule.conditions.values()))
    cases = [[(scenario, claim) for claim in claims] for scenario in SCENARIOS]
    exact = theirs(sys.executable, "torch", cases)
    runs = {"LDPC, 8 bits": ours(cases), "CrossEncoder, torch": exact}
    if onnx_python:
        runs |= {f"CrossEncoder, {b}": theirs(onnx_python, b, cases) for b in ("onnx", "onnx-int8")}
    rows = [
        {
            "runtime": name,
            "pairs_a_second": len(run["labels"]) / run["seconds"],
            "agrees_with_float32": fmean(map(int.__eq__, run["labels"], exact["labels"])),
        }
        for name, run in runs.items()
    ]
    with tracked("experiment", "nli_runtimes") as tracking:
        publish(tracking, "nli_runtimes", rows)


if __name__ == "__main__":
    typer.run(main)
