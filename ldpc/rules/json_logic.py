"""Exports a rule as a JsonLogic expression."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from itertools import count
from typing import Any, TypeAlias

from ldpc.errors import InputError
from ldpc.expressions.syntax import COMPARISONS, ROWS, Node
from ldpc.expressions.terms import kind_of
from ldpc.logic import And, AtLeast, Formula, Not, Or, Var, variables
from ldpc.logic.formula import children
from ldpc.rules.export import require_sayable
from ldpc.rules.rule import Rule
from ldpc.text.quantities.quantity import Range

Expression: TypeAlias = dict[str, Any]

_AS_THEY_ARE = (*COMPARISONS, "+", "-", "*", "/", "and", "or", "if", "min", "max", "in")
_UNSAYABLE = {"loop": "a list", "member": "a list", "count": "a list", "dated": "a value by date"}
_MOST_PARTS = 20_000


def json_logic(rule: Rule) -> str:
    """Write a rule as JsonLogic, which would take a missing input for a no.

    So the expression is null while any input is missing. It is also null for a value that a choice
    doesn't offer, that is out of bounds, or that a table has no row for.
    """
    require_sayable(rule, "JsonLogic")
    if not (used := variables(rule.formula)):
        return rule.text  # JSON spells the two constants as a formula does.
    writer = _Writer(rule)
    tree = logic_tree(rule.formula, {id: writer.condition(id) for id in used})
    lacking: Expression = {"missing": list(writer.inputs)}
    if writer.guards:
        lacking = {"or": [lacking, {"!": [{"and": writer.guards}]}]}
    return json.dumps({"if": [lacking, None, tree]}, indent=2)


def logic_tree(formula: Formula, meanings: Mapping[str, Expression] | None = None) -> Expression:
    if isinstance(formula, Var):
        return (meanings or {}).get(formula.id, {"var": formula.id})
    operands = [logic_tree(child, meanings) for child in children(formula)]
    if isinstance(formula, AtLeast):
        return {">=": [{"+": [{"if": [each, 1, 0]} for each in operands]}, formula.count]}
    return {{And: "and", Or: "or", Not: "!"}[type(formula)]: operands}


@dataclass
class _Writer:
    rule: Rule
    inputs: dict[str, None] = field(default_factory=dict)
    guards: list[Any] = field(default_factory=list)
    """What must hold for the result to mean anything."""
    steps: "count[int]" = field(default_factory=count)

    def condition(self, id: str) -> Any:
        """A lookup that can't be computed exactly is an input, as a plain condition is."""
        before = dict(self.inputs), list(self.guards)
        try:
            if id in self.rule.computed:
                return self.of(self.rule.calculation.definitions[id])
        except _UnsayableError as error:
            if id not in self.rule.fact_lookups:
                raise InputError(
                    f"JsonLogic can't say {error}, which {id} needs. Use another --format."
                ) from error
            self.inputs, self.guards = before
        return self._input(id)

    def of(self, node: Node) -> Any:
        if next(self.steps) > _MOST_PARTS:
            raise _UnsayableError(f"over {_MOST_PARTS:,} parts")
        is_of_dates = any(kind_of(each).name == "date" for each in node.parts)
        if node.op in _UNSAYABLE or (is_of_dates and node.op not in (*COMPARISONS, "if")):
            raise _UnsayableError(_UNSAYABLE.get(node.op, "arithmetic on dates"))
        if node.op == "or" and node.value == ROWS:
            rows = [list(map(self.of, row.parts)) for row in node.parts[:-1]]
            self.guards.append({"or": [key for key, _ in rows]})
            return {"if": [each for row in rows for each in row]}
        parts = list(map(self.of, node.parts))
        match node.op, node.value:
            case "constant", value if not isinstance(value, Range):
                is_date = kind_of(node).name == "date"
                return date.fromordinal(value).isoformat() if is_date else _number(value)
            case "fact", id:
                return self._fact(id)
            case "value", name:
                return self.of(self.rule.calculation.definitions[name])
            case "condition", id:
                return self.condition(id)
            case "not" | "negative" | "tag", _:
                return parts[0] if node.op == "tag" else {"!" if node.op == "not" else "-": parts}
            case "at_least", least:
                return {">=": [{"+": [{"if": [each, 1, 0]} for each in parts]}, least]}
            case "convert", (factor, 0):
                return {"/": [{"*": [parts[0], factor.numerator]}, factor.denominator]}
            case "table", keys:
                return self._table(keys, *parts)
            case op, _ if op in _AS_THEY_ARE:
                self.guards += [{"!=": [parts[1], 0]}] if op == "/" else []
                return {op: parts}
        raise _UnsayableError(
            "a rough conversion" if node.op in ("convert", "constant") else f"`{node.op}`"
        )

    def _input(self, id: str) -> Expression:
        self.inputs[id] = None
        return {"var": id}

    def _fact(self, id: str) -> Expression:
        spec, is_new = self.rule.calculation.specs[id], id not in self.inputs
        value = self._input(id)
        if is_new and spec.type == "choice":
            self.guards.append({"in": [value, list(spec.options)]})
        elif is_new and spec.type in ("number", "money", "duration", "age", "count"):
            bounds = {">=": spec.low, "<=": spec.high}
            self.guards += [
                {op: [value, _number(n)]} for op, n in bounds.items() if not isinstance(n, float)
            ]
        return value

    def _table(self, keys: tuple[Any, ...], key: Any, *cells: Any) -> Expression:
        rows = [
            each
            for k, cell in zip(keys, cells, strict=False)
            for each in ({"==": [key, _number(k)]}, cell)
        ]
        has_row = rows[::2]
        if cells[len(keys) :]:
            further = {"-": [key, _number(max(keys))]}
            has_row.append({"and": [{">": [further, 0]}, {"==": [{"%": [further, 1]}, 0]}]})
            rows.append({"+": [cells[keys.index(max(keys))], {"*": [cells[-1], further]}]})
        self.guards.append({"or": has_row})
        return {"if": rows}


class _UnsayableError(Exception):
    pass


def _number(value: Any) -> Any:
    return float(value) if isinstance(value, Fraction) else value
