"""Wall-clock time and peak memory of whole commands, each in a new process with empty caches.

Run `make run` first, so that the default model is prepared. A command's peak is never
reported below this process's own, which it inherits.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from experiments.results import publish
from ldpc.tracking.run import tracked

EXAMPLES = Path(__file__).parents[1] / "examples"
RULE = str(EXAMPLES / "heating-grant.yaml")
ROWS = 100_000
NEW_POLICY = [
    str(EXAMPLES / "heating-grant.md"),
    "Can I get the heating grant?",
    *("--scenario", "I am 67 and I own my cottage."),
]


def timed(arguments: list[str], folder: Path, typed: str = "") -> tuple[float, float]:
    started = time.monotonic()
    process = subprocess.Popen(
        [sys.executable, "-m", "ldpc", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        cwd=folder,
        env=os.environ | {"LDPC_CACHE_DIR": str(folder / "cache")},
    )
    assert process.stdin
    with process.stdin as keyboard:
        keyboard.write(typed.encode())
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"ldpc {arguments[0]} failed.")
    return time.monotonic() - started, usage.ru_maxrss / 1e6


def write_inputs(folder: Path) -> None:
    chance = random.Random(0)
    rows = (f"{n},{','.join(chance.choices(['yes', 'no', ''], k=4))}\n" for n in range(ROWS))
    (folder / "answers.csv").write_text("id,Q0,Q1,Q2,Q3\n" + "".join(rows))
    conditions = "".join(f"  Q{n}: {{question: Is it so {n}}}\n" for n in range(40))
    formula = " and ".join(
        f"(Q{n} or Q{n + 1} and not Q{n + 2} or Q{n + 3})" for n in range(0, 40, 4)
    )
    head = "format: 1\nquestion: May I\npolicy: Text\nconditions:\n"
    (folder / "large.yaml").write_text(f"{head}{conditions}formula: {formula}\n")


def main() -> None:
    commands = {
        "--help": (["--help"], 5),
        "ask, by a rule file": (["ask", RULE, "--answer", "Q0=yes"], 5),
        "rule check, 40 conditions": (["rule", "check", "large.yaml"], 5),
        "a whole chat, 40 conditions": (["chat", "large.yaml"], 5),
        f"batch --rule, {ROWS:,} rows": (
            ["batch", "answers.csv", "--rule", RULE, "-o", "out.jsonl"],
            1,
        ),
        "ask, a new policy and a scenario": (["ask", *NEW_POLICY], 1),
    }
    rows = []
    with TemporaryDirectory() as folder:
        write_inputs(Path(folder))
        for name, (arguments, repeats) in commands.items():
            runs = [timed(arguments, Path(folder), "yes\n" * 40) for _ in range(repeats)]
            seconds, gigabytes = zip(*runs, strict=True)
            rows.append({"command": name, "seconds": median(seconds), "peak_gb": max(gigabytes)})
    with tracked("experiment", "speed") as run:
        publish(run, "speed", rows)


if __name__ == "__main__":
    typer.run(main)
