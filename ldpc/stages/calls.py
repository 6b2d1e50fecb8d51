"""One call of a stage: it asks the model, checks the reply, and asks once more if that fails."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import dspy
from dspy.lm15 import Request, Response
from dspy.utils.callback import BaseCallback
from dspy.utils.exceptions import AdapterParseError

from ldpc.digest import digest
from ldpc.errors import FlawError, ReplyError
from ldpc.models.engine import THINK, chat, thinking_in
from ldpc.models.logprobs import chances_of
from ldpc.models.routing import managed
from ldpc.settings import StageSettings
from ldpc.stages.adapter import Signature, TypedAdapter, as_text, escaped
from ldpc.steps import step

Check = Callable[[dspy.Prediction], object]
"""It raises `ReplyError` if a reply can't be used. The model is shown the error's message."""

TOKENS_TO_THINK = 4000
_RIVAL_TOKENS = 5
_QUOTED = 20_000  # Characters of a faulty reply that go back to the model.


@dataclass
class Call(BaseCallback):
    name: str
    answer_field: str
    settings: StageSettings
    defaults: Mapping[str, Any]
    """The stage's own sampling, which the user's settings and the user's LM both override."""
    adapter: dspy.Adapter
    check: Check
    sample: int = 0
    choices: Sequence[str] = ()
    outer: Mapping[str, Any] = field(
        default_factory=lambda: getattr(dspy.settings.lm, "kwargs", {})
    )
    """The options of the LM that DSPy had when the stage was called."""
    exchanges: list[tuple[Any, Request, Response]] = field(default_factory=list)

    def run(self, predict: dspy.Module, lm: dspy.BaseLM, inputs: Any) -> dspy.Prediction:
        """Run a predictor. If there are `choices`, the prediction has the `chances` of each."""
        # The checks run inside the predictor, so that no faulty reply enters DSPy's trace, from
        # which optimizers take their demos. Replies come whole, so there is nothing to stream.
        with dspy.context(lm=lm, adapter=_Checking(self), send_stream=None):
            prediction = dspy.Prediction(**predict(**inputs))
        if self.choices:
            tokens = self.exchanges[-1][2].logprobs or ()
            said = as_text(prediction[self.answer_field])
            prediction.chances = chances_of(self.choices, said, tokens)
        return prediction

    def forget(self) -> None:
        """Take this call's replies out of the cache, so that running again asks again."""
        for lm, request, _ in self.exchanges:
            lm.engine.forget(request)

    def complete(
        self, lm: Any, config: Any, signature: Signature, demos: Any, inputs: Any
    ) -> dict[str, Any]:
        lm = managed(lm, self.settings)
        if self.answer_field not in signature.output_fields:  # A wrapper such as Refine is asking.
            return TypedAdapter()(lm, config, signature, demos, inputs)[0]
        options = self._options(lm) | config
        try:
            return self._attempt(lm, options, signature, demos, inputs)
        except ReplyError as fault:
            said = (self.exchanges[-1][2].text or "")[:_QUOTED].encode(errors="replace").decode()
            correction = f"You replied:\n{said}\nThat can't be used. {fault} Reply again, in full."
        signature = signature.append("correction", dspy.InputField(), str)
        inputs = inputs | {"correction": correction}
        return self._attempt(lm, options, signature, demos, inputs, tolerated=FlawError)

    def _attempt(
        self,
        lm: Any,
        options: Any,
        signature: Signature,
        demos: Any,
        inputs: Any,
        tolerated: Any = (),
    ) -> dict[str, Any]:
        with step("stage", self.name, model=lm.model, **inputs) as record:
            before = len(self.exchanges)
            try:
                with dspy.context(callbacks=[*dspy.settings.callbacks, self]):
                    outputs, *_ = self.adapter(lm, dict(options), signature, demos, escaped(inputs))
            except AdapterParseError as error:
                raise ReplyError(
                    f"The reply can't be parsed: {error.lm_response[:200]!r}."
                ) from error
            finally:
                for _, request, reply in self.exchanges[before:][-1:]:
                    record.update(_for_the_trace(request, reply))
                    _require_whole(reply)
            outputs.pop("logprobs", None)  # They would be copied into demos.
            try:
                self.check(dspy.Prediction(**outputs))
            except tolerated as flaw:
                record["flaw"] = str(flaw)
            return dict(outputs)

    def _options(self, lm: Any) -> dict[str, Any]:
        settings, options, seed = self.settings, dict(self.defaults), self.sample
        if settings.reasoning:  # Greedy decoding makes thinking models loop.
            options |= {"temperature": None, "max_tokens": options["max_tokens"] + TOKENS_TO_THINK}
        own = lm.kwargs | {
            "max_tokens": lm.kwargs.get("max_tokens") or lm.kwargs.get("max_completion_tokens")
        }
        options |= {
            key: own[key] for key in ("temperature", "max_tokens") if own.get(key) is not None
        }
        options |= settings.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        # DSPy asks for a fresh attempt by setting these two, on this LM or on the global one.
        for each in (self.outer, lm.kwargs):
            if each.get("rollout_id") is not None:
                options["temperature"] = each.get("temperature")
                seed = int(digest(each["rollout_id"], self.sample)[:7], 16)
        if self.choices:
            options |= {"logprobs": True, "top_logprobs": _RIVAL_TOKENS}
        if settings.extra_body:
            options["extra_body"] = lm.kwargs.get("extra_body", {}) | dict(settings.extra_body)
        return options | {"seed": seed, THINK: settings.reasoning}

    def on_lm_start(self, call_id: str, instance: Any, inputs: dict[str, Any]) -> None:
        self._sent: tuple[Any, Any] = instance, inputs.get("prompt")

    def on_lm_end(self, call_id: str, outputs: Any, exception: Any = None) -> None:
        if isinstance(outputs, Response):
            self.exchanges.append((*self._sent, outputs))


class _Checking(dspy.Adapter):
    """Hands a predictor's request to a `Call`. `dspy.Refine` constructs one with no argument."""

    def __init__(self, call: Any = None) -> None:
        super().__init__()
        self._call = call

    def __call__(
        self, lm: Any, lm_kwargs: Any, signature: Signature, demos: Any, inputs: Any
    ) -> list[dict[str, Any]]:
        return [self._call.complete(lm, lm_kwargs, signature, demos, inputs)]


def _require_whole(reply: Response) -> None:
    """Refuse what DSPy's adapters would accept or repair, such as a list that was cut short."""
    if reply.finish_reason != "stop":
        raise ReplyError("The reply was cut off, since it reached `max_tokens` or kept repeating.")
    if not (reply.text or "").strip():
        raise ReplyError("The reply has no content.")
    if re.search("[\ud800-\udfff]", reply.text or ""):
        raise ReplyError("The reply is not valid Unicode.")


def _for_the_trace(request: Request, reply: Response) -> dict[str, Any]:
    cache: Any = reply.provider_data or {}
    tokens = {name: getattr(reply.usage, name) or 0 for name in ("input_tokens", "output_tokens")}
    thoughts = {"reasoning": thinking_in(reply)} if thinking_in(reply) else {}
    return {"messages": chat(request), "reply": reply.text, **thoughts, "cost": cache | tokens}
