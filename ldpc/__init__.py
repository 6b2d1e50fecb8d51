"""Does this case meet this written policy? Yes, no, irrelevant, or the question to ask next."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    # `compile` is left out of `__all__`, where it would shadow the built-in.
    from ldpc.api import compile as compile
    from ldpc.api import evaluate
    from ldpc.core.decision import Condition, Decision, Fact, Verdict
    from ldpc.core.errors import InputError, IrrelevantError, LDPCError, ModelError
    from ldpc.deciding.answerers.answerer import Finding
    from ldpc.deciding.interview import Interview
    from ldpc.optimizers.trainsets import load_trainset
    from ldpc.program import LDPC
    from ldpc.stages.stage import Stage
    from ldpc.variant import Variant

__all__ = [
    "LDPC",
    "Condition",
    "Decision",
    "Fact",
    "Finding",
    "InputError",
    "Interview",
    "IrrelevantError",
    "LDPCError",
    "ModelError",
    "Stage",
    "Variant",
    "Verdict",
    "evaluate",
    "load_trainset",
]

# Imported on first use, so that `ldpc --help` doesn't wait for DSPy.
_HOMES = {
    "LDPC": "program",
    "compile": "api",
    "evaluate": "api",
    "load_trainset": "optimizers.trainsets",
    "Variant": "variant",
    "Interview": "deciding.interview",
    "Finding": "deciding.answerers.answerer",
    "Stage": "stages.stage",
    "Condition": "core.decision",
    "Decision": "core.decision",
    "Fact": "core.decision",
    "Verdict": "core.decision",
    "InputError": "core.errors",
    "IrrelevantError": "core.errors",
    "LDPCError": "core.errors",
    "ModelError": "core.errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ldpc' has no attribute {name!r}")
    return getattr(import_module(f"ldpc.{_HOMES[name]}"), name)
