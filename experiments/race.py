"""Times LDPC, a direct LM call and plain DSPy on ShARC dev, with one model and empty caches.

Times vary from day to day, so the same run can also time llama.cpp, and the drafts of another
installation.
"""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from experiments.drafting_time import drafting_times
from experiments.lm_runtimes import GgufOption, runtimes
from experiments.results import NLI_READS, SharcOption, VariantOption, new_plot, publish
from ldpc.benchmarks import sharc
from ldpc.benchmarks.baseline import Baseline
from ldpc.benchmarks.evaluation import evaluate_cases
from ldpc.benchmarks.examples import Example, verdict_of
from ldpc.benchmarks.examples import sample as sample_of
from ldpc.benchmarks.sharc_score import Score
from ldpc.config.settings import DEFAULT_LM, DEFAULT_NLI, Settings
from ldpc.core.case import Case
from ldpc.files.progress import stderr
from ldpc.program import LDPC
from ldpc.tracking.run import tracked

T = TypeVar("T")
Examples = Sequence[Example]
_SCORES = (
    *("micro_standard_error", "macro_accuracy", "macro_standard_error"),
    *("wrong_yes", "wrong_no", "bleu_1", "bleu_4"),
)


class Way(StrEnum):
    DEFAULT = "default"
    NLI = "nli"
    """As in the paper, an NLI model reads the scenarios."""
    RULE = "rule"
    """The same, in rule mode."""
    DIRECT = "direct"
    PLAIN = "plain"


class Lap(NamedTuple):
    seconds: float
    correct: dict[str, bool]
    failed: int
    score: Score | None = None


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
    return Lap(time.monotonic() - started, correct, evaluation.score.failed, evaluation.score)


def prepare(lm: str, settings: Sequence[dict[str, Any]]) -> None:
    """Do the one-off work: quantise the models, and prefill each stage's demos."""
    policy, question = "Tenants over 18 can get a permit.", "Can I get a permit?"
    Baseline(Settings(lm=lm)).decide(Case.of(policy, question))
    for config in settings:
        program = LDPC(config={"lm": lm, **config})
        program(policy, question, "I am a tenant, and I am 30.")
        program.stages["filter"](policy, question, [], "Are you a tenant?")


def main(
    data: SharcOption = None,
    way: Annotated[list[Way] | None, typer.Option(help="Time only these ways.")] = None,
    lm: str = DEFAULT_LM,
    variant: VariantOption = None,
    plain_rows: int = 2,
    direct_rows: int = 150,
    policies: Annotated[int | None, typer.Option(help="Of dev, for a trial run.")] = None,
    nli: Annotated[str | None, typer.Option(help="Another NLI model to time.")] = None,
    gguf: GgufOption = None,
    drafts: Annotated[
        tuple[Path, Path] | None,
        typer.Option(exists=True, help="The folder of real policies, and another `ldpc` command."),
    ] = None,
    every: Annotated[int, typer.Option(help="Draft only every Nth real rule.")] = 1,
    name: Annotated[str, typer.Option(help="Of the run, and of its file.")] = "race",
) -> None:
    dev = sample_of(sharc.load(data), None, policies)
    few, sample = (sample_of(dev, rows, None) for rows in (plain_rows, direct_rows))

    def ours(**settings: Any) -> Callable[[], Lap]:
        return partial(evaluated, LDPC, {"lm": lm, **settings}, dev)

    default = {"variant": str(variant)} if variant else {}
    # The runs in one heat share a cache, which starts empty.
    heats: dict[Way, dict[str, Callable[[], Lap]]] = {
        Way.DEFAULT: {"LDPC": ours(**default)},
        Way.NLI: {
            "LDPC, with NLI reading": ours(**NLI_READS),
            "with its replies cached": ours(**NLI_READS),
        },
        Way.RULE: {"LDPC, with NLI reading, in rule mode": ours(**NLI_READS, mode="rule")},
        Way.DIRECT: {"the LM directly": partial(evaluated, Baseline, {"lm": lm}, sample)},
        Way.PLAIN: {"plain DSPy and transformers": partial(plainly, lm, few)},
    }
    settings = [default, NLI_READS]
    if nli:
        settings.append(NLI_READS | {"nli": nli})
        heats[Way.NLI][f"with its replies cached, and {Path(nli).name}"] = ours(**settings[-1])

    with _empty_cache():
        _afresh(partial(prepare, lm, settings))
    rows = []
    for heat in way or Way:
        with _empty_cache():
            for label, work in heats[heat].items():
                rows.append({"way": label, **_figures(_afresh(work), sample)})
                stderr.print(rows[-1])
    plot = new_plot("seconds for a row", "")
    plot.barh([row["way"] for row in rows], [row["seconds_a_row"] for row in rows], log=True)
    plot.invert_yaxis()
    with tracked("experiment", name) as run:
        publish(run, name, rows, plot)
        if gguf:
            publish(run, "lm_runtimes", _afresh(partial(runtimes, lm, gguf)))
        if drafts:
            publish(run, "drafting_time", drafting_times(*drafts, every))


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
        **{name: lap.score and getattr(lap.score, name) for name in _SCORES},
        "on_the_direct_sample": None if None in on_sample else fmean(map(bool, on_sample)),
    }


if __name__ == "__main__":
    typer.run(main)
