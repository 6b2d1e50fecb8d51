"""Opens the store of runs: MLFLOW_TRACKING_URI, or else `mlflow.db` in the working directory."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

import mlflow
from filelock import BaseFileLock, FileLock
from mlflow.exceptions import MlflowException

from ldpc.errors import InputError, LDPCError
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache

_DATABASE = "mlflow.db"
_PATHS = (
    ("experiments", "artifact_location"),
    ("runs", "artifact_uri"),
    ("logged_models", "artifact_location"),
    ("model_versions", "storage_location"),
    ("trace_tags", "value"),
)


def experiment_name() -> str:
    return os.environ.get("MLFLOW_EXPERIMENT_NAME") or "ldpc"


def locked() -> BaseFileLock:
    """Make processes take turns, since MLflow fails if two create the same thing at once."""
    return FileLock(private_cache("mlflow") / "lock")


def connect(*, create: bool = False) -> mlflow.MlflowClient:
    embedded = f"sqlite:///{Path(_DATABASE).resolve().as_posix()}"
    uri = os.environ.get("MLFLOW_TRACKING_URI") or embedded
    if uri == embedded and not (create or Path(_DATABASE).exists()):
        raise InputError(
            f"There is no {_DATABASE} here. Run this where you ran `ldpc compile` or "
            "`ldpc evaluate`, or set MLFLOW_TRACKING_URI."
        )
    if uri == embedded and Path(_DATABASE).exists():
        _follow_move()
    return mlflow.MlflowClient(uri, registry_uri=os.environ.get("MLFLOW_REGISTRY_URI") or uri)


def _follow_move() -> None:
    """MLflow stores absolute paths, so rewrite them if the working folder was moved or copied."""
    here = Path("mlruns").resolve()
    with closing(sqlite3.connect(_DATABASE, timeout=60)) as store, store, suppress(sqlite3.Error):
        for (place,) in store.execute("SELECT artifact_location FROM experiments").fetchall():
            _, found, id = place.rpartition("/mlruns/")
            if found and (here / id).is_dir() and place != (new := (here / id).as_posix()):
                for table, column in _PATHS:
                    change = f"UPDATE {table} SET {column} = ? || substr({column}, ?)"
                    where = f"WHERE instr({column} || '/', ?) = 1"
                    store.execute(f"{change} {where}", [new, len(place) + 1, f"{place}/"])


@contextmanager
def opened(*, create: bool = False) -> Iterator[mlflow.MlflowClient]:
    """Yield a client, and meanwhile point MLflow's module-level functions at the same store."""
    given = (
        mlflow.get_tracking_uri() if mlflow.active_run() else os.environ.get("MLFLOW_TRACKING_URI")
    )
    try:
        client = connect(create=create)
        mlflow.set_tracking_uri(client.tracking_uri)
        yield client
    except MlflowException as error:
        ours = error.error_code in ("RESOURCE_DOES_NOT_EXIST", "INVALID_PARAMETER_VALUE")
        raise (InputError if ours else LDPCError)(f"MLflow: {error.message}") from error
    finally:
        mlflow.set_tracking_uri(given)  # type: ignore[arg-type]


def download(uri: str) -> Path:
    """Copy the artifacts of a registered model to the cache. None of its stored code runs."""
    with opened(), TemporaryDirectory() as folder:
        model = Path(mlflow.artifacts.download_artifacts(uri, dst_path=folder))
        kept = private_cache("variants") / str(mlflow.models.Model.load(model).model_uuid)
        (artifacts := model / "artifacts").mkdir(exist_ok=True)
        return built_once(kept, partial(copytree, artifacts, dirs_exist_ok=True))
