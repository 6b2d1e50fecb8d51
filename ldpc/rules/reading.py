"""Reads a rule file."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ldpc.case import Case, is_id, wording
from ldpc.decision import Fact
from ldpc.errors import InputError
from ldpc.logic import AtLeast, Formula, FormulaError, Truth, exactly, parse, variables
from ldpc.logic.forms import Form, FormError, parse_form, relations_of
from ldpc.logic.formula import ALWAYS, size, walk
from ldpc.logic.parser import NAME, canonical
from ldpc.records.lookups import check_lookup
from ldpc.rules.document import Document, Fault, line_of, listed
from ldpc.rules.facts.lookups import checked, comparisons
from ldpc.rules.facts.reading import read_fact
from ldpc.rules.notes import Notes
from ldpc.rules.rule import Rule
from ldpc.rules.tests import Test, read_test

FORMATS = ("1", "2")
MAX_CONDITIONS = 100
RESERVED = (
    *("id", "utterance_id", "policy", "snippet", "question", "scenario", "history", "subject"),
    *("verdict", "follow_up"),
)
"""These head other columns in a file of cases, so no condition or fact can be called by them."""
_MAX_SYMBOLS = 2000
_MAX_LIMITS, _MAX_LIMITS_EACH = 500, 120


@dataclass(frozen=True)
class RuleFile:
    question: str
    rule: Rule
    source: str | None = None
    tests: Sequence[Test] = ()
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line number of each condition and fact, by its id."""

    @property
    def policy(self) -> str:
        return self.rule.policy

    @property
    def format(self) -> int:
        """The lowest format in which this can be written."""
        rule = self.rule
        is_named = not all(map(is_id, rule.conditions))
        counts = any(isinstance(each, AtLeast) for each in walk(rule.formula))
        has_new_tests = any(each.scenario or each.as_of or not each.answers for each in self.tests)
        is_new = rule.facts or rule.help or is_named or counts or not rule.conditions
        return 2 if is_new or has_new_tests else 1

    def case(self, scenario: object = "", history: object = (), subject: object = "") -> Case:
        names: Any = {"facts": self.rule.fact_names, "resting": self.rule.resting_names}
        return Case.of(self.policy, self.question, scenario, history, subject, **names)

    def failing_tests(self) -> Iterator[Fault]:
        """Run the tests that need no model, which are those without a scenario."""
        for test in (each for each in self.tests if not each.scenario):
            yield from test.fault_if_not(test.verdict(self.rule))


