"""What the `decompose` stage is asked."""

import dspy
from pydantic import BaseModel

MAX_CONDITIONS = 40


class QuotedCondition(BaseModel):
    quote: str
    question: str


class Decompose(dspy.Signature):
    """List the yes/no conditions on which the policy's answer to the person's question depends.

    Find the part of the policy that governs this very question. Take its requirements, its
    alternative ways to qualify and its exceptions, with any definition or deadline elsewhere in
    the text that they rely on. Leave out whatever can't change the answer: other schemes, how to
    apply, what is paid, and what happens afterwards. Leave out what the question itself takes for
    granted, and never ask the question back.

    For each condition, first copy the few words of the policy that set it, exactly. Then write it
    as a short question to the person about their own circumstances, with the policy's limits,
    dates and terms. Ask about one thing, without a "not": a formula will join the answers later.

    Questions that were already asked are conditions too, so list only what they leave uncovered.
    If the policy gives the same answer to everyone who could ask this, list no conditions."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    already_asked: list[str] = dspy.InputField()
    conditions: list[QuotedCondition] = dspy.OutputField(max_length=MAX_CONDITIONS)
