"""Withholds a small model's verdict if the model, reading the policy itself, gives the other."""

from ldpc.case import Case
from ldpc.decision import Decision, Verdict, with_answer
from ldpc.errors import ModelError
from ldpc.signatures.verify import VERIFY, Verify
from ldpc.stages.stage import Stage


class SecondOpinion(Stage):
    """It sees the scenario, and so runs on the model of `answer`."""

    signature = Verify
    name = "answer.opinion"
    demos = VERIFY

    def on(self, decision: Decision, case: Case) -> Decision:
        """Check a decision. `case` holds the clauses that the rule was drafted from."""
        if decision.verdict is Verdict.ASK or not case.scenario:
            return decision
        certain = (each for each in decision.conditions if each.source in ("history", "records"))
        told = "\n".join([case.scenario, *map(with_answer, certain)])
        try:
            reply = self.ask({"policy": case.policy, "question": case.question, "case": told})
        except ModelError as error:
            if decision.unconfirmed:
                raise
            return decision.warned(f"The verdict could not be checked against the policy. {error}")
        if reply.verdict == (decision.verdict is Verdict.YES):
            return decision
        return decision.held_back(
            f"The drafted rule gives {decision.verdict}, and the language model, reading the "
            "policy itself, disagrees. Have a person check the rule."
        )
