"""Does this case meet this written policy? Yes, no, irrelevant, or the question to ask next."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    # `compile` is left out of `__all__`, where it would shadow the built-in.
    from ldpc.api import compile as compile
    from ldpc.api import evaluate
    from ldpc.decision import Amount, Condition, Decision, Fact, Verdict
    from ldpc.errors import InputError, IrrelevantError, LDPCError, ModelError
    from ldpc.guarding import Guard
    from ldpc.interview import Interview
    from ldpc.optimizers.trainsets import load_trainset
    from ldpc.program import LDPC
    from ldpc.rules.findings import Finding
    from ldpc.screening import Screening
    from ldpc.stages.stage import Stage
    from ldpc.variant import Variant

__all__ = [
    "LDPC",
    "Amount",
    "Condition",
    "Decision",
    "Fact",
    "Finding",
    "Guard",
    "InputError",
    "Interview",
    "IrrelevantError",
    "LDPCError",
    "ModelError",
    "Screening",
    "Stage",
    "Variant",
    "Verdict",
    "evaluate",
    "load_trainset",
]

# Left alone, MLflow makes network calls that nobody asked for, and waits minutes on a dead server.
for _name, _value in {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_SKIP_PIP_REQUIREMENTS_CHECK": "true",
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_RECORD_ENV_VARS_IN_MODEL_LOGGING": "false",
}.items():
    os.environ.setdefault(_name, _value)

# Imported on first use, so that `ldpc --help` doesn't wait for DSPy.
_HOMES = {
    "LDPC": "program",
    "compile": "api",
    "evaluate": "api",
    "load_trainset": "optimizers.trainsets",
    "Variant": "variant",
    "Interview": "interview",
    "Screening": "screening",
    "Guard": "guarding",
    "Finding": "rules.findings",
    "Stage": "stages.stage",
    "Amount": "decision",
    "Condition": "decision",
    "Decision": "decision",
    "Fact": "decision",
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
