import pytest

from ldpc.logic import evaluate, parse, telling_cases, variables


@pytest.mark.parametrize(
    "text", ["a", "not a", "a and (b or c) and not d", "a or b and c", "at_least(2, a, b, not c)"]
)
def test_every_condition_tips_the_verdict_in_a_yes_and_in_a_no(text):
    formula = parse(text, extended=True)
    tipping = {
        (id, verdict)
        for case in telling_cases(formula, 20)
        for id in case
        if evaluate(formula, case | {id: ~case[id]}) is not (verdict := evaluate(formula, case))
    }
    assert len(tipping) == 2 * len(variables(formula))
