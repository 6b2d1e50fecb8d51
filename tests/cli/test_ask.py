import io
import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, listed

ADULT = CONDITIONS[0]


@pytest.fixture
def ask(ldpc, server):
    Path("policy.md").write_text(POLICY)
    return lambda *more, source="policy.md": ldpc("ask", source, QUESTION, "--lm", server.lm, *more)


def test_a_person_sees_the_verdict_and_the_tree(ask):
    ran = ask("--answer", f"{ADULT}=yes")
    assert ran.code == 0
    assert ran.out.splitlines()[:7] == [
        "Ask: Do you own your home?",
        "",
        "all of  maybe",
        "├── Q0 Are you 18 or over?  true (history)",
        "└── any of  maybe",
        "    ├── Q1 Do you own your home?  maybe",
        "    └── Q2 Do you rent from the council?  maybe",
    ]


def test_json_from_a_policy_on_standard_input(ask, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(POLICY.encode())))
    decision = json.loads(ask("--answer", f"{ADULT}=no", "--json", source="-").out)
    assert list(decision) == [
        *("id", "verdict", "follow_up", "formula", "conditions", "because", "missing"),
        *("agreement", "rule", "citations", "warnings", "obstacles", "supported"),
        *("unconfirmed", "reviewed", "failed"),
    ]
    first, second, _ = decision["conditions"]
    assert (first["question"], first["value"], first["source"]) == (ADULT, "false", "history")
    assert second == {
        "id": "Q1",
        "question": CONDITIONS[1],
        "value": "maybe",
        "source": None,
        "quote": "Adults",
        "passage": POLICY,
    }


def test_markup_and_escape_codes_stay_text(ask, server):
    server.replies |= {"decompose": listed(["[red]Adult\x1b[2J :smile:?"]), "formulate": "Q0"}
    assert ask().out.startswith("Ask: [red]Adult\\x1b[2J :smile:?")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--answer", f"{ADULT}=maybe"], "Use yes, no or unknown"),
        (["--lm", "decompse=some/model"], "Unknown stage 'decompse'"),
        (["--lm", "./no/such/folder"], "Unknown model './no/such/folder'"),
        (
            ["--nli", "./no/such/folder", "--answerer", "nli", "--scenario", "I rent."],
            "Unknown model",
        ),
    ],
)
def test_a_mistake_gets_one_message(ask, arguments, message):
    ran = ask(*arguments)
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert message in ran.err


def test_an_empty_policy_gets_one_message(ask):
    Path("empty.md").write_text("\n")
    assert ask(source="empty.md") == (2, "", "Error: The policy is empty. Give its text.\n")


@pytest.mark.usefixtures("no_pauses")
def test_a_dead_server_gets_one_message(ask, server):
    server.stop()
    ran = ask()
    assert (ran.code, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "No server answers" in ran.err


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "ldpc", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"dspy", "mlflow", "torch"}


def test_the_version_is_shown(ldpc):
    assert ldpc("--version").out.strip() == version("ldpc-policy")
