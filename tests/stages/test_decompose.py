import json

import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, completion, field, listed

REPLY = json.dumps({"conditions": [{"quote": "own  their HOME", "question": "Do you own it?"}]})


@pytest.fixture
def decide(server):
    def deciding(reply):
        server.replies |= {"decompose": reply, "formulate": "Q0"}
        return LDPC(lm=server.lm)(POLICY, QUESTION)

    return deciding


@pytest.mark.parametrize("form", ["{}", "```json\n{}\n```", "<think>{{</think>Here: {} Done."])
def test_the_conditions_and_quotations_are_the_models_own(decide, form):
    (condition,) = decide(form.format(REPLY)).conditions
    assert (condition.question, condition.quote) == ("Do you own it?", "own  their HOME")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (completion(None), "has no content"),
        (completion(REPLY, finish_reason="length"), "was cut off"),
        ("I can't help with that.", "not a JSON object"),
        ('{"conditions": ["Do you own it?"]}', "conditions.0 is wrong"),
        (listed([" "]), "has no question"),
    ],
)
def test_an_unusable_reply_goes_back_once_and_is_then_an_error(decide, server, reply, message):
    with pytest.raises(ModelError, match=f"Stage decompose, model scripted@.*{message}"):
        decide(reply)
    first, second = server.asked("decompose")
    assert (field(first, "Correction"), message in field(second, "Correction")) == ("", True)
    assert decide(REPLY).verdict == "ask"  # Neither reply was cached.


def test_a_mended_reply_is_used_and_kept(decide, server):
    first = decide([listed(CONDITIONS, quote="pensioners"), REPLY])
    assert (first.warnings, first.conditions[0].question) == ((), "Do you own it?")
    assert "pensioners" in field(server.asked("decompose")[1], "Correction")
    assert (decide("Hmm."), len(server.asked("decompose"))) == (first, 2)


def test_a_quotation_that_is_twice_not_in_the_policy_is_a_serious_doubt(decide):
    decision = decide(listed(["Are you a pensioner?"], quote="pensioners"))
    assert (decision.follow_up, decision.conditions[0].quote) == ("Are you a pensioner?", None)
    assert "Q0 may not be the policy's" in decision.warnings[0]


def test_a_verdict_that_rests_on_a_stray_quotation_is_held_back(server):
    server.replies |= {"decompose": listed(["Retired?"], quote="pensioners"), "formulate": "Q0"}
    decision = LDPC(lm=server.lm)(POLICY, QUESTION, history=[("Retired?", "yes")])
    assert (decision.verdict, decision.supported) == ("ask", False)


def test_a_list_that_reaches_the_limit_is_warned_of(decide):
    decision = decide(listed(f"Do you have permit {n}?" for n in range(40)))
    assert "stopped at 40 conditions" in decision.warnings[0]
