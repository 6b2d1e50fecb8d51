import pytest

from ldpc import LDPC, InputError, Interview
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import readings

RULE = EXAMPLES / "heating-grant.yaml"


def test_an_earlier_answer_changes_without_losing_the_others():
    interview = Interview.load(RULE)
    for answer in ("yes", "no", "yes"):
        interview.answer(answer)
    assert interview.decision.verdict == "yes"
    assert interview.answer("no", "Q1").follow_up == "Do you rent your home from the council?"
    assert interview.answer(True).because == ("Q0", "Q2", "Q3")


def test_a_value_read_from_the_scenario_can_be_changed():
    interview = Interview.load(RULE, "I am under 18.", answerers=["nli"])
    assert (interview.decision.verdict, interview.next) == ("no", None)
    assert interview.answer("unknown", "Q0").verdict == "ask"


def test_a_bad_answer_changes_nothing():
    interview = Interview.load(RULE)
    with pytest.raises(InputError, match="Use yes, no or unknown"):
        interview.answer("perhaps")
    assert interview.answer("no").because == ("Q0",)


def test_rule_mode_drafts_once_whatever_the_history(server):
    program = LDPC(lm=server.lm)
    server.replies["answer"] = readings(("Q0", "Are you under 18?", "no"))
    interview = program.interview(POLICY, QUESTION)
    decision = program(POLICY, QUESTION, history=[("Are you under 18?", "yes")])
    assert (decision.verdict, decision.rule) == ("no", interview.decision.rule)
    assert decision.conditions[0].evidence == "Are you under 18?"
    assert len(server.asked("decompose")) == 1
