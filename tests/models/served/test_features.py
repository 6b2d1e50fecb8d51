"""Each model is asked in the way that it takes, and a feature that it refuses is dropped."""

import json

import dspy
import llguidance
import pytest

from ldpc import LDPC
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.tokenizer import ChatTokenizer
from tests.support.samples import POLICY, QUESTION, SMALL_LM
from tests.support.server import Raw, completion

FORMULA = "Q0 and (Q1 or Q2)"


def formula(lm, **config):
    return LDPC(lm=lm, config=config)(POLICY, QUESTION).formula


def instead(server, when, reply):
    """Give this reply to every request of which `when` is true."""
    server.replies = {
        stage: lambda body, usual=usual: reply if when(body) else usual
        for stage, usual in server.replies.items()
    }


def refusing(server, text, message="Unexpected fields"):
    instead(
        server, lambda body: text in json.dumps(body), Raw({"error": {"message": message}}, 400)
    )


@pytest.mark.parametrize(
    ("refused", "kept", "name"),
    [
        ("grammar", "chat_template_kwargs", "grammar"),
        ("chat_template_kwargs", "grammar", "thinking switch"),
    ],
)
def test_only_what_a_server_refuses_is_dropped_with_a_warning(server, caplog, refused, kept, name):
    refusing(server, f'"{refused}"')
    assert formula(server.lm) == FORMULA
    assert (kept in server.requests[-1], refused in server.requests[-1]) == (True, False)
    assert f"refuses the request's {name}" in caplog.text


def test_a_refused_feature_is_tried_again_after_a_while(server, monkeypatch):
    monkeypatch.setattr("ldpc.models.served.client.REFUSAL_SECONDS", 0)
    refusing(server, '"response_format"')
    formula(server.lm)
    assert "grammar" in server.asked("formulate")[-1]


def test_a_reply_that_lacked_a_grammar_is_not_reused_once_the_server_takes_one(server):
    good = dict(server.replies)
    refusing(server, '"grammar"')
    formula(server.lm)
    server.replies = good | {"formulate": "not Q0"}
    assert formula(server.lm) == "not Q0"


@pytest.mark.parametrize(
    ("listed", "key", "value"),
    [
        ({"id": "scripted:latest", "owned_by": "library"}, "reasoning_effort", "none"),
        ({"id": "scripted", "owned_by": "sglang"}, "ebnf", "root ::="),
    ],
)
def test_a_server_is_spoken_to_in_its_own_dialect(new_server, listed, key, value):
    special, plain = new_server(), new_server()
    special.models = [listed]
    for each in (special, plain):
        formula(each.lm)
    assert special.requests[-1][key].startswith(value)
    assert key not in plain.requests[-1]


@pytest.mark.parametrize("thinks", [False, True])
def test_both_names_of_the_thinking_switch_are_set(server, thinks):
    formula(server.lm, reasoning=thinks)
    switches = server.requests[-1]["chat_template_kwargs"]
    assert switches == {"enable_thinking": thinks, "thinking": thinks}


def test_a_model_that_thinks_keeps_its_own_sampling_and_may_start_with_blank_lines(server):
    formula(server.lm, reasoning=True)
    assert not any("temperature" in body for body in server.requests)
    tokenizer, body = ChatTokenizer(Checkpoint.find(SMALL_LM)), server.requests[-1]
    for grammar, reply in [
        (body["structured_outputs"]["grammar"], "\n\nQ0 or Q1"),
        (body["grammar"], "<think>Is 1 < 2?</think>\n\nQ0 or Q1"),
    ]:
        rules = llguidance.grammar_from("gbnf", grammar)
        matcher = llguidance.LLMatcher(tokenizer.vocabulary, rules)
        assert matcher.consume_tokens(tokenizer.encode_text(reply))
        assert matcher.is_accepting()


def test_a_model_that_always_thinks_gets_room_and_the_doctor_passes_it(ldpc, server):
    thinking = completion(None, "length")
    thinking.body["choices"][0]["message"]["reasoning"] = "Let me see."
    server.replies["other"] = "<think>Easy.</think>Four."
    instead(server, lambda body: body["max_tokens"] < 10_000, thinking)
    assert formula(server.lm) == FORMULA
    ran = ldpc("doctor", "--lm", server.lm)
    assert (ran.code, "always, and it gets room" in ran.out) == (0, True)


def test_a_model_without_system_messages_gets_the_instructions_in_its_first_turn(ldpc, server):
    server.replies["other"] = "Four."
    refusing(server, '"role": "system"', "System role not supported")
    assert formula(server.lm) == FORMULA
    assert server.requests[-1]["messages"][0]["content"].startswith("Write the boolean formula")
    assert ldpc("doctor", "--lm", server.lm).code == 0


@pytest.mark.parametrize("through_dspy", [False, True])
def test_a_hosted_reasoning_model_gets_only_the_parameters_that_it_takes(server, through_dspy):
    refusing(server, '"temperature"', "Unsupported parameter: 'temperature'")
    refusing(server, '"max_tokens"', "Use 'max_completion_tokens' instead of 'max_tokens'.")
    own = dspy.LM("openai/gpt-5", api_base=f"{server.url}/v1", api_key="key")
    assert formula(own if through_dspy else f"gpt-5@{server.url}") == FORMULA
    assert server.requests[-1]["max_completion_tokens"] >= 1000


def test_a_prompt_that_fits_is_not_refused_for_the_longest_reply_that_it_allows(server):
    refusing(server, '"max_tokens": 4000', "This model's maximum context length is 4096 tokens.")
    assert formula(server.lm) == FORMULA
    assert "max_tokens" not in server.asked("decompose")[-1]


def test_one_long_thought_that_was_asked_for_changes_no_later_request(server):
    good = server.replies["decompose"]
    server.replies["decompose"] = [completion("<think>Let me see", "length"), good]
    formula(server.lm, stages={"decompose": {"reasoning": True}})
    assert {"grammar", "temperature"} <= server.asked("formulate")[0].keys()
