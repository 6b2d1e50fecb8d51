"""Shows a stage the whole policy if that fits its model's context, and else the nearest parts."""

import json
from collections.abc import Sequence

from ldpc.documents.handbook import Excerpt, opened
from ldpc.stages.failures import blamed_on
from ldpc.stages.stage import Stage

_ALWAYS_WHOLE = 4000  # Characters.
_CHARACTERS_A_TOKEN = 3.5  # English prose has over 4, which leaves a margin.
_USUAL_CONTEXT = 32_000  # Tokens, for a model that doesn't say.
_TOKENS_TO_REPLY = 2000


def fitted(
    policy: str, question: str, asked: Sequence[str], stages: Sequence[Stage], beside: str = ""
) -> Excerpt:
    """Fit a policy into these stages' prompts, which must also hold the text `beside`."""
    if len(policy) <= _ALWAYS_WHOLE:
        return Excerpt(policy)
    if len(policy) <= (room := min(map(_room, stages)) - len(beside)):
        return Excerpt(policy)
    handbook = opened(policy, stages[0].setup.embedder)
    return handbook.excerpt(question, asked, max(room, _ALWAYS_WHOLE))


def _room(stage: Stage) -> int:
    with blamed_on(stage.name, stage.lm.model):
        tokens = (stage.engine.context_size or _USUAL_CONTEXT) - _TOKENS_TO_REPLY
    prompt = stage.prompt("")
    taken = len(prompt.instructions) + len(json.dumps(prompt.demos[: prompt.nearest]))
    return int(tokens * _CHARACTERS_A_TOKEN) - taken
