"""The adapter for an optimizer's own calls, in which it asks an LM for new instructions."""

from typing import Any

import dspy
from dspy.clients.requests import build_request

from ldpc.digest import digest
from ldpc.errors import ModelError
from ldpc.models.replies import CachedEngine
from ldpc.stages.adapter import TypedAdapter

_TOKENS_TO_PROPOSE = 1024


class ProposalAdapter(dspy.Adapter):
    """Reads a reply in a code fence, or with no markup at all, which DSPy's own adapters refuse."""

    def __init__(self) -> None:
        super().__init__()
        self.succeeded = False
        self.error: Exception | None = None
        """The last failure, which DSPy's optimizers would pass over in silence."""

    def __call__(
        self,
        lm: dspy.BaseLM,
        lm_kwargs: dict[str, Any],
        signature: type[dspy.Signature],
        demos: list[dict[str, Any]],
        inputs: dict[str, Any],
    ) -> list[dict[str, Any]]:
        options = {"max_tokens": _TOKENS_TO_PROPOSE} | lm_kwargs
        if attempt := (lm.kwargs | lm_kwargs).get("rollout_id"):
            options["seed"] = int(digest(attempt)[:7], 16)  # Or the cache would repeat a proposal.
        texts = {name: str(inputs.get(name, "")) for name in signature.input_fields}
        adapter = TypedAdapter()
        try:
            replies = adapter(lm, options, signature, [], texts)
            if not replies[0][[*signature.output_fields][-1]]:
                if isinstance(engine := getattr(lm, "engine", None), CachedEngine):
                    engine.forget(build_request(lm, adapter.format(signature, [], texts), options))
                raise ModelError(f"Proposing instructions failed: {lm.model} replied with no text.")
        except (dspy.LMError, ModelError) as error:
            self.error = error
            raise
        self.succeeded = True
        return replies


def users_adapter() -> dspy.Adapter | None:
    """Return the adapter that a user has configured in DSPy, which stages then use."""
    adapter = dspy.settings.adapter
    return None if isinstance(adapter, ProposalAdapter) else adapter
