from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ldpc.logic import FormulaError, parse
from ldpc.logic.forms import (
    COMPARISONS,
    Comparison,
    Entity,
    FormError,
    Join,
    Operation,
    parse_form,
)

names = st.text(max_size=6)
forms = st.recursive(
    st.builds(Entity, names)
    | st.builds(Comparison, st.sampled_from(COMPARISONS), names, names, st.booleans()),
    lambda inner: (
        st.builds(Join, names, inner, st.booleans())
        | st.builds(Operation, st.sampled_from(["AND", "OR"]), st.tuples(inner, inner))
        | st.builds(Operation, st.sampled_from(["NOT", "COUNT"]), st.tuples(inner))
    ),
    max_leaves=5,
)
PIECES = [*'()"\\ \n\0', *"JOIN R YEARS AND and not or COUNT >= Q0 Q٣ q1 \\ud800 \ud800 ß".split()]


@given(forms)
def test_a_form_is_read_back_as_written_whatever_its_names(form):
    assert parse_form(str(form)) == form


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14), st.sampled_from(" ("))
def test_any_text_is_read_or_refused_by_both_parsers(pieces, glue):
    with suppress(FormError):
        form = parse_form(glue.join(pieces))
        assert parse_form(str(form)) == form
    with suppress(FormulaError):
        formula = parse(glue.join(pieces))
        assert parse(str(formula), extended=True) == formula


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(>= Age 18", "close each parenthesis"),
        ("(>= Age 18))", "stray '\\)'"),
        ("(>= Date of birth 18)", "quotes round a name"),
        ('(= Name "Ann)', "stray"),
        ('"\\ud800"', "stray"),
        ("()", "misuses"),
        ("(NOT " * 17 + "a" + ")" * 17, "nested over 16"),
        ("a" * 5001, "over 5,000 characters"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(FormError, match=message):
        parse_form(text)
