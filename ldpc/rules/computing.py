"""Reads the parts of a rule file that compute: its facts, values, expressions and amounts."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date

import yaml

from ldpc.decision import Amount, Fact
from ldpc.errors import InputError
from ldpc.expressions.checking import Checker
from ldpc.expressions.evaluator import Calculation
from ldpc.expressions.syntax import ExpressionError, Kind, Node, parse
from ldpc.expressions.terms import MONEY, in_terms, kind_of
from ldpc.rules.document import Fault, line_of
from ldpc.rules.facts.reading import merged, questions_of, read_fact
from ldpc.rules.facts.specs import spec_of, terms_of
from ldpc.rules.names import Named
from ldpc.values.spec import Spec
from ldpc.values.writing import plural

_OF_AMOUNTS = ("number", "date")
_OF_VALUES = (*_OF_AMOUNTS, "yes/no", "choice", "choices", "text")
_BROKEN = "it can't be read"


@dataclass
class Computing(Named):
    facts: dict[str, Fact] = field(default_factory=dict)
    specs: dict[str, Spec] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    parsed: dict[str, Node] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    """The line number of each expression."""
    labels: dict[str, str] = field(default_factory=dict)
    amounts: dict[str, Amount] = field(default_factory=dict)

    def read_facts(self, node: yaml.Node) -> None:
        self.require_format(2, node, "A rule with facts")
        for id, each in (self.named(node, "facts") or {}).items():
            if fact := read_fact(self, id, each, self.value if self.format > 2 else None):
                if not (whole := merged(self.facts.get(id, fact), fact)):
                    self.fault(each, f"{id} is a shared fact. Use that one, or rename this.")
                self.require_new(questions_of(fact), each)
                self.facts[id] = whole or fact
                self.specs |= {f.id: spec_of(f) for f in (fact, *fact.members)}

    def read_values(self, node: yaml.Node) -> None:
        for id, each in (self.named(node, "values") or {}).items():
            self.value(id, each)

    def value(self, id: str, node: yaml.Node) -> None:
        """Read an expression or a table of them by date, which may have a label and terms."""
        if not (
            isinstance(node, yaml.MappingNode) and any(k.value == "value" for k, _ in node.value)
        ):
            self.expression(id, node)
            return
        parts = self.mapping(node, id, ("value",), ("label", "unit", "per"))
        self.expression(id, parts.pop("value"))
        texts = {name: self.text(part, f"the {name} of {id}") for name, part in parts.items()}
        self.labels |= {id: texts.pop("label")} if "label" in texts else {}
        if texts and id in self.written:
            unit, per = terms_of(texts.get("unit"), texts.get("per"))
            if "per" in texts and not per:
                self.fault(node, f"{id} can't be per {texts['per']!r}. Use week, month or year.")
            self.parsed[id] = Node("terms", (self.parsed[id],), (unit, per))
            self.written[id] += _in_brackets(unit, per)

    def read_amounts(self, node: yaml.Node) -> None:
        for id, each in (self.named(node, "amounts") or {}).items():
            parts = self.mapping(each, id, ("value",), ("label", "unit", "per"))
            if value := parts.pop("value", None):
                texts = {
                    name: self.text(part, f"the {name} of {id}") for name, part in parts.items()
                }
                usual = {"id": id, "label": id.replace("_", " ").capitalize()}
                self.amounts[id] = Amount.model_validate(usual | texts)
                self.expression(id, value)

    def expression(self, id: str, node: yaml.Node) -> None:
        if id in self.specs or id in self.parsed:
            self.fault(node, f"Rename {id}, since that name is taken.")
        self.places[id], self.parsed[id] = line_of(node), Node("undefined", value=_BROKEN)
        try:
            if isinstance(node, yaml.MappingNode):
                rows = {
                    _day(day): self.text(each, f"a value of {id}")
                    for day, each in self.mapping(node, id).items()
                }
                days = sorted(rows)
                self.written[id] = "; ".join(f"{rows[day]} from {day}" for day in days)
                dated = Node(
                    "dated",
                    tuple(parse(rows[day]) for day in days),
                    tuple(map(date.toordinal, days)),
                )
                self.parsed[id] = dated if days else parse("")
            elif text := " ".join(self.text(node, f"the expression of {id}").split()):
                self.written[id], self.parsed[id] = text, parse(text)
        except ExpressionError as error:
            self.fault(node, f"In {id}: {error}")

    def calculation(self, conditions: Collection[str]) -> Calculation:
        """Check every expression. Each fault is reported once, where it is."""
        checker, seen = Checker(self.specs, self.parsed, conditions, self._finished), set[str]()
        if any(each.value == _BROKEN for each in self.parsed.values()):
            return Calculation(self.specs)
        for id in self.parsed:
            try:
                checker.definition(id)
            except InputError as error:
                place = getattr(error, "place", None) or id
                if (message := f"In {place}: {error}") not in seen:
                    seen.add(message)
                    self.faults.append(Fault(self.places.get(place, 1), message))
        return Calculation(self.specs, {} if seen else checker.checked)

    def _finished(self, id: str, node: Node) -> Node:
        if kind_of(node).name not in (_OF_AMOUNTS if id in self.amounts else _OF_VALUES):
            raise ExpressionError(f"It is a {kind_of(node).name}. Give a number or a date.")
        return self._as_amount(id, node) if id in self.amounts else node

    def _as_amount(self, id: str, node: Node) -> Node:
        amount, own = self.amounts[id], kind_of(node)
        unit, per = terms_of(amount.unit, amount.per)
        if amount.per and not per:
            raise ExpressionError(f"It can't be per {amount.per!r}. Use week, month or year.")
        goal = (
            Kind("number", unit or own.unit, per or (None if unit else own.per))
            if unit or per
            else own
        )
        if (unit and not own.unit) or (per and not own.per):  # These give the number its meaning.
            self.written[id] += _in_brackets(unit, per)
        shown = None if goal.unit == MONEY else goal.unit and plural(goal.unit)
        self.amounts[id] = amount.model_copy(
            update={"unit": amount.unit or shown, "per": amount.per or goal.per}
        )
        is_count = own.name == "number" and not own.unit
        converted = in_terms(
            replace(node, kind=replace(own, unit=goal.unit)) if is_count else node, goal
        )
        return Node("tag", (converted,), kind=goal)


def _in_brackets(unit: str | None, per: str | None) -> str:
    return f" ({' '.join(filter(None, [unit, per and f'per {per}']))})"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise ExpressionError(
            f"{text!r} is no date. Write it like 2026-04-06, or put the expression in quotes."
        ) from error
