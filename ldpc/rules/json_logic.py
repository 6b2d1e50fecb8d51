"""Exports a rule as a JsonLogic expression."""

import json
import math
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, TypeAlias

from ldpc.logic import And, AtLeast, Formula, Not, Or, Var, variables
from ldpc.logic.forms import Comparison, Form, Operation, TableComparison, parts
from ldpc.logic.formula import children
from ldpc.rules.facts.lookups import comparisons, limit_of, other_fact, rows_of
from ldpc.rules.facts.reasoning import RuleFacts
from ldpc.rules.rule import Rule
from ldpc.text.quantities.comparison import converted
from ldpc.text.quantities.quantity import Quantity, Range

Expression: TypeAlias = dict[str, Any]


def json_logic(rule: Rule) -> str:
    """Write a rule as JsonLogic, which would take a missing input for a no.

    So the expression is null while any input is missing. It is also null for a value that a choice
    doesn't offer, or that a table has no row for.
    """
    facts = RuleFacts(rule, date.today())
    if not (used := variables(rule.formula)):
        return rule.text  # JSON spells the two constants as a formula does.
    forms = {id: f for id, f in rule.fact_lookups.items() if id in used and _is_exact(f, facts)}
    inputs = dict.fromkeys(
        name for id in used for name in (facts.needs[id] if id in forms else [id])
    )
    allowed: list[Expression] = [
        {"in": [{"var": id}, list(f.of)]} for id, f in rule.facts.items() if f.of and id in inputs
    ]
    allowed += [each for form in forms.values() for each in _row_checks(form, facts)]
    lacking: Expression = {"missing": list(inputs)}
    if allowed:
        lacking = {"or": [lacking, {"!": [{"and": allowed}]}]}
    tree = logic_tree(rule.formula, {id: _lookup(form, facts) for id, form in forms.items()})
    return json.dumps({"if": [lacking, None, tree]}, indent=2)


def logic_tree(formula: Formula, meanings: Mapping[str, Expression] | None = None) -> Expression:
    if isinstance(formula, Var):
        return (meanings or {}).get(formula.id, {"var": formula.id})
    operands = [logic_tree(child, meanings) for child in children(formula)]
    if isinstance(formula, AtLeast):
        return {">=": [{"+": [{"if": [each, 1, 0]} for each in operands]}, formula.count]}
    return {{And: "and", Or: "or", Not: "!"}[type(formula)]: operands}


def _is_exact(form: Form, facts: RuleFacts) -> bool:
    """Rule out what JsonLogic can't compute: years since a date, and inexact conversions."""

    def is_plain(test: Comparison) -> bool:
        fact = facts.rule.facts[test.relation]
        if other := other_fact(test, facts.rule.facts):
            return facts.scale(other) == facts.scale(fact.id)
        if not isinstance(limit := limit_of(test, fact), Quantity):
            return True
        values = converted(limit, facts.scale(fact.id), facts.today)
        return values is not None and _is_point(values) == _is_point(limit.values)

    return all(not test.years and is_plain(test) for test in comparisons(form))


def _is_point(values: Range) -> bool:
    return values.low == values.high


def _row_checks(form: Form, facts: RuleFacts) -> Iterator[Expression]:
    for table in (each for each in parts(form) if isinstance(each, TableComparison)):
        yield {"or": [_comparison(key, facts) for key, _ in rows_of(table)]}


def _lookup(form: Form, facts: RuleFacts) -> Expression:
    if isinstance(form, Operation):
        operator = {"AND": "and", "OR": "or", "NOT": "!"}[form.operator]
        return {operator: [_lookup(each, facts) for each in form.operands]}
    if isinstance(form, TableComparison):
        return {"if": [_comparison(each, facts) for row in rows_of(form) for each in row]}
    assert isinstance(form, Comparison), "A lookup is checked when it is read."
    return _comparison(form, facts)


def _comparison(test: Comparison, facts: RuleFacts) -> Expression:
    fact, left = facts.rule.facts[test.relation], {"var": test.relation}
    if other := other_fact(test, facts.rule.facts):
        return {"==" if test.operator == "=" else test.operator: [left, {"var": other}]}
    if not isinstance(limit := limit_of(test, fact), Quantity):
        return {"==": [left, limit]}
    values = converted(limit, facts.scale(fact.id), facts.today)
    assert values, "`_is_exact` has checked that."
    bounds = []
    for side, (end, beside) in zip("><", values.related(test.operator), strict=True):
        if math.isfinite(end):
            is_date = fact.type == "date"
            value = date.fromordinal(int(end)).isoformat() if is_date else float(end)
            bounds.append({side if beside else f"{side}=": [left, value]})
    return {"and": bounds} if bounds[1:] else bounds[0]
