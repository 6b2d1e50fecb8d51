import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import CONDITIONS, listed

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
    own = post(url, rule_text=(EXAMPLES / "heating-grant.yaml").read_text("utf-8"))
    assert (post(url, **BY_RULE).json()["reviewed"], own.json()["reviewed"]) == (True, False)


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (CASE | {"lm": "other/model"}, 422, "Extra inputs are not permitted"),
        ({"rule": "../examples/heating-grant.yaml"}, 404, "No rule is called"),
        (CASE | BY_RULE, 422, "Give one of"),
        (BY_RULE | {"answers": {"Q0": "perhaps"}}, 422, "Use yes, no or unknown"),
        ({"rule_text": "format: 1"}, 422, "line 1: Add `formula`"),
        (CASE | {"scenario": "x" * 1_000_001}, 413, "over 1,000,000 bytes"),
        (BY_RULE | {"id": "\ud83d"}, 422, "half of a character"),
    ],
    ids=range(7),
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
    monkeypatch.setattr("ldpc.web.gate.MAX_REQUESTS", 0)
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


def test_a_served_handbook_answers_a_request_that_brings_no_policy(serve, server):
    server.replies["decompose"] = listed(CONDITIONS, quote="permanent contract")
    asked = {"question": "Can I take study leave?"}
    assert post(serve(), **asked).status_code == 422
    url = serve(path=EXAMPLES / "handbook")
    assert "Study leave" in post(url, **asked).json()["citations"][0]
    assert "Study leave" in post(url, "rules", **asked).json()["citations"][0]


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text(encoding="utf-8").replace(old, new), "utf-8")


def test_changed_rules_take_effect_and_a_broken_one_fails_alone(serve, caplog):
    Path("rules").mkdir()
    Path("rules/torn.yaml").write_text("format: 1")
    url = serve(path=Path("rules"))
    assert post(url, **BY_RULE).status_code == 404
    shutil.copy(EXAMPLES / "heating-grant.yaml", "rules")
    assert post(url, **BY_RULE).json()["verdict"] == "no"
    edit("rules/heating-grant.yaml", "Are you 18", "Is the tenant 18")
    assert "Is the tenant 18" in post(url, **BY_RULE).text
    assert [each["name"] for each in requests.get(f"{url}/v1/rules").json()] == ["heating-grant"]
    assert "not served until it is mended: rules/torn.yaml" in caplog.text
    edit("rules/heating-grant.yaml", "Q0 and (", "Q0 or (")
    assert post(url, **BY_RULE).status_code == 502


def test_changed_records_and_handbooks_take_effect(serve):
    shutil.copytree(EXAMPLES / "handbook", "served")
    for name in ("study-leave.yaml", "staff.csv"):
        shutil.copy(EXAMPLES / name, "served")
    url = serve(path=Path("served"), records="served/staff.csv")
    asked = {"rule": "study-leave", "subject": "S-001"}
    assert post(url, **asked).json()["verdict"] == "ask"
    edit("served/staff.csv", "S-001,Permanent", "S-001,Temporary")
    assert post(url, **asked).json()["verdict"] == "no"

    Path("served/study-leave.yaml").unlink()
    url, asked = serve(path=Path("served")), {"question": "Can I take study leave?"}
    assert "ten days" in post(url, "rules", **asked).json()["policy"]
    edit("served/1-leave.md", "ten days", "two days")
    assert "two days" in post(url, "rules", **asked).json()["policy"]


def test_a_server_with_nothing_to_serve_does_not_start(ldpc):
    Path("torn.yaml").write_text("format: 1")
    assert "torn.yaml, line 1" in ldpc("serve", "torn.yaml").err
    assert "holds no rule file" in ldpc("serve", "absent").err


def test_a_stalled_upload_takes_no_place_and_is_ended(serve, monkeypatch):
    monkeypatch.setattr("ldpc.web.gate.MAX_REQUESTS", 1)
    monkeypatch.setattr("ldpc.web.gate.UPLOAD_SECONDS", 2)
    url = serve()
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])), 60) as stalled:
        stalled.sendall(
            b"POST /v1/decide HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        )
        assert post(url, **BY_RULE).status_code == 200
        assert b" 408 " in stalled.recv(100)


def test_a_draft_has_facts_only_if_they_are_asked_for(serve, server):
    url = serve()
    assert "facts" not in post(url, "rules", **CASE).json()["document"]
    text = post(url, "rules", **CASE, facts=True).json()["rule_text"]
    assert post(url, rule_text=text).json()["follow_up"] == "How old are you?"
    assert post(url, rule_text=text, answers={"age": 17}).json()["verdict"] == "no"


def test_an_edited_rule_is_written_in_the_lowest_format_and_its_tests_are_run(serve):
    url = serve()
    served = requests.get(f"{url}/v1/rules/heating-grant").json()
    same = post(url, "rules/write", document=served["document"]).json()
    assert (same["digest"], same["document"]["format"]) == (served["digest"], "1")
    test = {"answers": {"Q0": "yes", "Q3": "no"}, "scenario": "I own my home.", "expect": "yes"}
    edited = served["document"] | {"tests": [test]}
    assert post(url, "rules/write", document=edited).json()["verdicts"] == [None]
    read = post(url, "rules/write", document=edited, read_scenarios=True).json()
    assert (read["verdicts"], read["document"]["format"]) == (["yes"], "2")
    assert post(url, "rules/write", document=edited | {"formula": [1, None]}).status_code == 422
