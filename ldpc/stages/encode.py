"""Writes a whole rule that computes: its facts, expressions, amounts and tests."""

import dspy

from ldpc.errors import FlawError, ReplyError
from ldpc.rules.encoded import Encoded
from ldpc.rules.sharing import SharedFacts
from ldpc.signatures.encode import ENCODE, Encode
from ldpc.stages.stage import Stage

_FAULTS_SENT = 12


class Encoder(Stage):
    signature = Encode
    demos = ENCODE
    shares_model_with = "decompose"
    max_tokens = 8000

    def forward(self, policy: str, asked: str, shared_facts: str = "") -> dspy.Prediction:
        """Return the `rule_file`. What `rule check` finds in it goes back to the model once."""

        def check(reply: dspy.Prediction) -> None:
            draft = Encoded(reply.rule_file, policy, asked, SharedFacts(text=shared_facts))
            if faults := draft.faults[:_FAULTS_SENT]:
                raise (FlawError if draft.file else ReplyError)(" ".join(faults))

        inputs = {"shared_facts": shared_facts, "policy": policy, "asked": asked}
        return self.ask(inputs, check=check)
