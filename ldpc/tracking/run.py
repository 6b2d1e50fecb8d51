"""Records a compile, an evaluation or an experiment as an MLflow run.

A failure to record is a warning, and ends the recording: the work itself is worth more.
"""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import mlflow
from matplotlib.figure import Figure

from ldpc.batch.fingerprint import code_digest
from ldpc.benchmarks.benchmark import Evaluation
from ldpc.core.steps import watching
from ldpc.decaf import DecAF
from ldpc.deciding.by_rule import ByRule
from ldpc.program import LDPC
from ldpc.stages.programs import Program
from ldpc.tracking import registry, store
from ldpc.tracking.compare import PREDICTIONS
from ldpc.tracking.plots import confusion_plot
from ldpc.tracking.traces import Tracer
from ldpc.tracking.usage import Meter
from ldpc.variant import Variant

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


def _if_recording(
    method: Callable[Concatenate["Run", P], T],
) -> Callable[Concatenate["Run", P], T | None]:
    @wraps(method)
    def guarded(run: "Run", /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return method(run, *args, **kwargs) if run.id else None
        except Exception as error:
            _warn(error)
            run.id = None
            return None

    return guarded


def _warn(error: Exception) -> None:
    cause = str(error).strip().partition("\n")[0][:200]
    logger.warning("MLflow failed, so this run is not recorded in full: %s", cause)


@dataclass
class Run:
    id: str | None = None
    """The MLflow run's id, or None if nothing is being recorded."""

    @_if_recording
    def log(
        self, params: Mapping[str, object] = {}, metrics: Mapping[str, object] = {}, step: int = 0
    ) -> None:
        """Log parameters, and those metrics that are numbers or groups of numbers."""
        groups = ((k, each) for k, each in metrics.items() if isinstance(each, Mapping))
        metrics = {**metrics, **{f"{k}.{n}": v for k, each in groups for n, v in each.items()}}
        mlflow.log_params(dict(params))
        mlflow.log_metrics({k: v for k, v in metrics.items() if isinstance(v, int | float)}, step)

    @_if_recording
    def log_program(self, program: Program) -> None:
        variant, settings = program.as_variant(), program.settings
        mlflow.log_params(
            {f"lm.{stage.key}": stage.current_lm.model for stage in program.stages.values()}
            | {f"optimizer.{name}": prompt.optimizer for name, prompt in variant.prompts.items()}
            | variant.settings
            | {"variant": settings.variant or "default"}
        )
        if isinstance(program, LDPC | DecAF | ByRule):  # Only these can be promoted.
            mlflow.log_dict(variant.model_dump(mode="json"), registry.VARIANT)

    @_if_recording
    def log_table(self, rows: Sequence[Mapping[str, Any]], file: str = PREDICTIONS) -> None:
        if rows:
            mlflow.log_table({name: [row[name] for row in rows] for name in rows[0]}, file)

    @_if_recording
    def log_figure(self, figure: Figure, file: str) -> None:
        mlflow.log_figure(figure, file)

    def log_evaluation(self, evaluation: Evaluation) -> None:
        self.log({"data_digest": evaluation.data_digest}, evaluation.figures)
        self.log_table(evaluation.rows)
        for name, rows in evaluation.tables.items():
            self.log_table(rows, f"{name}.json")
        if confusion := evaluation.figures.get("confusion"):
            self.log_figure(confusion_plot(confusion), "confusion.png")

    @_if_recording
    def log_candidate(self, name: str, score: float, variant: Variant) -> None:
        with mlflow.start_run(run_name=name, nested=True):
            mlflow.log_metric("score", score)
            mlflow.log_dict(variant.model_dump(mode="json"), registry.VARIANT)

    @_if_recording
    def register(self, name: str, variant: Variant) -> str:
        """Register a variant, and return its URI."""
        return f"models:/{name}/{registry.register(name, variant)}"


@contextmanager
def tracked(kind: str, name: str) -> Iterator[Run]:
    run, meter, stack = Run(), Meter(), ExitStack()
    try:
        stack.enter_context(store.opened(create=True))
        mlflow.set_experiment(store.experiment_name())
        run.id = mlflow.start_run(run_name=name, tags={"ldpc.kind": kind}).info.run_id
        stack.enter_context(watching(Tracer()))
    except Exception as error:
        _warn(error)
    run.log({"code": code_digest()})
    status = "FAILED"
    try:
        with watching(meter):
            yield run
        status = "FINISHED"
    finally:
        run.log(metrics=meter.metrics())
        # If the store fails here, a warning about it has already been given.
        with stack, suppress(Exception):
            if mlflow.active_run():
                mlflow.flush_trace_async_logging()
                mlflow.end_run(status)
