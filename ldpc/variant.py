"""A variant: the program's compiled prompts and its settings, as plain JSON.

DSPy's own `save` keeps request headers, drops sampling settings, and loads into a changed
signature without complaint.
"""

import json
import shutil
from pathlib import Path
from typing import Any, Literal, Protocol, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ldpc.errors import InputError, SetupError
from ldpc.files.atomic import replacing, require_folder
from ldpc.files.reading import read_text
from ldpc.migration import migrated
from ldpc.model_names import is_remote
from ldpc.settings import DECIDING

FORMAT = 3
IN_MLFLOW = "variant.json"
CARRIED = ("nli", "embedder")
"""The settings that may name a folder of weights, which then travels with a registered variant."""
OWN_ANSWERER = "own"
"""Stands in `answerers` for a user's own code, which a variant never names."""
FINE_TUNED = "finetune"
"""The optimizer of a prompt that has no demos, no descriptions and only the last output field."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Prompt(_Part):
    """The instructions and demos of one stage."""

    optimizer: str
    """The optimizer that really produced them, which may not be the one that was asked for."""
    fields: tuple[str, ...]
    instructions: str
    demos: tuple[dict[str, Any], ...]
    nearest: int | None = Field(None, gt=0)
    """If set, only so many demos are shown: those most like the policy at hand."""
    added: dict[str, str] = Field({}, exclude_if=lambda added: not added)
    """The description of each output field that a user added to the stage, such as `reasoning`."""

    @classmethod
    def fine_tuned(cls, instructions: str) -> Self:
        return cls(optimizer=FINE_TUNED, fields=(), instructions=instructions, demos=())


class Model(_Part):
    """The language model of one stage, and what the user set for it."""

    name: str
    remote: bool = False
    """It ran on a server or at a provider, which whoever loads the variant must name again."""
    temperature: float | None = None
    max_tokens: int | None = None
    reasoning: bool = False
    adapter: bool | None = None
    assist: bool | None = None

    @model_validator(mode="after")
    def _no_endpoint(self) -> Self:
        if is_remote(self.name):
            raise ValueError("a variant may not name a server or a provider; use --lm for that")
        return self


class _Capturable(Protocol):
    def as_variant(self) -> "Variant": ...


class Variant(_Part):
    """A program's compiled prompts, its adapters and its settings."""

    format: Literal[3] = 3
    compiled: tuple[str, ...] = ()
    """The stages in `prompts`. Any other takes its default prompt."""
    prompts: dict[str, Prompt] = {}
    adapters: dict[str, Path] = Field({}, exclude_if=lambda adapters: not adapters)
    """The folder of each fine-tuned stage's adapter. On disk it is relative to the variant."""
    models: dict[str, Model] = {}
    settings: dict[str, Any] = {}
    training_policies: tuple[str, ...] = ()
    """A digest of each, by which `evaluate` leaves them out."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if odd := set(self.compiled) ^ self.prompts.keys():
            raise ValueError(f"`compiled` and `prompts` disagree about the {min(odd)} stage")
        if foreign := self.settings.keys() - DECIDING:
            raise ValueError(f"a variant may not set {min(foreign)}")
        answerers = self.settings.get("answerers")
        if isinstance(answerers, list) and any(":" in str(each) for each in answerers):
            raise ValueError("a variant may not name code to import; use --answerer for that")
        return self

    @classmethod
    def of(cls, program: _Capturable) -> "Variant":
        """Capture a program as it now stands, such as one that a DSPy optimizer returned."""
        return program.as_variant()

    @classmethod
    def load(cls, path: str | Path) -> "Variant":
        """Read a file, or fetch `models:/NAME@ALIAS` or `models:/NAME/VERSION` from MLflow."""
        if isinstance(path, str) and path.startswith("models:"):
            from ldpc.files.mlflow_store import download  # MLflow takes seconds to import.

            return cls.in_model(download(path))
        if isinstance(path, str) and "@" in path and not Path(path).exists():
            raise SetupError(
                f"There is no file {path}. For MLflow's registry, write models:/{path}"
            )
        try:
            fields = json.loads(read_text(Path(path)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise SetupError(
                f"{path} is not JSON ({error}). Name a file from `ldpc compile`."
            ) from error
        found = fields.get("format") if isinstance(fields, dict) else None
        if found not in (1, 2, FORMAT):
            fix = "Upgrade LDPC." if isinstance(found, int) else "Name a file from `ldpc compile`."
            raise SetupError(f"{path} has format {found}, and this LDPC reads 1 to {FORMAT}. {fix}")
        try:
            variant = cls.model_validate(fields if found == FORMAT else migrated(fields, path))
        except (LookupError, TypeError, AttributeError) as error:
            raise SetupError(f"{path} is damaged ({error!r}). Compile it again.") from error
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f"{key}: " for key in fault["loc"])
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
            raise SetupError(f"{path}: {place}{message}. Compile it again.") from error
        home = Path(path).resolve().parent
        folders = {stage: (home / each).resolve() for stage, each in variant.adapters.items()}
        if not all(each.is_relative_to(home) for each in folders.values()):
            raise SetupError(f"{path} names an adapter outside its own folder. Compile it again.")
        return variant.model_copy(update={"adapters": folders})

    @classmethod
    def in_model(cls, artifacts: Path) -> "Variant":
        """Load the variant among an MLflow model's artifacts, with the weights that it carries."""
        if not (artifacts / IN_MLFLOW).exists():
            raise InputError("That model is no variant. Name one that `ldpc runs promote` made.")
        variant = cls.load(artifacts / IN_MLFLOW)
        carried = {key: str(artifacts / key) for key in CARRIED if (artifacts / key).is_dir()}
        return variant.model_copy(update={"settings": variant.settings | carried})

    @classmethod
    def require_replaceable(cls, path: Path) -> None:
        try:
            cls.load(path)
        except InputError as error:
            raise InputError(f"{path} exists and is not a variant. Choose another name.") from error

    def save(self, path: str | Path) -> None:
        """Write a JSON file and, if there are adapters, the folder NAME.adapters beside it."""
        path, kept = Path(path), {}
        require_folder(path)
        for stage, folder in self.adapters.items():
            kept[stage] = Path(f"{path.stem}.adapters", folder.name)
            if (target := path.parent / kept[stage]).resolve() != folder.resolve():
                shutil.copytree(folder, target, dirs_exist_ok=True)
        saved = self.model_copy(update={"adapters": kept})
        with replacing(path) as draft:
            draft.write_text(saved.model_dump_json(indent=2) + "\n", encoding="utf-8")
