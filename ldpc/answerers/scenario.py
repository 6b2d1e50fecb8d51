"""Reads the scenario with several answerers in turn. Each gets what those before it left open."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from ldpc.answerers import SCENARIO_ANSWERERS
from ldpc.answerers.own import own_answerer
from ldpc.answerers.reworded import implied
from ldpc.case import Case
from ldpc.errors import SetupError
from ldpc.logic import Truth
from ldpc.models.setup import AnswererChoice, Setup
from ldpc.rules.facts.lookups import has_fixed_limits
from ldpc.rules.facts.reasoning import RuleFacts
from ldpc.rules.findings import Answerer, Finding, Findings
from ldpc.text.sentences import occurs
from ldpc.variant import OWN_ANSWERER


class ScenarioAnswerer:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        for name in (each for each in setup.answerers if isinstance(each, str)):
            _require_known(name)

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        """Read the scenario, and the history, which here has only the answers in other words.

        An unsure finding is passed over. A sure maybe stands, and no later answerer is asked.
        """
        rule, whole = facts.rule, Findings()
        # A limit that depends on other facts is not in its condition's words.
        hidden = {id for id, f in rule.fact_lookups.items() if not has_fixed_limits(f, rule.facts)}
        shown = {id: question for id, question in conditions.items() if id not in hidden}
        for answerer in self._answerers:
            left = {id: q for id, q in shown.items() if id not in whole.found}
            if getattr(answerer, "is_capable", False):
                # An answer may bear on a condition that another answerer has already read.
                findings = answerer.answer(case, shown if case.history else left, facts)
                whole.earlier, whole.other_matter = findings.earlier, findings.other_matter
            elif case.scenario and (left or rule.facts):
                findings = answerer.answer(replace(case, history=()), left, facts)
            else:
                continue
            sure = {id: each for id, each in findings.found.items() if self._is_sure(each)}
            whole.found = sure | whole.found
            whole.facts = findings.facts | whole.facts
            whole.warnings += findings.warnings
        whole.found = {
            id: each for id, each in whole.found.items() if each.value is not Truth.MAYBE
        }
        whole.earlier = whole.earlier or implied(case.history, conditions, self._setup)
        whole.warnings += _uses_of(case, whole.earlier, rule.questions)
        return whole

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


def _uses_of(case: Case, earlier: Findings, questions: Mapping[str, str]) -> list[str]:
    """Say what was made of each answer in other words."""
    values = {id: (each.evidence, each.value.answer) for id, each in earlier.found.items()}
    values |= {id: (each.evidence, str(each.words)) for id, each in earlier.facts.items()}
    warnings = []
    for question, answer in case.history:
        meanings = (
            f"{questions[id]!r} {value}"
            for id, (evidence, value) in values.items()
            if evidence and (occurs(question, evidence) or occurs(evidence, f"{question} {answer}"))
        )
        fate = (
            f"was taken to mean {said}" if (said := ", ".join(meanings)) else "settles no condition"
        )
        warnings.append(f"{question!r} {answer} {fate}.")
    return warnings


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
