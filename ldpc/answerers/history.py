"""Answers conditions from what the person has already been asked."""

from collections.abc import Mapping

from ldpc.answerers.answerer import Finding
from ldpc.case import Answer, Case, wording
from ldpc.logic import Truth

_VALUES = {Answer.YES: Truth.TRUE, Answer.NO: Truth.FALSE, Answer.UNKNOWN: Truth.MAYBE}


class HistoryAnswerer:
    source = "history"

    def answer(self, case: Case, conditions: Mapping[str, str]) -> dict[str, Finding]:
        findings = {}
        for id, question in conditions.items():
            if answers := [
                t.answer for t in case.history if wording(t.question) == wording(question)
            ]:
                changed = {Answer.YES, Answer.NO} <= set(answers)
                warning = f"{question!r} was answered both yes and no. The latest answer counts."
                findings[id] = Finding(_VALUES[answers[-1]], warning=warning if changed else None)
        return findings
