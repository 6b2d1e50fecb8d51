"""Random formulas, and brute force to check the logic against."""

from itertools import product

from hypothesis import strategies as st

from ldpc.logic import And, AtLeast, Not, Or, Truth, Var, evaluate

IDS = ["Q0", "Q1", "Q2", "Q3", "Q10"]


def _compound(operands):
    several = st.lists(operands, min_size=2, max_size=3).map(tuple)
    counted = several.flatmap(lambda s: st.builds(AtLeast, st.integers(1, len(s)), st.just(s)))
    return st.builds(Not, operands) | st.builds(And, several) | st.builds(Or, several) | counted


formulas = st.recursive(st.builds(Var, st.sampled_from(IDS)), _compound, max_leaves=8)
values = st.fixed_dictionaries(dict.fromkeys(IDS, st.sampled_from(Truth)))


def completions(known):
    """Every way of turning the maybes into true or false."""
    open_ids = [id for id in IDS if known.get(id, Truth.MAYBE) is Truth.MAYBE]
    for filled in product([Truth.TRUE, Truth.FALSE], repeat=len(open_ids)):
        yield {**known, **dict(zip(open_ids, filled, strict=True))}


def truth_table(formula):
    return [evaluate(formula, each) for each in completions({})]
