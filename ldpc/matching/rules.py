"""Compares a drafted rule with a gold one: first their conditions, and then their logic."""

from collections.abc import Sequence

from ldpc.core.logic import Formula, Not, Var, difference, evaluate, variables
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule, in_words
from ldpc.matching.questions import Matcher


def condition_faults(matcher: Matcher, drafted: Sequence[str], gold: Sequence[str]) -> list[str]:
    matches = matcher.match(drafted, gold)
    found, needed = {each.second for each in matches}, {each.first for each in matches}
    return [f"A condition is missing: {q}" for i, q in enumerate(gold) if i not in found] + [
        f"This condition is not needed: {q}" for i, q in enumerate(drafted) if i not in needed
    ]


def formula_faults(formula: Formula, gold: Rule) -> list[str]:
    """Describe a case on which a formula over the gold conditions differs from the gold formula."""
    if (case := difference(formula, gold.formula)) is None:
        return []
    right = evaluate(gold.formula, case).answer
    return [
        f"The formula should give {right}, and doesn't, when: {in_words(gold.conditions, case)}"
    ]


def rule_faults(matcher: Matcher, drafted: Rule, gold: Rule) -> list[str]:
    """List how a rule differs from the gold one. Conditions that it doesn't use are ignored."""
    used, gold_ids = variables(drafted.formula), list(gold.conditions)
    questions, gold_questions = [drafted.conditions[id] for id in used], [*gold.conditions.values()]
    if faults := condition_faults(matcher, questions, gold_questions):
        return faults
    meanings: dict[str, Formula] = {
        used[i]: Not(Var(gold_ids[j])) if opposite else Var(gold_ids[j])
        for i, j, opposite in matcher.match(questions, gold_questions)
    }
    return formula_faults(substituted(drafted.formula, meanings), gold)
