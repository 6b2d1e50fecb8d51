import json
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import dspy
import pytest

import ldpc
from ldpc import LDPC, ModelError
from ldpc.errors import OutageError, SetupError, UnavailableError
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import DROPPED, Raw, completion

pytestmark = pytest.mark.usefixtures("no_pauses")


def decide(lm, **config):
    """Leave `relevance` out, so that the calls come in one order."""
    return LDPC(lm=lm, config={"judge_relevance": False, **config})(POLICY, QUESTION)


def own_lm(server):
    return dspy.LM("hosted_vllm/scripted", api_base=f"{server.url}/v1")


@pytest.mark.parametrize("model", [lambda server: server.lm, own_lm])
def test_two_servers_with_one_model_name_each_get_their_own_requests(
    new_server, model, monkeypatch
):
    monkeypatch.setattr(dspy, "cache", dspy.clients.Cache(False, True, None), raising=False)
    first, second = new_server(), new_server()
    second.replies["formulate"] = "not Q0"
    assert decide(model(first)).formula == "Q0 and (Q1 or Q2)"
    assert decide(model(second)).formula == "not Q0"


def test_other_weights_at_the_same_url_are_asked_afresh(server):
    server.models = [{"id": "scripted", "owned_by": "vllm", "root": "first", "created": 1}]
    decide(server.lm)
    server.replies["formulate"] = "not Q0"
    server.models[0]["created"] = 2
    assert decide(server.lm).formula == "Q0 and (Q1 or Q2)"
    server.models[0]["root"] = "second"
    assert decide(server.lm).formula == "not Q0"


def test_one_model_gets_the_same_requests_however_it_is_named(server, provided, monkeypatch):
    sent = []
    for place, model in enumerate([server.lm, provided, own_lm(server)]):
        monkeypatch.setenv("LDPC_CACHE_DIR", f"cache-{place}")
        server.requests = []
        LDPC(lm=model)(POLICY, QUESTION, "I own my home.")
        sent.append(sorted(json.dumps(body, sort_keys=True) for body in server.requests))
    assert sent[0] == sent[1] == sent[2] != []


def test_the_lm_of_dspys_context_reaches_the_threads_of_an_evaluation(server, new_server):
    with dspy.context(lm=own_lm(server)), dspy.context(lm=own_lm(inner := new_server())):
        ldpc.evaluate(
            benchmark="cases", data=EXAMPLES / "labelled.csv", rule=EXAMPLES / "heating-grant.yaml"
        )
    assert (len(server.requests), len(inner.requests)) == (0, 4)


def test_the_samples_of_a_formula_are_in_flight_together(server):
    meeting = threading.Barrier(3, timeout=60)
    server.replies["formulate"] = lambda body: (meeting.wait(), "Q0")[1]
    assert decide(server.lm, retries=0).agreement == 1


def test_threads_that_want_the_same_rule_draft_it_once(server):
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(decide, [server.lm] * 6))) == 1
    assert (len(server.asked("decompose")), len(server.asked("formulate"))) == (1, 3)


def test_weights_that_are_swapped_under_a_running_program_are_asked_afresh(server, monkeypatch):
    monkeypatch.setattr("ldpc.models.served.server.LIST_SECONDS", 0)
    server.models = [{"id": "me/tuned:latest", "owned_by": "me", "created": 1}]
    program = LDPC(lm=f"me/tuned@{server.url}")
    program(POLICY, QUESTION)
    server.replies["formulate"], server.models[0]["created"] = "not Q0", 2
    assert program(POLICY, QUESTION).formula == "not Q0"


@pytest.fixture
def provided(server, monkeypatch):
    monkeypatch.setenv("HOSTED_VLLM_API_BASE", f"{server.url}/v1")
    return "dspy:hosted_vllm/scripted"


def test_a_reply_that_trickles_has_a_deadline(server, provided, monkeypatch):
    monkeypatch.setattr("ldpc.models.served.server._CONNECT_SECONDS", 1)
    server.replies["decompose"] = Raw("slow " * 1000, pause=0.1)
    for model in (server.lm, provided):
        with pytest.raises(OutageError, match="No reply in"):
            decide(model, timeout=1, retries=0)


@pytest.mark.parametrize("headers", [{"Retry-After": 600}, {}])
def test_a_rate_limit_is_waited_out_for_half_a_minute_at_a_time(server, monkeypatch, headers):
    pauses = []
    monkeypatch.setattr(
        "dspy.clients.execution._delay", lambda error, _: pauses.append(error.retry_after) or 0
    )
    good = server.replies["decompose"]
    server.replies["decompose"] = [Raw("busy", 429, headers), good]
    decide(server.lm)
    assert pauses == [30]


