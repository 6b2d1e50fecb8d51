import pytest
from hypothesis import given

from ldpc.logic import And, Not, Or, Truth, evaluate, parse, reasons, undecided
from tests.support.formulas import completions, formulas, values

T, M, F = Truth.TRUE, Truth.MAYBE, Truth.FALSE
TABLE_1 = [
    (T, T, T, T, F),
    (T, F, F, T, F),
    (T, M, M, T, F),
    (F, F, F, F, T),
    (F, M, F, M, T),
    (M, M, M, M, M),
]


@pytest.mark.parametrize(("q0", "q1", "both", "either", "negated"), TABLE_1)
def test_the_papers_table_1_holds_both_ways_round(q0, q1, both, either, negated):
    known = {"Q0": q0, "Q1": q1}
    assert evaluate(parse("Q0 and Q1"), known) is evaluate(parse("Q1 and Q0"), known) is both
    assert evaluate(parse("Q0 or Q1"), known) is evaluate(parse("Q1 or Q0"), known) is either
    assert evaluate(parse("not Q0"), known) is negated


@given(formulas, formulas, values)
def test_de_morgan(a, b, known):
    assert evaluate(Not(And((a, b))), known) is evaluate(Or((Not(a), Not(b))), known)
    assert evaluate(Not(Or((a, b))), known) is evaluate(And((Not(a), Not(b))), known)


@given(formulas, values, values)
def test_a_verdict_never_changes_when_maybes_become_known(formula, known, learnt):
    later = {id: learnt[id] if value is M else value for id, value in known.items()}
    assert evaluate(formula, known) in (M, evaluate(formula, later))


@given(formulas, values)
def test_the_reasons_alone_settle_the_formula(formula, known):
    value = evaluate(formula, known)
    assert evaluate(formula, {id: known[id] for id in reasons(formula, known)}) is value


@given(formulas, values)
def test_the_undecided_conditions_are_unknown_and_enough_to_settle_it(formula, known):
    left = undecided(formula, known)
    assert bool(left) == (evaluate(formula, known) is M)
    assert all(known[id] is M for id in left)
    for filled in completions(known):
        assert evaluate(formula, known | {id: filled[id] for id in left}) is not M


def test_a_condition_with_no_value_is_maybe_and_never_false():
    assert evaluate(parse("not Q0"), {}) is M


def test_the_shallowest_condition_comes_first():
    assert undecided(parse("(Q0 or Q1) and Q2"), {}) == ("Q2", "Q0", "Q1")


def test_a_decided_branch_is_pruned():
    assert undecided(parse("(Q0 and Q1) or (Q2 and Q3)"), {"Q1": F}) == ("Q2", "Q3")
