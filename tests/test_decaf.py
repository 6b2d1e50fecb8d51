import json
from pathlib import Path

import pytest

from ldpc.decaf import DecAF
from ldpc.records.base import KnowledgeBase
from ldpc.records.execution import executed
from ldpc.records.neighbourhood import Neighbourhood
from ldpc.records.ranking import combined
from ldpc.signatures import reader as signatures
from ldpc.stages.reader import reader_inputs
from tests.support.samples import SMALL_LM

FORM = "(JOIN (R town) (JOIN (R mentor) ria_0))"
ASKED = "where is ria_0 's teacher from ?"


@pytest.fixture(autouse=True)
def _data():
    facts = "ria_{0}\tmentor\ttom_{0}\ntom_{0}\ttown\twick_{0}\nria_{0}\ttown\toban\n"
    line = "where is ria_{0} 's teacher from ?\twick_{0}(wick_{0}/)\t"
    line += "ria_{0}#mentor#tom_{0}#town#wick_{0}#<end>#wick_{0}\n"
    Path("2H-kb.txt").write_text("".join(map(facts.format, range(6))))
    Path("PQ-2H.txt").write_text("".join(map(line.format, range(6))))


@pytest.fixture
def ask(ldpc, server):
    def run(forms, answer):
        def reply(body):
            wants_form = body["messages"][-1]["content"].endswith("logical form")
            return forms[body["seed"] % len(forms)] if wants_form else answer

        server.replies["other"] = reply
        return json.loads(ldpc("kb", "ask", "2H-kb.txt", ASKED, "--lm", server.lm, "--json").out)

    return run


def test_an_executed_form_beats_a_guess(ask):
    result = ask([FORM], "oban")
    assert (result["answers"], result["logical_form"], result["verified"]) == (
        ["wick_0"],
        FORM,
        True,
    )
    assert "tom 0 town wick 0." in result["passages"]


def test_the_direct_answer_can_lift_the_second_form(ask):
    assert ask(["(JOIN (R town) ria_0)", FORM], "Wick 0")["logical_form"] == FORM


@pytest.mark.parametrize("form", ["(JOIN", "(COUNT (JOIN town atlantis))", "(JOIN mentor oban)"])
def test_when_nothing_executes_the_direct_answer_stands_unverified(ask, form):
    result = ask([form], "oban")
    assert (result["answers"], result["logical_form"], result["verified"]) == (
        ["oban"],
        None,
        False,
    )


def test_a_form_that_only_leads_back_to_the_question_is_not_believed(ask):
    result = ask(["(JOIN mentor (JOIN (R mentor) ria_0))"], "wick 0")
    assert (result["answers"], result["verified"]) == (["wick_0"], False)


@pytest.mark.parametrize(("direct", "answer"), [("wick 0", "wick_0"), ("7", "1")])
def test_a_count_answers_only_a_question_that_wants_a_number(ask, direct, answer):
    assert ask([f"(COUNT {FORM})"], direct)["answers"] == [answer]


def test_the_weight_moves_the_ranking():
    rankings = [["a"], ["b"]], [["c"], ["b"]]
    assert [combined(*rankings, weight)[0] for weight in (1, 0)] == ["a", "c"]


def test_a_real_model_is_held_to_forms_that_execute():
    program, base = DecAF(lm=SMALL_LM), KnowledgeBase(Path("2H-kb.txt"))
    near = Neighbourhood.of(base, ASKED, program.setup.embedder)
    forms = program.reader(**reader_inputs(near, ASKED, signatures.FORM)).replies
    assert forms
    for form in forms:
        assert "ria_0" in form
        assert list(executed(base, [form]))


def test_the_reader_is_compiled_and_scored_on_other_paths(ldpc, server):
    def reply(body):
        *demos, last = (each["content"] for each in body["messages"])
        name = last.partition("where is ")[2].split()[0]
        return FORM.replace("ria_0", name) if "wick" in "".join(demos) else "none"

    server.replies["other"] = reply
    lm = ["--lm", server.lm]
    compiled = ldpc("compile", "--trainset", ".", "--optimizer", "bootstrap", "-o", "r.json", *lm)
    assert "hits at 1 0.0% 100.0%" in " ".join(compiled.out.split())
    scored = ldpc("evaluate", "pathquestion", "--data", ".", "--variant", "r.json", "--json", *lm)
    figures = json.loads(scored.out)
    assert figures["2_hop_both"] == {"rows": 2, "hits_at_1": 1, "f1": 1}
    assert figures["2_hop_direct"]["hits_at_1"] == 0
