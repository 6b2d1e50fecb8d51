"""Wall-clock time and peak memory of whole commands, each in a new process with empty caches.

Run `make run` first, so that the default model is prepared. A command's peak is never
reported below this process's own, which it inherits.
"""

import os
import random
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import openpyxl
import typer

from experiments.results import EXAMPLES, publish
from ldpc.runs.run import tracked

RULE = str(EXAMPLES / "heating-grant.yaml")
ROWS = 100_000
LOOKUPS = """format: 1
question: Can I get the grant?
policy: Adults with up to £16,000 in savings can get the grant.
conditions:
  Q0: {question: "Are you an adult?", lookup: '(>= (YEARS "Date of birth") 18)'}
  Q1: {question: "Do you have over £16,000?", lookup: "(> Savings £16000)"}
formula: Q0 and not Q1
"""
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
    for count in (ROWS, 10 * ROWS):
        with (folder / f"{count}.csv").open("w") as file:
            file.write("id,Q0,Q1,Q2,Q3\n")
            for n in range(count):
                print(n, *chance.choices(["yes", "no", ""], k=4), sep=",", file=file)
    book = openpyxl.Workbook(write_only=True)
    (sheet := book.create_sheet()).append(["id", "Date of birth", "Savings"])
    for n in range(ROWS):
        born = date(1940, 1, 1) + timedelta(chance.randrange(28_000))
        sheet.append([n, born, f"£{chance.randrange(30_000):,}" if n % 9 else None])
    book.save(folder / "applicants.xlsx")
    (folder / "lookups.yaml").write_text(LOOKUPS, encoding="utf-8")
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
        **{
            f"batch --rule, {count:,} rows": (
                ["batch", f"{count}.csv", "--rule", RULE, "-o", f"{count}.jsonl"],
                1,
            )
            for count in (ROWS, 10 * ROWS)
        },
        f"batch --rule, {ROWS:,} applicants with lookups": (
            ["batch", "applicants.xlsx", "--rule", "lookups.yaml", "-o", "out.csv"],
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
