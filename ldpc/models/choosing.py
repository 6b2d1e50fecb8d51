"""Chooses each stage's language model, and the prompt that goes with it."""

from typing import cast

import dspy

from ldpc.model_names import anchored
from ldpc.models.embedded.lora import LORA, Lora, fitting_lora
from ldpc.models.routing import connect
from ldpc.models.setup import Setup
from ldpc.variant import Prompt

_CONNECTION = {"lm", "device", "precision", "api_key_env", "timeout", "retries", "concurrency"}


def lm_for(setup: Setup, stage: str, shares_with: str) -> dspy.BaseLM:
    """Return the LM that was given or named for a stage, else DSPy's own, else the default."""
    lm = _base_lm(setup, stage, shares_with)
    lora = lora_for(setup, stage, shares_with)
    wanted = lora.digest if lora and anchored(lm.model) == lora.base else None
    if lm.kwargs.get(LORA) == wanted:
        return lm
    return cast(dspy.BaseLM, setup.once((lm, wanted), lambda: lm.copy(**{LORA: wanted})))


def prompt_for(setup: Setup, stage: str, shares_with: str) -> Prompt | None:
    """Return the variant's prompt for a stage, or the one that its model was fine-tuned with."""
    lora = lora_for(setup, stage, shares_with)
    return lora.prompt(stage) if lora else setup.variant.prompts.get(stage)


def lora_for(setup: Setup, stage: str, shares_with: str) -> Lora | None:
    model = _base_lm(setup, stage, shares_with).model
    settings = setup.for_stage(stage, shares_with)
    return setup.once((stage, model), lambda: fitting_lora(setup.variant, stage, model, settings))


def _base_lm(setup: Setup, stage: str, shares_with: str) -> dspy.BaseLM:
    given = setup.given_lm(setup.model_key(stage, shares_with))
    if isinstance(given, dspy.BaseLM):
        return given
    settings = setup.for_stage(stage, shares_with)
    if dspy.settings.lm and not settings.lm:
        return dspy.settings.lm  # type: ignore[no-any-return]
    return setup.once(settings.model_dump_json(include=_CONNECTION), lambda: connect(settings))
