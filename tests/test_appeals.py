"""Records, their replay, and letters."""

import json
import shutil
from pathlib import Path

import pytest

from ldpc.appeals.log import Log
from ldpc.appeals.replay import records_in
from tests.support.rules import computing
from tests.support.samples import EXAMPLES, QUESTION
from tests.support.server import readings

ANSWERS = ['household=[{"pay": 1000}]', "moved_in=2020-01-01", "rent=1000", "savings=9000"]


@pytest.fixture
def record(ldpc, server):
    shutil.copytree(EXAMPLES / "schemes", "rules")
    server.replies["answer"] = readings(("renter", "I am a tenant", "yes"))
    told = [f"--answer={each}" for each in ANSWERS] + ["--scenario", "I am a tenant."]
    ldpc(
        "ask",
        "rules/rent-help.yaml",
        *told,
        "--as-of",
        "2026-01-05",
        "--lm",
        server.lm,
        "--record",
        "r.json",
    )
    return Path("r.json")


def change(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_a_record_says_how_it_was_decided_and_replays_with_no_model_and_no_rule(
    ldpc, server, record
):
    kept = json.loads(record.read_text())
    assert (kept["as_of"], kept["models"]["answer"]) == ("2026-01-05", "scripted")
    assert server.url not in record.read_text()
    assert [each["source"] for each in kept["rules"]["rent-help"]["heard"]] == [
        "history",
        "scenario",
    ]
    shutil.rmtree("rules")
    server.stop()
    ran = ldpc("replay", record)
    assert (ran.code, "rent-help: yes" in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"answer": "9000"', '"answer": "90000"', "The verdict was yes and is no."),
        ('"value": 200', '"value": 900', "It was"),
        ("step=350", "step=3500", "text is not the one"),
    ],
)
def test_a_changed_record_exits_with_1(ldpc, record, old, new, said):
    change(record, old, new)
    ran = ldpc("replay", record)
    assert (ran.code, said in ran.out) == (1, True)


def test_a_newer_rule_shows_what_it_would_give(ldpc, record):
    change("rules/rent-help.yaml", "2020-01-01: 200", "2020-01-01: 210")
    ran = ldpc("replay", record, "--rule", "rules/rent-help.yaml")
    assert (ran.code, "£200 a month, and is Rent help: £210 a month" in ran.out) == (1, True)


def test_a_bare_number_keeps_its_meaning_under_a_newer_rule(ldpc):
    for name, per, limit in (("old", "week", 100), ("new", "month", 400)):
        Path(f"{name}.yaml").write_text(
            computing({"pay": {"type": "money", "per": per}}, {"low": f"pay <= {limit}"})
        )
    ldpc("ask", "old.yaml", "--answer", "pay=100", "--record", "r.json")
    assert "was yes and is no" in ldpc("replay", "r.json", "--rule", "new.yaml").out


@pytest.mark.parametrize("mode", ["rule", "paper"])
def test_a_drafted_rule_is_recorded_too(ldpc, server, mode):
    case = [EXAMPLES / "heating-grant.md", QUESTION, "--answer", "Are you 18 or over?=no"]
    ldpc("ask", *case, "--mode", mode, "--lm", server.lm, "--record", "r.json")
    assert ldpc("replay", "r.json").code == 0
    assert "exists" in ldpc("ask", *case, "--lm", server.lm, "--record", "r.json").err


def test_a_conflict_between_sources_replays_as_it_was_held_back(ldpc):
    known = ["--records", EXAMPLES / "staff.csv", "--subject", "S-001", "--answer", "Q3=no"]
    ldpc("ask", EXAMPLES / "study-leave.yaml", *known, "--record", "r.json")
    assert "study-leave: ask\n1 of 1" in ldpc("replay", "r.json").out


def test_a_chat_is_recorded(ldpc, monkeypatch):
    typed = iter(["no", "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    ldpc("chat", EXAMPLES / "heating-grant.yaml", "--record", "r.json")
    assert "heating-grant: no\n1 of 1" in ldpc("replay", "r.json").out


def test_a_torn_line_of_a_log_fails_alone(ldpc, record):
    Path("log").write_bytes('{"format": 1, "scenario": "£'.encode()[:-1])
    Log(Path("log")).append(next(records_in(record)))
    ran = ldpc("replay", "log")
    assert (ran.code, "1 of 1" in ran.out, "log, line 1 is no record" in ran.err) == (2, True, True)


@pytest.mark.parametrize(
    ("template", "letter"),
    [("Dear {{ row.Name }}: {{ decision.verdict }}", "Dear {{ 7 * 7 }}: no"), ("{{ nmae }}", None)],
)
def test_the_owner_can_replace_the_letter(ldpc, template, letter):
    Path("in.csv").write_text("id,Name,Q0\n1,{{ 7 * 7 }},no\n")
    Path("own.txt").write_text(template)
    flags = ["-o", "out.csv", "--letters", "post", "--template", "own.txt"]
    ran = ldpc("batch", "in.csv", "--rule", EXAMPLES / "heating-grant.yaml", *flags)
    if letter:
        assert Path("post/1.txt").read_text() == letter
    else:
        assert (ran.code, "'nmae' is undefined" in ran.err, Path("post").exists()) == (
            2,
            True,
            False,
        )


def test_an_answer_lapses_if_a_borrowed_rules_limit_changes(ldpc):
    Path("top.yaml").write_text(computing({}, {"gets": "rule('base')"}))
    Path("base.yaml").write_text(computing({"pay": "money"}, {"low": "pay <= 2000"}))
    ldpc("ask", "top.yaml", "--answer", "base.low=yes", "--record", "r.json")
    Path("base.yaml").write_text(computing({"pay": "money"}, {"low": "pay <= 1000"}))
    assert "was yes and is ask" in ldpc("replay", "r.json", "--rule", "top.yaml").out
