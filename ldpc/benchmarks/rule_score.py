"""Judges a drafted rule by meaning: conditions are matched one to one, then the logic compared."""

from collections.abc import Sequence
from dataclasses import dataclass

from ldpc.answerers.matching import Matcher
from ldpc.benchmarks.gold import GoldRule
from ldpc.errors import LDPCError, SetupError, UnavailableError
from ldpc.logic import Formula, Not, Var, difference, evaluate, variables
from ldpc.logic.formula import substituted
from ldpc.program import LDPC
from ldpc.rule import Rule, in_words
from ldpc.steps import step
from ldpc.variant import policy_digest


def condition_faults(matcher: Matcher, drafted: Sequence[str], gold: Sequence[str]) -> list[str]:
    matches = matcher.match(drafted, gold)
    found, needed = {each.second for each in matches}, {each.first for each in matches}
    return [f"A condition is missing: {q}" for i, q in enumerate(gold) if i not in found] + [
        f"This condition is not needed: {q}" for i, q in enumerate(drafted) if i not in needed
    ]


def formula_faults(formula: Formula, gold: Rule) -> list[str]:
    """For a formula over the gold rule's own conditions."""
    if (case := difference(formula, gold.formula)) is None:
        return []
    right = evaluate(gold.formula, case).answer
    return [
        f"The formula should give {right}, and doesn't, when: {in_words(gold.conditions, case)}"
    ]


def rule_faults(matcher: Matcher, drafted: Rule, gold: Rule) -> list[str]:
    """None if the two are equivalent. A condition that the formula doesn't use is no fault."""
    used, gold_ids = variables(drafted.formula), list(gold.conditions)
    questions, gold_questions = [drafted.conditions[id] for id in used], [*gold.conditions.values()]
    if faults := condition_faults(matcher, questions, gold_questions):
        return faults
    meanings: dict[str, Formula] = {
        used[i]: Not(Var(gold_ids[j])) if opposite else Var(gold_ids[j])
        for i, j, opposite in matcher.match(questions, gold_questions)
    }
    return formula_faults(substituted(drafted.formula, meanings), gold)


@dataclass(frozen=True)
class RuleResult:
    id: str
    policy: str
    """Its digest."""
    correct: bool
    drafted: str = ""
    faults: str = ""
    error: str = ""


def score_rule(program: LDPC, gold: GoldRule, *, from_gold_questions: bool = False) -> RuleResult:
    """The paper's two tasks: the rule from the policy alone, or the formula from gold questions."""
    policy = policy_digest(gold.policy)
    try:
        with step("program", "rule", policy=gold.policy, question=gold.question) as outputs:
            if from_gold_questions:
                questions = list(gold.rule.conditions.values())
                formula = program.formulated(gold.policy, gold.question, questions).formula
                rule = Rule(gold.rule.conditions, formula)
            else:
                rule = program.draft(gold.policy, gold.question)
            outputs["faults"] = faults = rule_faults(program.panel.matcher, rule, gold.rule)
    except (SetupError, UnavailableError):
        raise
    except LDPCError as error:
        return RuleResult(gold.id, policy, correct=False, error=str(error))
    drafted = "; ".join([str(rule.formula), *(f"{id}: {q}" for id, q in rule.conditions.items())])
    return RuleResult(gold.id, policy, not faults, drafted, " ".join(faults))
