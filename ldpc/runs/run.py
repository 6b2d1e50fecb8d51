"""Records a compile, an evaluation or an experiment as an MLflow run.

A failure to record is a warning, and ends the recording: the work itself is worth more.
"""

import json
import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from socket import gethostname
from tempfile import TemporaryDirectory
from typing import Any, Concatenate, ParamSpec, TypeVar

import mlflow
from matplotlib.figure import Figure
from mlflow.entities import Dataset, DatasetInput, InputTag

from ldpc.decaf import DecAF
from ldpc.files import mlflow_store as store
from ldpc.program import LDPC
from ldpc.runs import registry
from ldpc.runs.batch.fingerprint import code_digest
from ldpc.runs.benchmarks.benchmark import Evaluation
from ldpc.runs.by_rule import ByRule
from ldpc.runs.compare import KEY, PREDICTIONS, PROCESS, keyed_run, mark_killed
from ldpc.runs.plots import confusion_plot
from ldpc.runs.prompts import TEMPLATES, templates_of
from ldpc.runs.traces import Tracer
from ldpc.runs.usage import Costs, Meter, costs_in
from ldpc.stages.programs import Program
from ldpc.steps import watching
from ldpc.variant import IN_MLFLOW, Variant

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


def _log_variant(variant: Variant) -> None:
    with TemporaryDirectory() as folder:
        variant.save(Path(folder, IN_MLFLOW))
        mlflow.log_artifacts(folder)


@dataclass
class Run:
    id: str | None = None
    """The MLflow run's id, or None if nothing is being recorded."""
    meter: Meter = field(default_factory=Meter)

    @property
    def cost(self) -> Costs:
        return costs_in(self.meter.metrics())

    @_if_recording
    def log(
        self, params: Mapping[str, object] = {}, metrics: Mapping[str, object] = {}, step: int = 0
    ) -> None:
        """Log parameters, and those metrics that are numbers or groups of numbers."""
        groups = ((k, each) for k, each in metrics.items() if isinstance(each, Mapping))
        metrics = {**metrics, **{f"{k}.{n}": v for k, each in groups for n, v in each.items()}}
        mlflow.log_params(dict(params))
        mlflow.log_metrics({k: v for k, v in metrics.items() if isinstance(v, int | float)}, step)

    @contextmanager
    def tracing(self) -> Iterator[None]:
        """Trace the rows that are decided meanwhile."""
        try:
            with watching(tracer := Tracer()):
                yield
        finally:
            try:
                if self.id:
                    tracer.write()
            except Exception as error:  # The figures can still be recorded.
                _warn(error)

    @_if_recording
    def log_data(self, name: str, digest: str, use: str) -> None:
        """Name a data set or a rule as an input of the run. Its text is not logged here."""
        kind = "rule" if use == "rule" else "data"
        mlflow.log_params({kind: name, f"{kind}_digest": digest})
        data = Dataset(Path(name).name or name, digest, "local", json.dumps({"uri": name}))
        used = DatasetInput(data, [InputTag("mlflow.data.context", use)])
        mlflow.MlflowClient().log_inputs(str(self.id), [used])

    @_if_recording
    def log_program(self, program: Program) -> None:
        variant, settings = program.as_variant(), program.settings
        mlflow.log_params(
            {f"lm.{stage.key}": stage.lm.model for stage in program.stages.values()}
            | {f"optimizer.{name}": prompt.optimizer for name, prompt in variant.prompts.items()}
            | variant.settings
            | {"variant": settings.variant or "default"}
        )
        if isinstance(program, LDPC | DecAF | ByRule):  # Only these can be promoted.
            _log_variant(variant)
            mlflow.log_dict(templates_of(program), TEMPLATES)

    @_if_recording
    def log_table(self, rows: Sequence[Mapping[str, Any]], file: str = PREDICTIONS) -> None:
        if rows:
            mlflow.log_table({name: [row[name] for row in rows] for name in rows[0]}, file)

    @_if_recording
    def log_figure(self, figure: Figure, file: str) -> None:
        mlflow.log_figure(figure, file)

    @_if_recording
    def log_summary(self, rows: Sequence[Mapping[str, Any]], plot: Figure) -> None:
        """Log a table that replaces any earlier one, to which `log_table` would add."""
        mlflow.log_dict({"rows": list(rows)}, "summary.json")
        mlflow.log_figure(plot, "summary.png")

    def log_evaluation(self, evaluation: Evaluation) -> None:
        self.log(metrics={"rows": len(evaluation.rows)} | evaluation.figures)
        self.log_table(evaluation.rows)
        for name, rows in evaluation.tables.items():
            self.log_table(rows, f"{name}.json")
        if confusion := evaluation.figures.get("confusion"):
            self.log_figure(confusion_plot(confusion), "confusion.png")

    @_if_recording
    def log_candidate(self, name: str, score: float, variant: Variant) -> None:
        with mlflow.start_run(run_name=name, nested=True):
            mlflow.log_metric("score", score)
            _log_variant(variant)

    @_if_recording
    def register(self, name: str, variant: Variant, program: Program) -> str:
        """Register a variant with its program's prompts, and return its URI."""
        with store.locked():
            return f"models:/{name}/{registry.register(name, variant, templates_of(program))}"


@contextmanager
def tracked(kind: str, name: str, key: str | None = None, *, resume: bool = True) -> Iterator[Run]:
    """Record a run, as a child of any that is open. It may resume one that has the same `key`."""
    run, stack, mine = Run(), ExitStack(), None
    try:
        with store.locked():
            client = stack.enter_context(store.opened(create=True))
            mlflow.set_experiment(store.experiment_name())
        earlier = key and resume and keyed_run(client, key)
        mark_killed(client)
        tags = {"ldpc.kind": kind, PROCESS: f"{gethostname()} {os.getpid()}"}
        tags |= {KEY: key} if key else {}
        resumed = earlier.info.run_id if earlier else None
        mine = mlflow.start_run(resumed, run_name=name, nested=True, tags=tags)
        run.id = mine.info.run_id
        run.log({} if resumed else {"code": code_digest()})
    except Exception as error:
        _warn(error)
    status = "FAILED"
    try:
        with watching(run.meter):
            yield run
        status = "FINISHED"
    except KeyboardInterrupt:
        status = "KILLED"
        raise
    finally:
        run.log(metrics=run.meter.metrics())
        # If the store fails here, a warning about it has already been given.
        with stack, suppress(Exception):
            if mine:
                mlflow.end_run(status)
