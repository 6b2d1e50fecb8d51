import pytest
from hypothesis import given
from hypothesis import strategies as st

from ldpc.logic import And, FormulaError, Not, Or, Var, parse
from tests.support.formulas import formulas


@given(formulas)
def test_a_printed_formula_parses_to_itself(formula):
    assert parse(str(formula), extended=True) == formula


def test_not_binds_tighter_than_and_and_and_than_or():
    assert parse("not Q0 and Q1 or Q2") == Or((And((Not(Var("Q0")), Var("Q1"))), Var("Q2")))


def test_letter_case_and_spacing_are_free():
    assert parse(" q0 AND Not(Q1\nOr Q2)") == parse("Q0 and not (Q1 or Q2)")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "ends where it needs a condition"),
        ("Q0 and", "ends where it needs a condition"),
        ("(Q0 or Q1", r"ends where it needs '\)'"),
        ("Q0 Q1", "'Q1' at character 4"),
        ("__import__('os')", "'__import__' at character 1"),
        ("(" * 5000 + "Q0", "nested over 32 deep"),
        ("not " * 5000 + "Q0", "nested over 32 deep"),
    ],
    ids=range(7),
)
def test_a_fault_is_placed(text, message):
    with pytest.raises(FormulaError, match=message):
        parse(text)


@given(st.lists(st.sampled_from(["Q0", "Q1", "and", "or", "not", "(", ")", "é", "1"])))
def test_any_run_of_words_is_refused_or_read_faithfully(words):
    try:
        formula = parse(" ".join(words))
    except FormulaError:
        return
    unbracketed = str(formula).replace("(", "").replace(")", "").split()
    assert unbracketed == [word for word in words if word not in "()"]
