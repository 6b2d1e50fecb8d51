"""Lists tracked runs, and says how far two of them differ."""

import json
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Run
from pydantic import BaseModel
from scipy import stats

from ldpc.benchmarks.statistics import clustered_error
from ldpc.core.errors import InputError
from ldpc.tracking import store

PREDICTIONS = "predictions.json"


class Summary(BaseModel):
    id: str
    name: str
    kind: str
    status: str
    models: dict[str, str]
    metrics: dict[str, float]
    aliases: list[str]


class Difference(BaseModel):
    """The second run's accuracy minus the first's, on the rows that they share."""

    rows: int
    policies: int
    first: float
    second: float
    difference: float
    interval: tuple[float, float] | None
    """The 95% confidence interval, clustered by policy."""


def summaries() -> list[Summary]:
    with store.opened() as client:
        aliases = [
            (client.get_model_version(model.name, version).run_id, f"{model.name}@{alias}")
            for model in client.search_registered_models()
            for alias, version in model.aliases.items()
        ]
        return [
            Summary(
                id=run.info.run_id,
                name=run.info.run_name,
                kind=run.data.tags["ldpc.kind"],
                status=run.info.status,
                models={k[3:]: v for k, v in run.data.params.items() if k.startswith("lm.")},
                metrics=run.data.metrics,
                aliases=[alias for id, alias in aliases if id == run.info.run_id],
            )
            for run in _runs(client)
            if "ldpc.kind" in run.data.tags
        ]


def paired_difference(first: str, second: str) -> Difference:
    with store.opened() as client:
        a, b = _predictions(client, first), _predictions(client, second)
    if not (shared := sorted(a.keys() & b.keys())):
        raise InputError(f"Runs {first} and {second} share no row. Evaluate both on the same data.")
    gains = [b[key] - a[key] for key in shared]
    mean, policies = fmean(gains), [policy for _, policy in shared]
    error = clustered_error([(gain - mean) / len(gains) for gain in gains], policies)
    margin = None if error is None else error * stats.t.ppf(0.975, len(set(policies)) - 1)
    return Difference(
        rows=len(shared),
        policies=len(set(policies)),
        first=fmean(a[key] for key in shared),
        second=fmean(b[key] for key in shared),
        difference=mean,
        interval=None if margin is None else (max(mean - margin, -1), min(mean + margin, 1)),
    )


def find_run(client: MlflowClient, wanted: str) -> Run:
    """Find the latest finished run with this name, or else the one whose id starts with it."""
    runs = [run for run in _runs(client) if run.info.status == "FINISHED"]
    if named := [run for run in runs if run.info.run_name == wanted]:
        return named[0]
    found = [run for run in runs if run.info.run_id.startswith(wanted)]
    if len(found) != 1:
        raise InputError(
            f"{len(found)} finished runs match {wanted!r}. Give a name or an id from `ldpc runs`."
        )
    return found[0]


def _runs(client: MlflowClient) -> list[Run]:
    experiment = client.get_experiment_by_name(store.experiment_name())
    return (
        list(client.search_runs([experiment.experiment_id], max_results=50_000))
        if experiment
        else []
    )


def _predictions(client: MlflowClient, wanted: str) -> dict[tuple[str, str], bool]:
    id = find_run(client, wanted).info.run_id
    if all(file.path != PREDICTIONS for file in client.list_artifacts(id)):
        raise InputError(
            f"Run {wanted} has no predictions. Choose a finished compile or evaluation."
        )
    with TemporaryDirectory() as folder:
        table: Any = json.loads(
            Path(client.download_artifacts(id, PREDICTIONS, folder)).read_bytes()
        )
    rows = (dict(zip(table["columns"], row, strict=True)) for row in table["data"])
    return {(row["id"], row["policy"]): row["correct"] for row in rows}
