"""Each property is checked against brute force."""

from functools import cache
from itertools import combinations, product
from statistics import fmean

from hypothesis import given
from hypothesis import strategies as st

from ldpc.logic import Truth, evaluate, exactly, parse
from ldpc.logic.diagram import Diagrams, compact_order
from tests.support.formulas import IDS, completions, formulas, values

T, M, F = Truth.TRUE, Truth.MAYBE, Truth.FALSE
some_ids = st.sets(st.sampled_from(IDS))


def settled(formula, known):
    outcomes = {evaluate(formula, each) for each in completions(known)}
    return outcomes.pop() if len(outcomes) == 1 else M


def could_matter(formula, known, id, askable):
    """Whether some answers to the other askable conditions leave the verdict to this one."""
    others = [each for each in askable if each != id]
    for answers in product((T, F), repeat=len(others)):
        rest = known | dict(zip(others, answers, strict=True))
        if settled(formula, rest | {id: T}) is not settled(formula, rest | {id: F}):
            return True
    return False


def subsets(known):
    ids = [id for id in IDS if known[id] is not M]
    return (subset for size in range(len(ids) + 1) for subset in combinations(ids, size))


def test_it_settles_what_kleene_cannot():
    formula, known = parse("(Q0 and Q1) or (not Q0 and Q2)"), {"Q1": T, "Q2": T}
    assert evaluate(formula, known) is M
    assert exactly(formula, known, set())[:4] == (T, (), None, ("Q1", "Q2"))


@given(formulas, values)
def test_it_is_settled_when_every_completion_agrees(formula, known):
    state = exactly(formula, known, set())
    unknown = [id for id in IDS if known[id] is M]
    assert state.value is settled(formula, known)
    assert set(state.missing) == {id for id in unknown if could_matter(formula, known, id, unknown)}


@given(formulas, values, some_ids)
def test_no_question_is_pointless_and_no_useful_one_is_left(formula, known, asked):
    askable = [id for id in IDS if known[id] is M and id not in asked]
    useful = [id for id in askable if could_matter(formula, known, id, askable)]
    assert exactly(formula, known, asked).ask in (useful or [None])


@given(formulas, values)
def test_the_reason_is_a_smallest_set_that_settles_it(formula, known):
    state = exactly(formula, known, set())
    if state.value is not M:
        enough = [
            s for s in subsets(known) if settled(formula, {id: known[id] for id in s}) is not M
        ]
        assert set(state.because) in [set(s) for s in enough if len(s) == len(enough[0])]


@given(formulas, values)
def test_the_obstacles_are_the_fewest_changes_that_allow_a_yes(formula, known):
    state = exactly(formula, known, set())
    changes = [
        s for s in subsets(known) if settled(formula, known | {id: ~known[id] for id in s}) is not F
    ]
    if state.value is F and changes:
        assert set(state.obstacles) in [set(s) for s in changes if len(s) == len(changes[0])]
    else:
        assert state.obstacles == ()


@given(formulas)
def test_a_small_rule_asks_the_fewest_questions_on_average(formula):
    @cache
    def fewest(facts):
        known = dict(facts)
        if settled(formula, known) is not M:
            return 0
        return 1 + min(
            fmean(fewest(facts | {(id, value)}) for value in (T, F))
            for id in IDS
            if id not in known
        )

    def ours(known):
        ask = exactly(formula, known, set(known)).ask
        return 1 + fmean(ours(known | {ask: value}) for value in (T, F)) if ask else 0

    assert ours({}) == fewest(frozenset())


def test_a_large_rule_starts_with_what_can_end_it():
    groups = " or ".join(f"(Q{n} and Q{n + 1} and Q{n + 2})" for n in range(0, 39, 3))
    formula, known = parse(f"({groups}) and Q39"), {}
    while ask := (state := exactly(formula, known, set(known))).ask:
        known[ask] = T
    assert list(known) == ["Q39", "Q0", "Q1", "Q2"]
    assert len(state.because) == 4


def test_conditions_that_recur_far_apart_stay_tractable():
    pairs = " or ".join(f"(Q{n} and Q{n + 20})" for n in range(20))
    formula = parse(f"({' or '.join(f'Q{n}' for n in range(20))}) and ({pairs})")
    assert len(exactly(formula, {}, set()).missing) == 40


def test_a_formula_whose_parts_share_conditions_gets_a_small_diagram():
    held = " or ".join(f"Q{n}" for n in range(50))
    covered = " and ".join(f"(Q{n + 50} or not Q{n})" for n in range(50))
    formula = parse(f"({held}) and {covered}")
    diagrams = Diagrams(compact_order(formula))
    diagrams.of(formula)
    assert len(diagrams.nodes) < 20_000
    assert exactly(formula, {"Q7": Truth.TRUE, "Q57": Truth.FALSE}, set()).because == ("Q7", "Q57")
