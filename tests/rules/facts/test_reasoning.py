"""Each property is checked against brute force over the facts' values, in plain Python."""

from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ldpc import InputError
from ldpc.logic import Truth, evaluate, variables
from ldpc.rules.differing import differing_case
from tests.support.formulas import IDS, formulas
from tests.support.rules import decide, rule

FACTS = {"age": "number", "pay": "money", "home": {"type": "choice", "of": ["own", "rent", "ship"]}}
LIMITS = {"own": 100, "rent": 200, "ship": 200}
DOMAINS = {
    "age": [17, 18, 30, 65, 66],
    "pay": [99, 100, 150, 200, 201],
    "home": [*LIMITS],
    **{id: ["yes", "no"] for id in IDS},
}
MEANINGS = {
    None: None,
    "(>= age 18)": lambda w: w["age"] >= 18,
    "(> age 65)": lambda w: w["age"] > 65,
    "(= age 18)": lambda w: w["age"] == 18,
    "(< pay £100)": lambda w: w["pay"] < 100,
    "(NOT (= home own))": lambda w: w["home"] != "own",
    "(OR (= home ship) (< age 65))": lambda w: w["home"] == "ship" or w["age"] < 65,
    "(<= pay (BY home (own 100) (rent 200) (ship 200)))": lambda w: w["pay"] <= LIMITS[w["home"]],
}
lookups = st.fixed_dictionaries(dict.fromkeys(IDS, st.sampled_from(list(MEANINGS))))
worlds = st.fixed_dictionaries({id: st.sampled_from(each) for id, each in DOMAINS.items()})
some_ids = st.sets(st.sampled_from(list(DOMAINS)))


def written(formula, forms):
    try:
        return rule(FACTS, {id: forms[id] for id in variables(formula)}, str(formula))
    except InputError as error:
        assume("whatever the answers" not in str(error))
        raise


def holds(id, forms, world):
    return MEANINGS[forms[id]](world) if forms[id] else world[id] == "yes"


def verdict_in(world, formula, forms):
    values = {
        id: Truth.TRUE if holds(id, forms, world) else Truth.FALSE for id in variables(formula)
    }
    return evaluate(formula, values).answer


def free_ids(formula, forms):
    return [*FACTS, *(id for id in variables(formula) if not forms[id])]


def completions(known, formula, forms):
    unknown = [id for id in free_ids(formula, forms) if id not in known]
    for values in product(*(DOMAINS[id] for id in unknown)):
        yield known | dict(zip(unknown, values, strict=True))


@given(formulas, lookups, worlds, some_ids)
def test_it_is_settled_when_every_value_agrees_and_asks_only_what_matters(
    formula, forms, world, ids
):
    known = {id: world[id] for id in free_ids(formula, forms) if id in ids}
    decision = decide(written(formula, forms), **known)
    possible = list(completions(known, formula, forms))
    verdicts = {verdict_in(each, formula, forms) for each in possible}
    assert decision.verdict == (verdicts.pop() if len(verdicts) == 1 else "ask")
    if decision.verdict == "ask":
        id = decision.asking.id
        assert id not in known
        assert any(
            len({verdict_in(each | {id: value}, formula, forms) for value in DOMAINS[id]}) > 1
            for each in possible
        )


@given(formulas, lookups, worlds, some_ids)
@settings(max_examples=60)
def test_an_interview_ends_right_even_if_facts_are_not_known(formula, forms, world, withheld):
    file, answers = written(formula, forms), {}
    while asked := (decision := decide(file, **answers)).asking:
        assert asked.id not in answers
        if asked.id in FACTS:
            answers[asked.id] = "unknown" if asked.id in withheld else world[asked.id]
        else:
            answers[asked.id] = holds(asked.id, forms, world)
    assert decision.verdict == verdict_in(world, formula, forms)


@given(formulas, formulas, lookups)
@settings(max_examples=40)
def test_a_diff_finds_a_case_just_if_the_rules_differ(first, second, forms):
    old, new = written(first, forms), written(second, forms)
    free = dict.fromkeys([*free_ids(first, forms), *free_ids(second, forms)])
    every = (dict(zip(free, values, strict=True)) for values in product(*map(DOMAINS.get, free)))
    differ = any(verdict_in(w, first, forms) != verdict_in(w, second, forms) for w in every)
    found = differing_case(old.rule, new.rule)
    assert bool(found) == differ
    if found:
        answers, *verdicts = found
        for file, verdict in zip((old, new), verdicts, strict=True):
            own = {q: a for q, a in answers.items() if q in file.rule.questions.values()}
            assert decide(file, **own).verdict == verdict
        assert sorted(verdicts) == ["no", "yes"]


AGES = rule({"age": "number"}, {"adult": "(>= age 18)", "old": "(> age 65)"}, "adult and not old")


def test_an_answer_to_one_condition_settles_another_on_the_same_fact():
    child = decide(AGES, adult="no")
    assert (child.questions["old"].value, child.questions["old"].evidence) == (
        Truth.FALSE,
        "Is it adult? no",
    )


def test_a_rough_value_settles_what_it_can_and_the_rest_is_asked():
    decision = decide(AGES, age="about 65")
    assert (decision.questions["adult"].value, decision.follow_up) == (Truth.TRUE, "Is it old?")


def test_a_value_that_the_table_has_no_row_for_is_never_a_verdict():
    file = rule({"size": "number", "pay": "money"}, {"low": "(< pay (BY size (1 10) (2 20)))"})
    decision = decide(file, size=3, pay=1)
    assert (decision.verdict, decision.follow_up) == ("ask", "Is it low?")
    assert "left open by: What is size? 3" in decision.warnings[0]


@pytest.mark.parametrize(
    ("answers", "verdict", "asked"),
    [
        ({}, "ask", "rent"),
        ({"rent": "£500"}, "ask", "pay"),
        ({"rent": "£200 a week", "pay": "£800"}, "yes", None),
        ({"rent": "£700", "pay": "£800"}, "no", None),
        ({"rent": "£790", "pay": "about £800"}, "ask", "dear"),
    ],
)
def test_two_facts_are_compared(answers, verdict, asked):
    monthly = {"type": "money", "per": "month"}
    decision = decide(rule({"rent": monthly, "pay": monthly}, {"dear": "(> rent pay)"}), **answers)
    assert (decision.verdict, decision.asking and decision.asking.id) == (verdict, asked)


def test_years_since_a_date_cover_every_case():
    lookups = {"minor": "(< (YEARS born) 18)", "adult": "(>= (YEARS born) 18)", "local": None}
    file = rule({"born": "date"}, lookups, "(minor or adult) and local")
    assert decide(file, local="yes").verdict == "yes"


def test_a_diff_sees_through_renamed_facts_and_notices_a_changed_period():
    def paid(id, per, lookup):
        fact = {"type": "money", "per": per, "question": "What do you earn?"}
        return rule({id: fact}, {"low": lookup}).rule

    monthly = paid("pay", "month", "(<= pay 2600)")
    assert differing_case(monthly, paid("wage", "week", "(<= wage 600)")) is None
    assert differing_case(monthly, paid("pay", "week", "(<= pay 2600)"))[1:] == ("no", "yes")
    below, within = (paid("pay", "month", f'({sign} pay "100 a week")') for sign in ("<", "<="))
    assert differing_case(below, within) == ({"What do you earn?": "5200 per year"}, "no", "yes")
