"""Code never loses what a model got right: with true replies, every verdict is the true one.

The conditions and scenarios are of the kinds that patterns get wrong, and the model knows the truth
from the test, so only code could spoil a verdict.
"""

import json
from itertools import product

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ldpc import LDPC
from ldpc.logic import And, AtLeast, Not, Or, Truth, Var, evaluate, exactly, variables
from ldpc.logic.formula import ALWAYS, NEVER, substituted
from tests.support.server import conditions_in, field, readings

# Each condition, with a sentence that makes it true and one that makes it false.
WORLD = {
    "Are you under 18 or over 65?": ("I am 70.", "I am forty-odd."),
    "Do you earn at least £123 a week?": (
        "It's £15 an hour, 40 hours a week.",
        "I get £500 a year.",
    ),
    "Does the tank hold over 2 cubic metres?": ("It takes 2,500 litres.", "It takes 200 litres."),
    "Do you turn 18 this month?": ("My 18th is on Friday.", "My birthday is ages away."),
    "Did you have 2 children at the same birth?": ("I had twins.", "Mine came one at a time."),
    "Are you not in work, and have you no pension?": ("I live on air.", "The mill pays me."),
    "Can you get the heating grant?": ("The clerk approved it.", "The clerk said <b>no</b>."),
}
QUESTION = "Can I get the heating grant?"


def formulas(names):
    def compounds(inner):
        several = st.lists(inner, min_size=2, max_size=4).map(tuple)
        counts = several.flatmap(lambda e: st.builds(AtLeast, st.integers(1, len(e)), st.just(e)))
        return inner.map(Not) | several.map(And) | several.map(Or) | counts

    return st.recursive(st.sampled_from(names).map(Var), compounds, max_leaves=8).filter(
        lambda formula: exactly(formula, {}, set()).value is Truth.MAYBE
    )


def true_verdict(formula, known):
    unknown = [name for name in variables(formula) if name not in known]
    completions = product([Truth.TRUE, Truth.FALSE], repeat=len(unknown))
    values = {evaluate(formula, known | dict(zip(unknown, e, strict=True))) for e in completions}
    return values.pop().answer if len(values) == 1 else "ask"


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    formula=formulas(list(WORLD)) | st.sampled_from([ALWAYS, NEVER]),
    told=st.dictionaries(
        st.sampled_from(list(WORLD)),
        st.tuples(st.booleans(), st.sampled_from(["scenario", "history", "other words"])),
    ),
    filler=st.integers(0, 200),
)
def test_a_model_that_answers_truly_always_gets_the_true_verdict(server, formula, told, filler):
    used = variables(formula)
    told = {question: each for question, each in told.items() if question in used}
    policy = f"{'Bays are swept daily. ' * filler}The grant goes to those for whom {formula}."
    said = {True: "yes", False: "no"}
    evidence = {
        question: WORLD[question][not value] if where == "scenario" else f"Tell me: {question}"
        for question, (value, where) in told.items()
        if where != "history"
    }

    def decompose(body):
        assert field(body, "Policy") == policy
        return json.dumps({"conditions": [{"quote": each, "question": each} for each in used]})

    def formulate(body):
        ids = {question: Var(id) for id, question in conditions_in(body).items()}
        return str(substituted(formula, ids))

    def answer(body):
        found = ((id, q) for id, q in conditions_in(body).items() if q in evidence)
        return readings(*((id, evidence[q], said[told[q][0]]) for id, q in found))

    server.replies |= {"decompose": decompose, "formulate": formulate, "answer": answer}
    scenario = " ".join(evidence[q] for q, (_, where) in told.items() if where == "scenario")
    history = [
        (evidence.get(question, question), said[value])
        for question, (value, where) in told.items()
        if where != "scenario"
    ]
    decision = LDPC(lm=server.lm)(policy, QUESTION, scenario, history)

    known = {
        question: Truth.TRUE if value else Truth.FALSE for question, (value, _) in told.items()
    }
    assert decision.verdict == true_verdict(formula, known)
    assert [each.question for each in decision.conditions] == list(used)
