"""CGD-PD: consistency-guided decoding with proof-driven disambiguation (arXiv 2604.06196).

A hypothesis and its negation are two noisy views of one fact, so each checks the other. Unlike
the paper, a repaired value counts only with a quotation that occurs in the premises.
"""

import re
from enum import StrEnum
from statistics import fmean
from typing import ClassVar, cast

from pydantic import BaseModel

from ldpc.errors import ReplyError
from ldpc.logic import Truth
from ldpc.models.setup import Setup
from ldpc.signatures import cgd
from ldpc.stages.programs import Program
from ldpc.stages.stage import Stage
from ldpc.steps import step
from ldpc.text.sentences import occurs

TWO_WAY = 'root ::= "true" | "false"'
THREE_WAY = f'{TWO_WAY} | "unknown"'
REPAIR = 'root ::= ("true: " | "false: ") [^\\n]{1,400} | "unknown: " [^\\n]{1,40}'
_NEGATION = re.compile(r"(?i)\s*(?:NOT:|it is (?:false|not (?:true|the case)) that )\s*")
_LEAST_QUOTED = 8  # Characters. "a" occurs in any premise.
_VALUES = {"true": Truth.TRUE, "false": Truth.FALSE, "unknown": Truth.MAYBE}


class Branch(StrEnum):
    CONSISTENT = "consistent"
    REPAIRED = "repaired"
    PROJECTED = "projected"
    ARBITRATED = "arbitrated"
    PROBED = "probed"
    UNRESOLVED = "unresolved"


class Call(BaseModel):
    name: str
    hypothesis: str
    reply: str
    value: Truth
    """What the reply counts as, for the hypothesis that was asked about."""
    quote: str | None = None


class Entailment(BaseModel):
    value: Truth
    branch: Branch
    confidence: float
    """The share of the calls that agree with the value. One that says unknown counts a half."""
    evidence: str | None
    calls: list[Call]


class _Question(Stage):
    """One of the four questions. All have the key `cgd`, and so share one model."""

    max_tokens = 400
    grammar: ClassVar[str]

    def said(self, premises: str, hypothesis: str) -> str:
        inputs, field = {"premises": premises, "hypothesis": hypothesis}, self.answer_field
        return str(self.ask(inputs, grammar=self.grammar, check=lambda r: _split(r[field]))[field])


class _Classifier(_Question):
    name, signature, demos, grammar = "cgd.classify", cgd.Classify, cgd.CLASSIFY, THREE_WAY

    def forward(self, premises: str, hypothesis: str) -> Call:
        said = self.said(premises, hypothesis)
        return Call(name="classify", hypothesis=hypothesis, reply=said, value=_split(said)[0])


class _Repairer(_Question):
    name, signature, demos, grammar = "cgd.repair", cgd.Repair, cgd.REPAIR, REPAIR

    def forward(self, premises: str, hypothesis: str) -> Call:
        said = self.said(premises, hypothesis)
        value, quote = _split(said)
        call = Call(name="repair", hypothesis=hypothesis, reply=said, value=Truth.MAYBE)
        if value is not Truth.MAYBE and len(quote) >= _LEAST_QUOTED and occurs(quote, premises):
            return call.model_copy(update={"value": value, "quote": quote})
        return call


class _Prober(_Question):
    name, signature, demos = "cgd.probe", cgd.Probe, cgd.PROBE

    def forward(self, premises: str, hypothesis: str) -> Call:
        inputs = {"premises": premises, "hypothesis": hypothesis}
        follows = self.ask(inputs).follows
        said, value = ("yes", Truth.TRUE) if follows else ("no", Truth.MAYBE)
        return Call(name="probe", hypothesis=hypothesis, reply=said, value=value)


class _Arbiter(_Question):
    name, signature, grammar = "cgd.arbitrate", cgd.Arbitrate, TWO_WAY

    def forward(self, premises: str, hypothesis: str) -> Call:
        said = self.said(premises, hypothesis)
        return Call(name="arbitrate", hypothesis=hypothesis, reply=said, value=_split(said)[0])


class CgdPd(Program):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.classify = _Classifier(setup)
        self.repair = _Repairer(setup)
        self.probe = _Prober(setup)
        self.arbitrate = _Arbiter(setup)

    def forward(self, premises: str, hypothesis: str) -> Entailment:
        """Judge a hypothesis. Its negation leads to the very same calls, so they never disagree."""
        if negation := _NEGATION.match(hypothesis):
            plain = self.forward(premises, hypothesis[negation.end() :])
            return plain.model_copy(update={"value": ~plain.value})
        calls: list[Call] = []
        with step("logic", "cgd-pd", hypothesis=hypothesis) as outputs:
            value, branch = self._settle(premises, hypothesis, calls)
            outputs.update(value=value, branch=branch)
        views = [(c, c.value if c.hypothesis == hypothesis else ~c.value) for c in calls]
        votes = [1 if v is value else 0.5 if Truth.MAYBE in (v, value) else 0 for _, v in views]
        quote = next((call.quote for call, view in views if call.quote and view is value), None)
        return Entailment(
            value=value,
            branch=branch,
            confidence=round(fmean(votes), 3),
            evidence=quote,
            calls=calls,
        )

    def _settle(self, premises: str, hypothesis: str, calls: list[Call]) -> tuple[Truth, Branch]:
        def ask(stage: Stage, *, negated: bool = False) -> Truth:
            """Ask about the hypothesis or its negation, and return the hypothesis's value."""
            claim = f"NOT: {hypothesis}" if negated else hypothesis
            calls.append(cast(Call, stage(premises, claim)))
            return ~calls[-1].value if negated else calls[-1].value

        first = [ask(self.classify, negated=negated) for negated in (False, True)]
        views = [
            ask(self.repair, negated=negated) if view is Truth.MAYBE else view
            for negated, view in zip((False, True), first, strict=True)
        ]
        match sorted(set(views) - {Truth.MAYBE}):
            case [value] if Truth.MAYBE in views:
                return value, Branch.PROJECTED
            case [value]:
                return value, Branch.CONSISTENT if views == first else Branch.REPAIRED
            case [_, _]:
                return ask(self.arbitrate), Branch.ARBITRATED
        proved = {ask(self.probe, negated=negated) for negated in (False, True)} - {Truth.MAYBE}
        return (
            (proved.pop(), Branch.PROBED) if len(proved) == 1 else (Truth.MAYBE, Branch.UNRESOLVED)
        )


def _split(reply: str) -> tuple[Truth, str]:
    """Split a reply into its value and the rest of its line."""
    if not (parts := re.match(r"(?i)\W*(true|false|unknown)\b[:.,*\s]*(.*)", reply)):
        raise ReplyError(f"The reply is not true, false or unknown: {reply[:200]!r}.")
    return _VALUES[parts[1].lower()], parts[2].strip('"“” ')
