"""LDPC is an ordinary `dspy.Module`."""

import asyncio
import json
import pickle
import threading
from pathlib import Path

import dspy
import pytest

from ldpc import LDPC, InputError, Stage
from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, completion, last

KEY = "sk-never-to-be-saved"
EXAMPLES = [
    dspy.Example(policy=POLICY, question=QUESTION, verdict="ask").with_inputs("policy", "question")
]


def metric(example, decision, trace=None):
    return example.verdict == decision.verdict


@pytest.fixture
def program(server):
    return LDPC(lm=server.lm)


def own_lm(server, **options):
    options |= {"api_key": KEY, "cache": False}
    return dspy.LM("hosted_vllm/scripted", api_base=f"{server.url}/v1", **options)


def test_it_can_be_awaited(program):
    assert asyncio.run(program.acall(POLICY, QUESTION)) == program(POLICY, QUESTION)


def test_awaited_cases_overlap_beyond_the_event_loops_own_threads(server):
    meeting = threading.Barrier(48, timeout=60)
    server.replies["answer"] = lambda body: (
        meeting.wait(),
        '{"other_matter": "", "readings": []}',
    )[1]
    program = LDPC(lm=server.lm, config={"concurrency": 48, "retries": 0})

    async def decide_all():
        cases = (program.acall(POLICY, QUESTION, f"I have {n} hens.") for n in range(48))
        return await asyncio.gather(*cases)

    assert {each.verdict for each in asyncio.run(decide_all())} == {"ask"}


def test_a_decision_is_a_prediction(program):
    decision = program(POLICY, QUESTION)
    assert isinstance(decision, dspy.Prediction)
    assert decision["verdict"] == decision.toDict()["verdict"] == decision.verdict == "ask"


def test_best_of_n_gets_a_fresh_draft_for_each_attempt(program, server):
    server.replies["formulate"] = lambda body: "Q1" if len(server.asked("decompose")) > 2 else "Q0"
    best = dspy.BestOfN(program, 4, lambda _, decision: decision.formula == "Q1", threshold=1)
    assert best(policy=POLICY, question=QUESTION).formula == "Q1"
    assert len({body["seed"] for body in server.asked("decompose")}) == 3


def test_refine_can_be_a_stages_predictor(server):
    program = LDPC(lm=server.lm, config={"samples": 1})
    server.replies["formulate"] = lambda body: "Q1" if "Try the second." in last(body) else "Q0"
    server.replies["other"] = '{"discussion": "", "advice": {"self": "Try the second."}}'

    def reward(inputs, reply):
        return reply.formula == "Q1"

    program.formulate.predict = dspy.Refine(program.formulate.predict, 2, reward, threshold=1)
    assert program(POLICY, QUESTION).formula == "Q1"


def test_it_can_be_streamed(program):
    *_, decision = dspy.streamify(program, async_streaming=False)(policy=POLICY, question=QUESTION)
    assert decision.follow_up == CONDITIONS[0]


def test_it_can_be_an_agents_tool(program):
    tool = dspy.Tool(program)
    assert {"policy", "question", "scenario", "rule"} <= tool.args.keys()
    assert tool(policy=POLICY, question=QUESTION).verdict == "ask"


class CountHens(dspy.Signature):
    text: str = dspy.InputField(desc="A farmer's diary.")
    hens: int = dspy.OutputField(desc="Leave out the chicks.")


def test_a_stage_shows_its_descriptions_and_returns_its_types(program, server):
    class HenCounter(Stage):
        signature = CountHens

    server.replies["other"] = "3"
    assert HenCounter(program.setup)("Three hens.").hens == 3
    instructions = server.requests[0]["messages"][0]["content"]
    assert all(each in instructions for each in ("A farmer's diary.", "Leave out the chicks."))


def test_usage_is_tracked_and_does_not_change_the_decision(program, server):
    usage = {"prompt_tokens": 9000, "completion_tokens": 7}
    server.replies["formulate"] = completion("Q0", usage=usage)
    with dspy.context(track_usage=True):
        decision = program(POLICY, QUESTION)
    assert decision.get_lm_usage()[server.lm]["completion_tokens"] == 21
    assert decision == program(POLICY, QUESTION)
    assert "usage" not in decision.model_dump_json()


