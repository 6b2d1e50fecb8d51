"""People's data goes only where the server's owner sent it."""

import shutil
from pathlib import Path

import pytest
import requests

from ldpc.records.base import opened
from tests.support.rules import rule_text
from tests.support.samples import EXAMPLES, POLICY, QUESTION, page

STAFF = EXAMPLES / "staff.csv"


def decide(url, **body):
    return requests.post(f"{url}/v1/decide", json=body, timeout=300)


def on_disk(word):
    return [f for f in Path().rglob("*") if f.is_file() and word.encode() in f.read_bytes()]


@pytest.mark.parametrize(
    "body",
    [
        {"rule_text": rule_text({}, {"paid": "(> Salary £1)"}), "subject": "S-001"},
        {"policy": POLICY, "question": QUESTION, "subject": "S-001"},
        {"rule": "study-leave", "subject": "Permanent"},
    ],
)
def test_only_a_served_rule_reads_the_records_and_only_by_an_id(serve, body):
    url = serve(path=EXAMPLES / "study-leave.yaml", records=STAFF)
    assert "records" in decide(url, rule="study-leave", subject="S-001").text
    assert decide(url, **body).status_code == 422


def test_a_callers_draft_is_not_shown_the_records(serve, server):
    body = {"policy": POLICY, "question": QUESTION}
    drafted = requests.post(f"{serve(records=STAFF)}/v1/rules", json=body, timeout=300)
    assert drafted.ok
    assert "Salary" not in drafted.text + str(server.requests)


def test_a_document_beside_the_rules_is_not_served(serve):
    Path("rules").mkdir()
    shutil.copy(EXAMPLES / "heating-grant.yaml", "rules")
    Path("rules/minutes.txt").write_text("The claim from Mill Lane was refused.")
    url = serve(path=Path("rules"))
    Path("rules/heating-grant.yaml").unlink()
    assert decide(url, question="Was the claim refused?").status_code == 422


@pytest.mark.parametrize("cache", [False, True])
def test_a_served_case_reaches_the_disk_only_if_the_owner_asks(serve, server, cache):
    server.replies["answer"] = '{"other_matter": "Is it about gout?", "readings": []}'
    url = serve(cache=cache)
    for _ in range(2):
        assert decide(url, rule="heating-grant", scenario="I have gout.").ok
    assert (len(server.asked("answer")), bool(on_disk("gout"))) == (1, cache)


def test_nor_does_a_callers_policy_that_must_be_searched(serve):
    assert decide(serve(assist=True), policy=page(40), question="Can I get a bicycle loan?").ok
    assert not [each for each in Path("cache").rglob("*") if each.is_file()]


def test_a_repeated_key_is_refused(serve):
    body = '{"rule": "heating-grant", "answers": {"Q0": "no", "Q0": "yes"}}'
    reply = requests.post(
        f"{serve()}/v1/decide", body, headers={"Content-Type": "application/json"}
    )
    assert (reply.status_code, "'Q0' is given twice" in reply.text) == (422, True)


def test_the_copy_of_the_records_is_private_and_goes_when_they_change():
    for name, boat in (("a.csv", "Kittiwake"), ("b.csv", "Fulmar")):
        Path(name).write_text(f"id,Boat\nM1,{boat}\n")
        opened(Path(name))
    assert len(on_disk("Kittiwake")) > 1
    Path("a.csv").write_text("id,Boat\nM1,Tern\n")
    Path("b.csv").unlink()
    opened(Path("a.csv"))
    assert on_disk("Kittiwake") == on_disk("Fulmar") == []
    assert Path("cache/knowledge").stat().st_mode & 0o077 == 0
