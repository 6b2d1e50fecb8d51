"""Lists tracked runs, and says how far two of them differ."""

import json
from pathlib import Path
from socket import gethostname
from tempfile import TemporaryDirectory
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Run
from psutil import pid_exists
from pydantic import BaseModel

from ldpc.errors import InputError
from ldpc.files import mlflow_store as store
from ldpc.runs.benchmarks.difference import Row, paired
from ldpc.runs.usage import Costs, costs_in

PREDICTIONS = "predictions.json"
KEY = "ldpc.key"
"""The tag by which a run that was stopped is found again."""
PROCESS = "ldpc.process"
"""The tag with a run's host name and process id."""


class Summary(BaseModel):
    id: str
    name: str
    kind: str
    status: str
    models: dict[str, str]
    metrics: dict[str, float]
    aliases: list[str]
    optimizer: str | None
    seed: str | None
    data: str | None
    rows: int | None

    def has(self, field: str, text: str) -> bool:
        """Say whether a field, or any of its models or aliases, contains the text."""
        if field not in (known := type(self).model_fields.keys() - {"metrics"}):
            raise InputError(f"Runs have no {field!r}. Filter by {', '.join(sorted(known))}.")
        value = getattr(self, field)
        if field in ("seed", "rows"):
            return str(value) == text
        return text.casefold() in str(value or "").casefold()


def summaries() -> list[Summary]:
    with store.opened() as client:
        mark_killed(client)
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
                **{name: run.data.params.get(name) for name in ("optimizer", "seed", "data")},
                rows=run.data.metrics.get("rows"),
            )
            for run in _runs(client)
            if "ldpc.kind" in run.data.tags
        ]


def shared_rows(first: str, second: str) -> list[tuple[Row, Row]]:
    with store.opened() as client:
        pairs = paired(predictions(client, first), predictions(client, second))
    if not pairs:
        raise InputError(f"Runs {first} and {second} share no row. Evaluate both on the same data.")
    return pairs


def costs_of(run: str) -> Costs:
    with store.opened() as client:
        return costs_in(find_run(client, run).data.metrics)


def mark_killed(client: MlflowClient) -> None:
    """End each run that this machine started, and whose process is gone."""
    for run in _runs(client, "attributes.status = 'RUNNING'"):
        host, _, process = run.data.tags.get(PROCESS, "").rpartition(" ")
        if host == gethostname() and not pid_exists(int(process)):
            client.set_terminated(run.info.run_id, "KILLED")


def keyed_run(client: MlflowClient, key: str) -> Run | None:
    return next(iter(_runs(client, f"tags.`{KEY}` = '{key}'")), None)


def find_run(client: MlflowClient, wanted: str) -> Run:
    """Find the one finished run with this name, or else whose id starts with it."""
    runs = [run for run in _runs(client) if run.info.status == "FINISHED"]
    found = [run for run in runs if run.info.run_name == wanted]
    found = found or [run for run in runs if run.info.run_id.startswith(wanted)]
    if len(found) != 1:
        ids = ", ".join(run.info.run_id[:8] for run in found[:5]) or "one from `ldpc runs`"
        raise InputError(f"{len(found)} finished runs match {wanted!r}. Give an id: {ids}.")
    return found[0]


def _runs(client: MlflowClient, where: str = "") -> list[Run]:
    if not (experiment := client.get_experiment_by_name(store.experiment_name())):
        return []
    return list(client.search_runs([experiment.experiment_id], where, max_results=50_000))


def predictions(client: MlflowClient, wanted: str) -> list[Row]:
    id = find_run(client, wanted).info.run_id
    if all(file.path != PREDICTIONS for file in client.list_artifacts(id)):
        raise InputError(
            f"Run {wanted} has no predictions. Choose a finished compile or evaluation."
        )
    with TemporaryDirectory() as folder:
        table: Any = json.loads(
            Path(client.download_artifacts(id, PREDICTIONS, folder)).read_bytes()
        )
    return [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
