import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import POLICY, QUESTION
from tests.support.server import completion, listed


def decompose(server, reply):
    server.replies["decompose"] = reply
    return LDPC(lm=server.lm).stages["decompose"](POLICY, QUESTION, [])


@pytest.mark.parametrize(
    "reply",
    [
        "Q0: Are you 18?\nQ1: Do you rent?",
        "Here are the conditions:\n- Are you 18?\n* Do you rent?\nThat is all.",
        "1. Are you 18?\n\n2) Do you rent?\n3. are you 18?",
        "**Q0:** Are you 18?\n**Q1:** Do you rent?",
    ],
)
def test_any_style_of_list_gives_the_same_conditions(server, reply):
    assert decompose(server, reply).conditions == ["Are you 18?", "Do you rent?"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (completion(None), "has no content"),
        (completion("Q0: Are you 18?", finish_reason="length"), "was cut off"),
        ("I can't help with that.", "lists no condition"),
    ],
)
def test_an_unusable_reply_is_an_error_naming_stage_and_model(server, reply, message):
    with pytest.raises(ModelError, match=f"Stage decompose, model scripted@.*{message}"):
        decompose(server, reply)


def test_a_list_that_reaches_the_limit_is_warned_of(server):
    reply = decompose(server, listed(f"Do you have permit {n}?" for n in range(20)))
    assert "some may be missing" in reply.warnings[0]
