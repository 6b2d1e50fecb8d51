"""Turns a language model's failures into LDPC's own errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from dspy.clients.errors import error_boundary
from dspy.utils import exceptions

from ldpc.errors import LDPCError, ModelError, OutageError, SetupError, UnavailableError


@contextmanager
def blamed_on(stage: str, model: str) -> Iterator[None]:
    """Raise whatever goes wrong with a model as an `LDPCError` that names it and its stage."""
    place = f"Stage {stage}, model {model}"
    try:
        with error_boundary(model):
            yield
    except LDPCError as error:
        raise type(error)(f"{place}: {error}") from error
    except ImportError as error:
        missing = error.name or getattr(error.__cause__, "name", None)
        fix = f" Run: pip install {missing.partition('.')[0]}" if missing else ""
        raise SetupError(f"{place}: {str(error).rstrip('.')}.{fix}") from error
    except exceptions.LMError as error:
        if isinstance(ours := error.__cause__, LDPCError):  # DSPy wraps what an engine raises.
            raise type(ours)(f"{place}: {ours}") from error
        raise _kind(error)(f"{place}: {error.message}") from error


def _kind(error: Exception) -> type[LDPCError]:
    match error:
        case exceptions.LMTransportError():
            return UnavailableError
        case (
            exceptions.LMTimeoutError() | exceptions.LMServerError() | exceptions.LMRateLimitError()
        ):
            return OutageError
        case (
            exceptions.LMUnsupportedModelError()
            | exceptions.LMAuthError()
            | exceptions.LMConfigurationError()
        ):
            return SetupError
    return ModelError
