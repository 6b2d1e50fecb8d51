"""Joins conditions into a formula, by a vote among several samples."""

import re
from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

import dspy
from dspy.lm15 import Request

from ldpc.errors import ReplyError
from ldpc.logic import Truth, exactly, parse, variables, vote
from ldpc.rule import numbered
from ldpc.settings import Settings
from ldpc.signatures import demos
from ldpc.signatures.formulate import Formulate
from ldpc.stages import grammars
from ldpc.stages.stage import Models, Stage

_FIX = "Try a stronger model."


class Formulator(Stage):
    name = "formulate"
    signature = Formulate
    default_demos = demos.FORMULATE
    sampling = MappingProxyType({"temperature": 0.3, "max_tokens": 1000})

    def __init__(self, settings: Settings, models: Models = None) -> None:
        super().__init__(settings, models)
        self.samples = settings.samples

    def forward(self, policy: str, question: str, conditions: Sequence[str]) -> dspy.Prediction:
        formulas, failures, warnings = [], [], []
        unusable: list[Request] = []
        # One request for each sample: servers may ignore `n`, and one bad sample would sink all.
        for sample in range(self.samples):
            try:
                reply = self.ask(
                    partial(_read, conditions),
                    grammars.formula(len(conditions)),
                    sample=sample,
                    unusable=unusable,
                    policy=policy,
                    question=question,
                    conditions=list(conditions),
                )
            except ReplyError as failure:
                failures.append(failure)
            else:
                formulas.append(parse(reply.formula))
                warnings += reply.warnings
        if not formulas:
            self.forget(unusable)
            raise failures[0]
        if failures:
            warnings.append(
                f"{len(failures)} of {self.samples} sampled formulas had no vote. {failures[0]}"
            )
        winner, votes, rivals = vote(formulas)
        return dspy.Prediction(
            formula=str(winner),
            agreement=votes / self.samples,
            rivals=list(map(str, rivals)),
            warnings=warnings,
        )


def _read(conditions: Sequence[str], reply: str) -> str:
    """The one paragraph that names conditions, if it is a whole formula."""
    paragraphs = [each for each in re.split(r"\n\s*\n", reply) if re.search(r"(?i)\bQ\d", each)]
    try:
        (formula,) = {parse(each.strip().strip("`*.")) for each in paragraphs}
        constant = exactly(formula, {}, set(variables(formula))).value is not Truth.MAYBE
    except ValueError as error:
        raise ReplyError(f"The reply is not one formula: {reply[:200]!r}. {_FIX}") from error
    if unknown := sorted(variables(formula) - numbered(conditions).keys()):
        raise ReplyError(f"The formula names {unknown[0]}, which is no condition. {_FIX}")
    if constant:
        raise ReplyError(f"The formula {formula} gives one verdict whatever the answers. {_FIX}")
    return str(formula)
