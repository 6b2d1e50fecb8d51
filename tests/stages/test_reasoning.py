"""A stage can reason: in a chain of thought, in a thinking model, or through another adapter."""

import json
import sys
from contextlib import contextmanager

import dspy
import pytest

from ldpc import LDPC, InputError, ModelError
from ldpc.steps import watching
from ldpc.optimizers.compilation import Compilation
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.trainsets import load_trainset
from tests.support.qa4pc import formula_once_compiled, right_conditions, right_formula, write_qa4pc
from tests.support.samples import POLICY, QUESTION, SMALL_LM
from tests.support.server import CONDITIONS, Raw, completion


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
    assert steps[0]["reasoning"] == "Q1 or Q2 is the home."


def test_a_real_model_is_held_to_every_output_field():
    stage = LDPC(lm=SMALL_LM).stages["filter"]
    stage.predict = dspy.ChainOfThought(stage.signature.append("note", dspy.OutputField()))
    reply = stage(POLICY, QUESTION, [], CONDITIONS[0])
    assert isinstance(reply.matters, bool)
    assert reply.reasoning
    assert reply.note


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
    server.replies["decompose"] = "Q0: Are you an adult?"
    assert LDPC(lm=server.lm, variant="v.json")(POLICY, QUESTION).formula == "Q0"
    request = server.asked("formulate")[-1]
    assert request["messages"][-2]["content"].startswith("Reasoning: Hmm.\nFormula: ")
    assert request["grammar"].startswith('root ::= "Reasoning: "')


def test_a_users_adapter_formats_the_prompt_and_the_reply_is_still_checked(server):
    def reply(body):
        if "`formula`" in body["messages"][0]["content"]:
            return json.dumps({"formula": formula})
        return json.dumps({"conditions": CONDITIONS})

    server.replies["other"], formula = reply, "Q0 and Q9"
    with dspy.context(adapter=dspy.JSONAdapter()):
        with pytest.raises(ModelError, match="names Q9, which is no condition"):
            LDPC(lm=server.lm)(POLICY, QUESTION)
        formula = "Q0 and Q1"
        assert LDPC(lm=server.lm)(POLICY, QUESTION).formula == formula
        server.replies["other"] = completion('{"conditions": ["Are you', "length")
        with pytest.raises(ModelError, match="cut off"):
            LDPC(lm=server.lm)(POLICY, "Can I get the grant?")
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
    config = {"samples": 1, "check_drafts": False, "stages": {"formulate": {"reasoning": True}}}
    with formulate_steps() as steps:
        for _ in range(2):
            assert LDPC(lm=server.lm, config=config)(POLICY, QUESTION).formula == "Q0"
    assert [step["reasoning"] for step in steps] == ["Only age counts."] * 2
    plain, thinking = server.requests
    assert [r["chat_template_kwargs"]["enable_thinking"] for r in server.requests] == [False, True]
    assert "</think>" in thinking["grammar"]
    assert "</think>" not in thinking["structured_outputs"]["grammar"] + plain["grammar"]
    assert thinking["max_tokens"] > 4000


def test_an_embedded_model_that_cannot_think_is_refused():
    program = LDPC(lm=SMALL_LM, config={"stages": {"decompose": {"reasoning": True}}})
    with pytest.raises(InputError, match="has no thinking mode"):
        program(POLICY, QUESTION)


@pytest.mark.parametrize("by_provider", [False, True])
def test_extra_body_reaches_the_server_and_changes_what_is_cached(server, monkeypatch, by_provider):
    if by_provider:
        pytest.importorskip("litellm")
    monkeypatch.setenv("HOSTED_VLLM_API_BASE", f"{server.url}/v1")
    lm = "dspy:hosted_vllm/scripted" if by_provider else server.lm
    for bias in (1, 2):
        config = {"samples": 1, "stages": {"formulate": {"extra_body": {"own": {"bias": bias}}}}}
        LDPC(lm=lm, config=config)(POLICY, QUESTION)
    assert [body.get("own") for body in server.asked("decompose")] == [None]
    assert [body["own"] for body in server.asked("formulate")] == [{"bias": 1}, {"bias": 2}]


def test_extra_body_for_a_provider_names_the_package_that_it_needs(monkeypatch):
    monkeypatch.setitem(sys.modules, "litellm", None)
    with pytest.raises(InputError, match="pip install litellm"):
        LDPC(lm="dspy:hosted_vllm/m", config={"stages": {"filter": {"extra_body": {"a": 1}}}})
