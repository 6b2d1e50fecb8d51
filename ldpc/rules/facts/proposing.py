"""Adds a fact to a drafted rule. Its type and its lookup come from a condition's limit."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from ldpc.case import wording
from ldpc.decision import Fact, FactType
from ldpc.errors import InputError
from ldpc.expressions.checking import Checker
from ldpc.expressions.evaluator import Calculation
from ldpc.logic.forms import Comparison, Form, Operation
from ldpc.logic.parser import NAME
from ldpc.rules.facts.lookups import as_expression, specs_for
from ldpc.rules.names import RESERVED
from ldpc.rules.rule import Rule
from ldpc.text.quantities.comparison import kind_of
from ldpc.text.quantities.quantity import DATE, Quantity
from ldpc.values.spec import Spec
from ldpc.values.writing import as_answer_text, plural


def with_fact(rule: Rule, id: str, name: str, question: str, limit: Quantity) -> Rule:
    """Add a fact and the lookup of it. A proposal that doesn't fit the rule changes nothing."""
    name = rule.fact_names.get(wording(question), name)
    fact = rule.facts.get(name) or _fact(name, question, limit)
    is_taken = wording(fact.question) in map(wording, rule.conditions.values())
    if is_taken or name in RESERVED or not re.fullmatch(NAME, name) or re.search(r"\d", name):
        return rule
    if wording(fact.question) != wording(question):  # Two different values were given one name.
        return rule
    facts = {**rule.facts, name: fact}
    try:
        lookups = {**rule.fact_lookups, id: _lookup(fact, limit)}
        specs = specs_for(facts, lookups.values())
        written = {each: as_expression(form, specs) for each, form in lookups.items()}
        checker = Checker(specs, written, rule.conditions)
        calculation = Calculation(specs, {each: checker.definition(each) for each in written})
    except InputError:
        return rule
    return replace(rule, facts=facts, lookups={**rule.lookups, **lookups}, calculation=calculation)


def _fact(name: str, question: str, limit: Quantity) -> Fact:
    if limit.unit == DATE:
        return Fact(id=name, question=question, type="date")
    kind: FactType = "number"
    if kind_of(limit) == "money":
        kind = "money"
    elif kind_of(limit) == "time" and limit.role != "age" and not limit.per:
        kind = "duration"
    unit = limit.unit and plural(limit.unit)
    return Fact(id=name, question=question, type=kind, unit=unit, per=limit.per)


def _lookup(fact: Fact, limit: Quantity) -> Form:
    tests = tuple(
        Comparison(
            side if beside else f"{side}=",
            fact.id,
            as_answer_text(Spec(fact.type, limit.unit, limit.per), Fraction(end)),
        )
        for side, (end, beside) in zip("><", limit.values, strict=True)
        if math.isfinite(end)
    )
    return Operation("AND", tests) if tests[1:] else tests[0]
