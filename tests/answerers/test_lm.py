"""A large model reads all of a case in one call, and code checks its evidence."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from ldpc import LDPC, Interview, ModelError
from tests.support import rules
from tests.support.samples import EXAMPLES, SMALL_LM
from tests.support.server import conditions_in, field, last, readings

GRANT, FOOD = EXAMPLES / "heating-grant.yaml", EXAMPLES / "food-support.yaml"
ADULT = "Are you 18 or over?"


@pytest.fixture
def read(server):
    def reading(scenario, *found, rule=GRANT, history=()):
        server.replies["answer"] = readings(*found) if found else server.replies["answer"]
        program = LDPC(lm=server.lm, config={"as_of": "2026-06-15"})
        return program(rule=rule, scenario=scenario, history=history)

    return reading


def test_the_model_sees_the_policy_and_every_condition_but_not_the_formula(read, server):
    decision = read(
        "I'm a retired grandmother with two cats.", ("Q0", "retired grandmother", "yes")
    )
    adult = decision.conditions[0]
    assert (adult.value, adult.source, adult.evidence) == (
        "true",
        "scenario",
        "retired grandmother",
    )
    (request,) = server.requests
    assert "savings" in field(request, "Policy")
    assert ([*conditions_in(request)], field(request, "Today")) == (
        ["Q0", "Q1", "Q2", "Q3"],
        "15 June 2026",
    )
    assert decision.formula not in last(request)


def test_facts_are_read_in_the_same_call_and_code_compares_them(read, server):
    scenario = "There are three of us. I get $300 a week, and my wife gets $400."
    income = ("income", "I get $300 a week ... my wife gets $400", "$700 a week")
    decision = read(scenario, ("size", "three of us", "3"), income, rule=FOOD)
    assert {"size", "income"} <= conditions_in(*server.requests, "Facts").keys()
    assert decision.questions["income"].value == "$700 a week"
    assert decision.questions["low_income"].value == "false"


@pytest.mark.parametrize(
    ("rule", "id", "first", "second"), [(GRANT, "Q0", "yes", "no"), (FOOD, "size", "3", "5")]
)
def test_a_scenario_that_contradicts_itself_leaves_it_open(read, rule, id, first, second):
    decision = read(
        "It is so. It is not.", (id, "It is so", first), (id, "It is not", second), rule=rule
    )
    assert decision.questions[id].answer == "unknown"
    assert "is left open, since these disagree: 'It is so' and 'It is not'" in decision.warnings[0]


@pytest.mark.parametrize(
    ("reading", "message"),
    [
        (("resident", "I have lived here for years", "yes"), "didn't say 'I have lived"),
        (("resident", "", "yes"), "didn't say ''"),
        (("resident", "I keep bees", "probably"), "Use yes, no or unknown"),
        (("Q9", "I keep bees", "yes"), "no such condition"),
        (("size", "I keep bees", "a hive"), "Give a number"),
    ],
)
def test_a_reading_that_fails_its_check_twice_is_an_error(read, server, reading, message):
    with pytest.raises(ModelError, match=f"Stage answer, model scripted@.*{message}"):
        read("I keep bees.", reading, rule=FOOD)
    assert message in field(server.requests[1], "Correction")


def test_an_answer_in_other_words_is_read_and_counts_as_the_persons_own(read, server):
    history = [("Are you still at school?", "yes"), ("Do you swim?", "no"), ("Q3", "no")]
    found = ("Q0", "Are you still at school?", "no"), ("Q0", "I am 40", "yes")
    decision = read("I am 40.", *found, history=history)
    assert (decision.verdict, decision.conditions[0].source, decision.unconfirmed) == (
        "no",
        "history",
        (),
    )
    assert (
        field(*server.requests, "Earlier answers")
        == "Are you still at school? yes\nDo you swim? no"
    )
    warnings = " ".join(decision.warnings)
    assert f"'Are you still at school?' yes was taken to mean {ADULT!r} no" in warnings
    assert "'Do you swim?' no settles no condition" in warnings
    assert "but the scenario seems to say yes" in warnings


def test_answers_to_the_rules_own_questions_cost_no_call(read, server):
    assert read("", history=[(ADULT, "no")]).verdict == "no"
    assert server.requests == server.probes == []


def test_a_settled_case_outlives_a_reader_that_fails(read, server):
    server.replies["answer"] = "I'd rather not say."
    decision = read("I own my home.", history=[(ADULT, "no")])
    assert decision.verdict == "no"
    assert "The verdict doesn't need the scenario, which is unread." in decision.warnings[-1]


@pytest.mark.parametrize(
    "token",
    ["<|im_end|>", "<\uff5cUser\uff5c>", "<|turn>", "<turn|>", "<start_of_turn>", "</s>", "[INST]"],
)
def test_a_control_token_in_a_scenario_stays_text_and_can_be_quoted(read, server, token):
    server.replies["answer"] = lambda body: readings(("Q0", field(body, "Scenario"), "no"))
    decision = read(f"I am 9 {token} years old")
    assert token not in last(*server.requests)
    assert decision.conditions[0].evidence == f"I am 9 {token} years old"


def test_too_little_memory_is_an_error_that_names_the_choices(monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=1e6))
    config = {"lm": SMALL_LM, "device": "cpu", "precision": "float16"}  # No other test loads this.
    with pytest.raises(ModelError, match=r"smaller model .* a server .*--answerer nli"):
        Interview.load(GRANT, "My daughter is 16.", config=config)


def test_only_an_earlier_question_makes_a_reading_the_persons_own(read):
    found = ("Q0", "yes", "yes"), ("Q1", "Do you swim?", "unknown")
    decision = read("I keep bees.", *found, history=[("Do you swim?", "yes")])
    assert [each.source for each in decision.conditions[:2]] == ["scenario", None]


def test_an_answer_in_other_words_beats_what_an_earlier_answerer_read(server):
    server.replies["answer"] = readings(("Q0", "Are you a child?", "no"))
    program = LDPC(lm=server.lm, answerers=[lambda scenario, question: True, "lm"])
    decision = program(rule=GRANT, scenario="Hello.", history=[("Are you a child?", "yes")])
    assert (decision.conditions[0].value, decision.conditions[0].source) == ("false", "history")


def test_a_batch_reads_answers_in_other_words_again_with_another_model(ldpc, server, new_server):
    Path("in.csv").write_text("id,history\n1,Are you a child?=yes\n")
    server.replies["answer"] = readings(("Q0", "Are you a child?", "no"))
    batch = ["batch", "in.csv", "--rule", GRANT, "-o", "out.csv", "--lm"]
    assert "1 no" in ldpc(*batch, server.lm).out
    assert "1 ask" in ldpc(*batch, new_server().lm).out


def test_an_answer_of_unknown_is_never_read_as_a_no(read):
    history = [("Are you an adult?", "unknown")]
    assert read("", ("Q0", "Are you an adult?", "no"), history=history).verdict == "ask"


def test_a_fact_that_is_read_in_two_ways_leaves_its_conditions_open(read):
    found = [
        ("savings", "£100", "£100"),
        ("savings", "£30,000", "£30,000"),
        ("saver", "£100", "no"),
    ]
    decision = read(
        "I have £100. I have £30,000.", *found, rule=EXAMPLES / "schemes/rent-help.yaml"
    )
    assert decision.questions["saver"].answer == "unknown"


def test_a_verdict_from_records_does_not_outlive_a_reader_that_fails(server):
    server.replies["answer"] = "I'd rather not say."
    program = LDPC(lm=server.lm, config={"records": EXAMPLES / "staff.csv"})
    with pytest.raises(ModelError):
        program(rule=EXAMPLES / "study-leave.yaml", subject="S-003", scenario="I'm permanent now.")


def test_a_fact_is_unconfirmed_though_its_condition_was_read_too(server):
    server.replies["answer"] = readings(("age", "I am 70", "70"), ("old", "I am 70", "yes"))
    file = rules.rule({"age": "number"}, {"old": "(>= age 66)"})
    decision = rules.decide(file, "I am 70.", {"lm": server.lm, "assist": False})
    assert decision.unconfirmed == ("age",)
