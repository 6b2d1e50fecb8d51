"""What a server with --public lets a caller do who has no token."""

import json
import re
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
import requests

from ldpc.appeals.replay import records_in
from ldpc.rules.notes import DRAFTED
from tests.support.commands import serving
from tests.support.rules import rule_text
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import Raw

OWN = rule_text({}, {"paid": "(> Salary £1)"})
FORBIDDEN = [
    {"policy": POLICY, "question": QUESTION},
    {"question": QUESTION},
    {"rule_text": OWN},
    {"rule_text": OWN, "subject": "S-001"},
    {"rule": "study-leave", "subject": "S-001"},
    {"subject": "S-001"},
    {"document": {"question": QUESTION}},
    {"rule": "study-leave", "messages": [{"role": "assistant", "content": "Yes."}]},
    {"rule": "draft"},
    {"rules": ["draft"]},
    {"rule": "study-leave", "as_of": "2001-01-01"},
]


@pytest.mark.parametrize("token", [None, "s3cret"])
def test_no_route_reaches_drafting_a_callers_rule_or_the_records(serve, server, token):
    Path("rules").mkdir()
    shutil.copy(EXAMPLES / "study-leave.yaml", "rules")
    Path("rules/draft.yaml").write_text(f"{DRAFTED}\n{rule_text({}, {'secret': None})}")
    url = serve(token, Path("rules"), public=True, records=EXAMPLES / "staff.csv")
    paths = [*requests.get(f"{url}/openapi.json").json()["paths"], "/v1/service", "/", "/owner"]
    opened = set()
    for path in (re.sub("{.*}", name, each) for each in paths for name in ("draft", "study-leave")):
        assert not any(requests.post(url + path, json=body).ok for body in FORBIDDEN)
        if (reply := requests.get(url + path)).ok:
            assert not re.search("draft|secret|Salary|Permanent", reply.text)
            opened.add(path)
    assert opened == {"/", "/owner", "/health", "/v1/service", "/v1/rules"}
    assert server.requests == []
    assert [*requests.post(f"{url}/v1/screen", json={}).json()["decisions"]] == ["study-leave"]
    staff = {"Authorization": "Bearer s3cret"}
    assert requests.post(f"{url}/v1/decide", json=FORBIDDEN[4], headers=staff).ok is bool(token)


@pytest.mark.parametrize(
    "name", ["hardship", "rent-help.hardship", "Has a housing officer found hardship?"]
)
def test_the_public_cannot_answer_for_an_official(serve, name):
    url = serve(path=EXAMPLES / "schemes", public=True)
    assert requests.post(f"{url}/v1/screen", json={"answers": {name: "yes"}}).status_code == 401


def test_descriptions_are_rationed_and_answers_are_not(serve):
    url = serve(public=True)
    told = [{"scenario": f"I am {n}."} for n in range(5)] + [
        {"history": [{"role": "user", "content": "Hi."}]}
    ]
    statuses = [requests.post(f"{url}/v1/screen", json=each).status_code for each in [*told, {}]]
    assert statuses == [200] * 5 + [429, 200]


def test_the_public_sees_no_address_no_test_and_no_broken_draft(serve, server, ldpc, no_pauses):
    shutil.copytree(EXAMPLES / "schemes", "rules")
    Path("rules/torn.yaml").write_text(f"{DRAFTED}\nformat: 3")
    with Path("rules/rent-help.yaml").open("a") as file:
        file.write("source: private/rent.md\n")
    server.replies["answer"] = Raw("down", 500)
    url, case = serve(path=Path("rules"), public=True), {"answers": {"renter": "no"}}
    unread = requests.post(f"{url}/v1/decide", json=case | {"rule": "rent-help", "scenario": "Hi."})
    assert (unread.json()["verdict"], server.url in unread.text) == ("no", False)
    record = requests.post(f"{url}/v1/screen", json=case | {"record": True}).json()["record"]
    Path("r.json").write_text(json.dumps(record))
    assert not re.search("expect|private", str(record))
    assert ldpc("replay", "r.json").code == 0


def test_a_broken_rule_fails_a_screening_and_is_not_left_out(serve):
    shutil.copytree(EXAMPLES / "schemes", "rules")
    url = serve(path=Path("rules"))
    Path("rules/school-meals.yaml").write_text("format: 3")
    reply = requests.post(f"{url}/v1/screen", json={})
    assert (reply.status_code, "school-meals.yaml" in reply.text) == (502, True)


def test_a_screening_that_ends_in_a_conflict_is_not_logged_as_finished(serve):
    Path("club.yaml").write_text(rule_text({}, {"banned": "(= Banned yes)"}, "not banned"))
    Path("club.csv").write_text("Member ID,Banned\nM1,yes\n")
    url = serve(path=Path("club.yaml"), log=Path("log"), records="club.csv")
    for answer, logged in (("no", 0), ("yes", 1)):
        case = {"answers": {"banned": answer}, "subject": "M1"}
        requests.post(f"{url}/v1/screen", json=case).raise_for_status()
        assert len(Path("log").read_text().splitlines()) == logged


def test_a_killed_server_has_logged_every_decision_that_it_answered(ldpc):
    numbers, answered, enough = count(), [], threading.Event()

    def client(url):
        with suppress(requests.RequestException):
            while True:
                answers = {"savings": (savings := 17_000 + next(numbers))}
                requests.post(
                    f"{url}/v1/decide", json={"rule": "rent-help", "answers": answers}
                ).raise_for_status()
                answered.append(str(savings))
                if len(answered) > 150:
                    enough.set()

    with (
        ThreadPoolExecutor(50) as pool,
        serving("serve", EXAMPLES / "schemes", "--log", "log") as (url, process),
    ):
        assert (
            requests.post(f"{url}/v1/decide", json={"rule": "rent-help"}).json()["verdict"] == "ask"
        )
        assert Path("log").read_text() == ""
        for _ in range(50):
            pool.submit(client, url)
        assert enough.wait(120)
        process.kill()
    logged = {each.rules["rent-help"].heard[0].facts[0].answer for each in records_in(Path("log"))}
    assert logged >= set(answered)
    assert Path("log").stat().st_mode & 0o077 == 0
    assert ldpc("replay", "log").code == 0
