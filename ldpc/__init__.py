"""Does this case meet this written policy? Yes, no, irrelevant, or the question to ask next."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ldpc.decision import Condition, Decision, Verdict
    from ldpc.errors import InputError, IrrelevantError, LDPCError, ModelError
    from ldpc.interview import Interview
    from ldpc.program import LDPC

__all__ = [
    "LDPC",
    "Condition",
    "Decision",
    "InputError",
    "Interview",
    "IrrelevantError",
    "LDPCError",
    "ModelError",
    "Verdict",
]

# Imported on first use, so that `ldpc --help` doesn't wait for DSPy.
_HOMES = {
    "LDPC": "program",
    "Interview": "interview",
    "Condition": "decision",
    "Decision": "decision",
    "Verdict": "decision",
    "InputError": "errors",
    "IrrelevantError": "errors",
    "LDPCError": "errors",
    "ModelError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ldpc' has no attribute {name!r}")
    return getattr(import_module(f"ldpc.{_HOMES[name]}"), name)
