"""Scores the guard on conversations, each of which has a `rule`, `messages` and a `finding`."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import typer

from experiments.results import publish
from ldpc import Guard, LDPCError
from ldpc.cli.options import settings_from
from ldpc.runs.run import tracked


def main(conversations: Path, rules: Path, name: str = "guard") -> None:
    labelled = [json.loads(line) for line in conversations.read_text("utf-8").splitlines()]
    guard_of = cache(lambda rule: Guard(rules / f"{rule}.yaml", config=settings_from()))

    def found(row: Any) -> str:
        try:
            return str(guard_of(row["rule"])(row["messages"]).finding)
        except LDPCError:
            return "failed"

    findings = guard_of(labelled[0]["rule"]).map(found, labelled)
    pairs = Counter(zip((row["finding"] for row in labelled), findings, strict=True))
    rows = [{"label": a, "finding": b, "count": n} for (a, b), n in sorted(pairs.items())]
    with tracked("experiment", name) as run:
        publish(run, name, rows)


if __name__ == "__main__":
    typer.run(main)
