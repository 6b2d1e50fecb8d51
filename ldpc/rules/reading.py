"""Reads a rule file."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

import yaml

from ldpc.case import Case, is_id
from ldpc.errors import InputError
from ldpc.expressions.evaluator import Calculation
from ldpc.logic import AtLeast, Formula, FormulaError, Truth, exactly, parse, variables
from ldpc.logic.forms import FormError, parse_form, relations_of
from ldpc.logic.formula import ALWAYS, size, walk
from ldpc.records.lookups import check_lookup
from ldpc.rules.document import Fault, line_of, listed
from ldpc.rules.facts.lookups import as_expression, comparisons, specs_for, spelt
from ldpc.rules.facts.reading import questions_of
from ldpc.rules.imports import SUFFIXES, Beside, Importing, nothing_beside
from ldpc.rules.names import MAX_NAMES
from ldpc.rules.notes import Notes
from ldpc.rules.rule import ALL_TIME, Rule
from ldpc.rules.tests import Test, read_test

FORMATS = ("1", "2", "3")
_MAX_SYMBOLS = 2000
_MAX_LIMITS, _MAX_LIMITS_EACH = 500, 120
_NEWER = ("use", "in_force", "values", "amounts", "next")


class Neighbours(NamedTuple):
    """How a rule reaches the files beside it."""

    text: Beside = nothing_beside
    rule: Callable[[str], Rule] = nothing_beside  # type: ignore[assignment]


ALONE = Neighbours()


@dataclass(frozen=True)
class RuleFile:
    question: str
    rule: Rule
    source: str | None = None
    tests: Sequence[Test] = ()
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line number of each of its own conditions, facts, values and amounts, by its id."""
    text: str = field(default="", repr=False, compare=False)

    @property
    def policy(self) -> str:
        return self.rule.policy

    @property
    def format(self) -> int:
        """The lower of formats 1 and 2 that can hold a rule which doesn't need format 3."""
        rule = self.rule
        is_named = not all(map(is_id, rule.conditions))
        counts = any(isinstance(each, AtLeast) for each in walk(rule.formula))
        has_new_tests = any(each.scenario or each.as_of or not each.answers for each in self.tests)
        is_new = rule.facts or rule.help or is_named or counts or not rule.conditions
        return 2 if is_new or has_new_tests else 1

    def case(
        self,
        scenario: object = "",
        history: object = (),
        subject: object = "",
        as_of: object = None,
    ) -> Case:
        facts = self.rule if self.rule.facts else None
        return Case.of(self.policy, self.question, scenario, history, subject, as_of, facts=facts)

    def failing_tests(self) -> Iterator[Fault]:
        """Run the tests that need no model, which are those without a scenario."""
        for test in (each for each in self.tests if not each.scenario):
            yield from test.faults(self.rule)


def is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def open_rule(text: str, place: str, neighbours: Neighbours = ALONE) -> RuleFile:
    """Read a rule to show, compare or edit. To decide by one, load it with `loading`."""
    file, faults, *_ = read_rule(text, neighbours)
    if file is None or faults:
        raise InputError(listed(faults, place))
    notes = Notes.of(text) if "#" in text else Notes()
    doubts = (*notes.serious_doubts, *file.rule.doubts)
    is_reviewed = file.rule.is_reviewed and not (notes.is_draft or doubts)
    return replace(file, rule=replace(file.rule, doubts=doubts, is_reviewed=is_reviewed))


class Reading(NamedTuple):
    file: RuleFile | None
    faults: list[Fault]
    policy: str
    quotes: Mapping[str, tuple[int, str]]
    """Each condition's line number and quotation, even if the rest of the file can't be read."""


