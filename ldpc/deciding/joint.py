"""Joint decoding of the verdict: the sampled formulas' verdicts, ranked with the direct LM's."""

from ldpc.core.decision import VERDICTS, Decision, Verdict
from ldpc.core.logic import Assess
from ldpc.core.rule import Rule
from ldpc.records.ranking import combined


def joined(decision: Decision, rule: Rule, logic: Assess, direct: str, weight: float) -> Decision:
    """Let the LM's own reply, `direct`, vote. It is Yes, No, Irrelevant or a question."""
    values = {each.id: each.value for each in decision.conditions}
    rivals = (VERDICTS[logic(each, values, set()).value] for each in rule.rivals)
    executed = dict.fromkeys([decision.verdict, *rivals])
    said = Verdict.ASK if direct.endswith("?") else Verdict(direct.lower())
    best, *_ = combined([[each] for each in executed], [[said]], weight)
    if best is decision.verdict:
        return decision
    warning = f"The formula gives {decision.verdict}. This verdict is the language model's own."
    return decision.model_copy(
        update={
            "verdict": best,
            "follow_up": direct if best is Verdict.ASK else None,
            "supported": False,
            "warnings": (*decision.warnings, warning),
            **dict.fromkeys(["because", "obstacles", "missing", "unconfirmed"], ()),
        }
    )
