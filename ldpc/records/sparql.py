"""Translates logical forms to SPARQL. Every name is percent-encoded, so none becomes syntax."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import count
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode

from ldpc.logic.forms import Comparison, Entity, Form, FormError, Join, Operation
from ldpc.records.names import key
from ldpc.values.cells import exact

NAME = "urn:ldpc:name:"
VALUE = NamedNode("urn:ldpc:value")
"""This predicate links a name such as £16,000 to its number or date."""
LABEL = NamedNode("urn:ldpc:label")
"""This predicate links a name to its first spelling, if that differs from its key."""
MAX_ANSWERS = 1000


def node(name: str) -> NamedNode:
    return NamedNode(NAME + quote(key(name), safe=""))


def literal(value: Fraction | date) -> Literal:
    if isinstance(value, date):
        return Literal(str(value), datatype=NamedNode("http://www.w3.org/2001/XMLSchema#date"))
    return Literal(float(value))


def query(form: Form) -> str:
    fresh = (f"?x{n}" for n in count())
    if isinstance(form, Operation) and form.operator == "COUNT":
        where = _pattern(form.operands[0], "?x", fresh)
        return f"SELECT (COUNT(DISTINCT ?x) AS ?n) WHERE {{ {where} }}"
    return f"SELECT DISTINCT ?x WHERE {{ {_pattern(form, '?x', fresh)} }} LIMIT {MAX_ANSWERS}"


def _pattern(form: Form, x: str, fresh: Iterator[str]) -> str:
    """Write the graph pattern that `x` matches if it is in the form's set."""
    match form:
        case Entity(name):
            return f"VALUES {x} {{ {node(name)} }}"
        case Join(relation, target, reverse):
            named = isinstance(target, Entity)
            y = str(node(target.name)) if isinstance(target, Entity) else next(fresh)
            edge = f"{y} {node(relation)} {x} ." if reverse else f"{x} {node(relation)} {y} ."
            return edge if named else f"{_pattern(target, y, fresh)} {edge}"
        case Comparison(operator, relation, value, False) if (limit := exact(value)) is not None:
            y, v = next(fresh), next(fresh)
            test = f"FILTER({v} {operator} {literal(limit)})"
            return f"{x} {node(relation)} {y} . {y} {VALUE} {v} . {test}"
        case Comparison("=", relation, value, False):
            return _pattern(Join(relation, Entity(value)), x, fresh)
        case Operation("AND", operands):
            return " ".join(_pattern(each, x, fresh) for each in operands)
        case Operation("OR", operands):
            return " UNION ".join(f"{{ {_pattern(each, x, fresh)} }}" for each in operands)
    raise FormError(f"{form} can't be run as a query.")
