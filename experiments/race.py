"""Times LDPC, a direct LM call and plain DSPy on ShARC dev, with one model and empty caches.

As in the paper, an NLI model reads the scenarios. Times vary from day to day, so the same run can
also time llama.cpp, and the drafts of another installation.
"""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from experiments.drafting_time import drafting_times
from experiments.lm_runtimes import GgufOption, runtimes
from experiments.results import NLI_READS, SharcOption, new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.benchmarks.baseline import Baseline
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.benchmarks.examples import Example, verdict_of
from ldpc.benchmarks.examples import sample as sample_of
from ldpc.config.settings import DEFAULT_LM, DEFAULT_NLI, Settings
from ldpc.core.case import Case
from ldpc.files.progress import stderr
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

T = TypeVar("T")
Examples = Sequence[Example]


class Lap(NamedTuple):
    seconds: float
    correct: dict[str, bool]
    failed: int


def plainly(lm: str, examples: Examples) -> Lap:
    """Time the plain implementation, leaving out model loading, which so few rows would share."""
    from experiments.plain import PlainLDPC

    program, started = PlainLDPC(lm, DEFAULT_NLI), time.monotonic()
    verdicts = [program(each.case) for each in examples]
    correct = {
        each.id: verdict == verdict_of(each.answer)
        for each, verdict in zip(examples, verdicts, strict=True)
    }
    return Lap(time.monotonic() - started, correct, sum(each is None for each in verdicts))


def evaluated(kind: type[LDPC | Baseline], settings: dict[str, Any], examples: Examples) -> Lap:
    started = time.monotonic()
    program = LDPC(config=settings) if kind is LDPC else Baseline(Settings.load(settings))
    evaluation = evaluate_cases(program, examples)
    correct = {row["id"]: row["correct"] for row in evaluation.rows}
    return Lap(time.monotonic() - started, correct, evaluation.score.failed)


def prepare(lm: str, nlis: Sequence[str]) -> None:
    """Do the one-off work: quantise the models, and prefill each stage's demos."""
    policy, question = "Tenants can get a permit.", "Can I get a permit?"
    Baseline(Settings(lm=lm)).decide(Case.of(policy, question))
    for nli in nlis:
        program = LDPC(config={"lm": lm, "nli": nli, **NLI_READS})
        program(policy, question, "I am a tenant.")
        program.stages["filter"](policy, question, [], "Are you a tenant?")


def main(
    data: SharcOption = None,
    lm: str = DEFAULT_LM,
    plain_rows: int = 2,
    direct_rows: int = 150,
    limit: Annotated[int | None, typer.Option(help="Rows of dev, for a trial run.")] = None,
    nli: Annotated[str | None, typer.Option(help="Another NLI model to time.")] = None,
    gguf: GgufOption = None,
    drafts: Annotated[
        tuple[Path, Path] | None,
        typer.Option(exists=True, help="The folder of real policies, and another `ldpc` command."),
    ] = None,
) -> None:
    dev = sample_of(sharc.load(data), limit, None)
    few, sample = (sample_of(dev, rows, None) for rows in (plain_rows, direct_rows))

    def ours(**settings: str) -> Callable[[], Lap]:
        return partial(evaluated, LDPC, {"lm": lm, **NLI_READS, **settings}, dev)

    # The runs in one heat share a cache, which starts empty.
    heats: list[dict[str, Callable[[], Lap]]] = [
        {"LDPC, rule mode": ours(mode="rule")},
        {"LDPC": ours(), "with its replies cached": ours()},
        {"the LM directly": partial(evaluated, Baseline, {"lm": lm}, sample)},
        {"plain DSPy and transformers": partial(plainly, lm, few)},
    ]
    if nli:
        heats[1][f"with its replies cached, and {Path(nli).name}"] = ours(nli=nli)

    with _empty_cache():
        _afresh(partial(prepare, lm, [DEFAULT_NLI, nli] if nli else [DEFAULT_NLI]))
    rows = []
    for heat in heats:
        with _empty_cache():
            for way, work in heat.items():
                rows.append({"way": way, **_figures(_afresh(work), sample)})
                stderr.print(rows[-1])
    plot = new_plot("seconds for a row", "")
    plot.barh([row["way"] for row in rows], [row["seconds_a_row"] for row in rows], log=True)
    plot.invert_yaxis()
    with tracked("experiment", "race") as run:
        publish(run, "race", rows, plot)
        if gguf:
            publish(run, "lm_runtimes", _afresh(partial(runtimes, lm, gguf)))
        if drafts:
            publish(run, "drafting_time", drafting_times(*drafts))


@contextmanager
def _empty_cache() -> Iterator[None]:
    with TemporaryDirectory() as cache:
        os.environ["LDPC_CACHE_DIR"] = cache
        yield


def _afresh(work: Callable[[], T]) -> T:
    """Run the work in a new process, so that it gains nothing from an earlier run's memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work).result()


def _figures(lap: Lap, sample: Examples) -> dict[str, Any]:
    on_sample = [lap.correct.get(each.id) for each in sample]
    return {
        "rows": len(lap.correct),
        "failed": lap.failed,
        "seconds": lap.seconds,
        "seconds_a_row": lap.seconds / len(lap.correct),
        "micro_accuracy": fmean(lap.correct.values()),
        "on_the_direct_sample": None if None in on_sample else fmean(map(bool, on_sample)),
    }


if __name__ == "__main__":
    typer.run(main)
