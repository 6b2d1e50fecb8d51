"""Times the embedded default: a first run, drafting a real page, and reading real cases.

Each is a new process with no cached reply. The first has no prepared model either, though it
finds the downloads. `--code` names another checkout of LDPC, to time that one instead.
"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from experiments.real import TODAY
from experiments.results import EXAMPLES, publish
from experiments.timing import timed
from ldpc.runs.run import tracked

FIRST_RUN = [
    *("ask", str(EXAMPLES / "heating-grant.md"), "Can I get the heating grant?"),
    *("--scenario", "I rent my flat from the council.", "--answer", "Are you 18 or over?=yes"),
]
_WARMING, _TIMED = "donated-leave", "gift-aid"


def main(real: Path, code: Path = EXAMPLES.parent, name: str = "speed") -> None:
    cases, real = json.loads((real / "cases.json").read_bytes()), real.resolve()
    rows = []
    with TemporaryDirectory() as place:
        folder = Path(place)
        os.environ.update(PYTHONPATH=str(code.resolve()), HF_ASSETS_CACHE=str(folder / "assets"))

        def commands(rule: str, count: int) -> dict[str, list[str]]:
            own = [each for each in cases if each["rule"] == rule][:count]
            told = [{"scenario": each["scenario"]} for each in own]
            (folder / f"{rule}.json").write_text(json.dumps(told))
            page, file = real / "pages" / own[0]["page"], real / "rules" / f"{rule}.yaml"
            reading = ["batch", f"{rule}.json", "--rule", str(file), "--as-of", str(TODAY)]
            return {
                "page": ["rule", "draft", str(page), own[0]["question"], "-o", f"{rule}.yaml"],
                "cases": [*reading, "-o", f"{rule}.jsonl"],
            }

        steps = {"first run": FIRST_RUN}
        steps |= {f"first {kind}": each for kind, each in commands(_WARMING, 1).items()}
        for step, arguments in (steps | commands(_TIMED, 8)).items():
            rows.append({"step": step, **timed(["-m", "ldpc", *arguments], folder)._asdict()})
            print(rows[-1], flush=True)
    with tracked("experiment", name) as run:
        publish(run, name, rows)


if __name__ == "__main__":
    typer.run(main)
