"""Checks what a language model replied, whichever adapter made the call.

DSPy's adapters accept a reply that the token limit cut short, and know nothing of a stage's output
type.
"""

import re
from collections.abc import Callable
from typing import Any

import dspy
from dspy.lm15 import Request, Response
from dspy.utils.callback import BaseCallback
from dspy.utils.exceptions import AdapterParseError

from ldpc.core.errors import ReplyError
from ldpc.models.lm.engine import chat, thinking_in
from ldpc.stages.adapter import as_text, escaped


class Exchanges(BaseCallback):
    """Collects the requests and replies that pass between an adapter and its LM."""

    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.replies: list[Response] = []

    @property
    def reply(self) -> Response | None:
        """The latest reply. An adapter may make several calls."""
        return self.replies[-1] if self.replies else None

    def on_lm_start(self, call_id: str, instance: Any, inputs: dict[str, Any]) -> None:
        if isinstance(request := inputs.get("prompt"), Request):
            self.requests.append(request)

    def on_lm_end(self, call_id: str, outputs: Any, exception: Any = None) -> None:
        if isinstance(outputs, Response):
            self.replies.append(outputs)

    @property
    def record(self) -> dict[str, Any]:
        """What a trace shows of the reply: its prompt, its text, any reasoning, and its cost."""
        sent = {"messages": chat(self.requests[-1])} if self.requests else {}
        if not (reply := self.reply):
            return sent
        cache, reasoning = reply.provider_data or {}, thinking_in(reply)
        cost = {
            "key": cache.get("key"),
            "cached": bool(cache.get("cached")),
            "seconds": cache.get("seconds") or 0,
            "input_tokens": reply.usage.input_tokens or 0,
            "output_tokens": reply.usage.output_tokens or 0,
        }
        thoughts = {"reasoning": reasoning} if reasoning else {}
        return {**sent, "reply": reply.text, **thoughts, "cost": cost}

    @property
    def warnings(self) -> list[str]:
        if not (self.reply and self.requests):
            return []
        # No tokenizer gets much below a token for each word or run of punctuation, and a chat
        # template adds a few to each message.
        texts = (message["content"] for message in chat(self.requests[-1]))
        sent = sum(len(re.findall(r"\w+|[^\w\s]+", text)) + 2 for text in texts)
        if not 0 < (read := self.reply.usage.input_tokens or 0) < 0.9 * sent:
            return []
        return [
            f"The server read {read:,} tokens of a prompt of about {sent:,} or more, so it may "
            "have cut the policy. Start it with a longer context and another model name, "
            "so that this reply is not reused."
        ]

    def require_whole_reply(self) -> None:
        if not self.reply:
            return
        if not (self.reply.text or "").strip():
            raise ReplyError(
                "The reply has no content. A reasoning model may have spent its tokens on "
                "thinking: turn that off, or raise the stage's `max_tokens` in ldpc.toml."
            )
        if re.search("[\ud800-\udfff]", self.reply.text or ""):
            raise ReplyError("The reply is not valid Unicode. Run this again.")
        if reasons := {reply.finish_reason for reply in self.replies} - {"stop"}:
            raise ReplyError(
                f"The reply was cut off ({min(reasons)}). "
                "Raise the stage's `max_tokens` in ldpc.toml, or the server's context."
            )


class CheckedAdapter(dspy.Adapter):
    """Runs another adapter, and reads the field `answer` of its result with `read`.

    The check happens inside the predictor's call, so an unusable reply never enters DSPy's trace,
    from which optimizers take their demos.
    """

    def __init__(self, adapter: dspy.Adapter, answer: str, read: Callable[[str], object]) -> None:
        super().__init__()
        self._adapter, self._answer, self._read = adapter, answer, read
        self.exchanges = Exchanges()

    def __call__(self, *args: Any, **kwargs: Any) -> list[dict[str, Any]]:
        kwargs["inputs"] = {name: escaped(value) for name, value in kwargs["inputs"].items()}
        try:
            with dspy.context(callbacks=[*dspy.settings.callbacks, self.exchanges]):
                fields, *_ = self._adapter(*args, **kwargs)
        except AdapterParseError as error:
            self.exchanges.require_whole_reply()
            raise ReplyError(
                f"{error.adapter_name} can't parse the reply: {error.lm_response[:200]!r}. "
                "Try a stronger model, or LDPC's own adapter."
            ) from error
        self.exchanges.require_whole_reply()
        fields.pop("logprobs", None)  # They would be copied into demos.
        return [fields | {self._answer: self._read(as_text(fields[self._answer]))}]
