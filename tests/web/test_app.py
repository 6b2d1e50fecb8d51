import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from ldpc.web.app import served_handbook
from tests.support.samples import EXAMPLES, POLICY, QUESTION

CASE = {"policy": POLICY, "question": QUESTION}
BY_RULE = {"rule": "heating-grant", "answers": {"Q0": "no"}}


def post(url, path="decide", headers=None, **body):
    return requests.post(f"{url}/v1/{path}", json=body, headers=headers, timeout=300)


def test_a_case_a_served_rule_and_a_drafted_rule_are_decided(serve):
    url = serve()
    assert requests.get(f"{url}/health").json() == {"status": "ok"}
    assert "/v1/decide" in requests.get(f"{url}/openapi.json").json()["paths"]
    assert post(url, **CASE, history=[["Are you 18 or over?", "no"]]).json()["verdict"] == "no"
    assert post(url, **BY_RULE, id="7").json().items() >= {"id": "7", "verdict": "no"}.items()
    text = post(url, "rules", **CASE).json()["rule_text"]
    assert post(url, rule_text=text, answers={"Q0": True, "Q2": "y"}).json()["verdict"] == "yes"


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (CASE | {"lm": "other/model"}, 422, "Extra inputs are not permitted"),
        ({"rule": "../examples/heating-grant.yaml"}, 404, "No rule is called"),
        (CASE | BY_RULE, 422, "Give one of"),
        (BY_RULE | {"answers": {"Q0": "perhaps"}}, 422, "Use yes, no or unknown"),
        ({"rule_text": "format: 1"}, 422, "line 1: Add `formula`"),
        (CASE | {"scenario": "x" * 1_000_001}, 413, "over 1,000,000 bytes"),
    ],
    ids=range(6),
)
def test_a_bad_request_is_refused_with_the_cause(serve, server, body, status, message):
    reply = post(serve(), **body)
    assert (reply.status_code, message in reply.text, server.requests) == (status, True, [])


def test_a_failed_model_is_an_error_and_never_a_verdict(serve, server):
    server.replies["formulate"] = "No idea."
    reply = post(serve(), **CASE)
    assert (reply.status_code, list(reply.json())) == (502, ["detail"])


def test_a_slow_draft_fills_its_own_queue_and_holds_up_no_decision(serve, server, monkeypatch):
    monkeypatch.setattr("ldpc.web.app.MAX_DRAFTS", 1)
    url, good = serve(), server.replies["decompose"]
    started, released = threading.Event(), threading.Event()
    server.replies["decompose"] = lambda body: (started.set(), released.wait(), good)[2]
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(post, url, "rules", **CASE)
        started.wait(300)
        statuses = [post(url, **BY_RULE).status_code, post(url, "rules", **CASE).status_code]
        released.set()
        assert [*statuses, slow.result().status_code] == [200, 503, 200]


def test_requests_past_the_limit_are_turned_away(serve, monkeypatch):
    monkeypatch.setattr("ldpc.web.guard.MAX_REQUESTS", 0)
    reply = post(serve(), **BY_RULE)
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "5")


def test_a_token_guards_the_api(serve):
    url = serve("s3cret")
    sent = [{}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer s3cret"}]
    assert [post(url, headers=each, **BY_RULE).status_code for each in sent] == [401, 401, 200]


def test_without_a_token_only_loopback_is_served(serve, ldpc):
    assert post(serve(), headers={"Host": "elsewhere.test"}, **BY_RULE).status_code == 403
    ran = ldpc("serve", "--host", "0.0.0.0")
    assert (ran.code, "Set LDPC_TOKEN" in ran.err) == (2, True)


def test_a_served_handbook_answers_a_request_that_brings_no_policy(serve):
    asked = {"question": "Can I take study leave?"}
    assert post(serve(), **asked).status_code == 422
    url = serve(handbook=served_handbook(EXAMPLES / "handbook"))
    assert "Study leave" in post(url, **asked).json()["citations"][0]
    assert "Study leave" in post(url, "rules", **asked).json()["citations"][0]
