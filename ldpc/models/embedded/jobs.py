"""Generates the reply to an encoded request, alone or in a batch with others."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

import numpy as np
from dspy.lm15 import Request, Response, Usage

from ldpc.digest import digest
from ldpc.models.embedded.batching import side_by_side
from ldpc.models.embedded.branches import Branches
from ldpc.models.embedded.context import Context, shared_length
from ldpc.models.embedded.decoding import Decoder, Generated
from ldpc.models.embedded.runtime import TreeCache
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.models.engine import GRAMMAR, SCHEMA, THINK, assistant_message, extension

# Every token of a tree makes attention slower for all the others, so trees are kept small.
_MOST_JOBS_IN_A_TREE = 24
_MOST_PROMPT_TOKENS_IN_BRANCHES = 1200
_MOST_ROOM_IN_A_TREE = 24_000


@dataclass(frozen=True, eq=False)
class Job:
    request: Request
    prompt: list[int]
    room: int
    """The most tokens that the reply may have."""
    tokenizer: ChatTokenizer

    def reply(self, context: Context | Branches) -> Response:
        config, thinks = self.request.config, extension(self.request, THINK)
        # Mixing in the prompt keeps one seed from drawing the same luck for every policy.
        seed = None if config.seed is None else int(digest(config.seed, self.prompt), 16)
        random = np.random.default_rng(seed)
        temperature = (
            self.tokenizer.temperature if config.temperature is None else config.temperature
        )
        decode = Decoder(context, self.tokenizer, temperature, random)
        thoughts = decode.think(self.prompt, self.room) if thinks else Generated([], finished=True)
        reply = decode.reply(
            self.prompt + thoughts.tokens,
            extension(self.request, SCHEMA) or extension(self.request, GRAMMAR),
            self.room - len(thoughts.tokens),
            config.logprobs or 0,
        )
        thinking = re.sub("</?think>", "", self.tokenizer.decode(thoughts.tokens)).strip()
        return Response(
            id=None,
            model=self.request.model,
            message=assistant_message(self.tokenizer.decode(reply.tokens), thinking),
            finish_reason="stop" if reply.finished else "length",
            usage=Usage(len(self.prompt), len(thoughts.tokens) + len(reply.tokens)),
            logprobs=reply.logprobs or None,
        )


@dataclass(frozen=True)
class Batch:
    """Serves the jobs whose prompts start with the same instructions and demos."""

    context: Context
    lock: AbstractContextManager[object]

    def __call__(self, jobs: Sequence[Job]) -> list[Response | Exception]:
        """Reply to the jobs, and charge each an equal share of the time."""
        replies: dict[Job, Response | Exception] = {}
        with self.lock:
            started = time.monotonic()
            for tree in _trees(jobs):
                reply = partial(_attempt, context=self._shared_by(tree))
                replies.update(zip(tree, side_by_side(reply, tree), strict=True))
            share = (time.monotonic() - started) / len(jobs)
        return [
            each if isinstance(each, Exception) else replace(each, provider_data={"seconds": share})
            for each in map(replies.__getitem__, jobs)
        ]

    def _shared_by(self, jobs: Sequence[Job]) -> Context | Branches:
        if len(jobs) == 1 or not isinstance(self.context.cache, TreeCache):
            return self.context
        trunk = min(shared_length(jobs[0].prompt, job.prompt[:-1]) for job in jobs)
        self.context.hold(jobs[0].prompt[:trunk])
        return Branches(self.context.cache, trunk)


def _attempt(job: Job, context: Context | Branches) -> Response | Exception:
    try:
        return job.reply(context)
    except Exception as error:
        return error


def _trees(jobs: Sequence[Job]) -> Iterator[list[Job]]:
    """Split the jobs into groups of about one size, keeping similar prompts together."""
    fitting = min(_MOST_JOBS_IN_A_TREE, _MOST_ROOM_IN_A_TREE // max(job.room for job in jobs))
    most = ceil(len(jobs) / ceil(len(jobs) / max(fitting, 1)))
    first, *others = sorted(jobs, key=lambda job: job.prompt)
    tree, trunk, tokens = [first], len(first.prompt), len(first.prompt)
    for job in others:
        shared = shared_length(tree[-1].prompt, job.prompt)
        trunk, tokens = min(trunk, shared), tokens + len(job.prompt) - shared
        if len(tree) == most or tokens - trunk > _MOST_PROMPT_TOKENS_IN_BRANCHES:
            yield tree
            tree, trunk, tokens = [], len(job.prompt), len(job.prompt)
        tree.append(job)
    yield tree
