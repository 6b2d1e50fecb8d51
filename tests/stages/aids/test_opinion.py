from copy import deepcopy
from io import StringIO
from pathlib import Path

import pytest

from ldpc import LDPC, Interview, ModelError
from tests.support.server import listed, said

QUESTION = "Can I get a bicycle loan?"
SHORT = "Staff who own a helmet and a lock can get a bicycle loan."
PAGE = f"## Bicycle loan\n\n{SHORT}\n\n" + "".join(
    f"## Bay {n}\n\nBay {n} is swept on day {n % 7}.\n\n" for n in range(40)
)
HELMET, LOCK = "Do you own a helmet?", "Do you own a lock?"
OPINION = "answer.opinion"
SCENARIO = "I own a helmet. I own a lock."


@pytest.fixture
def reader(new_server):
    """A second server, which alone may see the scenario."""
    reader = new_server().needs_aids()
    reader.replies[OPINION] = "no"
    return reader


@pytest.fixture(autouse=True)
def _drafts(server):
    server.replies |= {
        "bearing": lambda body: "requirement" if SHORT in str(body) else "procedure",
        "decompose": listed([HELMET, LOCK]),
        "formulate": "Q0 and Q1",
    }


@pytest.fixture
def program(server, reader):
    return LDPC(lm={"default": server.lm, "answer": reader.lm})


def test_a_disputed_verdict_on_a_page_becomes_a_question(program):
    decision = program(PAGE, QUESTION, SCENARIO)
    assert (decision.verdict, decision.follow_up) == ("ask", HELMET)
    assert (decision.missing, decision.because, decision.supported) == (("Q0", "Q1"), (), False)
    assert [each.answer for each in decision.conditions] == ["yes", "yes"]
    assert decision.warnings[0].startswith("The drafted rule gives yes, but the language model")


@pytest.mark.parametrize("samples", [["Q0", "Q0", "Q0"], ["Q0 and Q1", "Q0 or Q1", "Q0 or not Q1"]])
def test_a_formula_with_no_majority_or_an_unused_condition_gives_a_question(
    program, server, reader, samples
):
    server.replies["formulate"] = lambda body: samples[body["seed"]]
    reader.replies[OPINION] = "yes"
    decision = program(PAGE, QUESTION, SCENARIO)
    assert (decision.verdict, "formula" in decision.warnings[0]) == ("ask", True)


@pytest.mark.parametrize(("lock", "verdict"), [("no", "no"), ("yes", "ask")])
def test_a_verdict_needs_every_sampled_formula_even_on_a_short_policy(
    program, server, lock, verdict
):
    server.needs_aids().replies["formulate"] = lambda body: (
        "Q0 and Q1" if body["seed"] else "Q0 or Q1"
    )
    assert program(SHORT, QUESTION, "", [(HELMET, "no")]).follow_up == LOCK
    assert program(SHORT, QUESTION, "", [(HELMET, "no"), (LOCK, lock)]).verdict == verdict


def test_a_reading_must_be_surer_than_for_a_short_policy(program, reader):
    reader.replies |= {OPINION: "yes", "answer.condition": said("yes", yes=0.75, unknown=0.25)}
    assert [program(each, QUESTION, SCENARIO).verdict for each in (SHORT, PAGE)] == ["yes", "ask"]


def test_a_verdict_that_the_opinion_shares_stands(program, reader):
    reader.replies[OPINION] = "yes"
    decision = program(PAGE, QUESTION, SCENARIO)
    assert (decision.verdict, decision.supported) == ("yes", True)
    assert len(reader.asked(OPINION)) == 1


def test_the_opinion_has_the_excerpt_and_the_answers_and_only_the_reader_sees_those(
    program, server, reader
):
    program(PAGE, QUESTION, SCENARIO, [(HELMET, "yes")])
    shown = reader.asked(OPINION)[0]["messages"][-1]["content"]
    assert all(each in shown for each in (SHORT, SCENARIO, f"{HELMET} yes"))
    assert "Bay 3" not in shown
    assert SCENARIO not in str(server.requests)


def test_the_opinion_follows_the_reader_to_another_model(program, server, reader, new_server):
    program.stages["answer"].set_lm(LDPC(lm=(third := new_server()).lm).stages["answer"].lm)
    deepcopy(program)(PAGE, QUESTION, SCENARIO)
    assert third.asked(OPINION)
    assert SCENARIO not in str([server.requests, reader.requests])


def test_in_a_chat_enter_confirms_a_reading_that_was_held_back(ldpc, server, reader, monkeypatch):
    Path("page.md").write_text(PAGE)
    monkeypatch.setattr("sys.stdin", StringIO("\n\n\n"))
    models = ["--lm", server.lm, "--lm", f"answer={reader.lm}"]
    out = ldpc("chat", "page.md", QUESTION, "--scenario", SCENARIO, *models).out
    assert "The drafted rule gives yes" in out
    assert "neither yes nor no" not in out


def test_once_the_readings_are_confirmed_a_disputed_verdict_goes_to_a_person(program, reader):
    interview = program.interview(PAGE, QUESTION, SCENARIO)
    assert interview.next.question == HELMET
    assert interview.answer("yes").follow_up == LOCK
    assert interview.answer("yes").verdict == "ask"
    assert "Can someone check the rule" in interview.decision.follow_up
    assert interview.next is None
    assert f"{LOCK} yes" in str(reader.asked(OPINION)[-1])


def test_a_failed_opinion_is_an_error(program, reader):
    reader.replies[OPINION] = "Who can tell?"
    with pytest.raises(ModelError, match=r"Stage answer\.opinion"):
        program(PAGE, QUESTION, SCENARIO)


def test_a_short_policy_and_a_large_models_draft_get_no_opinion(program, reader):
    assert program(SHORT, QUESTION, SCENARIO).verdict == "yes"
    assert (
        LDPC(lm=reader.lm, config={"assist": False})(
            PAGE, QUESTION, "I own my home.", [("Q0", "yes")]
        ).verdict
        == "yes"
    )
    assert not reader.asked(OPINION)


def test_a_rule_file_gets_no_opinion(ldpc, server, reader):
    Path("page.md").write_text(PAGE)
    assert ldpc("rule", "draft", "page.md", QUESTION, "-o", "r.yaml", "--lm", server.lm).code == 0
    assert Interview.load("r.yaml", SCENARIO, config={"lm": reader.lm}).decision.verdict == "yes"
    assert not reader.asked(OPINION)


@pytest.mark.parametrize("answered", [HELMET, LOCK])
def test_a_reading_needs_no_confirmation_if_an_answer_settles_the_verdict(
    program, server, reader, answered
):
    reader.replies[OPINION] = "yes"
    server.replies["formulate"] = "Q0 or Q1"
    decision = program(PAGE, QUESTION, SCENARIO, [(answered, "yes")])
    assert (decision.verdict, decision.unconfirmed) == ("yes", ())
