"""How each kind of server names the features that OpenAI's API lacks, and describes its weights."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from dspy.lm15 import Request

from ldpc.models.engine import GRAMMAR, OWN_EXTENSIONS, SCHEMA, THINK, chat, extension
from ldpc.models.gbnf import surrounded

Listed: TypeAlias = dict[str, Any]
"""An entry of a server's /v1/models."""

_SAMPLING = (
    *("temperature", "max_tokens", "seed", "top_p", "top_k", "stop"),
    *("frequency_penalty", "presence_penalty"),
)
_GAP = r"[\n ]{0,4}"
_THOUGHTS = rf'([^<] | "<" [^/])* "</think>" {_GAP}'


def body_of(request: Request, offered: Sequence[Listed]) -> dict[str, Any]:
    """Write a request as the body of a chat completion, for the server that lists these models."""
    config, given = request.config, request.config.extensions or {}
    body: dict[str, Any] = {"messages": chat(request)}
    body |= {key: each for key in _SAMPLING if (each := getattr(config, key)) not in (None, ())}
    if config.logprobs:
        body |= {"logprobs": True, "top_logprobs": config.logprobs}
    if (thinks := extension(request, THINK)) is not None:
        # Qwen's templates read the first name, and DeepSeek's, Kimi's and Granite's the second.
        body["chat_template_kwargs"] = {"enable_thinking": thinks, "thinking": thinks}
        if any(map(is_ollama, offered)) and not thinks:  # It ignores `chat_template_kwargs`.
            body["reasoning_effort"] = "none"
    if config.reasoning:
        body["reasoning_effort"] = "none" if config.reasoning.is_off else config.reasoning.effort
    if schema := extension(request, SCHEMA):
        named = {"name": "reply", "schema": schema, "strict": True}
        body["response_format"] = {"type": "json_schema", "json_schema": named}
    if grammar := extension(request, GRAMMAR):
        body |= _grammar_keys(grammar, bool(thinks), offered)
    extra = {key: given[key] for key in given.keys() - {*OWN_EXTENSIONS, "extra_body"}}
    return body | extra | (extension(request, "extra_body") or {})


def _grammar_keys(grammar: str, thinks: bool, offered: Sequence[Listed]) -> dict[str, Any]:
    """vLLM and SGLang start a grammar at the end of the thoughts, and llama.cpp before them."""
    after_thoughts = surrounded(grammar, _GAP) if thinks else grammar
    if any(each.get("owned_by") == "sglang" for each in offered):
        return {"ebnf": after_thoughts}
    whole = surrounded(grammar, _THOUGHTS) if thinks else grammar
    return {"structured_outputs": {"grammar": after_thoughts}, "grammar": whole}


def weights_of(model: Listed) -> Listed:
    """Pick the fields that change with the weights, and only with them."""
    # Ollama's `created` is when the model last changed; vLLM's and llama.cpp's is the time now.
    dated = ("created",) if is_ollama(model) else ()
    return {key: model.get(key) for key in ("id", "root", "meta", *dated)}


def context_size_of(model: Listed) -> int | None:
    """vLLM and SGLang list the tokens that a request may have, and so does a recent llama.cpp."""
    size: int | None = model.get("max_model_len") or (model.get("meta") or {}).get("n_ctx")
    return size


def is_ollama(model: Listed) -> bool:
    """Ollama names a model NAMESPACE/NAME:TAG, and gives its namespace as the owner."""
    owner = model.get("owned_by")
    return owner == "library" or (f"{owner}/" in model["id"] and ":" in model["id"])
