"""Runs a user's own answerer: any callable of a scenario and a question."""

from collections.abc import Callable, Mapping
from copy import copy, deepcopy
from typing import Any, Self

from ldpc.core.case import Case, read_answer
from ldpc.core.errors import InputError, LDPCError, ModelError, SetupError
from ldpc.deciding.answerers.answerer import Finding, Findings
from ldpc.models.setup import Setup


class OwnAnswerer:
    def __init__(self, read: Callable[..., object], setup: Setup) -> None:
        """`read` may also be a subclass of `Stage`, which is then constructed like any stage."""
        self._name = getattr(read, "__name__", type(read).__name__)
        if isinstance(read, type):
            if not hasattr(read, "answer_field"):
                raise SetupError(f"The answerer {self._name} is a class. Give an instance of it.")
            read = read(setup)
        self._read = read

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        found = {id: self._finding(case.scenario, question) for id, question in conditions.items()}
        return Findings({id: finding for id, finding in found.items() if finding})

    @property
    def module(self) -> Any:
        """The callable, if it is a DSPy module."""
        return self._read if hasattr(self._read, "named_predictors") else None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Copy a DSPy module, which an optimizer may change. Share any other callable."""
        twin = copy(self)
        if self.module:
            twin._read = deepcopy(self._read, memo)
        return twin

    def _finding(self, scenario: str, question: str) -> Finding | None:
        try:
            result: Any = self._read(scenario, question)
            if field := getattr(self._read, "answer_field", None):
                result = _from_a_stage(result, field, question)
        except Exception as error:  # The user's code may fail in any way.
            if isinstance(error, LDPCError) and type(error) is not InputError:
                raise
            raise ModelError(
                f"The answerer {self._name} failed on {question!r}: {type(error).__name__}: {error}"
            ) from error
        if not isinstance(result, Finding | bool | None):
            raise ModelError(
                f"The answerer {self._name} returned {result!r} for {question!r}. "
                "Return True, False, None or an ldpc.Finding."
            )
        return Finding(result) if isinstance(result, bool) else result


def _from_a_stage(prediction: Any, field: str, question: str) -> Any:
    if not hasattr(prediction, field):  # Its own `forward` has made a finding already.
        return prediction
    return {"yes": True, "no": False}.get(read_answer(question, prediction[field]))
