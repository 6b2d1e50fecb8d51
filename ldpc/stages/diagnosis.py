"""Tries a stage's language model, to find out what it can do before anyone relies on it."""

import random
import time
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from dspy.lm15 import Config, Message, Request, Response

from ldpc.core.errors import LDPCError
from ldpc.models.lm.engine import GRAMMAR, THINK, thinking_in
from ldpc.models.lm.routing import engine_of
from ldpc.stages.failures import blamed_on
from ldpc.stages.stage import Stage

_CONTEXT_NEEDED = 4096
_TOKENS_TIMED = 40
_ODD_REPLY = "teal 47"
_FILLER_WORDS = 3000


class Check(NamedTuple):
    name: str
    found: str
    fix: str = ""
    """It is empty if there is no problem."""
    is_fatal: bool = False


def diagnose(stage: Stage) -> Iterator[Check]:
    """Run each check on the stage's model, past the reply cache. No user's text is sent."""
    lm, thinks = stage.current_lm, stage.setup.for_stage(stage.key).reasoning
    engine = engine_of(lm)
    assert engine, "The command gives stages no LM of a user's own."

    def ask(
        text: str, max_tokens: int, extensions: Any = None, logprobs: int | None = None
    ) -> Response:
        config = Config(max_tokens=max_tokens, logprobs=logprobs, extensions=extensions)
        with blamed_on(lm.model, lm.model):
            return engine.complete(Request(lm.model, (Message.user(text),), config=config))

    try:
        plain = ask("What is two and two?", 30, logprobs=5)
        yield Check("Reachable", "yes")
        if (size := engine.context_size) is None:
            size = _measured_context(ask)
        yield _context(size)
        yield _grammar(ask("Name a fruit.", 10, {GRAMMAR: f'root ::= "{_ODD_REPLY}"'}))
        yield _probabilities(plain)
        yield _thinking(
            ask("What is two and two?", 400, {THINK: True}) if thinks else plain, thinks
        )
        started = time.monotonic()
        story = ask("Tell a long story about a heron.", _TOKENS_TIMED)
        speed = (story.usage.output_tokens or 0) / (time.monotonic() - started)
        yield Check("Tokens a second", f"{speed:.0f}" if speed else "not reported")
    except LDPCError as error:
        yield Check("Working", "no", str(error), is_fatal=True)


def _measured_context(ask: Any) -> int | None:
    """Send a long prompt. Ollama lists no size, but says how many tokens it kept."""
    words = random.Random(0).choices(["oak", "ash", "elm", "fir"], k=_FILLER_WORDS)
    read = cast(Response, ask(" ".join(words), 1)).usage.input_tokens
    return read if read and read < _FILLER_WORDS else None


def _context(size: int | None) -> Check:
    if size is None:
        return Check("Context", f"not listed, and a prompt of {_FILLER_WORDS:,} words was taken")
    fix = (
        "Start the server with 8,192 or more: --max-model-len for vLLM, -c for llama.cpp (times "
        "--parallel), or OLLAMA_CONTEXT_LENGTH."
    )
    return Check("Context", f"{size:,} tokens", fix if size < _CONTEXT_NEEDED else "")


def _grammar(reply: Response) -> Check:
    if (reply.text or "").strip() == _ODD_REPLY:
        return Check("Grammar obeyed", "yes")
    fix = "A badly formed reply will fail its case. vLLM, SGLang and llama.cpp hold to grammars."
    return Check("Grammar obeyed", "no", fix)


def _probabilities(reply: Response) -> Check:
    if reply.logprobs:
        return Check("Probabilities", "yes")
    fix = (
        "Its answers will have no confidence, so none is passed over as unsure. That matters for "
        "relevance, bearing, verify and answer. vLLM and llama.cpp return logprobs."
    )
    return Check("Probabilities", "no", fix)


def _thinking(reply: Response, wanted: bool) -> Check:
    thought = bool(thinking_in(reply)) or "<think>" in (reply.text or "")
    if thought == wanted:
        return Check("Thinking", "on" if thought else "off")
    if wanted:
        fix = "Choose a model that thinks, or take `reasoning = true` out of ldpc.toml."
        return Check("Thinking", "off, though it was asked for", fix)
    fix = "Set `reasoning = true` to leave it room, or turn thinking off in `extra_body`."
    return Check("Thinking", "on, though it was turned off", fix)
