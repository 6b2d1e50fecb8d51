import json
from pathlib import Path

import pytest

from ldpc import InputError
from ldpc.rules.loading import load_rule
from tests.support.rules import computing, decide, listed

WEEKLY = {"type": "money", "unit": "£", "per": "week"}


def test_a_rule_uses_another_whose_questions_are_asked_and_whose_text_is_in_its_digest():
    Path("base.yaml").write_text(computing({"age": "age"}, {"old": "age >= 66"}))
    Path("top.yaml").write_text(computing({}, {"gets": "rule('base')"}))
    first = load_rule(Path("top.yaml"))
    assert (decide(first).follow_up, decide(first, age=66).verdict) == ("What is age?", "yes")
    Path("base.yaml").write_text(computing({"age": "age"}, {"old": "age >= 67"}))
    assert load_rule(Path("top.yaml")).rule.digest != first.rule.digest


@pytest.mark.parametrize(("name", "fault"), [("top", "circle"), ("../base", "no file")])
def test_a_rule_reaches_neither_itself_nor_another_folder(name, fault):
    Path("rules").mkdir()
    Path("base.yaml").write_text(computing({}, {"a": None}))
    Path("rules/top.yaml").write_text(computing({}, {"gets": f"rule('{name}')"}))
    with pytest.raises(InputError, match=fault):
        load_rule(Path("rules/top.yaml"))


def test_a_rule_and_those_it_names_each_keep_their_own_computed_fields():
    def write(name, cutoff, **others):
        fields = {"age": {"question": "Age?", "type": "age"}, "young": {"value": "age < cutoff"}}
        whens = {"has_young": "any(p.young for p in home)", **others}
        home = {"home": {"type": "list", "of": fields}}
        Path(f"{name}.yaml").write_text(computing(home, whens, values={"cutoff": cutoff}))

    write("school", 18)
    write("nursery", 5)
    write("top", 8, at_school="rule('school')", at_nursery="rule('nursery')")
    decision = decide(load_rule(Path("top.yaml")), home=[{"age": 10}])
    found = {each.id: each.answer for each in decision.conditions if "." not in each.id}
    assert found == {"has_young": "no", "at_school": "yes", "at_nursery": "no"}


def test_a_borrowed_question_in_the_same_words_is_told_apart():
    Path("base.yaml").write_text(computing({"pay": WEEKLY}, {"low": "pay < 200"}))
    whens = {"low": "pay < 300", "gets": "rule('base')"}
    Path("top.yaml").write_text(computing({"pay": WEEKLY}, whens, "low and not gets"))
    conditions = load_rule(Path("top.yaml")).rule.conditions
    assert (conditions["low"], conditions["base.low"]) == ("Is it low?", "For base: Is it low?")


EARNINGS = {"type": "money", "question": "What do you earn?"}


@pytest.mark.parametrize(
    ("facts", "when", "more"),
    [
        ({"wage": EARNINGS}, "wage < 9 and rule('base')", {}),
        ({"wage": EARNINGS}, "wage < 9 and pay < 9", {"use": "facts.yaml"}),
        (dict.fromkeys("xy", listed(n={"type": "age"})), "any(p.n > 1 for p in x)", {}),
        ({"x": listed(n=EARNINGS, m=EARNINGS)}, "any(p.n > p.m for p in x)", {}),
    ],
    ids=["borrowed", "shared", "two lists", "one list"],
)
def test_two_facts_cannot_be_asked_in_the_same_words(facts, when, more):
    Path("base.yaml").write_text(computing({"pay": EARNINGS}, {"low": "pay < 200"}))
    Path("facts.yaml").write_text(json.dumps({"facts": {"pay": EARNINGS}}))
    Path("top.yaml").write_text(computing(facts, {"a": when}, **more))
    with pytest.raises(InputError, match="repeats the question of"):
        load_rule(Path("top.yaml"))


def test_a_shared_fact_that_a_rule_does_not_need_takes_no_answer_from_it():
    renting = {"type": "yes/no", "question": "Is it rented?"}
    Path("facts.yaml").write_text(json.dumps({"facts": {"rents": renting}}))
    Path("top.yaml").write_text(computing({}, {"rented": None}, use="facts.yaml"))
    assert decide(load_rule(Path("top.yaml")), **{"Is it rented?": "yes"}).verdict == "yes"
