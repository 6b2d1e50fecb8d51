import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import POLICY, QUESTION
from tests.support.server import completion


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
        "<formula>Q0 and Q1</formula> I hope this helps!",
        "```python\nQ0 and Q1\n```",
        "<think>Q2 perhaps?\n\nQ2</think>Formula: `Q0 AND Q1`",
        "Here it is:\n\nQ0\nand Q1\n\nBoth are needed.",
    ],
)
def test_markers_and_chatter_around_a_formula_are_dropped(server, reply):
    server.replies["formulate"] = reply
    assert decide(server).formula == "Q0 and Q1"


@pytest.mark.parametrize(
    "reply",
    [
        "Q0 and Q1 unless Q2 holds",
        "Q0 and Q7",
        "Q0\n\nQ1",
        "Q0 and (",
        "Q0 and Q1\n\nand not Q2",
        "Q0 and Q1 and not Q0",
        completion("Q0", finish_reason="length"),
        completion(None),
    ],
)
def test_one_bad_sample_of_five_is_counted_and_the_other_four_vote(server, reply):
    server.replies["formulate"] = ["Q0 or Q1", reply, "Q0 or Q1"]
    decision = decide(server, samples=5)
    assert (decision.formula, decision.agreement) == ("Q0 or Q1", 0.8)
    assert decision.warnings[0].startswith("1 of 5 sampled formulas had no vote")


def test_no_usable_sample_is_an_error(server):
    server.replies["formulate"] = "It depends."
    with pytest.raises(ModelError, match=r"Stage formulate, model scripted@.*not one formula"):
        decide(server)