def test_an_evaluation_saves_its_decisions(program):
    dspy.Evaluate(devset=EXAMPLES, metric=metric, save_as_json="rows.json")(program)
    (row,) = json.loads(Path("rows.json").read_text())
    assert (row["pred_verdict"], row["follow_up"], row["metric"]) == ("ask", CONDITIONS[0], True)


def test_the_whole_program_saves_without_its_key_and_runs_again(server, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    config = {"api_key_env": "MY_KEY"}
    program = LDPC(lm=server.lm, config=config, answerers=["quantities", "nli"])
    before = program(POLICY, QUESTION, "I own my home.")
    program.save("saved", save_program=True)
    assert KEY.encode() not in Path("saved/program.pkl").read_bytes()
    assert Path("saved/program.pkl").stat().st_size < 200_000  # It holds no weights.
    monkeypatch.setenv("LDPC_CACHE_DIR", "other")
    assert dspy.load("saved", allow_pickle=True)(POLICY, QUESTION, "I own my home.") == before
    assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("by_set_lm", [False, True])
def test_the_key_of_a_users_own_lm_is_copied_but_never_saved(server, by_set_lm):
    program = LDPC() if by_set_lm else LDPC(lm=own_lm(server))
    if by_set_lm:
        program.set_lm(own_lm(server))
    program(POLICY, QUESTION)
    program.save("state.json")
    assert KEY not in Path("state.json").read_text()
    assert KEY.encode() not in pickle.dumps(program)
    program.deepcopy()(POLICY, QUESTION)
    assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"


def test_request_headers_are_never_saved_either(server):
    program = LDPC()
    program.set_lm(own_lm(server, extra_headers={"X-Key": KEY}))
    program.save("state.json")
    assert KEY not in Path("state.json").read_text()
    assert KEY.encode() not in pickle.dumps(program)


def test_demos_that_fit_no_stage_are_warned_of_and_the_default_ones_stay(program, server, caplog):
    dspy.LabeledFewShot().compile(program, trainset=EXAMPLES)(POLICY, QUESTION)
    shown = server.asked("formulate")[-1]["messages"]
    assert len(shown) == 2 + 2 * len(program.stages["formulate"].demos)
    assert "None of the demos given to the formulate stage has its fields" in caplog.text


def test_a_copy_runs_its_own_answerers_stages_and_each_has_its_own_name(server):
    program = LDPC(lm=server.lm, answerers=["cgd-pd"])
    twin = program.deepcopy()
    assert len([name for name in twin.stages if name.startswith("cgd.")]) == 4
    server.replies["other"] = lambda body: (
        "no" if "follows" in str(body["messages"][0]) else "unknown"
    )
    classify = twin.stages["cgd.classify"].predict
    classify.signature = classify.signature.with_instructions("Mind the gap.")
    program(POLICY, QUESTION, "I keep bees.")
    assert "Mind the gap." not in json.dumps(server.requests)
    twin(POLICY, QUESTION, "I keep bees.")
    assert "Mind the gap." in json.dumps(server.requests)


class OwnModule(dspy.Module):
    def __init__(self):
        self.predict = dspy.Predict("scenario, question -> settled: bool")


def test_no_key_is_pickled_with_an_answerers_module_or_another_programs_lm(server, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    borrowed = LDPC(lm=server.lm, config={"api_key_env": "MY_KEY"}).stages["formulate"].lm
    program = LDPC(lm=borrowed, answerers=[OwnModule()])
    program.set_lm(own_lm(server, client_secret=KEY))
    program.save("saved", save_program=True)
    assert KEY.encode() not in Path("saved/program.pkl").read_bytes()


def test_a_state_with_a_predictor_that_the_program_lacks_is_refused(program):
    stage = program.stages["formulate"]
    stage.predict = dspy.ChainOfThought(stage.signature)
    program.save("state.json")
    with pytest.raises(InputError, match=r"has formulate\.predict"):
        LDPC().load("state.json")
