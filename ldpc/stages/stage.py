"""What every stage does: ask its own LM, hold the reply to a shape, and own up to failures."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, TypeAlias

import dspy
from dspy.clients.errors import error_boundary
from dspy.lm15 import Request
from dspy.utils import exceptions

from ldpc.errors import LDPCError, ModelError, OutageError, ReplyError, SetupError, UnavailableError
from ldpc.lm.engine import GRAMMAR, SHIPPED_PREFIX
from ldpc.lm.replies import CachedEngine
from ldpc.lm.routing import connect, engine_of
from ldpc.settings import Settings, require_stage
from ldpc.stages.adapter import PlainAdapter
from ldpc.stages.neighbours import Neighbours
from ldpc.steps import step
from ldpc.storage import digest

Model: TypeAlias = str | dspy.BaseLM
Models: TypeAlias = Model | Mapping[str, Model] | None
"""One model for every stage, or a model by stage, with "default" for the stages not named."""


class Stage(dspy.Module):
    name: ClassVar[str]
    signature: ClassVar[type[dspy.Signature]]
    default_demos: ClassVar[tuple[dspy.Example, ...]]
    sampling: ClassVar[Mapping[str, float]]

    def __init__(self, settings: Settings, models: Models = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        own = settings.for_stage(self.name)
        sampling = own.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        self.predict: Any = dspy.Predict(self.signature, **{**self.sampling, **sampling})
        self.predict.demos = list(self.default_demos)
        self.neighbours: Neighbours | None = None
        # Kept here and not on the predictor, from which DSPy's optimizers erase it.
        model = model_for(self.name, models) or own.lm
        self._lm_is_chosen = model is not None
        self._lm = (
            model
            if isinstance(model, dspy.BaseLM)
            else connect(own.model_copy(update={"lm": model}))
        )

    @property
    def current_lm(self) -> dspy.BaseLM:
        """`set_lm`'s, or the one chosen for this stage, or `dspy.configure`'s, or the default."""
        configured = None if self._lm_is_chosen else dspy.settings.lm
        lm: dspy.BaseLM = self.predict.lm or configured or self._lm
        return lm

    @property
    def identity(self) -> object:
        """JSON that changes with anything that could change this stage's replies."""
        lm, predict = self.current_lm, self.predict
        engine = engine_of(lm)
        with self.blame():
            model = engine.identity if engine else [lm.model, lm.kwargs.get("api_base")]
        demos = [dict(demo) for demo in predict.demos]
        nearest = self.neighbours and self.neighbours.count
        return [model, predict.signature.instructions, demos, nearest, predict.config]

    def ask(
        self,
        read: Callable[[str], object],
        grammar: str,
        *,
        sample: int = 0,
        unusable: list[Request] | None = None,
        own_demos: Sequence[dspy.Example] | None = None,
        **inputs: object,
    ) -> dspy.Prediction:
        """One call to the LM. The prediction has the output field, and `warnings`.

        A reply that can't be used leaves the cache, so that running again asks again. A caller that
        may do without it passes `unusable` to collect the request instead.
        """
        lm, options = self.current_lm, self._options(grammar, sample)
        demos = self.predict.demos
        if own_demos is not None:  # For a side task, which has one right reply.
            demos, options["temperature"] = list(own_demos), 0.0
        elif self.neighbours:
            demos = self.neighbours(inputs)
        with step("stage", self.name, model=lm.model, **inputs) as record, self.blame():
            adapter = PlainAdapter(read, record)
            try:
                with dspy.context(lm=lm, adapter=adapter):
                    prediction = self.predict(**inputs, demos=demos, config=options)
            except ReplyError:
                (self.forget if unusable is None else unusable.extend)(adapter.sent)
                raise
        warnings = [f"{self._label}: {warning}" for warning in adapter.warnings]
        return dspy.Prediction(**prediction, warnings=warnings)

    def forget(self, requests: Iterable[Request]) -> None:
        if isinstance(engine := getattr(self.current_lm, "engine", None), CachedEngine):
            for request in requests:
                engine.forget(request)

    def _options(self, grammar: str, sample: int) -> dict[str, Any]:
        lm, options = self.current_lm, {}
        # DSPy's optimizers ask for a fresh attempt by setting these on the global LM.
        if attempt := getattr(dspy.settings.lm, "kwargs", {}).get("rollout_id"):
            options["temperature"] = dspy.settings.lm.kwargs.get("temperature")
            sample = int(digest(attempt, sample)[:7], 16)
        if not engine_of(lm):
            # DSPy's cache would otherwise confuse samples, and servers with one model name.
            return options | {"rollout_id": f"{sample}@{lm.kwargs.get('api_base')}"}
        shipped = None if self.neighbours else self._is_as_shipped
        return options | {"seed": sample, GRAMMAR: grammar, SHIPPED_PREFIX: shipped}

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Raise an LM's failures as LDPC's own errors, naming the stage and the model."""
        try:
            with error_boundary(self.current_lm.model):
                yield
        except LDPCError as error:
            raise type(error)(f"{self._label}: {error}") from error
        except exceptions.LMError as error:
            if isinstance(ours := error.__cause__, LDPCError):  # DSPy wraps what an engine raises.
                raise type(ours)(f"{self._label}: {ours}") from error
            raise _kind(error)(f"{self._label}: {error.message}") from error

    @property
    def _label(self) -> str:
        return f"Stage {self.name}, model {self.current_lm.model}"

    @property
    def _is_as_shipped(self) -> bool:
        same_words: bool = self.predict.signature.instructions == self.signature.instructions
        return same_words and self.predict.demos == list(self.default_demos)


def read_yes_or_no(reply: str) -> bool:
    if not (word := re.match(r"\W*(yes|true|no|false)\b", reply, re.IGNORECASE)):
        raise ReplyError(f"The reply is neither yes nor no: {reply[:200]!r}. Try a stronger model.")
    return word[1].lower() in ("yes", "true")


def stages_of(program: dspy.Module) -> dict[str, Stage]:
    return {each.name: each for _, each in program.named_sub_modules() if isinstance(each, Stage)}


def workers_for(program: dspy.Module, settings: Settings) -> int:
    """How many cases are worth deciding at once."""
    engines = [engine_of(stage.current_lm) for stage in stages_of(program).values()]
    return settings.concurrency if any(not each or each.concurrent for each in engines) else 1


def model_for(stage: str, models: Models) -> Model | None:
    if not isinstance(models, Mapping):
        return models
    for name in models.keys() - {"default"}:
        require_stage(name)
    return models.get(stage, models.get("default"))


def _kind(error: Exception) -> type[LDPCError]:
    match error:
        case exceptions.LMTransportError():
            return UnavailableError
        case (
            exceptions.LMTimeoutError() | exceptions.LMServerError() | exceptions.LMRateLimitError()
        ):
            return OutageError
        case (
            exceptions.LMUnsupportedModelError()
            | exceptions.LMAuthError()
            | exceptions.LMConfigurationError()
        ):
            return SetupError
    return ModelError
