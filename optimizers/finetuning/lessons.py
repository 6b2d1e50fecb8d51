"""Turns examples into tokens, and packs those into trees, so that a shared start is read once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import dspy
import numpy as np
from dspy.clients.requests import build_request
from numpy.typing import NDArray

from ldpc.models.embedded.context import shared_length
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.models.engine import chat
from ldpc.stages.adapter import TypedAdapter, reply_of
from ldpc.stages.stage import Stage
from ldpc.text.sentences import sentences
from ldpc.variant import Prompt


class Lesson(NamedTuple):
    prompt: tuple[int, ...]
    reply: tuple[int, ...]

    @property
    def read(self) -> tuple[int, ...]:
        """The tokens that the model reads. The last one of the reply is only predicted."""
        return (*self.prompt, *self.reply[:-1])


class Target(NamedTuple):
    slot: int
    token: int
    """The token that should be predicted at that slot."""
    weight: float


@dataclass
class Tree:
    tokens: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    """For each slot, the slot of the token before it, or -1."""
    targets: list[Target] = field(default_factory=list)

    @property
    def visible(self) -> NDArray[np.bool_]:
        """The attention mask: each token sees itself and its ancestors."""
        visible = np.eye(len(self.tokens), dtype=bool)
        for slot, parent in enumerate(self.parents):
            if parent >= 0:
                visible[slot] |= visible[parent]
        return visible


def brief_instructions(stage: Stage) -> str:
    """A fine-tuned model needs only the first sentence, unless a stage declares its own `brief`."""
    return (
        getattr(stage, "brief", "") or sentences(" ".join(stage.signature.instructions.split()))[0]
    )


def lesson_of(stage: Stage, example: dspy.Example, tokenizer: ChatTokenizer) -> Lesson:
    """Encode an example just as the stage will prompt a model that has been trained for it."""
    signature = stage.signature_for(Prompt.fine_tuned(brief_instructions(stage)))
    messages = chat(
        build_request(stage.lm, TypedAdapter().format(signature, [], dict(example)), {})
    )
    reply = tokenizer.encode_text(reply_of(signature, dict(example)))
    end = [] if stage.choices else [tokenizer.end]  # The grammar itself ends a choice.
    return Lesson(tuple(tokenizer.encode(messages)), (*reply, *end))


def packed(lessons: Iterable[Lesson], size: int) -> Iterator[Tree]:
    """Pack lessons into trees of at most `size` tokens. A longer lesson gets a tree to itself."""
    tree, path = Tree(), list[int]()
    for lesson in sorted(lessons):
        shared = shared_length([tree.tokens[slot] for slot in path], lesson.read)
        if tree.tokens and len(tree.tokens) + len(lesson.read) - shared > size:
            yield tree
            tree, shared = Tree(), 0
        del path[shared:]
        for token in lesson.read[shared:]:
            tree.parents.append(path[-1] if path else -1)
            path.append(len(tree.tokens))
            tree.tokens.append(token)
        # A long reply counts for more than a short one, but doesn't drown it.
        weight = len(lesson.reply) ** -0.5
        slots = path[len(lesson.prompt) - 1 :]
        tree.targets += [Target(*each, weight) for each in zip(slots, lesson.reply, strict=True)]
    if tree.tokens:
        yield tree