def read_rule(text: str, neighbours: Neighbours = ALONE) -> Reading:
    """Read as much of a rule file as possible, and collect its faults.

    A file that has any fault must not be used for deciding.
    """
    reader = _Reader(beside=neighbours.text)
    root = reader.root(text)
    file = reader.file(root, neighbours.rule) if root else None
    quotes = {id: (reader.lines[id], q) for id, q in reader.quotes.items() if id in reader.lines}
    return Reading(file and replace(file, text=text), reader.faults, reader.policy, quotes)


@dataclass
class _Reader(Importing):
    policy: str = ""

    def file(self, root: yaml.Node, load: Callable[[str], Rule]) -> RuleFile | None:
        required = ("format", "question", "policy", "conditions", "formula")
        top = self.mapping(
            root, "the rule file", required, ("source", "citations", "facts", "tests", *_NEWER)
        )
        found = self.text(top["format"], "the format") if "format" in top else FORMATS[-1]
        if found not in FORMATS:
            message = f"This has format {found}, and this LDPC reads 1 to 3. Upgrade LDPC."
            self.faults[:] = [Fault(line_of(top["format"]), message)]
            return None
        self.format = int(found)
        top = {
            k: v for k, v in top.items() if k not in _NEWER or self.require_format(3, v, f"`{k}`")
        }
        texts = {
            n: self.text(top[n], f"the {n}") for n in ("policy", "question", "source") if n in top
        }
        self.policy = texts.get("policy", "")
        readers = {"use": self.use, "facts": self.read_facts, "values": self.read_values}
        readers |= {"amounts": self.read_amounts, "in_force": self.read_dates}
        for key in (key for key in readers if key in top):
            readers[key](top[key])
        nodes = self.named(top["conditions"], "conditions") if "conditions" in top else {}
        if nodes is None:
            return None
        for id, node in nodes.items():
            self.condition(id, node)
        if not self.read_lookups_on_facts():
            return None
        self.borrow_rules(load)
        formula = self.formula(top["formula"], nodes) if "formula" in top else None
        rule = self.rule(formula or ALWAYS, top)  # Its tests are checked even with no formula.
        if "use" in top:  # A shared fact that the rule doesn't need is never asked.
            asked = (each for fact in self.facts.values() for each in questions_of(fact).items())
            needed = {id: q for id, q in asked if id in rule.used and id not in self.lines}
            self.require_new(needed, top["use"])
        cases = self.items(top["tests"], "the tests") if "tests" in top else []
        tests = [test for node in cases if (test := read_test(self, node, rule))]
        if formula is None or not (texts.get("policy") and texts.get("question")):
            return None
        return RuleFile(texts["question"], rule, texts.get("source"), tests, self.lines)

    def rule(self, formula: Formula, top: Mapping[str, yaml.Node]) -> Rule:
        cited = self.items(top["citations"], "the citations") if "citations" in top else []
        steps = (
            self.mapping(top["next"], "`next`", (), ("yes", "no", "ask")) if "next" in top else {}
        )
        # A fact that can't be read would make every expression that names it seem faulty.
        is_sound = all(id in {*self.facts, *self.questions, *self.parsed} for id in self.lines)
        return Rule(
            self.questions,
            formula,
            self.quotes,
            calculation=self.calculation(self.questions) if is_sound else Calculation(self.specs),
            lookups=self.lookups,
            policy=self.policy,
            citations=tuple(self.text(each, "a citation") for each in cited),
            facts=self.facts,
            help=self.help,
            doubts=tuple(self.doubts),
            is_reviewed=not self.borrows_a_draft,
            written=self.written,
            labels=self.labels,
            amounts=self.amounts,
            referrals=self.referrals,
            next_steps={verdict: self.text(each, "a next step") for verdict, each in steps.items()},
            in_force=self.in_force,
            imports=self.imports,
        )

    def read_dates(self, node: yaml.Node) -> None:
        parts = self.mapping(node, "`in_force`", (), ("from", "until"))
        try:
            given = {name: date.fromisoformat(str(each.value)) for name, each in parts.items()}
            self.in_force = given.get("from", ALL_TIME[0]), given.get("until", ALL_TIME[1])
        except ValueError:
            self.fault(node, "Write the dates of `in_force` as in 2026-04-06.")
        if self.in_force[0] > self.in_force[1]:
            self.fault(node, "The rule ends before it starts. Correct `in_force`.")

    def condition(self, id: str, node: yaml.Node) -> None:
        parts = self.mapping(node, id, ("question",), ("quote", "lookup", "help", "when", "refer"))
        texts = {name: self.text(part, f"the {name} of {id}") for name, part in parts.items()}
        self.questions[id] = " ".join(texts.get("question", "").split())
        self.require_new({id: self.questions[id]}, node)
        if id in self.facts or id in self.parsed:
            self.fault(node, f"Rename {id}, since that name is taken.")
        if len(ways := [name for name in ("lookup", "when", "refer") if name in parts]) > 1:
            self.fault(node, f"{id} has both `{ways[0]}` and `{ways[1]}`. Keep one.")
        if texts.get("quote"):
            self.quotes[id] = texts["quote"]
        if texts.get("help") and self.require_format(2, parts["help"], "Help text"):
            self.help[id] = texts["help"]
        if texts.get("refer") and self.require_format(3, parts["refer"], "`refer`"):
            self.referrals[id] = texts["refer"]
        if (
            texts.get("when")
            and self.require_format(3, parts["when"], "`when`")
            and id not in self.facts
        ):
            self.expression(id, parts["when"])
        if texts.get("lookup"):
            self.lookup(id, parts["lookup"])

    def lookup(self, id: str, node: yaml.Node) -> None:
        try:
            form = parse_form(node.value)
            if any(name.lower() in self.facts for name in relations_of(form)):
                form, self.places[id] = spelt(form, self.facts), line_of(node)
            else:
                check_lookup(form)
            self.lookups[id] = form
        except FormError as error:
            self.fault(node, f"In the lookup of {id}: {error}")

    def read_lookups_on_facts(self) -> bool:
        """Reasoning about a fact takes time in the square of its limits, so those are limited."""
        forms = {id: form for id, form in self.lookups.items() if id in self.places}
        counts = Counter(each.relation for form in forms.values() for each in comparisons(form))
        if counts.total() > _MAX_LIMITS or max(counts.values(), default=0) > _MAX_LIMITS_EACH:
            limits = f"{_MAX_LIMITS} comparisons, or over {_MAX_LIMITS_EACH} of one fact"
            self.faults.append(
                Fault(min(self.lines.values()), f"The lookups make over {limits}. Split the rule.")
            )
            return False
        if self.format < 3:
            self.specs = specs_for(self.facts, forms.values())
        for id, form in forms.items():
            try:
                self.parsed[id] = as_expression(form, self.specs)
            except FormError as error:
                self.faults.append(Fault(self.places[id], f"In the lookup of {id}: {error}"))
        return True

    def formula(self, node: yaml.Node, conditions: Mapping[str, object]) -> Formula | None:
        if not (text := self.text(node, "the formula")):
            return None
        try:
            ids = variables(formula := parse(text, extended=self.format > 1))
            if len(ids) > MAX_NAMES or size(formula) > _MAX_SYMBOLS:
                limits = f"{MAX_NAMES} conditions or {_MAX_SYMBOLS:,} words"
                raise FormulaError(f"The formula has over {limits}. Split the rule.")
            value = exactly(formula, {}, set(ids)).value
        except FormulaError as error:
            if "at_least" not in text.lower() or self.require_format(2, node, "`at_least`"):
                self.fault(node, str(error))
            return None
        if ids and value is not Truth.MAYBE:
            self.fault(node, f"The formula gives {value.answer} whatever the answers. Correct it.")
        for id in (id for id in ids if id not in conditions):
            self.fault(
                node, f"The formula names {id}, which is not a condition. Add it or remove it."
            )
        return formula
