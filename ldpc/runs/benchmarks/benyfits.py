"""Drafts the programmes of BeNYfits (Toles et al. 2025) over its fields, and decides its cases.

The paper's agents don't know the fields, and question a simulated person. So their F1 can't be
compared with this one.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ldpc.case import policy_digest
from ldpc.decision import Verdict
from ldpc.digest import digest
from ldpc.drafting import draft_for_review
from ldpc.errors import InputError, IrrelevantError, ReplyError
from ldpc.files.reading import read_json, read_text
from ldpc.program import LDPC
from ldpc.rules.reading import RuleFile
from ldpc.rules.sharing import SharedFacts
from ldpc.runs.benchmarks.benchmark import Benchmark, Evaluation, Options
from ldpc.runs.benchmarks.download import download
from ldpc.settings import Settings

URL = "https://raw.githubusercontent.com/mtoles/BeNYfits-ProADA/main/dataset"
PROGRAMMES = "benefits_clean.jsonl"
HOUSEHOLDS = ("representative_dataset.jsonl", "diverse_datset.jsonl.jsonl")
_HEADING = """\
# Nothing else is known of a household, and nobody can be asked. So declare no facts, give every
# condition a `when`, use the nearest of these fields, and leave out a test that none stands for.
# Fields about the home are repeated for each member. -1 stands for never.
facts:
  household:
    question: Who lives in your home, starting with you?
    type: list
    min: 1
    of:
"""


class Household(NamedTuple):
    members: Sequence[Mapping[str, Any]]
    labels: Mapping[str, Any]


class Benyfits(Benchmark):
    flags: ClassVar[set[str]] = {"policies", "variant", "program", "as_of"}
    program: LDPC

    def __init__(self, settings: Settings, options: Options) -> None:
        self.program = options.program or LDPC(config=settings)
        policies, self.households = load(options.data)
        names = random.Random(0).sample([*policies], len(policies))[: options.policies]
        self.policies = {name: policies[name] for name in sorted(names)}
        self.shared = SharedFacts(text=shared_facts(self.households))

    def run(self) -> Evaluation:
        drafts = zip(self.policies, self.program.map(self.drafted, self.policies), strict=True)
        rows = [row for name, file in drafts for row in self._rows(name, file)]
        hits = sum(row["gold"] and row["correct"] for row in rows)
        claimed = sum(row["verdict"] == Verdict.YES for row in rows)
        true = sum(row["gold"] for row in rows)
        figures = {
            "rows": len(rows),
            "f1": 2 * hits / max(claimed + true, 1),
            "precision": hits / max(claimed, 1),
            "recall": hits / max(true, 1),
            "asked": sum(row["verdict"] == Verdict.ASK for row in rows),
            "failed": sum(bool(row["error"]) for row in rows),
        }
        return Evaluation(figures, rows, digest(self.policies, self.households)[:12])

    def drafted(self, name: str) -> RuleFile | str:
        """Draft a programme's rule, or say why there is none."""
        question = f"Is anyone in my household eligible for {name}?"
        try:
            return draft_for_review(self.program, self.policies[name], question, shared=self.shared)
        except (IrrelevantError, ReplyError) as error:
            return str(error)

    def _rows(self, name: str, file: RuleFile | str) -> Iterator[dict[str, Any]]:
        if isinstance(file, RuleFile) and (faults := file.rule.doubts):
            file = faults[0].text
        for number, (members, labels) in enumerate(self.households):
            verdict = None
            if isinstance(file, RuleFile):
                case = file.case(history={"household": members} if file.rule.facts else ())
                verdict = self.program.decider(file.rule, case).verdict
            yield {
                "id": f"{name} {number}",
                "policy": policy_digest(self.policies[name]),
                "gold": labels[name],
                "verdict": verdict,
                "correct": verdict is (Verdict.YES if labels[name] else Verdict.NO),
                "error": file if isinstance(file, str) else None,
            }


def load(folder: Path | None) -> tuple[dict[str, str], list[Household]]:
    """Load each programme's text by its name, and the households."""

    def read(name: str) -> list[Any]:
        path = folder / name if folder else download(f"{URL}/{name}", f"benyfits-{name}")
        return [read_json(line) for line in read_text(path).splitlines() if line.strip()]

    try:
        policies = {p["program_name"]: p["plain_language_eligibility"] for p in read(PROGRAMMES)}
        households = [
            Household(
                [_fields(each["features"]) for each in row["hh"]["features"]["members"]],
                {name: bool(row[name]) for name in policies},
            )
            for name in HOUSEHOLDS
            for row in read(name)
        ]
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{folder} doesn't hold BeNYfits' files: {error!r}.") from error
    return policies, households


def _fields(features: Mapping[str, Any]) -> dict[str, Any]:
    """A name decides nothing. Cents are enough for a sum, which has many more places."""
    kept = ((name, each) for name, each in features.items() if name != "name")
    return {name: round(each, 2) if type(each) is float else each for name, each in kept}


def shared_facts(households: Sequence[Household]) -> str:
    """Declare each field by the values that it has. No label is read."""
    seen = defaultdict[str, set[Any]](set)
    for name, value in (f for each in households for m in each.members for f in m.items()):
        seen[name].add(value)
    lines = []
    for name, values in seen.items():
        if str in (kinds := set(map(type, values))):
            terms = f"choice, of: {json.dumps(sorted(map(str, values)))}"
        elif kinds == {bool} or name == "age":
            terms = "age" if name == "age" else "yes/no"
        else:
            terms = f"number, min: {min(*values, 0)}, help: Up to {max(values):.0f} is usual."
        lines.append(f"      {name}: {{question: {name.replace('_', ' ')}, type: {terms}}}\n")
    return _HEADING + "".join(lines)
