"""What LDPC's two engines, the served one and the embedded one, have in common."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from dspy.lm15 import Message, Request, Response, TextPart, ThinkingPart

T = TypeVar("T")
R = TypeVar("R")

# These are the extensions that LDPC adds to a request.
GRAMMAR = "grammar"
"""A GBNF grammar for the reply."""
SCHEMA = "schema"
"""A JSON schema for the reply."""
THINK = "think"
"""Whether a thinking model should think before it replies."""
SHIPPED_PREFIX = "shipped_prefix"
"""Says that all but the last message will recur, and is worth saving: true if that is LDPC's own
text, and false if it is a user's."""
OWN_EXTENSIONS = (GRAMMAR, SCHEMA, THINK, SHIPPED_PREFIX)


class Engine(Protocol):
    is_embedded: bool

    @property
    def identity(self) -> object:
        """JSON that differs between any two engines whose replies may differ."""

    @property
    def context_size(self) -> int | None:
        """The most tokens that a request and its reply may have, if that is known."""

    def complete(self, request: Request) -> Response: ...

    def map(self, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """Return `work(item)` for each item, and let the requests that they make overlap."""


def chat(request: Request) -> list[dict[str, str]]:
    """List the request's messages as chat templates and OpenAI-compatible servers take them."""
    system = [{"role": "system", "content": str(request.system)}] if request.system else []
    return system + [{"role": each.role, "content": each.text or ""} for each in request.messages]


def extension(request: Request, name: str) -> Any:
    return (request.config.extensions or {}).get(name)


def assistant_message(text: str, thinking: str = "") -> Message:
    thoughts = [ThinkingPart(thinking)] if thinking else []
    return Message.assistant((*thoughts, TextPart(text)))


def thinking_in(reply: Response) -> str:
    return "".join(part.text for part in reply.message.parts_of(ThinkingPart))
