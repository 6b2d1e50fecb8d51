"""The base class of every stage."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

import dspy
from dspy.lm15 import Request

from ldpc.config.model_names import anchored
from ldpc.core.digest import digest
from ldpc.core.errors import ReplyError, SetupError, warn_once
from ldpc.core.gold import Labels
from ldpc.core.steps import step
from ldpc.models.lm.engine import BATCHED, GRAMMAR, LORA, SHIPPED_PREFIX, THINK
from ldpc.models.lm.logprobs import chances_of
from ldpc.models.lm.replies import CachedEngine
from ldpc.models.lm.routing import engine_of
from ldpc.models.lora import Lora
from ldpc.models.setup import Setup
from ldpc.stages.adapter import PlainAdapter
from ldpc.stages.checks import CheckedAdapter
from ldpc.stages.failures import blamed_on
from ldpc.stages.neighbours import Neighbours
from ldpc.stages.outputs import OutputType, output_type_of
from ldpc.stages.prompts import restored
from ldpc.stages.proposals import users_adapter

DECLARED: "dict[str, type[Stage]]" = {}
"""Every stage that has been defined, by its `key`."""

_TOKENS_TO_THINK = 4000
_RIVAL_TOKENS = 5
_TOKENS_FOR_AN_ADDED_FIELD = 300


class Mark(NamedTuple):
    """What a reply is worth, from 0 to 1, and what was wrong with it, which GEPA reads."""

    score: float
    feedback: str = "Correct."


class Stage(dspy.Module):
    """One step that a language model takes, with a model, settings and prompt of its own.

    A subclass sets `signature`, and has all the rest by default. Its name is the signature's in
    snake case, and serves in `--lm NAME=…`, `--stage NAME` and `[stages.NAME]`. To be compiled, it
    also defines `examples`.

    `predict` can be replaced, for example by a `dspy.ChainOfThought` of the same signature.
    """

    signature: ClassVar[type[dspy.Signature]]
    """The last of its output fields is the stage's answer."""
    name: ClassVar[str]
    key: ClassVar[str]
    """The name up to its first dot. Stages with one key share their model and settings."""
    demos: ClassVar[Sequence[dspy.Example]] = ()
    brief: ClassVar[str] = ""
    """Shorter instructions, for a model that is fine-tuned on this stage and needs fewer."""
    temperature: ClassVar[float] = 0.0
    max_tokens: ClassVar[int] = 300
    choices: ClassVar[Sequence[str]] = ()
    """If set, a prediction has the `chances` of these answers, where its LM gives probabilities."""
    batched: ClassVar[bool] = False
    """Whether an embedded LM may decode several of its calls at once. That is faster, but the
    rounding then depends on the other calls, and can tip a near tie."""
    shares_model_with: ClassVar[str] = ""
    """Unless this stage is given a model, it uses the model of the stage that is named here."""
    learns_from_verdicts: ClassVar[bool] = True
    """Whether a right verdict makes its replies good demos, when a data set has no other labels."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "signature" in vars(cls):
            derived = re.sub("(?<=.)([A-Z])", r"_\1", cls.signature.__name__).lower()
            cls.name = vars(cls).get("name", derived)
            first = DECLARED.get(cls.name, cls)
            if first.__module__.startswith("ldpc.") and not issubclass(cls, first):
                raise SetupError(f"LDPC has a stage called {cls.name}. Give yours another `name`.")
        if hasattr(cls, "name"):
            cls.key = cls.name.partition(".")[0]
            DECLARED.setdefault(cls.key, cls)

    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        setup.lm(self.model_key)  # A badly written name is refused now, not at the first call.
        self.predict: Any = dspy.Predict(self.signature)
        self.take_prompt()

    def take_prompt(self) -> None:
        """Take the variant's prompt for this stage, or else the one that the class declares."""
        predictor = self.predictor
        predictor.signature, predictor.demos = self.signature, list(self.demos)
        self.neighbours: Neighbours | None = None
        self.kept_demos: list[dspy.Example] = []
        """They are shown before the predictor's demos, out of an optimizer's reach."""
        if prompt := self.setup.variant.prompts.get(self.name):
            predictor.signature, predictor.demos = restored(prompt, self.name, self.signature)
            if prompt.nearest and prompt.nearest < len(prompt.demos):
                self.neighbours = Neighbours(prompt.nearest, predictor.demos, self.setup.embedder)

    # What a subclass may declare.

    def forward(self, *args: Any, **inputs: Any) -> Any:
        return self.ask(dict(zip(self.signature.input_fields, args, strict=False)) | inputs)

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        """Say how the reply is constrained and read. By default the answer's annotation decides."""
        return output_type_of(self.signature.output_fields[self.answer_field].annotation)

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Make training examples, each with the signature's fields, from a data set's labels."""
        return []

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        right = example[self.answer_field]
        if prediction[self.answer_field] == right:
            return Mark(1)
        return Mark(0, f"The {self.answer_field} should be {right!r}.")

    @property
    def calls_per_example(self) -> int:
        """The LM calls that running and scoring one example takes, for a compile's budget."""
        return 1

    # Calling the model.

    def ask(
        self,
        inputs: dict[str, Any],
        output: OutputType | None = None,
        *,
        sample: int = 0,
        unusable: list[Request] | None = None,
        demos: Sequence[dspy.Example] | None = None,
    ) -> dspy.Prediction:
        """Call the LM once, and return the output fields and a list of `warnings`.

        A reply that can't be used raises `ReplyError` and leaves the cache, so that running again
        asks again. A caller that can do without it passes `unusable` to collect the request
        instead. `demos` replaces the stage's own, for a side task that has one right reply.
        """
        lm, output = self.current_lm, output or self.output_type(inputs)
        adapter = users_adapter() or PlainAdapter(self.answer_field)
        lora = self.lora if demos is None else None
        signature = self.predictor.signature
        tuned = {}
        if lora:
            tuned["signature"] = signature = self.signature_for_training(
                lora.instructions[self.name]
            )
        options = self._options(adapter, signature, output, sample, lora)
        if demos is not None:
            options["temperature"] = 0.0
        else:
            demos = self.neighbours(inputs) if self.neighbours else self.shown_demos
            demos = [demo for demo in demos if not (lora and dict(demo) in self._shipped)]
        checked = CheckedAdapter(adapter, self.answer_field, output.read)
        with step("stage", self.name, model=lm.model, **inputs) as record, self._blame():
            try:
                with dspy.context(lm=lm, adapter=checked):
                    prediction = self.predict(**inputs, **tuned, demos=list(demos), config=options)
            except ReplyError:
                (self.forget if unusable is None else unusable.extend)(checked.exchanges.requests)
                raise
            finally:
                record.update(checked.exchanges.record)
            record.update({name: str(prediction[name]) for name in self.added_fields})
        warnings = [f"{self._place}: {warning}" for warning in checked.exchanges.warnings]
        result = dspy.Prediction(**prediction, warnings=warnings)
        if self.choices:
            tokens = (checked.exchanges.reply and checked.exchanges.reply.logprobs) or ()
            said = prediction[self.answer_field]
            word = {True: "yes", False: "no"}.get(said, said)
            result.chances = chances_of(self.choices, word, tokens)
        return result

    def signature_for_training(self, instructions: str = "") -> type[dspy.Signature]:
        """Return the signature of a fine-tuned model, which gives the answer and nothing else."""
        return _bare(self.signature, instructions or self.brief or self.signature.instructions)

    def forget(self, requests: Iterable[Request]) -> None:
        """Take the replies to these requests out of the cache."""
        if isinstance(engine := getattr(self.current_lm, "engine", None), CachedEngine):
            for request in requests:
                engine.forget(request)

    @property
    def predictor(self) -> Any:
        """The `dspy.Predict` that holds the prompt: `predict` itself, or the one that it wraps."""
        return self.predict.predictors()[0]

    @property
    def answer_field(self) -> str:
        return str([*self.signature.output_fields][-1])

    @property
    def added_fields(self) -> list[str]:
        """The output fields that a user added to the declared ones, such as `reasoning`."""
        return [n for n in self.predictor.signature.output_fields if n not in self.signature.fields]

    @property
    def current_lm(self) -> dspy.BaseLM:
        """The LM from `set_lm`, else this stage's own, else DSPy's global one, else the default."""
        # The stage's own is not kept on the predictor, from which DSPy's optimizers erase it.
        key = self.model_key
        is_chosen = self.setup.given_lm(key) or self.setup.for_stage(key).lm
        configured = None if is_chosen else dspy.settings.lm
        lm: dspy.BaseLM = self.predictor.lm or configured or self.setup.lm(key)
        return lm

    @property
    def model_key(self) -> str:
        """The stage whose settings name this one's model."""
        return self.setup.model_key(self.key, self.shares_model_with)

    @property
    def context_size(self) -> int | None:
        """The most tokens that its LM can hold, if that is known."""
        with self._blame():
            return engine.context_size if (engine := engine_of(self.current_lm)) else None

    @property
    def is_embedded(self) -> bool:
        """Whether its LM runs in this process."""
        return bool((engine := engine_of(self.current_lm)) and not engine.concurrent)

    @property
    def lora(self) -> Lora | None:
        """The adapter in use, which stands in for the shipped instructions and demos."""
        if not (lora := self.setup.loras.get(self.name)):
            return None
        settings = self.setup.for_stage(self.key)
        if settings.adapter is False:
            return None
        is_base = anchored(self.current_lm.model) == lora.base
        has_it = is_base if self.is_embedded else settings.adapter
        if has_it and self._has_declared_signature and not (settings.reasoning or users_adapter()):
            return lora
        warn_once(
            f"The {self.name} stage runs without the variant's adapter, which needs {lora.base} "
            "and the prompt that it was trained with. If a server has the adapter, set "
            "`adapter = true` for the stage in ldpc.toml."
        )
        return None

    @property
    def is_as_shipped(self) -> bool:
        """Whether it still has the instructions and demos that its class declares."""
        return self._has_declared_signature and list(map(dict, self.shown_demos)) == self._shipped

    @property
    def sampling(self) -> dict[str, Any]:
        settings = self.setup.for_stage(self.key)
        room = self.max_tokens + _TOKENS_FOR_AN_ADDED_FIELD * len(self.added_fields)
        if settings.reasoning:
            room += _TOKENS_TO_THINK
        chosen = settings.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        return {
            "temperature": self.temperature,
            "max_tokens": room,
            **_sampling_of(self.current_lm),
            **chosen,
            **self.predictor.config,
        }

    @property
    def shown_demos(self) -> list[dspy.Example]:
        """The predictor's demos that have this stage's fields, or the shipped ones if none has."""
        given = self.predictor.demos
        needed = [*self.signature.input_fields, self.answer_field]
        fitting = [demo for demo in given if all(name in demo for name in needed)]
        if fitting or not given:
            return [*self.kept_demos, *fitting]
        warn_once(
            f"None of the demos given to the {self.name} stage has its fields "
            f"({', '.join(self.signature.fields)}), so it shows its default demos. To learn from "
            "verdicts alone, use an optimizer that bootstraps, such as dspy.BootstrapFewShot."
        )
        return self.kept_demos or list(self.demos)

    @property
    def identity(self) -> object:
        """JSON that changes with anything that could change this stage's replies."""
        lm, signature = self.current_lm, self.predictor.signature
        with self._blame():
            engine = engine_of(lm)
            model = engine.identity if engine else [lm.model, lm.kwargs.get("api_base")]
        prompt = [signature.instructions, [*signature.fields], list(map(dict, self.shown_demos))]
        nearest = self.neighbours and self.neighbours.count
        reasoning, lora = self.setup.for_stage(self.key).reasoning, self.lora
        return [model, prompt, nearest, self.sampling, reasoning, lora and lora.digest]

    def _options(
        self,
        adapter: dspy.Adapter,
        signature: type[dspy.Signature],
        output: OutputType,
        sample: int,
        lora: Lora | None,
    ) -> dict[str, Any]:
        lm, options, settings = self.current_lm, self.sampling, self.setup.for_stage(self.key)
        # DSPy's optimizers ask for a fresh attempt by setting these on the global LM.
        if attempt := getattr(dspy.settings.lm, "kwargs", {}).get("rollout_id"):
            options["temperature"] = dspy.settings.lm.kwargs.get("temperature")
            sample = int(digest(attempt, sample)[:7], 16)
        if not (engine := engine_of(lm)):  # It is the user's own `dspy.LM`.
            # DSPy's cache would otherwise confuse samples, and servers with one model name.
            options["rollout_id"] = f"{sample}@{lm.kwargs.get('api_base')}"
            if extra_body := self.setup.for_stage(self.model_key).extra_body:
                options["extra_body"] = dict(extra_body)
            if settings.reasoning:
                options["reasoning_effort"] = lm.kwargs.get("reasoning_effort", "medium")
            return options
        options["seed"] = sample
        if output.grammar and isinstance(adapter, PlainAdapter):
            options[GRAMMAR] = adapter.grammar(signature, output.grammar)
        if not self.neighbours:  # Otherwise the demos change with every policy.
            options[SHIPPED_PREFIX] = self.is_as_shipped and type(self).__module__.startswith(
                "ldpc."
            )
        if self.batched and not engine.concurrent:
            options[BATCHED] = True
        if lora and not engine.concurrent:
            options[LORA] = lora.digest
        if self.choices:
            options |= {"logprobs": True, "top_logprobs": _RIVAL_TOKENS}
        if settings.reasoning:
            options[THINK] = True
        return options

    @property
    def _shipped(self) -> list[dict[str, Any]]:
        """The declared demos, as dicts, which is how DSPy loads saved ones."""
        return list(map(dict, self.demos))

    @property
    def _has_declared_signature(self) -> bool:
        same_words = self.predictor.signature.instructions == self.signature.instructions
        return same_words and not self.added_fields

    @property
    def _place(self) -> str:
        return f"Stage {self.name}, model {self.current_lm.model}"

    def _blame(self) -> Any:
        return blamed_on(self.current_lm.model, self._place)


@cache
def _bare(declared: type[dspy.Signature], instructions: str) -> type[dspy.Signature]:
    signature = declared.with_instructions(instructions)
    for name in [*declared.output_fields][:-1]:
        signature = signature.delete(name)
    return signature


def _sampling_of(lm: dspy.BaseLM) -> dict[str, Any]:
    """Return the sampling that a user gave their own `dspy.LM`. LDPC's have none."""
    limit = lm.kwargs.get("max_tokens") or lm.kwargs.get("max_completion_tokens")
    given = {"temperature": lm.kwargs.get("temperature"), "max_tokens": limit}
    return {name: value for name, value in given.items() if value is not None}
