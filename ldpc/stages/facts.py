"""Proposes a fact for each drafted condition that sets a limit, so that it is asked only once."""

from ldpc.rules.facts.proposing import with_fact
from ldpc.rules.rule import Rule
from ldpc.signatures.facts import NAME_FACTS, NameFacts
from ldpc.stages.stage import Stage
from ldpc.text.quantities.mentions import only_limit


class FactNamer(Stage):
    signature = NameFacts
    name = "decompose.facts"
    demos = NAME_FACTS
    max_tokens = 2000

    def added_to(self, rule: Rule) -> Rule:
        unanswered = {id: each for id, each in rule.conditions.items() if id not in rule.lookups}
        if not (limits := {id: m for id, each in unanswered.items() if (m := only_limit(each))}):
            return rule
        for fact in self.ask({"conditions": {id: unanswered[id] for id in limits}}).facts:
            if limit := limits.pop(fact.condition, None):
                rule = with_fact(rule, fact.condition, fact.name, fact.question, limit.quantity)
        return rule
