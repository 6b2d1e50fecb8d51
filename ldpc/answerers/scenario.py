"""Reads the scenario with several answerers in turn. Each gets what those before it left open."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any

from ldpc.answerers import SCENARIO_ANSWERERS
from ldpc.answerers.own import own_answerer
from ldpc.answerers.reworded import implied
from ldpc.case import Case, Turn, wording
from ldpc.errors import SetupError
from ldpc.expressions.syntax import COMPARISONS, ROWS, Node
from ldpc.logic import Truth
from ldpc.model_names import bare_name
from ldpc.models.setup import AnswererChoice, Setup
from ldpc.rules.facts.answers import RuleFacts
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
        # A limit that depends on other facts is not in its condition's words, and a referral is
        # not the person's to settle.
        definitions = rule.calculation.definitions
        hidden = {
            *rule.referrals,
            *(c for c in rule.computed if not _has_fixed_limits(definitions[c])),
        }
        shown = {id: question for id, question in conditions.items() if id not in hidden}
        in_context, alone = (
            "\n".join([case.scenario, *map(words, case.replies)]).strip()
            for words in (str, attrgetter("words"))
        )
        for answerer in self._answerers:
            left = {id: q for id, q in shown.items() if id not in whole.found}
            if getattr(answerer, "is_capable", False):
                # An answer may bear on a condition that another answerer has already read.
                findings = answerer.answer(
                    replace(case, scenario=in_context), shown if case.history else left, facts
                )
                whole.earlier, whole.other_matter = findings.earlier, findings.other_matter
            elif alone and (left or rule.facts):
                findings = answerer.answer(replace(case, scenario=alone, history=()), left, facts)
            else:
                continue
            sure = {id: each for id, each in findings.found.items() if self._is_sure(each)}
            whole.found = sure | whole.found
            whole.facts = findings.facts | whole.facts
            whole.warnings += findings.warnings
        whole.found = {
            id: each for id, each in whole.found.items() if each.value is not Truth.MAYBE
        }
        if whole.earlier is None:
            whole.earlier = implied(case.history, shown, self._setup)
        for turn in case.history:
            meanings = _meanings(turn, whole.earlier)
            said = ", ".join(f"{rule.questions[id]!r} {value}" for id, value in meanings.items())
            fate = f"was taken to mean {said}" if said else "settles no condition"
            whole.warnings.append(f"{turn.question!r} {turn.answer} {fate}.")
            if wording(turn.question) in case.correctable:
                whole.earlier.correctable = {*whole.earlier.correctable, *meanings}
        return whole

    @property
    def modules(self) -> list[Any]:
        """The DSPy modules that the answerers run, so that a program can compile and save them."""
        return [module for each in self._answerers if (module := getattr(each, "module", None))]

    @property
    def models(self) -> dict[str, str]:
        """Name the answerers and their models, for a decision's record."""
        settings = self._setup.settings
        names = [e if isinstance(e, str) else OWN_ANSWERER for e in self._setup.answerers]
        lms = {
            stage.key: bare_name(stage.lm.model)
            for module in self.modules
            for _, stage in module.named_sub_modules()
            if hasattr(stage, "key")
        }
        return {"answerers": ", ".join(names), **lms} | (
            {"nli": settings.nli} if "nli" in names else {}
        )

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


def _has_fixed_limits(node: Node) -> bool:
    """Say whether an expression compares its facts only with constants."""

    def varies(side: Node) -> bool:
        return any(each.op in ("fact", "field", "bound") for each in side.walk())

    return not any(
        each.op in ("value", "derived", "table", "condition")
        or (each.op == "or" and each.value == ROWS)
        or (each.op in COMPARISONS and all(map(varies, each.parts)))
        for each in node.walk()
    )


def _meanings(turn: Turn, earlier: Findings) -> dict[str, str]:
    """Find the values that were taken from one answer to a question in other words."""
    values = {id: (each.evidence, each.value.answer) for id, each in earlier.found.items()}
    values |= {id: (each.evidence, str(each.words)) for id, each in earlier.facts.items()}
    return {
        id: value
        for id, (evidence, value) in values.items()
        if evidence and (occurs(turn.question, evidence) or occurs(evidence, " ".join(turn)))
    }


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
