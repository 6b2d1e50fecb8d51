"""Breaks a policy into yes/no conditions."""

import re
from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

import dspy

from ldpc.case import wording
from ldpc.errors import ReplyError
from ldpc.signatures import demos
from ldpc.signatures.decompose import Decompose
from ldpc.stages import grammars
from ldpc.stages.stage import Stage

_LISTED = re.compile(r"(?:[-*•]\s+)?(\**Q\d+\**\s*[:.)]\**|\d+[.)](?=\s))?\s*(.*)")


class Decomposer(Stage):
    name = "decompose"
    signature = Decompose
    default_demos = demos.DECOMPOSE
    sampling = MappingProxyType({"temperature": 0.0, "max_tokens": 1500})

    def forward(self, policy: str, question: str, already_asked: Sequence[str]) -> dspy.Prediction:
        """`conditions` starts with the questions already asked, whatever the LM replies."""
        asked = list(already_asked)
        reply = self.ask(
            partial(_read, asked),
            grammars.conditions(asked),
            policy=policy,
            question=question,
            already_asked=asked,
        )
        if len(reply.conditions) - len(asked) >= grammars.MAX_NEW_CONDITIONS:
            reply.warnings.append(
                f"The policy gave {grammars.MAX_NEW_CONDITIONS} conditions, which is the limit, so "
                "some may be missing. Ask about a shorter part of it."
            )
        return reply


def _read(asked: list[str], reply: str) -> list[str]:
    """The lines that are numbered or are questions. The rest is chatter."""
    lines = filter(None, (_LISTED.match(line.strip()) for line in reply.splitlines()))
    listed = [line[2] for line in lines if line[2] and (line[1] or line[2].endswith("?"))]
    if not listed:
        raise ReplyError(f"The reply lists no condition: {reply[:200]!r}. Try a stronger model.")
    distinct: dict[str, str] = {}
    for question in asked + listed:
        distinct.setdefault(wording(question), question)
    return list(distinct.values())
