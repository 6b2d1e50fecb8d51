"""Rule files with facts, written from their parts."""

import json
from datetime import date

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.logic import parse
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.reading import open_rule
from ldpc.rules.rule import Rule

TODAY = "2026-06-15"


def rule_text(facts, lookups, formula=None, **more):
    """A fact is its type, or its fields. A condition with no lookup has None."""
    facts = {id: {"type": f} if isinstance(f, str) else f for id, f in facts.items()}
    fields = {
        "format": 2,
        "question": "May I?",
        "policy": "Some may.",
        "facts": {id: {"question": f"What is {id}?", **fact} for id, fact in facts.items()},
        "conditions": {
            id: {"question": f"Is it {id}?"} | ({"lookup": lookup} if lookup else {})
            for id, lookup in lookups.items()
        },
        "formula": formula or " and ".join(lookups),
    }
    return json.dumps(fields | more, indent=1, ensure_ascii=False)


def rule(*parts, **more):
    return open_rule(rule_text(*parts, **more), "rule")


def computing(facts, whens, formula=None, **more):
    """Write a rule of format 3. A condition is its expression, its fields, or None."""
    fields = json.loads(rule_text(facts, dict.fromkeys(whens), formula, format=3, **more))
    for id, when in whens.items():
        fields["conditions"][id] |= {"when": when} if isinstance(when, str) else when or {}
    return json.dumps(fields, indent=1, ensure_ascii=False)


def listed(**fields):
    """Declare a list fact from the fields of its members."""
    return {"type": "list", "of": {n: {"question": f"{n}?", **f} for n, f in fields.items()}}


def findings(answerer, scenario, conditions):
    """Has an answerer read these conditions from a scenario."""
    facts = RuleFacts(Rule(conditions, parse(" and ".join(conditions))), date.fromisoformat(TODAY))
    return answerer.answer(Case.of("p", "q", scenario), conditions, facts)


def decide(file, scenario="", config=None, subject="", /, **answers):
    decider = Decider(Setup.of({"as_of": TODAY, **(config or {})}))
    return decider(file.rule, file.case(scenario, answers, subject))
