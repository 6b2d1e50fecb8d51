"""The base class of the DSPy programs that are built from stages."""

import asyncio
import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from copy import deepcopy
from functools import partial
from typing import Any, Self, TypeVar

import dspy

from ldpc.case import policy_digest
from ldpc.errors import SetupError
from ldpc.model_names import anchored, bare_name
from ldpc.models.credentials import without_keys
from ldpc.models.served.client import Client
from ldpc.models.setup import Setup
from ldpc.settings import DECIDING, Settings
from ldpc.stages.aids.aid import Aid
from ldpc.stages.stage import DECLARED, Stage
from ldpc.stages.states import loadable, saveable
from ldpc.variant import OWN_ANSWERER, Model, Variant

T = TypeVar("T")
R = TypeVar("R")

_SAVED = {"temperature", "max_tokens", "reasoning", "adapter", "assist"}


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
        """The stages that run, given which of their models need aids. That may ask the models."""
        aids = (each for _, each in self.named_sub_modules() if isinstance(each, Aid))
        idle = [stage for aid in aids for stage in aid.idle_stages]
        return {name: stage for name, stage in self.stages.items() if stage not in idle}

    @property
    def models(self) -> dict[str, Stage]:
        """The stages that have models of their own, by the key that names each in the settings."""
        return {
            stage.key: stage
            for stage in reversed(self.stages.values())
            if self.setup.model_key(stage.name, stage.shares_model_with) == stage.key
            or stage.predictor.lm
        }

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def is_embedded(self) -> bool:
        """Whether every stage's model runs in this process."""
        return all(stage.engine.is_embedded for stage in self.stages.values())

    @property
    def workers(self) -> int:
        """How many threads are worth deciding cases on."""
        return 1 if self.is_embedded else max(s.settings.concurrency for s in self.stages.values())

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Return `work(item)` for each item, and let the calls that they make overlap."""
        if not self.is_embedded:
            return Client.map(work, list(items))
        stage = next(iter(self.stages.values()), None)
        return stage.map(work, items) if stage else list(map(work, items))

    @property
    def identity(self) -> object:
        """JSON that changes with the model, the settings or the prompt of any stage."""
        return [
            [
                s.model_identity,
                s.prompt(""),
                s.settings.model_dump(include=_SAVED),
                s.predictor.config,
                s.lm.kwargs.get("temperature"),
            ]
            for s in self.stages.values()
        ] + [[each.digest for each in self.setup.adapters.values()]]

    def trained_on(self, policy: str) -> bool:
        """Say whether the variant, an adapter or the NLI model saw this policy in training."""
        return policy_digest(policy) in self.setup.training_policies

    def as_variant(self) -> Variant:
        """Record the prompts, models and settings in use."""
        variant, settings = self.setup.variant, self.settings
        kept = settings.model_dump(include=DECIDING, mode="json")
        kept |= {"nli": anchored(settings.nli), "embedder": anchored(settings.embedder)}
        kept["answerers"] = [
            each if isinstance(each, str) else OWN_ANSWERER for each in self.setup.answerers
        ]
        models = variant.models | {key: _model_of(stage) for key, stage in self.models.items()}
        changed = (stage for stage in self.stages.values() if not stage.is_as_restored)
        prompts = variant.prompts | {stage.name: stage.prompt("dspy") for stage in changed}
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
        twin = self.on(self.setup.replacing(variant=variant))
        for stage in twin.stages.values():
            stage.take_prompt()
        return twin

    def with_lms(self, lms: Mapping[str, str | dspy.BaseLM]) -> Self:
        """Copy the program onto other models. `lms` is by stage, as `lm=` is."""
        twin = self.on(self.setup.replacing(lms=lms))
        twin.set_lm(None)  # type: ignore[no-untyped-call]
        return twin

    def on(self, setup: Setup) -> Self:
        """Copy the program, prompts and all, onto another set-up."""
        return deepcopy(self, {id(self.setup): setup})

    # What follows makes DSPy's own tools work on a program.

    def get_lm(self) -> dspy.BaseLM:
        first, *others = {id(stage.lm): stage.lm for stage in self.stages.values()}.values()
        if others:
            raise ValueError("The stages have different LMs, so there is no one LM to return.")
        return first

    async def aforward(self, *args: Any, **kwargs: Any) -> Any:
        """Run on a thread of its own, since the event loop's pool is smaller than `concurrency`."""
        forward = partial(type(self).forward, self, *args, **kwargs)  # type: ignore[attr-defined]
        return await asyncio.wrap_future(_started(forward))

    def dump_state(self, json_mode: bool = True) -> dict[str, Any]:
        return saveable(super().dump_state(json_mode))  # type: ignore[no-untyped-call]

    def load_state(self, state: dict[str, Any], **options: Any) -> None:
        super().load_state(loadable(state, self, self.stages), **options)  # type: ignore[no-untyped-call]

    def __getstate__(self) -> dict[str, Any]:
        """Pickle a copy that has no keys."""
        setup = self.setup.replacing(lms={k: without_keys(lm) for k, lm in self.setup.lms.items()})
        copies: dict[int, Any] = {id(self.setup): setup}
        twin = deepcopy(self, copies)
        vars(setup)["answerers"] = tuple(copies.get(id(each), each) for each in setup.answerers)
        for _, each in twin.named_sub_modules():
            if isinstance(each, dspy.Predict):
                each.lm = without_keys(each.lm)
        return vars(twin)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Copy keys and all. By default, a copy would be made as a pickle is."""
        twin = memo[id(self)] = type(self).__new__(type(self))
        vars(twin).update(deepcopy({**vars(self), "history": [], "callbacks": []}, memo))
        return twin


def run_if(stage: Stage, gate: Callable[[], bool], work: Callable[[], T]) -> T | None:
    """Return `work()` if `gate()` is true. If the stage's model is served, both start at once."""
    if stage.engine.is_embedded:
        return work() if gate() else None
    result = _started(work)
    try:
        is_open = gate()
    except Exception:
        wait([result])
        raise
    wait([result])
    return result.result() if is_open else None


def _started(work: Callable[[], T]) -> Future[T]:
    result = (pool := ThreadPoolExecutor(1)).submit(copy_context().run, work)
    pool.shutdown(wait=False)
    return result


def stages_of(module: dspy.Module) -> dict[str, Stage]:
    """Find a module's stages, in the order in which its parts were constructed."""
    parts = ["", *vars(module)]
    named = [(path, each) for path, each in module.named_sub_modules() if isinstance(each, Stage)]
    named.sort(key=lambda pair: parts.index(re.split(r"[.\[]", f"{pair[0]}.")[1]))
    return {each.name: each for _, each in named}


def require_declared_stages(setup: Setup) -> None:
    if "verify" in (unknown := setup.named_stages - DECLARED.keys()):
        raise SetupError("verify is no longer a stage. Delete it: `formulate` now works alone.")
    if unknown:
        raise SetupError(f"Unknown stage {min(unknown)!r}. The stages are {', '.join(DECLARED)}.")


def _model_of(stage: Stage) -> Model:
    name, chosen = stage.lm.model, stage.settings.model_dump(include=_SAVED)
    for options in (stage.lm.kwargs, stage.predictor.config):
        chosen |= {
            k: options[k] for k in ("temperature", "max_tokens") if options.get(k) is not None
        }
    return Model(name=anchored(bare_name(name)), remote=not stage.engine.is_embedded, **chosen)
