"""Loads FOLIO (Han et al. 2022), and scores one call against CGD-PD on it."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, ClassVar

from ldpc.digest import digest
from ldpc.errors import InputError, ReplyError
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.logic import Truth
from ldpc.models.setup import Setup
from ldpc.runs.benchmarks.benchmark import Benchmark, Evaluation, Options
from ldpc.runs.benchmarks.download import download
from ldpc.runs.benchmarks.statistics import bootstrap_interval
from ldpc.settings import Settings
from ldpc.stages.cgd import CgdPd
from ldpc.steps import step
from ldpc.variant import Variant

URL = "https://raw.githubusercontent.com/Yale-LILY/FOLIO/main/data/v0.0/folio-validation.jsonl"
_VALUES = {"true": Truth.TRUE, "false": Truth.FALSE}
_VALUES |= dict.fromkeys(["uncertain", "unknown"], Truth.MAYBE)


@dataclass(frozen=True)
class Problem:
    id: str
    premises: str
    hypothesis: str
    value: Truth


class Folio(Benchmark):
    flags: ClassVar[set[str]] = {"limit", "fol"}
    program: CgdPd

    def __init__(self, settings: Settings, options: Options) -> None:
        self.problems = load(options.data, options.limit, fol=options.fol)
        self.program = CgdPd(Setup.of(settings, variant=Variant()))

    def run(self) -> Evaluation:
        rows = predict(self.program, self.problems)
        return Evaluation(figures(rows), rows, digest(self.problems)[:12])


def load(path: Path | None, limit: int | None = None, *, fol: bool = False) -> list[Problem]:
    path = path or download(URL, "folio-validation.jsonl")
    path = path / "folio-validation.jsonl" if path.is_dir() else path
    problems, form = [], "-FOL" if fol else ""
    for number, record in enumerate(read_records(path, ()), start=1):
        row: Any = record.cells
        try:
            premises = row[f"premises{form}"]
            lines = premises.splitlines() if isinstance(premises, str) else premises
            text, value = "\n".join(map(str.strip, lines)), _VALUES[row["label"].lower()]
            problems.append(Problem(str(number), text, row[f"conclusion{form}"].strip(), value))
        except (KeyError, TypeError, AttributeError) as error:
            raise InputError(
                f"{path}, {record.place}: FOLIO's rows have premises{form}, conclusion{form} and a "
                "label of True, False or Uncertain."
            ) from error
    if not problems:
        raise InputError(f"{path} holds no rows.")
    chosen = set(random.Random(0).sample(problems, len(problems))[:limit])
    return [each for each in problems if each in chosen]


def predict(module: CgdPd, problems: Sequence[Problem]) -> list[dict[str, Any]]:
    """Run CGD-PD on each problem. Its first call doubles as the one-call baseline."""
    rows = []
    for each in track(problems, "Deciding"):
        row = {"id": each.id, "policy": digest(each.premises)[:16], "gold": each.value}
        row |= dict.fromkeys(["one_call", "cgd_pd", "branch", "calls", "error"])  # type: ignore[arg-type]
        try:
            with step("program", "CGD-PD", premises=each.premises, hypothesis=each.hypothesis):
                result = module(each.premises, each.hypothesis)
                first = module.classify(each.premises, each.hypothesis)
            found = {"one_call": first.value, "cgd_pd": result.value, "branch": result.branch}
            rows.append(row | found | {"calls": len(result.calls)})
        except ReplyError as error:
            rows.append(row | {"error": str(error)})
    return [row | {"correct": row["cgd_pd"] is row["gold"]} for row in rows]


def figures(rows: Sequence[dict[str, Any]]) -> dict[str, Any]:
    gains = [row["correct"] - (row["one_call"] is row["gold"]) for row in rows]
    low, high = bootstrap_interval(gains)
    return {
        "rows": len(rows),
        "failed": sum(bool(row["error"]) for row in rows),
        "one_call": _method(rows, "one_call") | {"mean_calls": 1},
        "cgd_pd": _method(rows, "cgd_pd") | {"mean_calls": _mean(r["calls"] or 0 for r in rows)},
        "difference": {"accuracy": fmean(gains), "low": low, "high": high},
        "branches": dict(Counter(row["branch"] for row in rows if row["branch"])),
    }


def _method(rows: Sequence[dict[str, Any]], name: str) -> dict[str, float | None]:
    pairs = [(row["gold"], row[name]) for row in rows]
    committed = (Truth.TRUE, Truth.FALSE)
    return {
        "accuracy": _mean(gold is said for gold, said in pairs),
        "unknown_rate": _mean(said is Truth.MAYBE for _, said in pairs),
        "epistemic_unknown_rate": _mean(s is Truth.MAYBE for g, s in pairs if g in committed),
        "coverage": _mean(said in committed for _, said in pairs),
        "accuracy_when_committed": _mean(gold is s for gold, s in pairs if s in committed),
        "gold_unknown_retention": _mean(gold is s for gold, s in pairs if gold is Truth.MAYBE),
    }


def _mean(values: Iterable[float]) -> float | None:
    return fmean(listed) if (listed := list(values)) else None
