"""Reads a rule file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import yaml

from ldpc.core.case import Case, is_id, read_answer, wording
from ldpc.core.decision import VERDICTS, Verdict
from ldpc.core.errors import InputError
from ldpc.core.logic import Formula, FormulaError, Truth, exactly, parse, variables
from ldpc.core.logic.forms import Form, FormError, parse_form
from ldpc.core.logic.formula import size
from ldpc.core.rule import Rule
from ldpc.files.reading import read_text
from ldpc.rulefiles.document import Document, Fault, line_of

FORMAT = 1
MAX_CONDITIONS = 100
_MAX_SYMBOLS = 2000
_EXPECTED = (Verdict.YES, Verdict.NO, Verdict.ASK)


class Test(NamedTuple):
    line: int
    values: Mapping[str, Truth]
    expect: Verdict


@dataclass(frozen=True)
class RuleFile:
    question: str
    rule: Rule
    source: str | None = None
    tests: Sequence[Test] = ()
    lines: Mapping[str, int] = field(default_factory=dict)
    """Each condition's line number, by its id."""

    @property
    def policy(self) -> str:
        return self.rule.policy

    def case(self, scenario: object = "", history: object = (), subject: object = "") -> Case:
        return Case.of(self.policy, self.question, scenario, history, subject)

    def failing_tests(self) -> Iterator[Fault]:
        for line, values, expect in self.tests:
            verdict = VERDICTS[exactly(self.rule.formula, values, set(values)).value]
            if verdict is not expect:
                yield Fault(line, f"This test expects {expect}, and the rule gives {verdict}.")


def is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def load_rule(path: Path) -> RuleFile:
    return require_rule(read_text(path), str(path))


def require_rule(text: str, place: str) -> RuleFile:
    file, faults, *_ = read_rule(text)
    if file is None or faults:
        raise InputError(
            "\n".join(f"{place}, line {line}: {message}" for line, message in sorted(faults))
        )
    failing = tuple(
        f"The rule fails its own test at line {line}." for line, _ in file.failing_tests()
    )
    return replace(file, rule=replace(file.rule, warnings=failing))


class Reading(NamedTuple):
    file: RuleFile | None
    faults: list[Fault]
    policy: str
    quotes: Mapping[str, tuple[int, str]]
    """Each condition's line number and quotation, even if the rest of the file can't be read."""


def read_rule(text: str) -> Reading:
    """Read as much of a rule file as possible, and collect its faults.

    A file that has any fault must not be used for deciding.
    """
    reader = _Reader()
    root = reader.root(text)
    file = reader.file(root) if root else None
    return Reading(file, reader.faults, reader.policy, reader.quotes)


@dataclass
class _Reader(Document):
    policy: str = ""
    quotes: dict[str, tuple[int, str]] = field(default_factory=dict)
    lookups: dict[str, Form] = field(default_factory=dict)

    def file(self, root: yaml.Node) -> RuleFile | None:
        required = ("format", "question", "policy", "conditions", "formula")
        top = self.mapping(root, "the rule file", required, ("source", "citations", "tests"))
        if "format" in top and (found := self.text(top["format"], "the format")) != str(FORMAT):
            message = f"This has format {found}, and this LDPC reads {FORMAT}. Upgrade LDPC."
            self.faults[:] = [Fault(line_of(top["format"]), message)]
            return None
        texts = {
            name: self.text(top[name], f"the {name}")
            for name in ("policy", "question", "source")
            if name in top
        }
        nodes = self.mapping(top["conditions"], "the conditions") if "conditions" in top else {}
        nodes = {id.upper(): node for id, node in nodes.items()}
        if len(nodes) > MAX_CONDITIONS:
            self.fault(
                top["conditions"], f"There are over {MAX_CONDITIONS} conditions. Split the rule."
            )
            return None
        self.policy, questions = texts.get("policy", ""), self.conditions(nodes)
        formula = self.formula(top["formula"], questions) if "formula" in top else None
        listed = self.items(top["tests"], "the tests") if "tests" in top else []
        tests = [test for node in listed if (test := self.test(node, questions))]
        if formula is None or not (texts.get("policy") and texts.get("question")):
            return None
        lines = {id: line_of(node) for id, node in nodes.items()}
        quotes = {id: quote for id, (_, quote) in self.quotes.items()}
        cited = self.items(top["citations"], "the citations") if "citations" in top else []
        citations = tuple(self.text(each, "a citation") for each in cited)
        rule = Rule(
            questions,
            formula,
            quotes,
            lookups=self.lookups,
            policy=self.policy,
            citations=citations,
        )
        return RuleFile(texts["question"], rule, texts.get("source"), tests, lines)

    def conditions(self, nodes: Mapping[str, yaml.Node]) -> dict[str, str]:
        questions: dict[str, str] = {}
        for id, node in nodes.items():
            if not is_id(id):
                self.fault(node, f"Rename {id}: conditions are called Q0, Q1 and so on.")
            parts = self.mapping(node, id, ("question",), ("quote", "lookup"))
            texts = {name: self.text(part, f"the {name} of {id}") for name, part in parts.items()}
            question = " ".join(texts.get("question", "").split())
            if question and wording(question) in map(wording, questions.values()):
                self.fault(
                    node, f"{id} repeats another condition's question. Use that one instead."
                )
            questions[id] = question
            if texts.get("quote"):
                self.quotes[id] = line_of(node), texts["quote"]
            if texts.get("lookup"):
                self.lookup(id, parts["lookup"])
        return questions

    def lookup(self, id: str, node: yaml.Node) -> None:
        from ldpc.records.lookups import check_lookup

        try:
            check_lookup(form := parse_form(node.value))
            self.lookups[id] = form
        except FormError as error:
            self.fault(node, str(error))

    def formula(self, node: yaml.Node, questions: Mapping[str, str]) -> Formula | None:
        if not (text := self.text(node, "the formula")):
            return None
        try:
            ids = variables(formula := parse(text))
            if len(ids) > MAX_CONDITIONS or size(formula) > _MAX_SYMBOLS:
                raise FormulaError(
                    f"The formula has over {MAX_CONDITIONS} conditions or {_MAX_SYMBOLS:,} words. "
                    "Split the rule."
                )
            value = exactly(formula, {}, set(ids)).value
        except FormulaError as error:
            self.fault(node, str(error))
            return None
        if value is not Truth.MAYBE:
            self.fault(node, f"The formula gives {value.answer} whatever the answers. Correct it.")
        for id in (id for id in ids if id not in questions):
            self.fault(
                node, f"The formula names {id}, which is not a condition. Add it or remove it."
            )
        return formula

    def test(self, node: yaml.Node, questions: Mapping[str, str]) -> Test | None:
        before = len(self.faults)
        parts = self.mapping(node, "a test", ("answers", "expect"), ())
        values = {}
        for id, answer in (
            self.mapping(parts["answers"], "the answers").items() if "answers" in parts else ()
        ):
            try:
                if id.upper() not in questions:
                    raise InputError(
                        f"The test answers {id.upper()}, which is not a condition. Remove it."
                    )
                values[id.upper()] = read_answer(id.upper(), answer.value).truth
            except InputError as error:
                self.fault(answer, str(error))
        expect = self.text(parts["expect"], "what to expect").lower() if "expect" in parts else ""
        if expect and expect not in _EXPECTED:
            self.fault(parts["expect"], f"A test can't expect {expect!r}. Use yes, no or ask.")
        return Test(line_of(node), values, Verdict(expect)) if len(self.faults) == before else None
