"""A stage can reason: in a chain of thought, in a thinking model, or through another adapter."""

import json
from contextlib import contextmanager

import dspy
import pytest

from ldpc import LDPC, InputError, ModelError
from ldpc.optimizers.compilation import Compilation
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.trainsets import load_trainset
from ldpc.steps import watching
from tests.support.qa4pc import formula_once_compiled, right_conditions, right_formula, write_qa4pc
from tests.support.samples import POLICY, QUESTION, SMALL_LM
from tests.support.server import CONDITIONS, Raw, completion, listed


def with_chain_of_thought(program):
    stage = program.stages["formulate"]
    stage.predict = dspy.ChainOfThought(stage.signature)
    return program


@contextmanager
def formulate_steps():
    steps = []

    @contextmanager
    def watcher(step):
        yield
        if step.name == "formulate":
            steps.append(step.outputs)

    with watching(watcher):
        yield steps


def test_a_chain_of_thought_goes_to_the_trace_and_its_formula_decides(server):
    server.replies["formulate"] = "Reasoning: Q1 or Q2 is the home.\n**Formula:** Q0 and (Q1 or Q2)"
    with formulate_steps() as steps:
        decision = with_chain_of_thought(LDPC(lm=server.lm))(POLICY, QUESTION)
    assert decision.formula == "Q0 and (Q1 or Q2)"
    assert "Q1 or Q2 is the home." in steps[0]["reply"]
    assert "{1," not in server.asked("formulate")[0]["grammar"]  # Its length is not limited.


def test_a_real_model_is_held_to_every_output_field():
    stage = LDPC(lm=SMALL_LM, config={"filter_conditions": True}).stages["filter"]
    stage.predict = dspy.ChainOfThought(stage.signature)
    reply = stage(POLICY, QUESTION, [], CONDITIONS[0])
    assert isinstance(reply.matters, bool)
    assert reply.reasoning


def test_a_chain_of_thought_compiles_saves_and_reloads(server):
    server.replies["decompose"] = right_conditions
    server.replies["formulate"] = lambda body: (
        "Reasoning: Hmm.\nFormula: "
        + (right_formula(body) if body["temperature"] == 1 else formula_once_compiled(body))
    )
    program = with_chain_of_thought(LDPC(lm=server.lm))
    options = Options("bootstrap", ["formulate"], demos=2, validate=2)
    Compilation(Plan(program, load_trainset(write_qa4pc()), options)).run().variant.save("v.json")
    server.replies["formulate"] = "Reasoning: Aha.\nFormula: Q0"
    server.replies["decompose"] = listed(["Are you an adult?"])
    assert LDPC(lm=server.lm, variant="v.json")(POLICY, QUESTION).formula == "Q0"
    request = server.asked("formulate")[-1]
    assert request["messages"][-2]["content"].startswith("Reasoning: Hmm.\nFormula: ")
    assert request["grammar"].startswith('root ::= "Reasoning: "')


def test_a_users_adapter_formats_the_prompt_and_the_reply_is_still_checked(server):
    def reply(body):
        if "`formula`" in body["messages"][0]["content"]:
            return json.dumps({"formula": formula})
        conditions = [{"quote": "Adults", "question": each} for each in CONDITIONS]
        return json.dumps({"conditions": conditions, "is_about_it": True})

    server.replies["other"], formula = reply, "Q0 and Q9"
    program = LDPC(lm=server.lm, config={"assist": False})
    with dspy.context(adapter=dspy.JSONAdapter()):
        with pytest.raises(ModelError, match="names Q9, which is no condition"):
            program(POLICY, QUESTION)
        formula = "Q0 and Q1"
        assert program(POLICY, QUESTION).formula == formula
        server.replies["other"] = completion('{"conditions": ["Are you', "length")
        with pytest.raises(ModelError, match="cut off"):
            program(POLICY, "Can I get the grant?")
    assert not any("grammar" in body for body in server.requests)


@pytest.mark.parametrize(
    "message",
    [
        {"content": "Q0", "reasoning_content": "Only age counts."},
        {"content": "Q0", "reasoning": "Only age counts."},
        {"content": "<think>Only age counts.</think>\nQ0"},
    ],
)
def test_a_thinking_model_thinks_and_its_thoughts_are_traced_even_when_cached(server, message):
    server.replies["formulate"] = Raw({"choices": [{"message": message}]})
    config = {"samples": 1, "stages": {"formulate": {"reasoning": True}}}
    with formulate_steps() as steps:
        for _ in range(2):
            assert LDPC(lm=server.lm, config=config)(POLICY, QUESTION).formula == "Q0"
    assert [step["reasoning"] for step in steps] == ["Only age counts."] * 2
    *_, plain, thinking = *server.asked("relevance"), *server.asked("formulate")
    assert plain["chat_template_kwargs"] == {"enable_thinking": False, "thinking": False}
    assert thinking["chat_template_kwargs"] == {"enable_thinking": True, "thinking": True}
    assert "temperature" not in thinking
    assert thinking["structured_outputs"]["grammar"].startswith(r"root ::= [\n ]{0,4} ")
    assert "</think>" in thinking["grammar"]
    assert "</think>" not in thinking["structured_outputs"]["grammar"] + plain["grammar"]
    assert thinking["max_tokens"] > 4000


def test_an_embedded_model_that_cannot_think_is_refused():
    program = LDPC(lm=SMALL_LM, config={"stages": {"decompose": {"reasoning": True}}})
    with pytest.raises(InputError, match="has no thinking mode"):
        program(POLICY, QUESTION)


@pytest.mark.parametrize("by_provider", [False, True])
def test_extra_body_reaches_the_server_and_changes_what_is_cached(server, monkeypatch, by_provider):
    monkeypatch.setenv("HOSTED_VLLM_API_BASE", f"{server.url}/v1")
    lm = "dspy:hosted_vllm/scripted" if by_provider else server.lm
    for bias in (1, 2):
        config = {"samples": 1, "stages": {"formulate": {"extra_body": {"own": {"bias": bias}}}}}
        LDPC(lm=lm, config=config)(POLICY, QUESTION)
    assert [body.get("own") for body in server.asked("decompose")] == [None]
    assert [body["own"] for body in server.asked("formulate")] == [{"bias": 1}, {"bias": 2}]


def test_reasoning_and_extra_body_may_be_set_for_every_stage(server):
    LDPC(lm=server.lm, config={"reasoning": True, "extra_body": {"top_k": 20}})(POLICY, QUESTION)
    assert {(e["top_k"], e["chat_template_kwargs"]["thinking"]) for e in server.requests} == {
        (20, True)
    }


def test_a_stage_that_shares_a_model_has_its_own_extra_body(server):
    config = {"lm": server.lm, "stages": {"relevance": {"extra_body": {"top_k": 1}}}}
    LDPC(config=config)(POLICY, QUESTION)
    assert [each for each in server.requests if "top_k" in each] == server.asked("relevance")


def test_extra_body_for_one_server_is_not_sent_to_another(server, new_server):
    other = new_server()
    config = {
        "lm": server.lm,
        "extra_body": {"user": "me"},
        "stages": {"formulate": {"lm": other.lm}},
    }
    LDPC(config=config)(POLICY, QUESTION)
    assert ("user" in server.requests[0], "user" in other.requests[0]) == (True, False)
