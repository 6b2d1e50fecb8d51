"""What a request may ask for beyond a plain chat, and how to do without each."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from dspy.lm15 import Message, Request

from ldpc.models.engine import GRAMMAR, SCHEMA, THINK

_TOKENS_TO_THINK = 16_000


class Feature(NamedTuple):
    named_by: str
    """A pattern for the words by which a refusal names it."""
    drop: Callable[[Request], Request]


def _changed(request: Request, **config: Any) -> Request:
    return replace(request, config=replace(request.config, **config))


def _extended(request: Request, /, **changes: Any) -> Request:
    """Set some of a request's extensions, and delete those that are given as None."""
    extensions = (request.config.extensions or {}) | changes
    kept = {name: value for name, value in extensions.items() if value is not None}
    return _changed(request, extensions=kept or None)


def _rename_the_limit(request: Request) -> Request:
    renamed = _extended(request, max_completion_tokens=request.config.max_tokens)
    return _changed(renamed, max_tokens=None)


def _fold_in_the_system_message(request: Request) -> Request:
    first, *others = request.messages
    opening = Message.user(f"{request.system}\n\n{first.text}") if request.system else first
    return replace(request, system=None, messages=(opening, *others))


FEATURES = {
    "grammar": Feature(
        "grammar|ebnf|structured|response_format|schema",
        partial(_extended, **{GRAMMAR: None, SCHEMA: None}),
    ),
    "thinking switch": Feature(
        "chat_template_kwargs|think|reasoning", partial(_extended, **{THINK: None})
    ),
    "token probabilities": Feature("logprobs", partial(_changed, logprobs=None)),
    "temperature": Feature("temperature", partial(_changed, temperature=None)),
    "seed": Feature("seed", partial(_changed, seed=None)),
    "max_tokens": Feature("max_completion_tokens", _rename_the_limit),
    "system message": Feature("system|roles must alternate", _fold_in_the_system_message),
}


def features_of(request: Request) -> list[str]:
    return [name for name, feature in FEATURES.items() if feature.drop(request) != request]


def without(request: Request, names: Iterable[str]) -> Request:
    for name in names:
        request = FEATURES[name].drop(request)
    return request


def with_room_to_think(request: Request) -> Request:
    """Suit a request to a model that always thinks. A grammar would forbid its thoughts."""
    limit = request.config.max_tokens
    roomy = _changed(request, max_tokens=limit and limit + _TOKENS_TO_THINK, temperature=None)
    return _extended(roomy, **{GRAMMAR: None})
