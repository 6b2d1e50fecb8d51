"""The tests in a rule file: cases with the verdict that the policy's owner expects."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

import yaml

from ldpc.case import Answer, as_answer, read_answer
from ldpc.decision import VERDICTS, Verdict
from ldpc.errors import InputError
from ldpc.logic import exactly
from ldpc.logic.parser import canonical
from ldpc.rules.document import Document, Fault, line_of
from ldpc.rules.facts.reasoning import RuleFacts, Situation
from ldpc.rules.rule import Rule

_EXPECTED = (Verdict.YES, Verdict.NO, Verdict.ASK)


class Test(NamedTuple):
    line: int
    answers: Mapping[str, str]
    """By the id of a condition or a fact."""
    expect: Verdict
    scenario: str = ""
    as_of: date | None = None

    def verdict(self, rule: Rule) -> Verdict:
        """Decide the test from its answers alone. One that can't be read raises `InputError`."""
        given = {id: text for id, text in self.answers.items() if id not in rule.facts}
        values = {id: read_answer(id, text).truth for id, text in given.items()}
        if not rule.facts:
            return VERDICTS[exactly(rule.formula, values, set(values)).value]

        facts = RuleFacts(rule, self.as_of or date.today())
        known = {
            id: facts.read(id, text)
            for id, text in self.answers.items()
            if id in rule.facts and as_answer(text) is not Answer.UNKNOWN
        }
        situation = Situation(facts, known, values | facts.settled(known))
        return VERDICTS[situation.assess(set(rule.questions)).value]

    def fault_if_not(self, verdict: Verdict) -> list[Fault]:
        message = f"This test expects {self.expect}, and the rule gives {verdict}."
        return [] if verdict is self.expect else [Fault(self.line, message)]


def read_test(document: Document, node: yaml.Node, rule: Rule, *, extended: bool) -> Test | None:
    before = len(document.faults)
    if extended:
        parts = document.mapping(node, "a test", ("expect",), ("answers", "scenario", "as_of"))
    else:
        parts = document.mapping(node, "a test", ("answers", "expect"), ())
    listed = document.mapping(parts.pop("answers"), "the answers") if "answers" in parts else {}
    texts = {name: document.text(part, f"the test's {name}") for name, part in parts.items()}
    expect = texts.get("expect", "").lower()
    if expect and expect not in _EXPECTED:
        document.fault(parts["expect"], f"A test can't expect {expect!r}. Use yes, no or ask.")
    as_of = None
    try:
        as_of = date.fromisoformat(texts["as_of"]) if texts.get("as_of") else None
    except ValueError:
        document.fault(parts["as_of"], "Write the test's date as in 2026-06-15.")
    answers = {canonical(id): str(each.value) for id, each in listed.items()}
    for (id, text), each in zip(answers.items(), listed.values(), strict=True):
        try:
            _require_answer(id, text, rule, as_of or date.today())
        except InputError as error:
            document.fault(each, str(error))
    if len(document.faults) > before:
        return None
    return Test(line_of(node), answers, Verdict(expect), texts.get("scenario", ""), as_of)


def _require_answer(id: str, text: str, rule: Rule, today: date) -> None:
    if id in rule.conditions:
        read_answer(id, text)
    elif id not in rule.facts:
        raise InputError(f"The test answers {id}, which is not a condition. Remove it.")
    elif as_answer(text) is not Answer.UNKNOWN:
        RuleFacts(rule, today).read(id, text)
