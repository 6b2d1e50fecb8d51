"""The base class of the DSPy programs that are built from stages."""

import asyncio
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any, Self

import dspy

from ldpc.config.model_names import anchored, bare_name, is_remote
from ldpc.config.settings import DECIDING, Settings
from ldpc.core.case import policy_digest
from ldpc.core.errors import SetupError
from ldpc.models.credentials import without_credentials, without_keys
from ldpc.models.lm.routing import engine_of
from ldpc.models.setup import Setup
from ldpc.stages.prompts import prompt_of
from ldpc.stages.stage import DECLARED, Stage
from ldpc.variant import OWN_ANSWERER, Model, Variant


class Program(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        require_declared_stages(setup)
        self.setup = setup

    @property
    def stages(self) -> dict[str, Stage]:
        """The program's stages, by name."""
        return stages_of(self)

    @property
    def running_stages(self) -> dict[str, Stage]:
        """The stages that run under its settings."""
        return self.stages

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def workers(self) -> int:
        """How many cases are worth deciding at once."""
        engines = [engine_of(stage.current_lm) for stage in self.running_stages.values()]
        on_a_server = any(not engine or engine.concurrent for engine in engines)
        return self.settings.concurrency if on_a_server else 1

    @property
    def identity(self) -> object:
        """JSON that changes with the model or the prompt of any stage."""
        return [stage.identity for stage in self.running_stages.values()]

    def trained_on(self, policy: str) -> bool:
        """Say whether the variant, an adapter or the NLI model saw this policy in training."""
        return policy_digest(policy) in self.training_policies

    @cached_property
    def training_policies(self) -> set[str]:
        """The digests of the policies that it has been trained on."""
        adapted = (stage.lora.policies for stage in self.running_stages.values() if stage.lora)
        return {*self.setup.variant.training_policies, *self.setup.nli.training_policies}.union(
            *adapted
        )

    def as_variant(self) -> Variant:
        """Record the prompts, models and settings in use."""
        variant, settings = self.setup.variant, self.settings
        kept = settings.model_dump(include=DECIDING, mode="json")
        kept |= {"nli": anchored(settings.nli), "embedder": anchored(settings.embedder)}
        kept["answerers"] = [
            each if isinstance(each, str) else OWN_ANSWERER for each in self.setup.answerers
        ]
        running = self.running_stages.values()
        with_own = (each for each in running if each.model_key == each.key or each.predictor.lm)
        models = variant.models | {stage.key: _model_of(stage) for stage in with_own}
        prompts = dict(variant.prompts)
        for name, stage in self.stages.items():
            if name in prompts or (stage in running and not stage.is_as_shipped):
                made_by = prompts[name].optimizer if name in prompts else "dspy"
                prompts[name] = prompt_of(stage, made_by)
        shown = (demo for prompt in prompts.values() for demo in prompt.demos)
        seen = {policy_digest(demo["policy"]) for demo in shown if "policy" in demo}
        return Variant(
            compiled=tuple(prompts),
            prompts=prompts,
            adapters=variant.adapters,
            models=models,
            settings=kept,
            training_policies=tuple(sorted({*variant.training_policies, *seen})),
        )

    def with_variant(self, variant: Variant) -> Self:
        """Copy the program, and give the copy a variant's prompts and adapters."""
        twin = self._on(self.setup.replacing(variant=variant))
        for stage in twin.stages.values():
            stage.take_prompt()
        return twin

    def with_lms(self, lms: Mapping[str, str | dspy.BaseLM]) -> Self:
        """Copy the program, prompts and all, onto other models. `lms` is by stage, as `lm=` is."""
        twin = self._on(self.setup.replacing(lms=lms))
        for stage in twin.stages.values():
            stage.predictor.lm = None
        return twin

    def with_settings(self, **changes: object) -> Self:
        return self._on(self.setup.replacing(settings=self.settings.model_copy(update=changes)))

    def _on(self, setup: Setup) -> Self:
        twin: Self = deepcopy(self, {id(self.setup): setup})
        vars(twin).pop("training_policies", None)
        return twin

    async def aforward(self, *args: Any, **kwargs: Any) -> Any:
        """Run in a thread, since an embedded model would block the event loop."""
        forward = type(self).forward  # type: ignore[attr-defined]
        return await asyncio.to_thread(forward, self, *args, **kwargs)

    def dump_state(self, json_mode: bool = True) -> dict[str, Any]:
        """Save as DSPy does, but without request headers, which often hold a key."""
        state: dict[str, Any] = super().dump_state(json_mode)  # type: ignore[no-untyped-call]
        for saved in state.values():
            saved["lm"] = saved.get("lm") and without_credentials(saved["lm"])
        return state

    def load_state(self, state: dict[str, Any], **options: Any) -> None:
        """Load as DSPy does, and also a state that an earlier release saved.

        There a stage's key was `NAME.predict`. A stage that the state lacks keeps its prompt.
        """
        paths = {id(predictor): path for path, predictor in self.named_predictors()}  # type: ignore[no-untyped-call]
        moved = {f"{n}.predict": paths.get(id(stage.predict)) for n, stage in self.stages.items()}
        saved = {moved.get(key) or key: each for key, each in state.items() if key != "metadata"}
        if stray := saved.keys() - paths.values():
            raise SetupError(
                f"The saved state has {min(stray)}, and this program doesn't. Construct the "
                "program with the settings, answerers and predictors that it was saved with."
            )
        super().load_state(super().dump_state() | saved, **options)  # type: ignore[no-untyped-call]

    def __getstate__(self) -> dict[str, Any]:
        """Pickle a copy that has no keys."""
        return vars(without_keys(self))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Copy keys and all. By default, a copy would be made as a pickle is."""
        twin = memo[id(self)] = type(self).__new__(type(self))
        vars(twin).update(deepcopy({**vars(self), "history": [], "callbacks": []}, memo))
        return twin

    def _set_lm_usage(self, tokens: dict[str, Any], output: Any) -> None:
        if hasattr(output, "set_lm_usage"):  # DSPy would do this only for a `dspy.Prediction`.
            output.set_lm_usage(tokens)
        else:
            super()._set_lm_usage(tokens, output)


def stages_of(module: dspy.Module) -> dict[str, Stage]:
    return {each.name: each for _, each in module.named_sub_modules() if isinstance(each, Stage)}


def require_declared_stages(setup: Setup) -> None:
    if unknown := {name.partition(".")[0] for name in setup.named_stages} - DECLARED.keys():
        raise SetupError(f"Unknown stage {min(unknown)!r}. The stages are {', '.join(DECLARED)}.")


def _model_of(stage: Stage) -> Model:
    name, sampling = stage.current_lm.model, stage.sampling
    settings = stage.setup.for_stage(stage.key)
    return Model(
        name=anchored(bare_name(name)),
        remote=is_remote(name),
        temperature=sampling["temperature"],
        max_tokens=sampling["max_tokens"],
        reasoning=settings.reasoning,
        adapter=settings.adapter,
    )