def test_the_sampling_of_a_users_own_lm_is_respected(server):
    url = f"{server.url}/v1"
    decide(
        dspy.LM("hosted_vllm/scripted", api_base=url, temperature=1, max_tokens=7000, cache=False)
    )
    for body in server.requests:
        assert (body["temperature"], 7000 in body.values()) == (1, True)


@pytest.mark.skipif(bool(find_spec("litellm")), reason="It is installed.")
def test_a_provider_that_needs_a_package_names_it():
    with pytest.raises(SetupError, match="pip install"):
        decide("dspy:bedrock/some-model")


@pytest.mark.parametrize(
    "fault",
    [
        Raw("busy", 429),
        Raw("oops", 500),
        Raw({"choices": []}),
        completion("{}", "abort"),
        Raw({}, headers={"Content-Length": 99}),
        DROPPED,
    ],
)
def test_a_fault_is_retried_within_bounds(server, fault):
    good = server.replies["decompose"]
    server.replies["decompose"] = fault
    with pytest.raises(OutageError, match="Stage decompose"):
        decide(server.lm, retries=2)
    assert len(server.requests) == 3
    server.replies["decompose"] = [fault, fault, good]
    assert decide(server.lm, retries=2).verdict == "ask"


def test_a_hang_times_out(server):
    released = threading.Event()
    server.replies["decompose"] = lambda body: str(released.wait())
    with pytest.raises(ModelError, match=r"No reply in 0.05 s. Raise `timeout`"):
        decide(server.lm, timeout=0.05, retries=0)
    released.set()


def test_a_hang_is_retried(server):
    released, good = threading.Event(), server.replies["decompose"]
    server.replies["decompose"] = [lambda body: str(released.wait()), good]
    assert decide(server.lm, timeout=2).verdict == "ask"
    released.set()


def test_a_dead_server_is_named(server):
    server.stop()
    with pytest.raises(UnavailableError, match=f"No server answers at {server.url}/v1. Start it"):
        decide(server.lm)


def test_an_unknown_model_gets_the_list_of_those_offered(server):
    server.replies["decompose"] = Raw({"error": "no such model"}, 404)
    with pytest.raises(SetupError, match=r"Unknown model 'typo'. The server offers scripted"):
        decide(f"typo@{server.url}")


def test_a_prompt_over_the_context_is_refused_with_the_servers_sizes(server):
    said = "This model's maximum context length is 512 tokens. Your request has 1604 tokens."
    server.replies["decompose"] = Raw({"message": said}, 400)
    with pytest.raises(ModelError, match=r"512 tokens.*1604 tokens.*Shorten the policy"):
        decide(server.lm)


def test_a_prompt_cut_in_silence_is_an_error_with_both_sizes(server):
    server.replies["formulate"] = completion("Q0 or Q1 or Q2", usage={"prompt_tokens": 512})
    with pytest.raises(ModelError, match=r"read 512 tokens of a prompt of at least [\d,]+"):
        decide(server.lm)


def test_a_proxy_is_not_used_for_this_machine(server, new_server, monkeypatch):
    monkeypatch.setenv("http_proxy", (proxy := new_server()).url)
    monkeypatch.setenv("no_proxy", "")
    assert decide(server.lm).verdict == "ask"
    assert proxy.headers == []


@pytest.mark.parametrize("stage", ["decompose", "formulate"])
def test_a_reply_that_failed_the_case_is_asked_for_again(server, stage):
    good, server.replies[stage] = server.replies[stage], "Hmm."
    with pytest.raises(ModelError):
        decide(server.lm)
    server.replies[stage] = good
    assert decide(server.lm).verdict == "ask"


def test_a_redirect_is_not_followed(server, new_server):
    elsewhere = new_server()
    location = {"Location": f"{elsewhere.url}/v1/chat/completions"}
    server.replies["decompose"] = Raw("", 307, location)
    with pytest.raises(SetupError, match="HTTP 307"):
        decide(server.lm)
    assert elsewhere.requests == []


def test_the_key_is_sent_and_never_repeated(server, monkeypatch):
    monkeypatch.setenv("TEST_KEY", "s3cret")
    server.replies["decompose"] = Raw("s3cret is wrong", 401)
    with pytest.raises(SetupError, match=r"\*\*\* is wrong"):
        decide(server.lm, api_key_env="TEST_KEY")
    assert server.headers[0]["Authorization"] == "Bearer s3cret"


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("http://localhost:8000", "as NAME@URL"),
        ("name@localhost:8000", "as NAME@URL"),
        ("name@http://user:key@localhost", "`api_key_env`"),
        ("name@http://localhost:port", "a host, a port and a path"),
        ("dspy:name", "dspy:provider/name"),
    ],
)
def test_a_misspelt_model_is_shown_the_right_form(model, message):
    with pytest.raises(SetupError, match=message):
        LDPC(lm=model)
