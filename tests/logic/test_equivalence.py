from hypothesis import given, settings
from hypothesis import strategies as st

from ldpc.logic import And, Not, Or, equivalent, parse, vote
from tests.support.formulas import formulas, truth_table


@given(formulas, formulas)
@settings(max_examples=60)
def test_equivalence_agrees_with_truth_tables(a, b):
    assert equivalent(a, b) == (truth_table(a) == truth_table(b))
    assert equivalent(Not(And((a, b))), Or((Not(b), Not(a))))


def test_the_shortest_of_the_largest_group_wins():
    samples = ["not Q0 or not Q1", "Q0 and Q1", "not (Q0 and Q1)"]
    assert vote([parse(each) for each in samples]) == (
        parse("not (Q0 and Q1)"),
        2,
        (parse("Q0 and Q1"),),
    )


@given(st.lists(formulas, min_size=1, max_size=4), st.randoms())
@settings(max_examples=25)
def test_the_order_of_the_samples_never_decides(samples, random):
    assert vote(samples) == vote(random.sample(samples, len(samples)))


def test_a_formula_with_millions_of_clauses_in_normal_form_is_compared():
    terms = [f"(Q{n} and Q{n + 1} and Q{n + 2})" for n in range(0, 42, 3)]
    assert not equivalent(parse(" or ".join(terms)), parse(" or ".join(terms[1:])))
