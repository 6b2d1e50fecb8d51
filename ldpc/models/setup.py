"""The set-up of a program: its settings, its variant, and the models that those name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ldpc.config.model_names import anchored, bare_name
from ldpc.config.settings import DEFAULT_NLI, DEFAULT_VOTER, Config, Settings, StageSettings
from ldpc.core.errors import SetupError, warn_once
from ldpc.models.credentials import without_keys
from ldpc.models.embedding import Embedder
from ldpc.models.entailment import EntailmentModel
from ldpc.models.lora import Lora
from ldpc.models.shared import Shared
from ldpc.variant import Variant

if TYPE_CHECKING:
    from dspy import BaseLM

Model: TypeAlias = "str | BaseLM"
Models: TypeAlias = "Model | Mapping[str, Model] | None"
"""One model for every stage, or a model for each stage, with "default" for those not named."""
AnswererChoice: TypeAlias = str | Callable[..., object]
"""The name of one of LDPC's answerers, `package.module:name`, or a user's own callable."""

_DEFAULT = "default"
_DRAFTING = ("decompose", "filter", "formulate")
_READING = ("relevance", "quantity", "answer")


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
        fields = variant.current_settings | settings.model_dump(exclude_unset=True)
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
        """The NLI model that votes beside the LM: the user's choice, or else a large one."""
        if self.settings.nli != DEFAULT_NLI:
            return self.nli
        return EntailmentModel(DEFAULT_VOTER, None, self.settings.device)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self.settings.embedder)

    @cached_property
    def loras(self) -> Mapping[str, Lora]:
        """The variant's adapters, by stage."""
        return {stage: Lora.open(folder) for stage, folder in self.variant.adapters.items()}

    @property
    def named_stages(self) -> set[str]:
        """The stages that the user or the variant says anything about."""
        saved = {*self.variant.prompts, *self.variant.models, *self.variant.adapters}
        return {*self.lms, *self.settings.stages, *saved} - {_DEFAULT}

    def model_key(self, stage: str, shares_with: str) -> str:
        """Return the stage whose settings name this one's model.

        Whoever names a model for every drafting stage doesn't expect the default one to load.
        """
        if self._names_model_of(stage):
            return stage
        has_default = _DEFAULT in self.lms or self.settings.lm
        if stage in _READING and not has_default and all(map(self._names_model_of, _DRAFTING)):
            return "decompose"
        return shares_with or stage

    def _names_model_of(self, stage: str) -> bool:
        """Say whether the user or the variant gave this very stage a model."""
        own = self.settings.stages.get(stage, StageSettings()).lm
        return bool(own) or stage in self.lms or stage in self.variant.models

    def for_stage(self, stage: str) -> StageSettings:
        """Return a stage's settings, with the variant's filling in what the user left unset."""
        own, given = self.settings.for_stage(stage), self.given_lm(stage)
        own = own.with_lm(given) if isinstance(given, str) else own
        fields: dict[str, Any] = {}
        if saved := self.variant.models.get(stage):
            sampling = {"temperature", "max_tokens", "reasoning"} - own.model_fields_set
            # That a server has the adapter says nothing about another model.
            is_same = bare_name(own.lm or "") == saved.name
            if own.adapter is None and (is_same or not saved.adapter):
                sampling.add("adapter")
            if own.reasoning and not saved.reasoning:  # Its limit left no room for thoughts.
                sampling.discard("max_tokens")
            fields |= {name: getattr(saved, name) for name in sampling}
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

    def lm(self, stage: str) -> "BaseLM":
        from ldpc.models.lm.routing import connect

        if stage not in self._connected:
            given = self.given_lm(stage)
            is_a_name = given is None or isinstance(given, str)
            self._connected[stage] = connect(self.for_stage(stage)) if is_a_name else given
        return self._connected[stage]  # type: ignore[no-any-return]

    @cached_property
    def _connected(self) -> dict[str, Any]:
        return {}

    def __getstate__(self) -> dict[str, Any]:
        lms = {name: without_keys(lm) for name, lm in self.lms.items()}
        answerers = tuple(map(without_keys, self.answerers))
        return super().__getstate__() | {"lms": lms, "answerers": answerers}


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
