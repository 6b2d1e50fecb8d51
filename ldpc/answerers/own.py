"""Runs a user's own answerer: a callable of a scenario and a question, or a stage."""

from collections.abc import Callable, Mapping
from copy import copy, deepcopy
from typing import Any, Self

from ldpc.case import Answer, Case, read_answer
from ldpc.errors import InputError, LDPCError, ModelError, SetupError
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Answerer, Finding, Findings


def own_answerer(given: Callable[..., object], setup: Setup) -> Answerer:
    if not isinstance(given, type):
        return CallableAnswerer(given)
    from ldpc.stages.stage import Stage

    if not issubclass(given, Stage):
        raise SetupError(f"The answerer {given.__name__} is a class. Give an instance of it.")
    if given.signature.input_fields.keys() != {"scenario", "question"}:
        raise SetupError(
            f"To be an answerer, {given.__name__} needs the inputs scenario, question."
        )
    return StageAnswerer(given(setup))


class StageAnswerer:
    """Asks a stage whose answer is a bool, or yes, no or unknown."""

    def __init__(self, stage: Any) -> None:
        self.module = stage

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        found = {}
        for id, question in conditions.items():
            reply = self.module(scenario=case.scenario, question=question)
            said = read_answer(question, reply[self.module.answer_field])
            if said is not Answer.UNKNOWN:
                found[id] = Finding(said.truth)
        return Findings(found)


class CallableAnswerer:
    def __init__(self, read: Callable[..., object]) -> None:
        self._read, self._name = read, getattr(read, "__name__", type(read).__name__)

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        found = {id: self._finding(case.scenario, question) for id, question in conditions.items()}
        return Findings({id: finding for id, finding in found.items() if finding})

    @property
    def module(self) -> Any:
        """The callable, if it is a DSPy module. Testing its class would import DSPy."""
        return self._read if hasattr(self._read, "named_predictors") else None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Copy a DSPy module, which an optimizer may change. Share any other callable."""
        twin = copy(self)
        if self.module:
            twin._read = deepcopy(self._read, memo)
        return twin

    def _finding(self, scenario: str, question: str) -> Finding | None:
        try:
            result = self._read(scenario, question)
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
