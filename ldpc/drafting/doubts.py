"""Lists what a person who reviews a drafted rule should look at."""

from ldpc.core.logic import difference, evaluate, variables
from ldpc.core.logic.forms import Comparison, Form, parts, relations_of
from ldpc.core.rule import Rule, in_words
from ldpc.drafting.quotes import shares_words, uncovered


def doubts(rule: Rule) -> list[str]:
    found = list(rule.cautions)
    for rival in rule.rivals:
        if case := difference(rule.formula, rival):
            ours, theirs = (evaluate(each, case).answer for each in (rule.formula, rival))
            found.append(
                f"Another sample was `{rival}`. It gives {theirs} and this rule gives {ours} "
                f"when: {in_words(rule.conditions, case)}."
            )
    found += [
        f"{id} shares no word with the policy, so its quotation is only the nearest sentence."
        for id, question in rule.conditions.items()
        if not shares_words(question, rule.quotes[id])
    ]
    found += [_lookup_doubt(id, form) for id, form in rule.record_lookups.items()]
    found += [
        f"{rule.conditions[id]!r} is answered by asking "
        f"{rule.facts[relations_of(form)[0]].question!r} and testing {form}."
        for id, form in rule.fact_lookups.items()
    ]
    left = uncovered(rule.policy, [rule.quotes[id] for id in variables(rule.formula)])
    return found + [f"No condition covers: {' '.join(sentence.split())}" for sentence in left]


def _lookup_doubt(id: str, form: Form) -> str:
    doubt = f"{id} is answered from records by {form}."
    if any(isinstance(each, Comparison) and each.known for each in parts(form)):
        doubt += " Take out any value after OF that stands for a missing one."
    return doubt
