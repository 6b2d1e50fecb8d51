"""Drafts the rule for a policy, and scores it against the gold one."""

from dataclasses import dataclass

from ldpc.case import policy_digest
from ldpc.documents.handbook import Excerpt
from ldpc.errors import LDPCError, SetupError, UnavailableError
from ldpc.logic.formula import NEVER
from ldpc.program import LDPC
from ldpc.rules.rule import Rule
from ldpc.runs.benchmarks.gold import GoldRule
from ldpc.runs.benchmarks.matching import Matcher
from ldpc.steps import step


@dataclass(frozen=True)
class RuleResult:
    id: str
    policy: str
    """The policy's digest."""
    correct: bool
    drafted: str = ""
    faults: str = ""
    error: str = ""


def score_rule(program: LDPC, gold: GoldRule, *, from_gold_questions: bool = False) -> RuleResult:
    """Draft a rule, and compare it with the gold one.

    The paper has two tasks: drafting the whole rule from the policy, and drafting only the formula
    from the gold questions.
    """
    policy = policy_digest(gold.policy)
    try:
        with step("program", "rule", policy=gold.policy, question=gold.question) as outputs:
            if from_gold_questions:
                questions = list(gold.rule.conditions.values())
                formula = program.rule_over(Excerpt(gold.policy), gold.question, questions).formula
                rule = Rule(gold.rule.conditions, formula)
            else:
                rule = program.draft(gold.policy, gold.question) or Rule({}, NEVER)
            outputs["faults"] = faults = Matcher.of(program.setup).rule_faults(rule, gold.rule)
    except (SetupError, UnavailableError):
        raise
    except LDPCError as error:
        return RuleResult(gold.id, policy, correct=False, error=str(error))
    drafted = "; ".join([str(rule.formula), *(f"{id}: {q}" for id, q in rule.conditions.items())])
    return RuleResult(gold.id, policy, not faults, drafted, " ".join(faults))
