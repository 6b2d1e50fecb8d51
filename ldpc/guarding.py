"""Checks what a chatbot told a person against a rule's verdict on what the person has said."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from ldpc.decider import Decider
from ldpc.decision import Decision, Verdict
from ldpc.errors import InputError
from ldpc.messages import read_message
from ldpc.models.setup import Models, Setup
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import RuleFile
from ldpc.settings import Config
from ldpc.stages.claim import ClaimReader
from ldpc.stages.programs import Program


class Guarded(BaseModel):
    finding: Literal["supported", "contradicted", "unsupported", "no_claim"]
    claim: Literal["yes", "no"] | None = None
    reason: str
    follow_up: str | None = None
    """For an unsupported claim, the question that wasn't asked."""
    decision: Decision | None = None


class Guard(Program):
    """Call it with chat messages. `lm` and `config` are as for `LDPC`."""

    def __init__(
        self, rule: str | Path | RuleFile, *, lm: Models = None, config: Config | Setup = None
    ) -> None:
        super().__init__(setup := config if isinstance(config, Setup) else Setup.of(config, lm=lm))
        self.file = rule if isinstance(rule, RuleFile) else load_rule(Path(rule))
        self.claim, self.decider = ClaimReader(setup), Decider(setup)
        self.answer = self.decider.reader.modules

    def forward(self, messages: Sequence[Any], as_of: date | str | None = None) -> Guarded:
        """Check the assistant's last turn. Whatever was said after it doesn't count."""
        if not isinstance(messages, list | tuple):
            raise InputError("Give the messages as a list, each with a `role` and `content`.")
        read = [read_message(number, each) for number, each in enumerate(messages, start=1)]
        last = max((n for n, m in enumerate(read) if m.role == "assistant" and m.text), default=-1)
        if last < 0:
            raise InputError("No message is the assistant's, so there is nothing to check.")
        first = max((n + 1 for n in range(last) if read[n].role == "user"), default=0)
        case = self.file.case(history=list(messages[:first]), as_of=as_of)
        said = case.replies[-1].words if case.replies else ""
        turn = "\n".join(filter(None, (each.text for each in read[first : last + 1])))
        claim = self.claim(self.file.question, said, turn).claim
        if claim == "none":
            return Guarded(finding="no_claim", reason="The message gives no verdict on this case.")
        return _compared(claim, self.decider(self.file.rule, case))

    @property
    def scorer(self) -> Any:
        """A scorer for `mlflow.genai.evaluate`, whose rows have `messages` among their inputs."""
        from mlflow.entities import Feedback
        from mlflow.genai.scorers import scorer

        def eligibility(inputs: Mapping[str, Any], outputs: Any = None) -> Feedback:
            if outputs == "":
                return Feedback(value="no_claim", rationale="The assistant said nothing.")
            result = self([*inputs["messages"], *_as_messages(outputs)])
            return Feedback(value=result.finding, rationale=result.reason)

        return scorer(eligibility)


def _compared(claim: Literal["yes", "no"], decision: Decision) -> Guarded:
    if decision.verdict is Verdict.ASK:
        lacking = decision.follow_up or decision.referral or "The person couldn't say."
        return Guarded(
            finding="unsupported",
            claim=claim,
            reason=f"What the person has said doesn't settle it. {lacking}",
            follow_up=decision.follow_up,
            decision=decision,
        )
    return Guarded(
        finding="supported" if decision.verdict is Verdict(claim) else "contradicted",
        claim=claim,
        reason=" ".join([f"The rule says {decision.verdict}.", *decision.reasons]),
        decision=decision,
    )


def _as_messages(outputs: Any) -> list[Any]:
    """A bot's logged output is its text, a message, several, or a chat completion."""
    match outputs:
        case None:
            return []
        case str(text):
            return [{"role": "assistant", "content": text}]
        case {"choices": [{"message": message}, *_]}:
            return [message]
        case {"messages": [*messages]} | [*messages]:
            turn = takewhile(lambda each: read_message(1, each).role != "user", messages[::-1])
            return [*turn][::-1]
    return [outputs]
