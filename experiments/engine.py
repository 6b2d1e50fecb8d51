"""Times `ldpc batch` against zen-engine's Python binding, from CSV to CSV on the same rule.

It needs `pip install zen-engine`.
"""

import csv
import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROWS = 100_000
RULE = """format: 3
question: Can I get the grant?
policy: Adults can get it if their income is within the limit for the size of their household.
facts:
  age: {question: "How old are you?", type: age}
  size: {question: "How many people live in your home?", type: count, min: 1}
  income: {question: "What is your income?", type: money, unit: $, per: month}
conditions:
  adult: {question: "Are you 18 or over?", quote: Adults, when: age >= 18}
  low_income:
    question: Is your income within the limit?
    quote: within the limit
    when: "income <= table(size, {1: 1600, 2: 2150}, step=450)"
formula: adult and low_income
"""
EXPRESSIONS = {
    "adult": "age >= 18",
    "low_income": "income <= (size == 1 ? 1600 : 2150 + (size - 2) * 450)",
    "verdict": "$.adult and $.low_income ? 'yes' : 'no'",
}


def by_zen(source: str, output: str) -> None:
    import zen

    rows = [{"id": key, "key": key, "value": each} for key, each in EXPRESSIONS.items()]
    nodes = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "rule", "name": "rule", "type": "expressionNode", "content": {"expressions": rows}},
        {"id": "out", "name": "out", "type": "outputNode"},
    ]
    edges = [{"id": a, "sourceId": a, "targetId": b} for a, b in (("in", "rule"), ("rule", "out"))]
    decision = zen.ZenEngine().create_decision(json.dumps({"nodes": nodes, "edges": edges}))
    with Path(source).open(newline="") as cases, Path(output).open("w", newline="") as file:
        (lines := csv.writer(file)).writerow(["id", "age", "size", "income", *EXPRESSIONS])
        for row in csv.DictReader(cases):
            facts = {name: float(row[name]) for name in ("age", "size", "income")}
            result = decision.evaluate(facts)["result"]
            lines.writerow([*row.values(), *(result[key] for key in EXPRESSIONS)])


def write_cases(path: Path, count: int) -> None:
    chance = random.Random(0)
    with path.open("w") as file:
        file.write("id,age,size,income\n")
        for n in range(count):
            income = chance.randrange(600_000) / 100
            print(n, chance.randrange(10, 90), chance.randint(1, 7), income, sep=",", file=file)


def verdicts_in(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row["verdict"] for row in csv.DictReader(file)]


def main() -> None:
    from experiments.results import publish
    from experiments.timing import timed
    from ldpc.runs.run import tracked

    rows = []
    with TemporaryDirectory() as name:
        (folder := Path(name)).joinpath("rule.yaml").write_text(RULE)
        for count in (ROWS, 3 * ROWS):
            write_cases(folder / "in.csv", count)
            ours = ["-m", "ldpc", "batch", "in.csv", "--rule", "rule.yaml", "-o", f"{count}.csv"]
            for engine, arguments in (("ldpc", ours), ("zen", [__file__, "in.csv", "zen.csv"])):
                rows.append({"engine": engine, "rows": count, **timed(arguments, folder)._asdict()})
            if verdicts_in(folder / f"{count}.csv") != verdicts_in(folder / "zen.csv"):
                raise SystemExit("The engines disagree.")
    with tracked("experiment", "engine") as run:
        publish(run, "engine", rows)


if __name__ == "__main__":
    by_zen(*sys.argv[1:]) if sys.argv[1:] else main()
