"""Reads the scenario with several answerers in turn. Each gets what those before it left open."""

from collections.abc import Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from ldpc.core.case import Case
from ldpc.core.decision import Verdict
from ldpc.core.errors import SetupError
from ldpc.core.logic import Truth
from ldpc.deciding.answerers import SCENARIO_ANSWERERS
from ldpc.deciding.answerers.answerer import (
    Answerer,
    FactAnswerer,
    FactFindings,
    Finding,
    Findings,
    OpinionAnswerer,
)
from ldpc.deciding.answerers.own import own_answerer
from ldpc.models.setup import AnswererChoice, Setup
from ldpc.variant import OWN_ANSWERER

if TYPE_CHECKING:
    from ldpc.facts.reasoning import RuleFacts


class ScenarioAnswerer:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        for name in (each for each in setup.answerers if isinstance(each, str)):
            _require_known(name)

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """Pass over unsure findings. A sure maybe stands, and no later answerer is asked."""
        found: dict[str, Finding] = {}
        warnings: list[str] = []
        for answerer in self._answerers:
            if left := {id: question for id, question in conditions.items() if id not in found}:
                findings = answerer.answer(case, left)
                found |= {id: each for id, each in findings.found.items() if self._is_sure(each)}
                warnings += findings.warnings
        return Findings({id: f for id, f in found.items() if f.value is not Truth.MAYBE}, warnings)

    def find(self, case: Case, facts: "RuleFacts") -> FactFindings:
        """Find facts with the first answerer that can. Of the shipped ones, only `lm` does."""
        finder = next((each for each in self._answerers if isinstance(each, FactAnswerer)), None)
        return finder.find(case, facts) if finder else FactFindings({})

    def opinion(self, case: Case) -> Verdict | None:
        """Get a verdict from the first answerer that can judge a whole case, as `lm` can."""
        judge = next((each for each in self._answerers if isinstance(each, OpinionAnswerer)), None)
        return judge.opinion(case) if judge else None

    @property
    def modules(self) -> list[Any]:
        """The DSPy modules that the answerers run, so that a program can compile and save them."""
        return [module for each in self._answerers if (module := getattr(each, "module", None))]

    @cached_property
    def _answerers(self) -> list[Answerer]:
        """They are built on first use, since deciding from answers alone needs none of them."""
        answerers = [_built(choice, self._setup) for choice in self._setup.answerers]
        if any(getattr(each, "module", None) for each in answerers):
            from ldpc.stages.programs import require_declared_stages

            require_declared_stages(self._setup)  # A misspelt `--lm` key must not go unnoticed.
        return answerers

    def _is_sure(self, finding: Finding) -> bool:
        least = self._setup.settings.min_confidence
        return finding.confidence is None or finding.confidence >= least


def _built(choice: AnswererChoice, setup: Setup) -> Answerer:
    if not isinstance(choice, str):
        return own_answerer(choice, setup)
    answerer: Answerer = resolve_name(f"{__package__}.{SCENARIO_ANSWERERS[choice]}")(setup)
    return answerer


def _require_known(name: str) -> None:
    if name == OWN_ANSWERER:
        raise SetupError(
            "The variant ran with a user's own answerer, and variants name no code. Name all of "
            "its answerers again, with --answerer or `answerers`."
        )
    if name not in SCENARIO_ANSWERERS:
        raise SetupError(
            f"Unknown answerer {name!r}. Choose from {', '.join(SCENARIO_ANSWERERS)}, or name "
            "your own as package.module:name."
        )
