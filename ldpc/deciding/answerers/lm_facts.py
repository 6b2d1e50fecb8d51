"""Reads a rule's facts from the scenario. Code lists the possible values, and the LM picks one."""

from collections.abc import Mapping
from dataclasses import replace

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.decision import Fact
from ldpc.deciding.answerers.answerer import FactFinding, FactFindings
from ldpc.facts.reasoning import RuleFacts
from ldpc.facts.values import in_words
from ldpc.models.setup import Setup
from ldpc.signatures.quantity import NONE
from ldpc.stages.fact import FactFinder
from ldpc.text.quantities.comparison import converted
from ldpc.text.quantities.mentions import Mention, candidates, total
from ldpc.text.sentences import sentences


class FactReader(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup, self.choose = setup, FactFinder(setup)

    def forward(self, scenario: str, facts: RuleFacts) -> FactFindings:
        warnings: list[str] = []

        def read(fact: Fact) -> FactFinding | None:
            scale = facts.scale(fact.id)
            mentions = {} if fact.of else candidates(scenario, scale, facts.today)
            # The stage's word for no answer may be an option too.
            options = {f"{each} at all" if each.lower() == NONE else each: each for each in fact.of}
            if not (choices := [*options, *mentions]):
                return None
            reply = self.choose(scenario, fact.question, choices)
            warnings.extend(reply.warnings)
            if fact.of:
                return self._option(scenario, fact, [options[each] for each in reply.parts])
            return _amount(fact, facts, {words: mentions[words] for words in reply.parts})

        found = side_by_side(read, facts.rule.facts.values())
        return FactFindings(
            {id: f for id, f in zip(facts.rule.facts, found, strict=True) if f}, warnings
        )

    def _option(self, scenario: str, fact: Fact, chosen: list[str]) -> FactFinding | None:
        if len(chosen) != 1:
            return None
        evidence = self.setup.embedder.nearest(f"{fact.question} {chosen[0]}", sentences(scenario))
        return FactFinding(chosen[0], chosen[0], evidence)


def _amount(fact: Fact, facts: RuleFacts, parts: Mapping[str, Mention]) -> FactFinding | None:
    """Add up the chosen numbers. A sum that is mentioned twice may be one sum or two."""
    if not parts or (fact.type == "money" and any(each.times > 1 for each in parts.values())):
        return None
    scale = facts.scale(fact.id)
    whole = total([each.quantity for each in parts.values()])
    if not whole or not (values := converted(whole, scale, facts.today)):
        return None
    first, evidence = next(iter(parts)), " ".join(dict.fromkeys(p.sentence for p in parts.values()))
    # The words must be an answer that gives the same value, since that is how a person confirms it.
    if len(parts) == 1 and facts.is_readable(fact.id, first):
        return FactFinding(facts.read(fact.id, first), first, evidence)
    words = in_words(replace(scale, values=values), fact)
    if facts.is_readable(fact.id, words):
        return FactFinding(facts.read(fact.id, words), words, evidence)
    return None
