import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import POLICY, QUESTION
from tests.support.server import completion, field, listed


def decide(server, samples=3):
    return LDPC(lm=server.lm, config={"samples": samples})(POLICY, QUESTION)


def test_samples_are_separate_votes_on_a_server_that_ignores_n(server):
    server.replies["formulate"] = ["Q0", "Q1 and Q0", "not (not Q0 or not Q1)"]
    first, again = decide(server), decide(server)
    assert (first.formula, first.agreement) == ("Q1 and Q0", 2 / 3)
    assert again == first
    assert len(server.asked("formulate")) == 3


@pytest.mark.parametrize(
    "reply",
    [
        "Q0 and Q1 [[ ## completed ## ]]",
        "[[ ## formula ## ]]\nQ0 and Q1\n\n[[ ## completed ## ]]",
        "<formula>Q0 and Q1</formula>",
        "```python\nQ0 and Q1\n```",
        "<think>Q2 perhaps?\n\nQ2</think>Formula: `Q0 AND Q1`",
    ],
)
def test_markers_around_a_formula_are_dropped(server, reply):
    server.replies["formulate"] = reply
    assert decide(server).formula == "Q0 and Q1"


@pytest.mark.parametrize(
    "reply",
    [
        "Q0 and Q1 unless Q2 holds",
        "Q0 and Q7",
        "Q0\n\nQ1",
        "Q0 and (",
        "Q0 and Q1 and not Q0",
        completion("Q0", finish_reason="length"),
        completion(None),
    ],
)
def test_one_bad_sample_of_five_is_counted_and_the_other_four_vote(server, reply):
    server.replies["formulate"] = lambda body: reply if body["seed"] == 1 else "Q0 or Q1"
    decision = decide(server, samples=5)
    assert (decision.formula, decision.agreement) == ("Q0 or Q1", 0.8)
    asked = len(server.requests)
    assert (decide(server, samples=5), len(server.requests)) == (decision, asked)


def test_a_formula_may_count(server):
    server.replies["formulate"] = "at_least(2, Q0, not Q1, Q2)"
    assert decide(server).formula == "at_least(2, Q0, not Q1, Q2)"


def test_a_faulty_formula_goes_back_with_its_fault(server):
    server.replies["formulate"] = ["Q0 and Q7", "Q0"]
    assert decide(server, samples=1).formula == "Q0"
    assert "names Q7, which is no condition" in field(server.requests[-1], "Correction")


def test_no_usable_sample_is_an_error(server):
    server.replies["formulate"] = "It depends."
    with pytest.raises(ModelError, match=r"Stage formulate, model scripted@.*not a formula alone"):
        decide(server)


def test_a_small_models_constant_has_no_vote(server):
    server.needs_aids().replies["formulate"] = lambda body: ["Q0 and Q1", "Q0 or Q1", "true"][
        body["seed"]
    ]
    assert LDPC(lm=server.lm)(POLICY, QUESTION).verdict == "ask"


def test_in_paper_mode_an_earlier_question_does_not_rule_out_a_constant(server):
    server.replies |= {"decompose": listed([]), "formulate": "false"}
    decision = LDPC(lm=server.lm, config={"mode": "paper"})(
        POLICY, QUESTION, "", [("Got a car?", "no")]
    )
    assert decision.verdict == "no"
    assert '"false"' in server.asked("formulate")[0]["grammar"]
