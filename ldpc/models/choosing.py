"""Chooses each stage's language model, and the fine-tuned weights that go with it."""

import dspy

from ldpc.model_names import anchored
from ldpc.models.embedded.lora import LORA, fitting_lora
from ldpc.models.routing import connect
from ldpc.models.setup import Setup
from ldpc.settings import StageSettings
from ldpc.variant import Prompt

_CONNECTION = {"lm", "device", "precision", "api_key_env", "timeout", "retries", "concurrency"}


def lm_for(setup: Setup, stage: str, shares_with: str) -> dspy.BaseLM:
    """Return the LM that was given or named for a stage, else DSPy's own, else the default."""
    given = setup.given_lm(setup.model_key(stage, shares_with))
    if isinstance(given, dspy.BaseLM):
        return given
    settings = setup.for_stage(stage, shares_with)
    if dspy.settings.lm and not settings.lm:
        return dspy.settings.lm  # type: ignore[no-any-return]
    return setup.once(settings.model_dump_json(include=_CONNECTION), lambda: connect(settings))


def fine_tuned(
    setup: Setup, stage: str, lm: dspy.BaseLM, settings: StageSettings
) -> tuple[dspy.BaseLM, Prompt] | None:
    """If the variant has a stage's LoRA adapter for this LM, return the tuned LM and its prompt."""

    def tuned() -> tuple[dspy.BaseLM, Prompt] | None:
        if not (lora := fitting_lora(setup.variant, stage, lm.model, settings)):
            return None
        is_here = anchored(lm.model) == lora.base  # Otherwise a server has the adapter.
        return lm.copy(**{LORA: lora.digest}) if is_here else lm, lora.prompt(stage)

    return setup.once((stage, lm), tuned) if stage in setup.variant.adapters else None
