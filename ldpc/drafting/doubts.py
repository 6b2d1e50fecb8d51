"""Lists what a person who reviews a drafted rule should look at."""

from ldpc.core.logic import difference, evaluate, variables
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
    found += [f"{id} is answered from records by {form}." for id, form in rule.lookups.items()]
    left = uncovered(rule.policy, [rule.quotes[id] for id in variables(rule.formula)])
    return found + [f"No condition covers: {' '.join(sentence.split())}" for sentence in left]
