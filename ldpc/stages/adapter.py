"""How a stage's signature becomes a prompt, and a reply becomes its one output field.

DSPy's stock adapters spend tokens on markup, which a CPU pays for in seconds, and accept a reply
that the token limit cut short.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import dspy
from dspy.adapters import Prompt
from dspy.clients.requests import build_request
from dspy.lm15 import Message, Request, Response

from ldpc.errors import ReplyError
from ldpc.lm.engine import chat
from ldpc.rule import numbered

_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_MARKERS = r"\[\[ ## \w+ ## \]\]|<\|\w+\|>|```\w*"
# The first letter of what a server's tokenizer would take for the end of the user's turn.
_CONTROL_TOKEN = re.compile(r"<(?=\||/s>|(start|end)_of_turn>)|\[(?=/?INST\])")


class PlainAdapter(dspy.Adapter):
    def __init__(self, read: Callable[[str], object], record: dict[str, Any]) -> None:
        """`read` turns a reply into the output field's value, or raises ReplyError.

        `record` receives the reply as it came, and what it cost.
        """
        super().__init__()
        self.read, self.record = read, record
        self.sent: list[Request] = []
        self.warnings: list[str] = []

    def __call__(
        self,
        lm: dspy.BaseLM,
        lm_kwargs: dict[str, Any],
        signature: type[dspy.Signature],
        demos: list[dict[str, Any]],
        inputs: dict[str, Any],
    ) -> list[dict[str, Any]]:
        request = build_request(lm, self.format(signature, demos, inputs), lm_kwargs)
        self.sent.append(request)
        reply = cast(Response, lm(request, rollout_id=lm_kwargs.get("rollout_id")))
        self.record.update(reply=reply.text, cost=_cost(reply))
        self._check(request, reply)
        return [self.parse(signature, reply.text or "")]

    def format(
        self, signature: type[dspy.Signature], demos: list[dict[str, Any]], inputs: dict[str, Any]
    ) -> Prompt:
        (output,) = signature.output_fields
        messages = []
        for demo in demos:
            # An optimizer may hand a stage the whole program's examples, which show it nothing.
            if all(name in demo for name in signature.fields):
                messages += [_inputs(signature, demo), Message.assistant(_written(demo[output]))]
        return Prompt((*messages, _inputs(signature, inputs)), signature.instructions)

    def parse(self, signature: type[dspy.Signature], completion: str) -> dict[str, Any]:
        (output,) = signature.output_fields
        text = re.sub(f"{_MARKERS}|</?{output}>", "\n\n", _THOUGHTS.sub("", completion)).strip()
        return {output: self.read(re.sub(rf"(?im)^\W*{output}\W*:\**\s*", "", text))}

    def _check(self, request: Request, reply: Response) -> None:
        if not (reply.text or "").strip():
            raise ReplyError(
                "The reply has no content. A reasoning model may have spent its tokens on "
                "thinking: turn that off, or raise the stage's `max_tokens` in ldpc.toml."
            )
        if reply.finish_reason != "stop":
            raise ReplyError(
                f"The reply was cut off ({reply.finish_reason}). "
                "Raise the stage's `max_tokens` in ldpc.toml, or the server's context."
            )
        # No tokenizer gets much below a token for each word or run of punctuation.
        sent = sum(len(re.findall(r"\w+|[^\w\s]+", each["content"])) for each in chat(request))
        if 0 < (read := reply.usage.input_tokens or 0) < 0.9 * sent:
            self.warnings.append(
                f"The server read {read:,} tokens of a prompt of about {sent:,} or more, so it may "
                "have cut the policy. Start it with a longer context and another model name, "
                "so that this reply is not reused."
            )


def _cost(reply: Response) -> dict[str, Any]:
    cache = reply.provider_data or {}
    return {
        "key": cache.get("key"),
        "cached": bool(cache.get("cached")),
        "seconds": cache.get("seconds") or 0,
        "input_tokens": reply.usage.input_tokens or 0,
        "output_tokens": reply.usage.output_tokens or 0,
    }


def _inputs(signature: type[dspy.Signature], values: Mapping[str, Any]) -> Message:
    labels = {name: name.replace("_", " ").capitalize() for name in signature.input_fields}
    imitation = re.compile(rf"(?i)\W*(?:{'|'.join(labels.values())})\W*:")
    fields = []
    for name, label in labels.items():
        lines = _CONTROL_TOKEN.sub(r"\g<0> ", _written(values[name])).splitlines(keepends=True)
        # A line of the user's that looks like the start of a field is shown as a quotation.
        if text := "".join(f"> {line}" if imitation.match(line) else line for line in lines):
            gap = "\n" if "\n" in text or isinstance(values[name], list) else " "
            fields.append(f"{label}:{gap}{text}")
    return Message.user("\n\n".join(fields))


def _written(value: str | bool | Sequence[str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    return "\n".join(f"{id}: {question}" for id, question in numbered(value).items())
