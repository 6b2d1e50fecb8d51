"""Does this case meet this written policy? Yes, no, irrelevant, or the question to ask next."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ldpc.decision import Decision, Verdict
    from ldpc.errors import InputError, LDPCError, ModelError
    from ldpc.interview import Interview
    from ldpc.program import LDPC

__all__ = ["LDPC", "Decision", "InputError", "Interview", "LDPCError", "ModelError", "Verdict"]

# Imported on first use, so that `ldpc --help` doesn't wait for DSPy.
_HOMES = {
    "LDPC": "program",
    "Interview": "interview",
    "Decision": "decision",
    "Verdict": "decision",
    "InputError": "errors",
    "LDPCError": "errors",
    "ModelError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ldpc' has no attribute {name!r}")
    return getattr(import_module(f"ldpc.{_HOMES[name]}"), name)
