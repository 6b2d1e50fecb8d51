"""What `ldpc.toml` can set, and the defaults."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, field_validator

from ldpc.errors import SetupError
from ldpc.model_names import server_of
from ldpc.text.quantities.dates import readings

DECIDING = {
    *("mode", "samples", "relevance_threshold", "relevance_word_weight", "judge_relevance"),
    *("filter_conditions", "logic_weight"),
    *("nli", "nli_labels", "embedder", "answerers", "min_confidence", "min_relatedness"),
}
"""The settings that shape a decision, and that a variant keeps."""
REMOVED = {
    "check_drafts": "Use `assist`, which turns the aids for small models on or off.",
    "nli_vote": "Use `assist` under [stages.answer]. With false, the language model reads alone.",
    "joint_verdicts": "Delete it. To score the model's own verdicts, use `ldpc evaluate --direct`.",
}
"""What to do in place of each setting that earlier releases had."""

DEFAULT_LM = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_NLI = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
DEFAULT_VOTER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L12-v2"
GENERAL_KEY = "LDPC_API_KEY"

Precision = Literal["auto", "int8", "float32", "bfloat16", "float16"]


class ModelSettings(BaseModel):
    """Which LM runs, and how. At the top of the file for every stage, or under one stage."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    lm: str | None = Field(None, min_length=1)
    device: str = Field("auto", pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$")
    precision: Precision = "auto"
    api_key_env: str | None = None
    timeout: float = Field(120, gt=0)
    retries: int = Field(3, ge=0, le=10)
    concurrency: int = Field(8, ge=1, le=256)
    reasoning: bool = False
    extra_body: Mapping[str, JsonValue] = {}
    assist: bool | None = None
    """Whether the aids for small models are on. By default, a short test of the model decides."""
    adapter: bool | None = None
    """By default a stage uses its adapter if the LM is the one that it was trained on. True says
    that a server's LM has the adapter, and False turns it off."""


class StageSettings(ModelSettings):
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, gt=0)


class Settings(ModelSettings):
    mode: Literal["paper", "rule"] = "rule"
    variant: str | None = Field(None, min_length=1)
    samples: int = Field(3, ge=1, le=100)
    relevance_threshold: float = Field(0.2, ge=-1, le=2)
    relevance_word_weight: float = Field(0.45, ge=0, le=1)
    judge_relevance: bool = True
    filter_conditions: bool = False
    nli: str = Field(DEFAULT_NLI, min_length=1)
    nli_labels: tuple[str, str, str] | None = None
    embedder: str = Field(DEFAULT_EMBEDDER, min_length=1)
    answerers: tuple[str, ...] = ("lm",)
    min_confidence: float = Field(0.5, ge=0, le=1)
    min_relatedness: float = Field(0.4, ge=-1, le=1)
    as_of: date | None = None
    records: Path | None = None
    logic_weight: float = Field(0.6, ge=0, le=1)
    stages: Mapping[str, StageSettings] = {}

    @field_validator("as_of", mode="before")
    @classmethod
    def _one_day(cls, day: object) -> object:
        if not isinstance(day, str):
            return day
        if len(days := readings(day)) != 1:
            raise ValueError(f"{day!r} is not clearly one day. Write it like 2026-03-25")
        return days[0]

    @classmethod
    def load(cls, source: "Config") -> Self:
        """Read a TOML file, or a mapping with the same keys."""
        place = source if isinstance(source, str | Path) else "Settings"
        try:
            if isinstance(source, str | Path):
                source = tomllib.loads(Path(source).read_text(encoding="utf-8-sig"))
            return cls.model_validate(source or {})
        except ValidationError as error:
            raise SetupError(f"{place}: {' '.join(map(_fault, error.errors()))}") from error
        except (OSError, ValueError) as error:
            raise SetupError(f"{place} can't be read as TOML: {error}") from error

    def with_models(self, specs: Sequence[str]) -> Self:
        """Apply `[STAGE=]MODEL` texts. One that names a stage beats one that doesn't."""
        fields = self.model_dump(exclude_unset=True)
        stages = fields.setdefault("stages", {})
        parts = (re.fullmatch(r"(?s)(?:([\w-]+)=)?(.*)", spec) for spec in specs)
        chosen = {part[1]: part[2] for part in parts if part}
        if None in chosen:
            default = chosen.pop(None)
            for table in (fields, *stages.values()):
                _set_model(table, default, self.lm)
        for name, model in chosen.items():
            _set_model(stages.setdefault(name, {}), model, fields.get("lm"))
        return self.load(fields)

    def with_environment(self) -> Self:
        settings = self.with_models(os.environ.get("LDPC_LM", "").split())
        if os.environ.get(GENERAL_KEY) and not self.api_key_env:
            return settings.model_copy(update={"api_key_env": GENERAL_KEY})
        return settings

    def for_stage(self, name: str) -> StageSettings:
        shared = self.model_dump(include=set(ModelSettings.model_fields), exclude_unset=True)
        own = self.stages.get(name, StageSettings()).model_dump(exclude_unset=True)
        if "lm" in own:
            _set_model(shared, own["lm"])
        return StageSettings.model_validate(shared | own)


Config: TypeAlias = Settings | str | Path | Mapping[str, Any] | None


def _set_model(table: dict[str, Any], model: str, inherited: str | None = None) -> None:
    """Swap the model in a table of settings, and drop those that held only for the old one.

    What was set for one server, its key above all, must not go to another.
    """
    if server_of(table.get("lm") or inherited) not in (None, server_of(model)):
        table.pop("extra_body", None)
        if table.get("api_key_env") != GENERAL_KEY:
            table.pop("api_key_env", None)
    if table.get("adapter") and table.get("lm") not in (None, model):
        del table["adapter"]
    table["lm"] = model


def _fault(error: Any) -> str:
    *table, key = place = [str(key) for key in error["loc"]]
    if key in REMOVED:
        return f"{key} is no longer a setting. {REMOVED[key]}"
    if error["type"] == "extra_forbidden":
        known = (StageSettings if table else Settings).model_fields
        return f"{'.'.join(place)} is not a setting. Choose from {', '.join(known)}."
    return f"{'.'.join(place)}: {error['msg'].removeprefix('Value error, ').rstrip('.')}."
