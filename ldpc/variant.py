"""A variant: the program's compiled prompts and its settings, as plain JSON.

DSPy's own `save` keeps request headers, drops sampling settings, and loads into a changed
signature without complaint.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

import dspy
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from ldpc.case import wording
from ldpc.errors import InputError, SetupError
from ldpc.files import read_text, replacing
from ldpc.lm.routing import bare_name, is_remote
from ldpc.settings import DECIDING, Settings, require_stage
from ldpc.stages.neighbours import Neighbours
from ldpc.stages.stage import Stage
from ldpc.storage import digest

FORMAT = 1


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Prompt(_Part):
    optimizer: str
    """What really gave these demos and instructions."""
    fields: tuple[str, ...]
    instructions: str
    demos: tuple[dict[str, Any], ...]
    nearest: int | None = Field(None, gt=0)
    """If set, only so many demos are shown: those most like the policy at hand."""

    @classmethod
    def of(cls, stage: Stage, optimizer: str) -> Self:
        fields = tuple(stage.signature.fields)
        whole = [demo for demo in stage.predict.demos if all(name in demo for name in fields)]
        return cls(
            optimizer=optimizer,
            fields=fields,
            instructions=stage.predict.signature.instructions,
            demos=tuple({name: demo[name] for name in fields} for demo in whole),
            nearest=stage.neighbours.count if stage.neighbours else None,
        )

    def check(self, stage: Stage) -> None:
        fields = stage.signature.fields
        try:
            if self.fields != tuple(fields):
                raise ValueError(f"it has {', '.join(self.fields)}")
            for demo in self.demos:
                if demo.keys() != fields.keys():
                    raise ValueError(f"a demo has {', '.join(demo)}")
                for name, field in fields.items():
                    TypeAdapter(field.rebuild_annotation()).validate_python(demo[name], strict=True)
        except ValueError as error:
            cause = "a demo's value has the wrong type" if hasattr(error, "errors") else error
            raise SetupError(
                f"The variant's {stage.name} stage needs the fields {', '.join(fields)}, but "
                f"{cause}. Compile it again."
            ) from error

    def apply(self, stage: Stage) -> None:
        stage.predict.signature = stage.signature.with_instructions(self.instructions)
        stage.predict.demos = demos = [dspy.Example(**demo) for demo in self.demos]
        chooses = self.nearest and self.nearest < len(demos)
        stage.neighbours = Neighbours(self.nearest, demos) if chooses and self.nearest else None


class Model(_Part):
    name: str
    remote: bool = False
    """It ran on a server or at a provider, which whoever loads the variant must name again."""
    temperature: float
    max_tokens: int

    @model_validator(mode="after")
    def _no_endpoint(self) -> Self:
        if is_remote(self.name):
            raise ValueError("a variant may not name a server or a provider; use --lm for that")
        return self

    @classmethod
    def of(cls, stage: Stage) -> Self:
        name = stage.current_lm.model
        sampling = {key: stage.predict.config[key] for key in ("temperature", "max_tokens")}
        return cls(name=_anchored(bare_name(name)), remote=is_remote(name), **sampling)


class Variant(_Part):
    format: Literal[1] = 1
    compiled: tuple[str, ...] = ()
    """The stages in `prompts`. Any other takes its default prompt."""
    prompts: dict[str, Prompt] = {}
    models: dict[str, Model] = {}
    settings: dict[str, Any] = {}
    training_policies: tuple[str, ...] = ()
    """A digest of each, by which `evaluate` leaves them out."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for name in (*self.compiled, *self.models):
            require_stage(name)
        if odd := set(self.compiled) ^ self.prompts.keys():
            raise ValueError(f"`compiled` and `prompts` disagree about the {min(odd)} stage")
        if foreign := self.settings.keys() - DECIDING:
            raise ValueError(f"a variant may not set {min(foreign)}")
        return self

    @classmethod
    def load(cls, path: str | Path) -> Self:
        try:
            fields = json.loads(read_text(Path(path)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise SetupError(
                f"{path} is not JSON ({error}). Name a file from `ldpc compile`."
            ) from error
        if (found := fields.get("format") if isinstance(fields, dict) else None) != FORMAT:
            fix = "Upgrade LDPC." if isinstance(found, int) else "Name a file from `ldpc compile`."
            raise SetupError(f"{path} has format {found}, and this LDPC reads {FORMAT}. {fix}")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f"{key}: " for key in fault["loc"])
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
            raise SetupError(f"{path}: {place}{message}. Compile it again.") from error

    @classmethod
    def require_replaceable(cls, path: Path) -> None:
        try:
            cls.load(path)
        except InputError as error:
            raise InputError(f"{path} exists and is not a variant. Choose another name.") from error

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")

    def as_run(self, stages: Mapping[str, Stage], settings: Settings) -> Self:
        """These prompts, with the models and settings that a program is using."""
        kept = settings.model_dump(include=DECIDING, mode="json") | {"nli": _anchored(settings.nli)}
        models = self.models | {name: Model.of(stage) for name, stage in stages.items()}
        return self.model_copy(update={"models": models, "settings": kept})

    def beneath(self, settings: Settings, named: Mapping[str, object]) -> Settings:
        """The settings, with the variant's where they are silent. `named` has each stage in use."""
        fields = self.settings | settings.model_dump(exclude_unset=True)
        if fields.get("nli") != self.settings.get("nli"):
            fields["nli_labels"] = settings.nli_labels
        stages = fields.setdefault("stages", {})
        for name, model in ((n, each) for n, each in self.models.items() if n in named):
            own = model.model_dump(include={"temperature", "max_tokens"})
            if not (named.get(name) or settings.for_stage(name).lm):
                if model.remote:
                    raise SetupError(
                        f"The variant's {name} stage ran {model.name} on a server or provider, "
                        f"and variants hold no endpoints. Give --lm {name}={model.name}@URL, or "
                        "set it in ldpc.toml or LDPC_LM."
                    )
                own["lm"] = model.name
            stages[name] = own | stages.get(name, {})
        return Settings.load(fields)

    def apply(self, stages: Mapping[str, Stage]) -> None:
        prompts = [(self.prompts[name], stages[name]) for name in stages if name in self.prompts]
        for prompt, stage in prompts:
            prompt.check(stage)
        for prompt, stage in prompts:
            prompt.apply(stage)


def policy_digest(policy: str) -> str:
    return digest(wording(policy))[:16]


def _anchored(model: str) -> str:
    """A folder's name that holds from any working directory."""
    folder = Path(model).expanduser()
    return str(folder.resolve()) if folder.is_dir() else model
