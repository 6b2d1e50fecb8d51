"""Withholds a verdict that a small model's other sampled formulas would not give."""

from ldpc.decision import VERDICTS, Decision, Verdict
from ldpc.logic import exactly
from ldpc.rules.doubt import Doubt
from ldpc.rules.rule import Rule


def unless_disputed(decision: Decision, rule: Rule) -> Decision:
    """Hold back a verdict that a rival formula wouldn't give, and ask what that one needs."""
    values = {each.id: each.value for each in decision.conditions}
    asked = {each.id for each in decision.conditions if each.source == "history"}
    for rival in () if decision.verdict is Verdict.ASK else rule.rivals:
        state = exactly(rival, values, asked)
        if VERDICTS[state.value] is not decision.verdict:
            text = f"The draft gives {decision.verdict}, but its other formula, `{rival}`, doesn't."
            doubt = Doubt(text, question=rule.conditions.get(state.ask or "", ""))
            return decision.held_back(doubt.text, doubt.follow_up, state.missing)
    return decision
