"""Tries a stage's language model, to find out what it can do before anyone relies on it."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from dspy.lm15 import Config, Message, Request, Response

from ldpc.errors import LDPCError
from ldpc.models.engine import GRAMMAR, THINK, thinking_in
from ldpc.signatures.probe import RIGHT
from ldpc.stages.aids.probe import needs_aids, right_answers
from ldpc.stages.calls import TOKENS_TO_THINK
from ldpc.stages.failures import blamed_on
from ldpc.stages.stage import Stage

_CONTEXT_NEEDED = 8192
_TOKENS_TIMED = 40
_ODD_REPLY = "teal 47"


class Check(NamedTuple):
    name: str
    found: str
    fix: str = ""
    """It is empty if there is no problem."""
    is_fatal: bool = False


_SERVED_INSTEAD = Check(
    "Runs in this process",
    "yes, so a page takes minutes to draft, a case takes seconds, and a draft is often wrong",
    "A large model on a server drafts a page in 2 round trips and reads a case in 1 call. It also "
    "writes rules that compute, and needs no aids. Name one with --lm NAME@URL.",
)


def diagnose(stage: Stage) -> Iterator[Check]:
    """Run each check on the stage's model, through the client that stages use.

    No user's text is sent, and only the test for aids is cached.
    """
    lm, settings = stage.lm, stage.settings
    usual: Any = {THINK: settings.reasoning, "extra_body": dict(settings.extra_body)}

    def ask(text: str, max_tokens: int, grammar: str = "", logprobs: int | None = None) -> Response:
        room = max_tokens + TOKENS_TO_THINK * settings.reasoning
        config = Config(room, logprobs=logprobs, extensions=usual | {GRAMMAR: grammar})
        with blamed_on(stage.name, lm.model):
            return stage.engine.complete(
                Request(lm.model, (Message.user(text),), "Be brief.", config=config)
            )

    try:
        plain = ask("What is two and two?", 30, logprobs=5)
        yield Check("Reachable", "yes")
        yield _context(stage.engine.context_size)
        yield _grammar(ask("Name a fruit.", 10, f'root ::= "{_ODD_REPLY}"'))
        yield Check(
            "Probabilities", "yes" if plain.logprobs else "no, which only the aids would use"
        )
        yield _thinking(plain, settings.reasoning)
        started = time.monotonic()
        story = ask("Tell a long story about a heron.", _TOKENS_TIMED)
        speed = (story.usage.output_tokens or 0) / (time.monotonic() - started)
        yield Check("Tokens a second", f"{speed:.0f}" if speed else "not reported")
        yield _aids(stage)
        if stage.engine.is_embedded and needs_aids(stage):
            yield _SERVED_INSTEAD
    except LDPCError as error:
        yield Check("Working", "no", str(error), is_fatal=True)


def _context(size: int | None) -> Check:
    fix = (
        "A long policy is read whole only if it fits. Give the server 16,384 tokens or more: "
        "--max-model-len for vLLM, -c for llama.cpp (times --parallel), or OLLAMA_CONTEXT_LENGTH."
    )
    if size is None:
        return Check("Context", f"not listed. Give the server {_CONTEXT_NEEDED:,} tokens or more")
    return Check("Context", f"{size:,} tokens", fix if size < _CONTEXT_NEEDED else "")


def _grammar(reply: Response) -> Check:
    if (reply.text or "").strip() == _ODD_REPLY:
        return Check("Grammar obeyed", "yes")
    if thinking_in(reply):
        return Check(
            "Grammar obeyed", "not needed, since a model that thinks is checked afterwards"
        )
    return Check("Grammar obeyed", "no, so a badly formed reply is sent back once")


def _thinking(reply: Response, wanted: bool) -> Check:
    thought = bool(thinking_in(reply) or reply.usage.reasoning_tokens)
    if wanted and not thought:
        fix = "Choose a model that thinks, or take `reasoning = true` out of ldpc.toml."
        return Check("Thinking", "off, though it was asked for", fix)
    return Check("Thinking", "on" if wanted else "always, and it gets room" if thought else "off")


def _aids(stage: Stage) -> Check:
    state, right = "on" if needs_aids(stage) else "off", right_answers(stage)
    why = "by the `assist` setting. It" if stage.settings.assist is not None else "since it"
    return Check(
        "Aids for small models", f"{state}, {why} got {right} of {len(RIGHT)} questions right"
    )
