"""How each kind of server names the features that OpenAI's API lacks, and describes its weights."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from dspy.lm15 import Request

from ldpc.models.lm.engine import GRAMMAR, THINK, extension
from ldpc.models.lm.gbnf import surrounded

Listed: TypeAlias = dict[str, Any]
"""An entry of a server's /v1/models."""
Features: TypeAlias = dict[str, dict[str, Any]]
"""The keys to add to a request's body, by the name of the feature that they ask for."""

_THOUGHTS = r'([^<] | "<" [^/])* "</think>" [\n ]{0,4}'


def features_of(request: Request, offered: Sequence[Listed]) -> Features:
    """List what a request asks for beyond a plain chat, any of which a server may refuse."""
    grammar, thinks = extension(request, GRAMMAR), bool(extension(request, THINK))
    features: Features = {"thinking": {"chat_template_kwargs": {"enable_thinking": thinks}}}
    if any(map(_is_ollama, offered)) and not thinks:  # It ignores `chat_template_kwargs`.
        features["thinking"]["reasoning_effort"] = "none"
    if rivals := request.config.logprobs:
        features["probabilities"] = {"logprobs": True, "top_logprobs": rivals}
    if isinstance(grammar, str):
        # vLLM's reasoning parser starts the grammar after the thoughts. llama.cpp holds the whole
        # reply to it, so its grammar has to allow them.
        features["grammar"] = {
            "structured_outputs": {"grammar": grammar},
            "grammar": surrounded(grammar, _THOUGHTS) if thinks else grammar,
        }
        if any(each.get("owned_by") == "sglang" for each in offered):
            features["grammar"] = {"ebnf": grammar}
    return features


def weights_of(model: Listed) -> Listed:
    """Pick the fields that change with the weights, and only with them."""
    # Ollama's `created` is when the model last changed; vLLM's and llama.cpp's is the time now.
    dated = ("created",) if _is_ollama(model) else ()
    return {key: model.get(key) for key in ("id", "root", "meta", *dated)}


def context_size_of(model: Listed) -> int | None:
    """vLLM and SGLang list the tokens that a request may have, and so does a recent llama.cpp."""
    size: int | None = model.get("max_model_len") or (model.get("meta") or {}).get("n_ctx")
    return size


def _is_ollama(model: Listed) -> bool:
    """Ollama names a model NAMESPACE/NAME:TAG, and gives its namespace as the owner."""
    owner = model.get("owned_by")
    return owner == "library" or (f"{owner}/" in model["id"] and ":" in model["id"])
