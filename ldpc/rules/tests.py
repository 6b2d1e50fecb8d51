"""The tests in a rule file: cases with the verdict that the policy's owner expects."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

import yaml

from ldpc.case import read_answer
from ldpc.decision import VERDICTS, Verdict
from ldpc.errors import InputError
from ldpc.expressions.terms import kind_of, spec_for
from ldpc.expressions.unknowns import Open
from ldpc.logic import Truth
from ldpc.logic.parser import canonical
from ldpc.rules.document import Fault, line_of
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.facts.reasoning import Situation
from ldpc.rules.names import Named
from ldpc.rules.rule import Rule
from ldpc.values.cells import measure
from ldpc.values.spec import Value
from ldpc.values.writing import in_words

_EXPECTED = (Verdict.YES, Verdict.NO, Verdict.ASK)
_KEYS = {
    1: (("answers", "expect"), ()),
    2: (("expect",), ("answers", "scenario", "as_of")),
    3: (("expect",), ("answers", "scenario", "as_of", "amounts")),
}
"""By format, the keys that a test must have, and those that it may."""


class Test(NamedTuple):
    line: int
    answers: Mapping[str, str]
    """By the id of a condition or a fact."""
    expect: Verdict
    scenario: str = ""
    as_of: date | None = None
    amounts: Mapping[str, str] = {}

    def verdict(self, rule: Rule) -> Verdict:
        """Decide the test from its answers alone. One that can't be read raises `InputError`."""
        return VERDICTS[self._situation(rule).verdict]

    def faults(self, rule: Rule) -> list[Fault]:
        situation = self._situation(rule)
        faults = self.fault_if_not(VERDICTS[situation.verdict])
        for id, wanted in self.amounts.items() if situation.verdict is Truth.TRUE else ():
            spec = spec_for(kind_of(rule.calculation.definitions[id]))
            value = rule.calculation.result(id, situation.scope)
            given = "nothing" if type(value) is Open else in_words(spec, value)
            if type(value) is Open or not _is_equal(wanted, value):
                message = f"This test expects {wanted} for {id}, and the rule gives {given}."
                faults.append(Fault(self.line, message))
        return faults

    def fault_if_not(self, verdict: Verdict) -> list[Fault]:
        message = f"This test expects {self.expect}, and the rule gives {verdict}."
        return [] if verdict is self.expect else [Fault(self.line, message)]

    def _situation(self, rule: Rule) -> Situation:
        facts = RuleFacts(rule, self.as_of or rule.nearest_day)
        known, given = dict[str, Value](), {}
        for id, text in self.answers.items():
            if id in rule.conditions:
                given[id] = read_answer(id, text).truth
            else:
                known |= {
                    n: f.value for n, f in facts.findings(id, text).items() if f.value is not None
                }
        settled = Situation(rule, facts.today, known, {}).settled if given and known else {}
        return Situation(rule, facts.today, known, given | settled)


def _is_equal(wanted: str, value: Any) -> bool:
    """Compare an amount with what a test expects, to the nearest hundredth."""
    found = measure(wanted)
    return bool(found and abs(found.values.low[0] - value) * 200 <= 1)


def read_test(document: Named, node: yaml.Node, rule: Rule) -> Test | None:
    before = len(document.faults)
    parts = document.mapping(node, "a test", *_KEYS[document.format])
    listed, amounts = (
        document.mapping(parts.pop(n), f"the {n}") if n in parts else {}
        for n in ("answers", "amounts")
    )
    texts = {name: document.text(part, f"the test's {name}") for name, part in parts.items()}
    expect = texts.get("expect", "").lower()
    if expect and expect not in _EXPECTED:
        document.fault(parts["expect"], f"A test can't expect {expect!r}. Use yes, no or ask.")
    as_of = None
    try:
        as_of = date.fromisoformat(texts["as_of"]) if texts.get("as_of") else None
    except ValueError:
        document.fault(parts["as_of"], "Write the test's date as in 2026-06-15.")
    answers = {canonical(id): _as_text(each) for id, each in listed.items()}
    for (id, text), each in zip(answers.items(), listed.values(), strict=True):
        try:
            _require_answer(id, text, rule, as_of or date.today())
        except InputError as error:
            document.fault(each, str(error))
    for id in (id for id in amounts if id not in rule.amounts or expect != "yes"):
        document.fault(
            amounts[id], f"A test can expect {id} only if that is an amount, and of a yes."
        )
    if len(document.faults) > before:
        return None
    wanted = {id: _as_text(each) for id, each in amounts.items()}
    return Test(line_of(node), answers, Verdict(expect), texts.get("scenario", ""), as_of, wanted)


def _as_text(node: yaml.Node) -> str:
    def plain(each: yaml.Node) -> Any:
        if isinstance(each, yaml.MappingNode):
            return {str(key.value): plain(value) for key, value in each.value}
        return list(map(plain, each.value)) if isinstance(each, yaml.SequenceNode) else each.value

    return str(node.value) if isinstance(node, yaml.ScalarNode) else json.dumps(plain(node))


def _require_answer(id: str, text: str, rule: Rule, today: date) -> None:
    if id in rule.conditions:
        read_answer(id, text)
    elif rule.fact_named(id) != id:
        raise InputError(f"The test answers {id}, which is not a condition. Remove it.")
    else:
        RuleFacts(rule, today).findings(id, text)
