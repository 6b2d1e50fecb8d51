"""The lookups that could answer a condition, given what the records hold."""

from collections.abc import Iterable, Iterator
from datetime import date
from math import isinf

from ldpc.encoders.embedding import similarities
from ldpc.knowledge.base import Relation
from ldpc.knowledge.names import measure, spaced
from ldpc.logic.forms import Comparison, Form, Operation
from ldpc.quantities.extraction import CURRENCIES, in_digits, quantities
from ldpc.quantities.quantity import DATE, Quantity

_MOST_COLUMNS = 8
_RELATED = 0.25
_EXAMPLES_SHOWN = 4


def related(question: str, relations: Iterable[Relation]) -> list[Relation]:
    """The columns that are near the question, by their names or their values."""
    limit = next((each for each in quantities(in_digits(question)) if each.is_limit), None)
    about = [question, *(["age"] if limit and (limit.role == "age" or not limit.unit) else [])]

    def nearness(relation: Relation) -> float:
        name = spaced(relation.name)
        values = [f"{name}: {spaced(v)}" for v in relation.examples if not measure(v)]
        return float(similarities(about, [name, *values]).max())

    near = sorted(((nearness(each), each) for each in relations), key=lambda each: -each[0])
    return [relation for cosine, relation in near[:_MOST_COLUMNS] if cosine >= _RELATED]


def described(relation: Relation) -> str:
    return f"{relation.name}: {'; '.join(relation.examples[:_EXAMPLES_SHOWN])}"


def candidates(question: str, relation: Relation) -> Iterator[Form]:
    """A limit's numbers come from the question, by code. An LM only chooses among these."""
    measures = [found for each in relation.examples if (found := measure(each))]
    if len(measures) * 2 <= len(relation.examples) or set(relation.examples) <= {"0", "1"}:
        for value in relation.examples:
            yield (equal := Comparison("=", relation.name, value))
            yield Operation("NOT", (equal,))
    elif len(limits := [each for each in quantities(in_digits(question)) if each.is_limit]) == 1:
        (limit,), dated = limits, measures[0].unit == DATE
        years = dated and limit.unit != DATE
        if (
            (limit.unit in (None, "year", "month", "week", "day"))
            if years
            else dated == (limit.unit == DATE)
        ):
            ends = [Comparison(*end, years=years) for end in _ends(relation.name, limit)]
            yield Operation("AND", tuple(ends)) if ends[1:] else ends[0]


def _ends(column: str, limit: Quantity) -> Iterator[tuple[str, str, str]]:
    for sign, (value, beyond) in zip("><", limit.values, strict=True):
        if not isinf(value):
            yield sign + "=" * (not beyond), column, _written(float(value), limit)


def _written(value: float, limit: Quantity) -> str:
    if limit.unit == DATE:
        return str(date.fromordinal(int(value)))
    number, rate = f"{value:.15g}", f" a {limit.per}" if limit.per else ""
    if limit.unit in CURRENCIES:
        return f"{limit.unit}{number}{rate}"
    if not limit.unit or (limit.role, limit.unit) == ("age", "year"):
        return number
    return f"{number} {limit.unit}{rate}"
