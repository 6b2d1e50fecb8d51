"""What LDPC's engines share, beyond DSPy's `complete(request)`."""

from typing import Protocol

from dspy.lm15 import Message, Request, Response, TextPart, ThinkingPart

from ldpc.models.lora import OPENED, Lora

GRAMMAR = "grammar"
"""The request extension that holds a GBNF grammar for the reply."""
SHIPPED_PREFIX = "shipped_prefix"
"""The request extension that says all but the last message will recur, and is worth saving:
true if that is LDPC's own text, false if it is a user's."""
BATCHED = "batched"
"""The request extension that lets an embedded model decode it together with other requests."""
THINK = "think"
"""The request extension that lets a thinking model think before it replies."""
LORA = "lora"
"""The request extension that gives an embedded model an adapter, by its digest."""


class Engine(Protocol):
    concurrent: bool
    """Whether several requests at once finish sooner than one after another."""

    @property
    def identity(self) -> object:
        """JSON that differs between any two engines whose replies may differ."""

    @property
    def context_size(self) -> int | None:
        """The most tokens that a request and its reply may have, if that is known."""

    def complete(self, request: Request) -> Response: ...


def chat(request: Request) -> list[dict[str, str]]:
    """List the request's messages as chat templates and OpenAI-compatible servers take them."""
    system = [{"role": "system", "content": str(request.system)}] if request.system else []
    return system + [{"role": each.role, "content": each.text or ""} for each in request.messages]


def extension(request: Request, name: str) -> object:
    return (request.config.extensions or {}).get(name)


def lora_of(request: Request) -> Lora | None:
    return OPENED.get(str(extension(request, LORA)))


def assistant_message(text: str, thinking: str = "") -> Message:
    thoughts = [ThinkingPart(thinking)] if thinking else []
    return Message.assistant((*thoughts, TextPart(text)))


def thinking_in(reply: Response) -> str:
    return "".join(part.text for part in reply.message.parts_of(ThinkingPart))