def is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def open_rule(text: str, place: str) -> RuleFile:
    """Read a rule to show, compare or edit. To decide by one, load it with `loading`."""
    file, faults, *_ = read_rule(text)
    if file is None or faults:
        raise InputError(listed(faults, place))
    notes = Notes.of(text) if "#" in text else Notes()
    doubts = notes.serious_doubts
    rule = replace(file.rule, doubts=doubts, is_reviewed=not (notes.is_draft or doubts))
    return replace(file, rule=rule)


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
    facts: dict[str, Fact] = field(default_factory=dict)
    help: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    wordings: set[str] = field(default_factory=set)
    extended: bool = False
    """Whether the file has format 2."""

    def file(self, root: yaml.Node) -> RuleFile | None:
        required = ("format", "question", "policy", "conditions", "formula")
        top = self.mapping(
            root, "the rule file", required, ("source", "citations", "facts", "tests")
        )
        found = self.text(top["format"], "the format") if "format" in top else FORMATS[-1]
        if found not in FORMATS:
            message = f"This has format {found}, and this LDPC reads 1 and 2. Upgrade LDPC."
            self.faults[:] = [Fault(line_of(top["format"]), message)]
            return None
        self.extended = found == "2"
        texts = {
            name: self.text(top[name], f"the {name}")
            for name in ("policy", "question", "source")
            if name in top
        }
        self.policy = texts.get("policy", "")
        if "facts" in top:
            self.read_facts(top["facts"])
        nodes = self.named(top["conditions"], "conditions") if "conditions" in top else {}
        if nodes is None:
            return None
        questions = {id: self.condition(id, node) for id, node in nodes.items()}
        if self.facts and not self.has_few_limits(top["facts"]):
            return None
        formula = self.formula(top["formula"], questions) if "formula" in top else None
        cited = self.items(top["citations"], "the citations") if "citations" in top else []
        rule = Rule(
            questions,
            formula or ALWAYS,  # The tests are checked even if the formula can't be read.
            {id: quote for id, (_, quote) in self.quotes.items()},
            lookups=self.lookups,
            policy=self.policy,
            citations=tuple(self.text(each, "a citation") for each in cited),
            facts=self.facts,
            help=self.help,
        )
        cases = self.items(top["tests"], "the tests") if "tests" in top else []
        tests = [t for node in cases if (t := read_test(self, node, rule, extended=self.extended))]
        if formula is None or not (texts.get("policy") and texts.get("question")):
            return None
        return RuleFile(texts["question"], rule, texts.get("source"), tests, self.lines)

    def require_format_2(self, node: yaml.Node, what: str) -> None:
        if not self.extended:
            self.fault(node, f"{what} needs `format: 2`. Change the file's format.")

    def named(self, node: yaml.Node, what: str) -> dict[str, yaml.Node] | None:
        """Read the conditions or the facts by their ids, unless there are too many."""
        nodes = {canonical(id): each for id, each in self.mapping(node, f"the {what}").items()}
        if len(nodes) > MAX_CONDITIONS:
            self.fault(node, f"There are over {MAX_CONDITIONS} {what}. Split the rule.")
            return None
        for id, each in nodes.items():
            if not (self.extended or is_id(id) or what == "facts"):
                self.fault(
                    each, f"Rename {id}: without `format: 2`, conditions are Q0, Q1 and so on."
                )
            elif id in RESERVED or id in self.lines:
                self.fault(each, f"Rename {id}, since that name is taken.")
            elif not re.fullmatch(NAME, id.lower()):
                self.fault(each, f"Rename {id}: use letters, digits and _, as in low_income.")
            self.lines[id] = line_of(each)
        return nodes

    def require_new(self, id: str, question: str, node: yaml.Node) -> None:
        if question and wording(question) in self.wordings:
            self.fault(node, f"{id} repeats another question of the rule. Use that one instead.")
        self.wordings.add(wording(question))

    def read_facts(self, node: yaml.Node) -> None:
        self.require_format_2(node, "A rule with facts")
        for id, each in (self.named(node, "facts") or {}).items():
            if fact := read_fact(self, id, each):
                self.require_new(id, fact.question, each)
                self.facts[id] = fact

    def has_few_limits(self, node: yaml.Node) -> bool:
        """Reasoning about a fact takes time in the square of the number of its limits."""
        counts = Counter(c.relation for form in self.lookups.values() for c in comparisons(form))
        if counts.total() <= _MAX_LIMITS and max(counts.values(), default=0) <= _MAX_LIMITS_EACH:
            return True
        limits = f"{_MAX_LIMITS} comparisons, or over {_MAX_LIMITS_EACH} of one fact"
        self.fault(node, f"The lookups make over {limits}. Split the rule.")
        return False

    def condition(self, id: str, node: yaml.Node) -> str:
        parts = self.mapping(node, id, ("question",), ("quote", "lookup", "help"))
        texts = {name: self.text(part, f"the {name} of {id}") for name, part in parts.items()}
        self.require_new(id, question := " ".join(texts.get("question", "").split()), node)
        if texts.get("quote"):
            self.quotes[id] = line_of(node), texts["quote"]
        if texts.get("help"):
            self.require_format_2(parts["help"], "Help text")
            self.help[id] = texts["help"]
        if texts.get("lookup"):
            self.lookup(id, parts["lookup"])
        return question

    def lookup(self, id: str, node: yaml.Node) -> None:
        try:
            form = parse_form(node.value)
            if any(name.lower() in self.facts for name in relations_of(form)):
                form = checked(form, self.facts)
            else:
                check_lookup(form)
            self.lookups[id] = form
        except FormError as error:
            self.fault(node, f"In the lookup of {id}: {error}")

    def formula(self, node: yaml.Node, questions: Mapping[str, str]) -> Formula | None:
        if not (text := self.text(node, "the formula")):
            return None
        try:
            ids = variables(formula := parse(text, extended=self.extended))
            if len(ids) > MAX_CONDITIONS or size(formula) > _MAX_SYMBOLS:
                raise FormulaError(
                    f"The formula has over {MAX_CONDITIONS} conditions or {_MAX_SYMBOLS:,} words. "
                    "Split the rule."
                )
            value = exactly(formula, {}, set(ids)).value
        except FormulaError as error:
            if "at_least" in text.lower() and not self.extended:
                self.require_format_2(node, "`at_least`")
            else:
                self.fault(node, str(error))
            return None
        if ids and value is not Truth.MAYBE:
            self.fault(node, f"The formula gives {value.answer} whatever the answers. Correct it.")
        for id in (id for id in ids if id not in questions):
            self.fault(
                node, f"The formula names {id}, which is not a condition. Add it or remove it."
            )
        return formula
