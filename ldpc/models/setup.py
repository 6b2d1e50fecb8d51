"""The set-up of a program: its settings, its variant, and the models that those name."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar, cast

from ldpc.errors import SetupError, warn_once
from ldpc.migration import UNUSED
from ldpc.model_names import anchored, bare_name
from ldpc.models.embedded.lora import Lora
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.models.shared import Shared
from ldpc.settings import DEFAULT_NLI, DEFAULT_VOTER, Config, Settings, StageSettings
from ldpc.variant import Variant

if TYPE_CHECKING:
    from dspy import BaseLM

Model: TypeAlias = "str | BaseLM"
Models: TypeAlias = "Model | Mapping[str, Model] | None"
"""One model for every stage, or a model for each stage, with "default" for those not named."""
AnswererChoice: TypeAlias = str | Callable[..., object]
"""The name of one of LDPC's answerers, `package.module:name`, or a user's own callable."""

_DEFAULT = "default"

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setup(Shared):
    """What every stage and answerer is constructed from. No model loads until it is used."""

    settings: Settings
    variant: Variant
    lms: Mapping[str, Model]
    """The models that were given in Python, by stage. They beat those in the settings."""
    answerers: Sequence[AnswererChoice]
    """In order, with each `package.module:name` already imported."""

    @classmethod
    def of(
        cls,
        config: Config = None,
        *,
        variant: Variant | str | Path | None = None,
        lm: Models = None,
        answerers: Sequence[AnswererChoice] | None = None,
    ) -> Self:
        """Combine a user's choices. Arguments beat the config, which beats the variant."""
        settings = Settings.load(config)
        variant = variant or settings.variant or Variant()
        if not isinstance(variant, Variant):
            variant = Variant.load(variant)
        fields = variant.settings | settings.model_dump(exclude_unset=True)
        if fields.get("nli") != variant.settings.get("nli"):  # Its labels are for another model.
            fields["nli_labels"] = settings.nli_labels
        settings = Settings.load(fields)
        lms = lm if isinstance(lm, Mapping) else {_DEFAULT: lm} if lm else {}
        if isinstance(answerers, str) or callable(answerers):
            raise SetupError('Give `answerers` as a list, such as [mine, "nli"].')
        chosen = settings.answerers if answerers is None else answerers
        return cls(settings, variant, lms, tuple(map(_imported, chosen)))

    @cached_property
    def nli(self) -> EntailmentModel:
        return EntailmentModel(self.settings.nli, self.settings.nli_labels, self.settings.device)

    @cached_property
    def voter(self) -> EntailmentModel:
        """The NLI model that votes beside a small LM: the user's choice, or else a large one."""
        if self.settings.nli != DEFAULT_NLI:
            return self.nli
        return EntailmentModel(DEFAULT_VOTER, None, self.settings.device)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self.settings.embedder)

    @cached_property
    def adapters(self) -> dict[str, Lora]:
        return {stage: Lora.open(folder) for stage, folder in self.variant.adapters.items()}

    @cached_property
    def training_policies(self) -> set[str]:
        """The digests of the policies that the variant, its adapters or the NLI model has seen."""
        adapted = (each.policies for each in self.adapters.values())
        return {*self.variant.training_policies, *self.nli.training_policies}.union(*adapted)

    @property
    def named_stages(self) -> set[str]:
        """The stages that the user or the variant says anything about."""
        saved = {*self.variant.prompts, *self.variant.models, *self.variant.adapters}
        named = (*self.lms, *self.settings.stages, *saved)
        return {name.partition(".")[0] for name in named} - {_DEFAULT, UNUSED}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Make something for this set-up the first time that it is wanted, and keep it."""
        if key not in self._made:
            self._made.setdefault(key, make())
        return cast(T, self._made[key])

    @cached_property
    def _made(self) -> dict[Hashable, Any]:
        return {}

    def model_key(self, stage: str, shares_with: str) -> str:
        """Return the stage whose settings name this one's model."""
        key = stage.partition(".")[0]
        own = self.settings.stages.get(key, StageSettings()).lm
        return key if own or key in self.lms or key in self.variant.models else shares_with or key

    def for_stage(self, stage: str, shares_with: str = "") -> StageSettings:
        """Return a stage's settings. One that shares a model shares how it is reached, too."""

        def settings() -> StageSettings:
            key, model_key = stage.partition(".")[0], self.model_key(stage, shares_with)
            if key == model_key:
                return self._with_variant(key)
            own = self.settings.stages.get(key, StageSettings()).model_dump(exclude_unset=True)
            unshared = {
                "temperature": None,
                "max_tokens": None,
                "reasoning": self.settings.reasoning,
            }
            return self._with_variant(model_key).model_copy(update=unshared | own)

        return self.once(("settings", stage, shares_with), settings)

    def _with_variant(self, stage: str) -> StageSettings:
        """Return a stage's settings, with the variant's filling in what the user left unset."""
        settings, given = self.settings, self.given_lm(stage)
        if isinstance(given, str):
            settings = settings.with_models([f"{stage}={given}"])
        own = settings.for_stage(stage)
        fields: dict[str, Any] = {}
        if saved := self.variant.models.get(stage):
            kept = {"temperature", "max_tokens", "reasoning"}
            # What was said of one model's adapter and aids says nothing about another model.
            if bare_name(getattr(given, "model", own.lm) or saved.name) == saved.name:
                kept |= {"adapter", "assist"}
            fields |= saved.model_dump(include=kept - own.model_fields_set)
            if not (given or own.lm):
                if saved.remote:
                    raise SetupError(
                        f"The variant's {stage} stage ran {saved.name} on a server or provider, "
                        f"and variants hold no endpoints. Give --lm {stage}={saved.name}@URL, or "
                        "set it in ldpc.toml or LDPC_LM."
                    )
                fields["lm"] = saved.name
            elif self._loses_its_own_model(stage, own.lm):
                warn_once(
                    f"The variant's {stage} stage had a model of its own, {saved.name}, and now "
                    f"runs on the one for all stages. To keep it, give --lm {stage}=MODEL."
                )
        return own.model_copy(update=fields)

    def _loses_its_own_model(self, stage: str, model: str | None) -> bool:
        own = self.settings.stages.get(stage, StageSettings()).lm
        is_named = stage in self.lms or own not in (None, self.settings.lm)
        saved = self.variant.models
        is_mixed = len({each.name for each in saved.values()}) > 1
        return is_mixed and not is_named and anchored(bare_name(model or "")) != saved[stage].name

    def replacing(self, **fields: Any) -> Self:
        twin = replace(self, **fields)
        # Both use the same loaded models.
        vars(twin).update(nli=self.nli, voter=self.voter, embedder=self.embedder)
        return twin

    def given_lm(self, stage: str) -> "Model | None":
        return self.lms.get(stage, self.lms.get(_DEFAULT))


def _imported(answerer: AnswererChoice) -> AnswererChoice:
    if isinstance(answerer, str) and ":" not in answerer:
        return answerer
    try:
        found: object = resolve_name(answerer) if isinstance(answerer, str) else answerer
    except Exception as error:  # The user's module may fail in any way.
        raise SetupError(
            f"Can't import the answerer {answerer}: {type(error).__name__}: {error}. Write it as "
            "package.module:name, of a module that is installed or in the working directory."
        ) from error
    if not callable(found):
        raise SetupError(
            f"The answerer {answerer!r} can't be called. Give a function of (scenario, question)."
        )
    return found
