import json
import subprocess
import sys
from pathlib import Path

import pytest

from ldpc.rules.loading import load_rule
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import CONDITIONS, listed

RULE = EXAMPLES / "heating-grant.yaml"


@pytest.fixture
def draft(ldpc, server):
    Path("policy.md").write_text(f"# Grant\n\n{POLICY}\n\nPrisoners: never # at all.")
    command = ["rule", "draft", "policy.md", QUESTION, "-o", "rule.yaml", "--lm", server.lm]
    return lambda *more: ldpc(*command, "--no-facts", *more)


def test_a_draft_quotes_the_policy_and_passes_its_own_check(draft, ldpc, server):
    server.replies["decompose"] = listed(CONDITIONS, quote="own their home")
    assert draft().code == 0
    assert load_rule(Path("rule.yaml")).rule.quotes["Q1"] == "own their home"
    assert ldpc("rule", "check", "rule.yaml", "--against", "policy.md").code == 0


def test_a_draft_flags_disagreement_with_a_case_and_an_unused_condition(draft, server):
    server.replies["formulate"] = ["Q0 and Q1", "Q0", "Q0 and Q1"]
    said = draft().err
    assert "`Q0`. It gives yes and this rule gives no when: Are you 18 or over? yes; " in said
    assert "# Check: Serious: The formula leaves out Q2" in Path("rule.yaml").read_text()


def test_an_edited_file_is_overwritten_only_when_asked(draft):
    assert draft().code == draft().code == 0
    edited = Path("rule.yaml").read_text().replace("Q1 or Q2", "Q1 and Q2")
    Path("rule.yaml").write_text(edited)
    assert (draft().code, Path("rule.yaml").read_text()) == (2, edited)
    assert draft("--force").code == 0


def test_check_exits_with_1_on_a_fault(ldpc, server):
    Path("other.md").write_text("Nobody gets it.")
    ran = ldpc("rule", "check", RULE, "--against", "other.md", "--lm", server.lm)
    assert (ran.code, ran.out.count("no longer says"), ran.out.count("now says")) == (1, 4, 1)
    assert ran.out.startswith(f"{RULE}:9: Q0 quotes")


@pytest.mark.parametrize(
    "arguments",
    [
        ["ask", RULE, "--answer", "Q0=yes"],
        ["batch", EXAMPLES / "answers.csv", "--rule", RULE, "-o", "out.csv"],
    ],
)
def test_direct_answers_import_no_machine_learning(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "ldpc", *map(str, arguments)]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "yaml" in loaded
    assert not loaded & {"dspy", "onnxruntime", "sentence_transformers", "torch"}


def test_columns_answer_conditions_and_an_empty_cell_is_not_asked(ldpc):
    Path("in.csv").write_text(
        "q0;Do you own your home?;Q3\nY;TRUE;0\nyes;yes;\nyes;yes;unknown\nperhaps;;\n"
    )
    assert ldpc("batch", "in.csv", "--rule", RULE, "-o", "out.jsonl").code == 1
    yes, ask, undecided, failed = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert yes["verdict"] == "yes"
    assert "savings" in ask["follow_up"]
    assert (undecided["verdict"], undecided["follow_up"], undecided["missing"]) == (
        "ask",
        None,
        ["Q3"],
    )
    assert failed["error"].startswith("in.csv, row 5: The answer to 'Q0' is 'perhaps'")


def test_chat_explains_moves_on_and_lets_an_answer_change(ldpc, monkeypatch):
    typed = iter(["why", "what", "yes", "don't know", "yes", "Q3=yes", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    said = ldpc("chat", RULE).out
    assert 'The policy says: "18 or over"' in said
    assert "Missing:\n  Do you have more than £16,000 in savings?" in said
    assert "A yes would need at least:\n  Do you have more than £16,000 in savings? no" in said
    assert next(typed, None) is None


def test_a_column_for_a_condition_that_the_rule_lacks_is_refused(ldpc):
    Path("in.csv").write_text("Q0,Q4\nyes,no\n")
    ran = ldpc("batch", "in.csv", "--rule", RULE, "-o", "out.jsonl")
    assert (ran.code, "has a column Q4" in ran.err) == (2, True)


@pytest.mark.parametrize("command", [["ask"], ["batch", "in.csv", "-o", "out.csv", "--rule"]])
def test_paper_mode_is_refused_for_a_rule_file(ldpc, command):
    ran = ldpc(*command, RULE, "--mode", "paper")
    assert (ran.code, "always decided in rule mode" in ran.err) == (2, True)


def test_chat_has_each_deciding_reading_confirmed_before_the_verdict(ldpc, server, monkeypatch):
    prompts, typed = [], iter(["yes", "no", "no", "yes", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: prompts.append(prompt) or next(typed))
    said = ldpc("chat", RULE, "--scenario", "I own my home.", "--lm", server.lm).out
    assert prompts[2] == 'You wrote: "I own my home"\nQ1 Do you own your home? (Enter for yes) '
    assert prompts[3].startswith("Q2 ")  # The correction took the verdict away.
    assert said.count("\nYes\n") == 1
    assert "Unconfirmed" not in said


def test_a_batch_lists_the_readings_that_its_verdicts_rest_on(ldpc, server):
    Path("in.csv").write_text("scenario,Q0,Q3\nI own my home.,yes,no\n")
    ldpc("batch", "in.csv", "--rule", RULE, "--lm", server.lm, "-o", "out.csv")
    header, row = Path("out.csv").read_text("utf-8").splitlines()
    assert header.endswith(",unconfirmed,reviewed,reasons,amounts,referral,next")
    assert ",Do you own your home? yes,yes," in row
