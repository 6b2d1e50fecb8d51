"""Variants in MLflow's model registry.

They are logged as code and JSON. `mlflow.dspy.log_model` would pickle the program, keys and all.
"""

import re
import shutil
import warnings
from functools import partial
from importlib.metadata import requires
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
from mlflow.models import Model

import ldpc
from ldpc.core.errors import InputError
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache
from ldpc.models.lora import Lora
from ldpc.tracking import store
from ldpc.tracking.compare import find_run
from ldpc.variant import Variant

VARIANT, ADAPTERS = "variant.json", "variant.adapters"
CARRIED = ("nli", "embedder")
"""The settings that may name a folder of weights, which then travels with the variant."""


def register(name: str, variant: Variant) -> str:
    """Add a version of the model `name` under the active run, and return its number."""
    package = Path(ldpc.__file__).parent
    # MLflow turns its warnings about type hints back on, so they are caught and not only ignored.
    with TemporaryDirectory() as folder, warnings.catch_warnings(record=True):
        variant.save(Path(folder, VARIANT))
        artifacts = {"variant": str(Path(folder, VARIANT))}
        if variant.adapters:
            artifacts[ADAPTERS] = str(Path(folder, ADAPTERS))
        for key in CARRIED:
            if Path(weights := variant.settings.get(key, "")).is_absolute():
                artifacts[key] = str(shutil.copytree(weights, Path(folder, key)))
        logged = mlflow.pyfunc.log_model(
            name="variant",
            python_model=str(package / "tracking" / "pyfunc.py"),
            artifacts=artifacts,
            code_paths=[str(package)],
            pip_requirements=[
                each for each in requires("ldpc-policy") or () if "extra ==" not in each
            ],
            registered_model_name=name,
        )
    return str(logged.registered_model_version)


def fetch(uri: str) -> Variant:
    """Load a variant from `models:/NAME@ALIAS` or `models:/NAME/VERSION`. No stored code runs."""
    with store.opened(), TemporaryDirectory() as folder:
        model = Path(mlflow.artifacts.download_artifacts(uri, dst_path=folder))
        if not (file := model / "artifacts" / VARIANT).exists():
            raise InputError(
                f"{uri} is not an LDPC variant. Name one that `ldpc runs promote` made."
            )
        variant, carried = Variant.load(file), {}
        for key in CARRIED:
            if (weights := file.with_name(key)).is_dir():
                kept = private_cache(key) / str(Model.load(model).model_uuid)
                built_once(kept, partial(shutil.copytree, weights, dirs_exist_ok=True))
                carried[key] = str(kept)
        adapters = {stage: _kept(folder) for stage, folder in variant.adapters.items()}
        settings = variant.settings | carried
        return variant.model_copy(update={"settings": settings, "adapters": adapters})


def _kept(adapter: Path) -> Path:
    """Copy a downloaded adapter into the cache, where it outlasts the download's folder."""
    kept = private_cache("adapters") / Lora.open(adapter).digest
    return built_once(kept, partial(shutil.copytree, adapter, dirs_exist_ok=True))


def promote(run: str, target: str) -> str:
    """Point `NAME@ALIAS` at the variant just as a run used it, swapped models included."""
    if not (parts := re.fullmatch(r"(?:models:/)?([\w.-]+)@([\w-]+)", target)):
        raise InputError(f"Write {target!r} as NAME@ALIAS, such as grants@champion.")
    name, alias = parts.groups()
    with store.opened() as client:
        id = find_run(client, run).info.run_id
        versions = client.search_model_versions(f"run_id = '{id}'")
        if not (version := next((each.version for each in versions if each.name == name), None)):
            if all(file.path != VARIANT for file in client.list_artifacts(id)):
                raise InputError(f"Run {run} holds no variant. Choose a compile or an evaluation.")
            ended = client.get_run(id).info.end_time
            with TemporaryDirectory() as folder, mlflow.start_run(id):
                for file in client.list_artifacts(id):
                    if file.path in (VARIANT, ADAPTERS):
                        client.download_artifacts(id, file.path, folder)
                version = register(name, Variant.load(Path(folder, VARIANT)))
            client.set_terminated(id, end_time=ended)  # Reopening the run moved its end.
        client.set_registered_model_alias(name, alias, version)
    return f"models:/{name}@{alias} is now version {version}."
