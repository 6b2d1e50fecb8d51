"""Variants in MLflow's model registry.

They are logged as code and JSON. `mlflow.dspy.log_model` would pickle the program, keys and all.
"""

import json
import re
import shutil
import warnings
from collections.abc import Mapping
from importlib.metadata import requires
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mlflow
from mlflow.models import ModelSignature
from mlflow.types.schema import AnyType, ColSpec, Schema

from ldpc.errors import InputError
from ldpc.files import mlflow_store as store
from ldpc.runs.batch.fingerprint import PACKAGE
from ldpc.runs.compare import find_run
from ldpc.runs.prompts import TEMPLATES, register_prompts
from ldpc.variant import CARRIED, IN_MLFLOW, Variant

ADAPTERS = "variant.adapters"
_TEXTS = ("policy", "snippet", "question", "scenario")
_OTHERS = ("id", "utterance_id", "history", "subject")
_TAKES: list[Any] = [ColSpec("string", name, required=False) for name in _TEXTS]
_TAKES += [ColSpec(AnyType(), name, required=False) for name in _OTHERS]
_GIVES: list[Any] = [ColSpec("string", name, required=False) for name in ("id", "verdict", "error")]
_SIGNATURE = ModelSignature(Schema(_TAKES), Schema(_GIVES))


def register(name: str, variant: Variant, templates: Mapping[str, Any]) -> str:
    """Add a version of the model `name` under the active run, and return its number."""
    # MLflow turns its warnings about type hints back on, so they are caught and not only ignored.
    with TemporaryDirectory() as folder, warnings.catch_warnings(record=True):
        variant.save(Path(folder, IN_MLFLOW))
        artifacts = {"variant": str(Path(folder, IN_MLFLOW))}
        if variant.adapters:
            artifacts[ADAPTERS] = str(Path(folder, ADAPTERS))
        for key in CARRIED:
            if Path(weights := variant.settings.get(key, "")).is_absolute():
                artifacts[key] = str(shutil.copytree(weights, Path(folder, key)))
        logged = mlflow.pyfunc.log_model(
            name="variant",
            python_model=str(PACKAGE / "tracking" / "pyfunc.py"),
            artifacts=artifacts,
            code_paths=[str(PACKAGE)],
            pip_requirements=[
                each for each in requires("ldpc-policy") or () if "extra ==" not in each
            ],
            signature=_SIGNATURE,
            prompts=[*register_prompts(name, templates)],
            registered_model_name=name,
        )
    return str(logged.registered_model_version)


def promote(run: str, target: str) -> str:
    """Point `NAME@ALIAS` at the variant just as a run used it, swapped models included."""
    if not (parts := re.fullmatch(r"(?:models:/)?([\w.-]+)@([\w-]+)", target)):
        raise InputError(f"Write {target!r} as NAME@ALIAS, such as grants@champion.")
    name, alias = parts.groups()
    with store.opened() as client:
        id = find_run(client, run).info.run_id
        versions = client.search_model_versions(f"run_id = '{id}'")
        if not (version := next((each.version for each in versions if each.name == name), None)):
            if all(file.path != IN_MLFLOW for file in client.list_artifacts(id)):
                raise InputError(f"Run {run} holds no variant. Choose a compile or an evaluation.")
            ended = client.get_run(id).info.end_time
            with TemporaryDirectory() as folder, mlflow.start_run(id):
                for file in client.list_artifacts(id):
                    if file.path in (IN_MLFLOW, ADAPTERS, TEMPLATES):
                        client.download_artifacts(id, file.path, folder)
                saved = Path(folder, TEMPLATES)
                templates = json.loads(saved.read_bytes()) if saved.exists() else {}
                version = register(name, Variant.load(Path(folder, IN_MLFLOW)), templates)
            client.set_terminated(id, end_time=ended)  # Reopening the run moved its end.
        client.set_registered_model_alias(name, alias, version)
    return f"models:/{name}@{alias} is now version {version}."
