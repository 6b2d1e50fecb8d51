"""The base class of every stage."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, ClassVar, TypeVar

import dspy

from ldpc.errors import ReplyError, SetupError
from ldpc.models.choosing import fine_tuned, lm_for
from ldpc.models.engine import SHIPPED_PREFIX, Engine
from ldpc.models.routing import managed
from ldpc.models.setup import Setup
from ldpc.settings import StageSettings
from ldpc.stages.adapter import TypedAdapter
from ldpc.stages.calls import Call, Check
from ldpc.stages.failures import blamed_on
from ldpc.stages.prompts import Prompted
from ldpc.stages.proposals import users_adapter

T = TypeVar("T")
R = TypeVar("R")

DECLARED: "dict[str, type[Stage]]" = {}
"""Every stage that has been defined, by its `key`."""


class Stage(Prompted):
    """One step that a language model takes: a `dspy.Predict` with a model and settings of its own.

    A subclass needs only a `signature`. Its name is the signature's in snake case, and serves in
    `--lm NAME=…`, `--stage NAME` and `[stages.NAME]`.
    """

    key: ClassVar[str]
    """The name up to its first dot. Stages with one key share their model and settings."""
    temperature: ClassVar[float] = 0.0
    max_tokens: ClassVar[int] = 300
    choices: ClassVar[Sequence[str]] = ()
    """If set, a prediction has the `chances` of these answers, where its LM gives probabilities."""
    caches_failures: ClassVar[bool] = False
    """Whether replies that can't be used stay in the cache, and so are not asked for again."""
    shares_model_with: ClassVar[str] = ""
    """Unless this stage is given a model, it uses the model of the stage that is named here."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "signature" in vars(cls):
            derived = re.sub("(?<=.)([A-Z])", r"_\1", cls.signature.__name__).lower()
            cls.name = vars(cls).get("name", derived)
            cls.key = cls.name.partition(".")[0]
            first = DECLARED.setdefault(cls.key, cls)
            if _is_ours(first) and not (_is_ours(cls) or issubclass(cls, first)):
                raise SetupError(f"LDPC has a stage called {cls.key}. Give yours another `name`.")

    def __init__(self, setup: Setup, helps: "Stage | None" = None) -> None:
        """A stage that `helps` another runs on whichever LM that has, unless it has its own."""
        super().__init__()
        self.setup = setup
        self._helps = SimpleNamespace(stage=helps)  # DSPy would take a bare module for a part.
        self.take_prompt()

    def take_prompt(self) -> None:
        """Take the variant's prompt for this stage, or else the one that the class declares."""
        lm_for(self.setup, self.name, self.shares_model_with)  # This refuses a misspelt model now.
        self.restore(self.setup.variant.prompts.get(self.name), self.setup.embedder)

    def forward(self, *args: Any, **inputs: Any) -> Any:
        return self.ask(dict(zip(self.signature.input_fields, args, strict=False)) | inputs)

    def ask(self, inputs: dict[str, Any], **how: Any) -> dspy.Prediction:
        """Return the model's checked reply. The options are those of `sample`."""
        return self.sample(inputs, 1, **how)[0]

    def sample(
        self,
        inputs: dict[str, Any],
        count: int,
        *,
        grammar: str | None = None,
        schema: object = None,
        check: Check = lambda reply: None,
        choices: Sequence[str] = (),
        max_tokens: int = 0,
    ) -> list[dspy.Prediction]:
        """Ask several times at once, and return the replies that pass. If none does, raise."""
        lm, adapter = self.lm, users_adapter() or TypedAdapter(grammar, schema)
        prompt: dict[str, Any] = {"demos": self.demos_for(inputs)}
        is_shipped = self.is_as_shipped and _is_ours(type(self))
        if self.is_as_restored and (tuned := fine_tuned(self.setup, self.name, lm, self.settings)):
            prompt = {"lm": tuned[0], "signature": self.signature_for(tuned[1]), "demos": []}
            is_shipped = False
        usual = {
            "temperature": self.temperature,
            "max_tokens": (max_tokens or self.max_tokens) + self.added_tokens,
            SHIPPED_PREFIX: None if self.neighbours else is_shipped,
        }
        new = partial(Call, self.name, self.answer_field, self.settings, usual, adapter, check)
        calls = [new(sample, choices or self.choices) for sample in range(count)]

        def outcome(call: Call) -> Any:
            try:
                return call.run(self.predict, lm, inputs | prompt)
            except ReplyError as error:
                return error

        with blamed_on(self.name, lm.model):
            outcomes = self.map(outcome, calls)
            if replies := [each for each in outcomes if not isinstance(each, ReplyError)]:
                return replies
            if not self.caches_failures:
                for call in calls:
                    call.forget()
            raise ReplyError(f"{outcomes[0]} It was asked twice. Try `ldpc doctor`.")

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Return `work(item)` for each item, and let their calls to this stage's model overlap."""
        listed = list(items)
        return self.engine.map(work, listed) if listed[1:] else list(map(work, listed))

    @property
    def settings(self) -> StageSettings:
        return self.setup.for_stage(self.key, self.shares_model_with)

    @property
    def lm(self) -> dspy.BaseLM:
        """The LM from `set_lm`, else this stage's own, else DSPy's global one, else the default."""
        # The stage's own is not kept on the predictor, from which DSPy's optimizers erase it.
        helped, names = self._helps.stage, (self.name, self.shares_model_with)
        is_shared = helped and helped.key == self.setup.model_key(*names)
        return self.predictor.lm or (helped.lm if is_shared else lm_for(self.setup, *names))

    @property
    def engine(self) -> Engine:
        return managed(self.lm, self.settings).engine.engine  # type: ignore[no-any-return,union-attr]

    @property
    def model_identity(self) -> object:
        """JSON that changes with the model's weights, and with how it is asked."""
        with blamed_on(self.name, self.lm.model):
            return [self.engine.identity, self.settings.reasoning, self.settings.extra_body]


def _is_ours(stage: type) -> bool:
    return stage.__module__.startswith("ldpc.")
