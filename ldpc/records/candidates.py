"""Proposes the lookup that answers a condition, given what the records hold."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from difflib import SequenceMatcher
from math import isinf
from typing import TypeAlias

from ldpc.errors import InputError
from ldpc.logic.forms import Comparison, Entity, Form, Join, Operation
from ldpc.models.embedding import Embedder
from ldpc.records.base import Relation
from ldpc.records.names import Triple, key, spaced
from ldpc.records.values import compared, compares_text, is_blank, is_error, is_flag
from ldpc.text.quantities.extraction import CURRENCIES, in_digits, quantities
from ldpc.text.quantities.quantity import DATE, Quantity
from ldpc.text.words import one_is_negated, stems
from ldpc.values.cells import measure

Choose: TypeAlias = Callable[[str, str, Sequence[Form]], Form | None]
"""Picks a form or none, given a description of the columns and the condition."""

_MOST_COLUMNS = 8
_RELATED = 0.25
_EXAMPLES_SHOWN = 4
_NEAR_MISS = 0.8
_LONGEST_CODE = 4
_BIRTH = re.compile(r"(?i)birth|\bborn\b|\bd\W?o\W?b\b")


def propose(
    question: str, relations: Collection[Relation], choose: Choose, embedder: Embedder
) -> Form | None:
    """Propose a lookup for a condition, or return None if no column fits.

    Code copies any limit's numbers from the question. The LM only chooses among finished forms.
    """
    limits = [each for each in quantities(in_digits(question)) if each.is_limit]
    near = _related(question, limits, relations, embedder)
    options = [
        (each, forms) for each in near if (forms := list(_candidates(question, limits, each)))
    ]
    shown = (f"{each.name}: {'; '.join(each.examples[:_EXAMPLES_SHOWN])}" for each, _ in options)
    forms = [form for _, each in options for form in each]
    chosen = choose("\n".join(shown), question, forms) if forms else None
    return chosen and _with_known_values(chosen, {each.name: each for each in near})


def _with_known_values(form: Form, relations: Mapping[str, Relation]) -> Form:
    """List a column's values in a test of text, so that the others give a no.

    A value that is spelt nearly like the wanted one, or holds its words, may mean the same.
    """
    if isinstance(form, Operation):
        operands = (_with_known_values(each, relations) for each in form.operands)
        return replace(form, operands=tuple(operands))
    if not (isinstance(form, Comparison) and compares_text(form)) or is_flag(form.value):
        return form
    relation, wanted = relations[form.relation], key(form.value)

    def is_another(value: str) -> bool:
        alike = SequenceMatcher(None, wanted, key(value)).ratio() >= _NEAR_MISS
        overlaps = wanted in key(value) or key(value) in wanted
        in_a_series = _numbered(wanted) and _numbered(value)
        misspelt = len(wanted) > _LONGEST_CODE and (alike or overlaps) and not in_a_series
        return not (misspelt or is_blank(value) or is_error(value) or key(value) == wanted)

    others = list(filter(is_another, relation.examples)) if relation.has_few_values else []
    return replace(form, known=(form.value, *others)) if others else form


def _numbered(value: str) -> bool:
    """Say whether a value ends in a number or a letter, as "Band 7" and "Grade A" do."""
    return bool(re.search(r"\b(\d+|\w)$", value))


def _related(
    question: str, limits: Sequence[Quantity], relations: Collection[Relation], embedder: Embedder
) -> list[Relation]:
    """Find the columns whose names or values are closest in meaning to the question."""
    about = [question, *("age" for each in limits if _is_age(each))]
    about += ["start date" for each in limits if each.unit in ("year", "month", "week")]

    def nearness(relation: Relation) -> float:
        name = spaced(relation.name)
        values = [f"{name}: {spaced(v)}" for v in relation.examples if not measure(v)]
        return float(embedder.similarities(about, [name, *values]).max())

    near = sorted(((nearness(each), each) for each in relations), key=lambda each: -each[0])
    return [relation for cosine, relation in near[:_MOST_COLUMNS] if cosine >= _RELATED]


def _candidates(question: str, limits: Sequence[Quantity], relation: Relation) -> Iterator[Form]:
    name, examples = relation.name, relation.examples
    measured = {each: found for each in examples if (found := measure(each, relation.day_first))}
    if all(map(is_flag, examples)):
        yield from _sides(question, name, *(Comparison("=", name, each) for each in ("yes", "no")))
    elif len(measured) * 2 <= len(examples):
        for value in examples if not limits else ():
            # Among triples, another value doesn't rule this one out.
            has = Comparison("=", name, value) if relation.single else Join(name, Entity(value))
            yield from _sides(question, value, has, Operation("NOT", (has,)))
    elif len(limits) == 1:
        cell, example = next(iter(measured.items()))
        years = example.unit == DATE != limits[0].unit
        about_birth = _is_age(limits[0]) or limits[0].role == "birth"
        if example.unit == DATE and about_birth != bool(_BIRTH.search(spaced(name))):
            return  # Only a date of birth gives an age, and it gives nothing else.
        ends = [Comparison(sign, name, limit, years) for sign, limit in _ends(limits[0])]
        try:
            compared(ends[0], Triple("", name, cell), relation.day_first, date.today())
        except InputError:
            return  # The units can't be compared.
        yield Operation("AND", tuple(ends)) if ends[1:] else ends[0]


def _sides(question: str, name: str, true: Form, false: Form) -> list[Form]:
    """List the forms to choose from: a test and its opposite.

    If the question uses the name, its wording picks one of them, since small LMs confuse the two.
    """
    if (words := stems(spaced(name))) and words <= stems(question):
        return [false if one_is_negated(question, spaced(name)) else true]
    return [true, false]


def _is_age(limit: Quantity) -> bool:
    return limit.role == "age" or not limit.unit


def _ends(limit: Quantity) -> Iterator[tuple[str, str]]:
    for sign, (value, beyond) in zip("><", limit.values, strict=True):
        if not isinf(value):
            yield sign if beyond else f"{sign}=", _written(float(value), limit)


def _written(value: float, limit: Quantity) -> str:
    if limit.unit == DATE:
        return str(date.fromordinal(int(value)))
    number, rate = f"{value:.15g}", f" a {limit.per}" if limit.per else ""
    if limit.unit in CURRENCIES:
        return f"{limit.unit}{number}{rate}"
    if not limit.unit or (limit.role, limit.unit) == ("age", "year"):
        return number
    plural = value != 1 and limit.unit in ("hour", "day", "week", "month", "year", "mile")
    return f"{number} {limit.unit}{'s' if plural else ''}{rate}"
