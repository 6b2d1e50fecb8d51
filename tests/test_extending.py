"""Adds an answerer and a stage from outside the package, as docs/architecture.md shows."""

import json
import re
import sys
from pathlib import Path

import dspy
import pytest

from ldpc import LDPC, Finding, InputError, Interview, ModelError, Stage
from tests.support.qa4pc import right_conditions, right_formula, write_qa4pc
from tests.support.samples import EXAMPLES, POLICY, QUESTION

RULE = EXAMPLES / "heating-grant.yaml"


@pytest.fixture(autouse=True)
def _documented_files(monkeypatch):
    """Write each example of the page to the file that its first line names."""
    page = (EXAMPLES.parent / "docs/architecture.md").read_text()
    monkeypatch.setattr(sys, "path", [*sys.path])
    for code, name in re.findall(r"(?s)```python\n(# (\w+)\.py\n.*?)```", page):
        Path(f"{name}.py").write_text(code)
        monkeypatch.delitem(sys.modules, name, raising=False)


def test_an_answerer_is_named_on_the_command_line(ldpc):
    told = ["--scenario", "I am a pensioner.", "--json"]
    decision = json.loads(ldpc("ask", RULE, *told, "--answerer", "pensioners:read").out)
    adult = decision["conditions"][0]
    assert (adult["value"], adult["source"], adult["evidence"]) == ("true", "scenario", "pensioner")


def test_a_callable_goes_first_and_leaves_the_rest_to_the_next(server):
    def mine(scenario, question):
        return True if "18" in question else None

    decision = LDPC(lm=server.lm, answerers=[mine, "nli"])(POLICY, QUESTION, "I own my home.")
    assert (decision.verdict, decision.because) == ("yes", ("Q0", "Q1"))


@pytest.mark.parametrize(
    ("finding", "verdict"),
    [(False, "no"), (Finding(False, 0.9), "no"), (Finding(False, 0.2), "ask"), (None, "ask")],
)
def test_an_interview_takes_one_too(finding, verdict):
    interview = Interview.load(RULE, "Hello.", answerers=[lambda scenario, question: finding])
    assert interview.decision.verdict == verdict


@pytest.mark.parametrize(
    ("answerer", "message"),
    [
        (lambda scenario, question: "no", "returned 'no' for .* Return True, False, None"),
        (lambda scenario, question: 1 / 0, "failed on .* ZeroDivisionError"),
        (lambda scenario, question: Finding(True, 90), "confidence is 90"),
    ],
)
def test_a_faulty_answerer_is_an_error_and_never_a_verdict(answerer, message):
    with pytest.raises(ModelError, match=message):
        Interview.load(RULE, "Hello.", answerers=[answerer])


@pytest.mark.parametrize(
    ("name", "message"),
    [("nil", "Unknown answerer 'nil'"), ("absent:read", "Can't import"), ("os:sep", "be called")],
)
def test_a_wrong_name_is_refused_at_once(name, message):
    with pytest.raises(InputError, match=message):
        Interview.load(RULE, answerers=[name])


def test_a_batch_redoes_its_rows_when_the_answerer_is_edited(ldpc):
    Path("cases.csv").write_text("id,scenario\n1,I am a pensioner.\n")
    command = ["batch", "cases.csv", "--rule", RULE, "-o", "o.csv", "--answerer", "pensioners:read"]
    ldpc(*command)
    assert "Kept 1 of 1" in ldpc(*command).err
    Path("pensioners.py").write_text(Path("pensioners.py").read_text() + "# Edited.\n")
    assert "Kept" not in ldpc(*command).err


def test_a_stage_gets_its_own_model_settings_and_grammar(ldpc, server):
    server.replies["other"] = "No."
    Path("ldpc.toml").write_text("[stages.skim]\ntemperature = 0.4")
    own = ["--answerer", "skim:Skimmer", "--lm", f"skim={server.lm}"]
    assert ldpc("ask", RULE, "--scenario", "I am at school.", *own).out.startswith("No")
    assert server.requests[0]["temperature"] == 0.4
    assert server.requests[0]["grammar"] == 'root ::= "yes" | "no" | "unknown"'


def test_a_stage_is_compiled_and_the_variant_does_not_name_its_code(ldpc, server):
    server.replies |= {"decompose": right_conditions, "formulate": right_formula}
    server.replies["other"] = lambda body: "unknown" if len(body["messages"]) > 2 else "no"
    own = ["--answerer", "skim:Skimmer", "--lm", server.lm]
    training = ["--trainset", write_qa4pc(), "--stage", "skim", "--demos", 2, "--validate", 1]
    assert "skim: with 2 demos" in ldpc("compile", *training, *own, "-o", "v.json").out
    assert "Skimmer" not in Path("v.json").read_text()

    ask = ["ask", RULE, "--scenario", "I am at school.", "--variant", "v.json"]
    assert "Name all of its answerers again" in ldpc(*ask).err
    assert ldpc(*ask, *own).code == 0
    assert len(server.asked("other")[-1]["messages"]) == 6


def test_a_reply_that_only_starts_with_a_choice_is_no_answer(ldpc, server):
    server.replies["other"] = "No information is given."
    own = ["--answerer", "skim:Skimmer", "--lm", server.lm]
    ran = ldpc("ask", RULE, "--scenario", "I am at school.", *own)
    assert (ran.code, "is none of yes, no or unknown" in ran.err) == (1, True)


def test_a_misspelt_or_taken_stage_name_is_refused(ldpc):
    own = ["--answerer", "skim:Skimmer", "--lm", "skimm=other"]
    assert "Unknown stage 'skimm'" in ldpc("ask", RULE, "--scenario", "Hello.", *own).err
    with pytest.raises(InputError, match="has a stage called filter"):

        class Mine(Stage):
            name, signature = "filter", dspy.Signature("text -> kept")
