"""Proposes a fact for each drafted condition that sets a limit, so that it is asked only once.

The LM names the value and words the question. The type and the comparison come from the limit.
"""

import math
import re
from dataclasses import replace
from typing import TYPE_CHECKING

import dspy

from ldpc.core.case import wording
from ldpc.core.decision import Fact, FactType
from ldpc.core.logic.forms import Comparison, Form, FormError, Operation
from ldpc.core.logic.parser import NAME
from ldpc.core.rule import Rule
from ldpc.facts.lookups import checked
from ldpc.facts.values import in_words, plural
from ldpc.models.setup import Setup
from ldpc.rulefiles.reading import RESERVED
from ldpc.signatures.quantity import NONE
from ldpc.stages.fact import FactNamer
from ldpc.text.quantities.comparison import kind_of
from ldpc.text.quantities.mentions import only_limit
from ldpc.text.quantities.quantity import DATE, Quantity, Range


class FactProposer(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.name = FactNamer(setup)

    def forward(self, rule: Rule) -> Rule:
        for id, question in rule.conditions.items():
            if id not in rule.lookups and (limit := only_limit(question)):
                known = " | ".join(f"{name}: {fact.question}" for name, fact in rule.facts.items())
                reply = self.name(known=known or NONE, condition=question)
                name, _, asking = reply.fact.partition(": ")
                rule = _with_fact(rule, id, name, asking, limit.quantity) if asking else rule
        return rule

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]


def _with_fact(rule: Rule, id: str, name: str, question: str, limit: Quantity) -> Rule:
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
        lookup = checked(_lookup(fact, limit), facts)
    except FormError:
        return rule
    return replace(rule, facts=facts, lookups={**rule.lookups, id: lookup})


def _fact(name: str, question: str, limit: Quantity) -> Fact:
    kind: FactType = "number"
    if limit.unit == DATE:
        return Fact(id=name, question=question, type="date")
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
            in_words(replace(limit, values=Range.of(end)), fact),
        )
        for side, (end, beside) in zip("><", limit.values, strict=True)
        if math.isfinite(end)
    )
    return Operation("AND", tests) if tests[1:] else tests[0]
