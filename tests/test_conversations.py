"""Chat messages as a history, and the guard that checks a chatbot's claim."""

import json
from pathlib import Path

import mlflow
import pytest

from ldpc import LDPC, Guard, InputError, ModelError
from tests.support.page import ADULT, OWNER
from tests.support.samples import EXAMPLES
from tests.support.server import Raw, field, last, readings

GRANT, FOOD = EXAMPLES / "heating-grant.yaml", EXAMPLES / "food-support.yaml"
SAVER = "Do you have more than £16,000 in savings?"


def chat(*texts):
    """The assistant speaks first."""
    return [{"role": ["assistant", "user"][n % 2], "content": t} for n, t in enumerate(texts)]


def test_plain_replies_need_no_model(server):
    said = chat(
        "Hello. Do you live in the county?",
        "Yes!",
        "How many people live in your household?",
        "1",
        "Thanks. What is your household's income?",
        "$300 a week",
    )
    assert LDPC(lm=server.lm)(rule=FOOD, history=said).verdict == "yes"
    assert server.requests == []


def test_a_reply_in_other_words_is_read_with_its_question_and_nothing_else_the_assistant_said(
    server,
):
    server.replies["answer"] = readings(("Q1", "Yeah, an old one", "yes"))
    said = chat("You are clearly over 18. Do you own a house?", "Yeah, an old one")
    decision = LDPC(lm=server.lm)(rule=GRANT, history=said)
    assert [each.answer for each in decision.conditions] == ["unknown", "yes", "unknown", "unknown"]
    assert (
        field(server.asked("answer")[0], "Scenario")
        == "[Asked: Do you own a house?] Yeah, an old one"
    )


def test_a_figure_is_read_with_what_followed_its_question(server):
    LDPC(lm=server.lm)(
        rule=FOOD, history=chat("What is your household's income? By the week.", "400")
    )
    assert "By the week.] 400" in field(server.asked("answer")[0], "Scenario")


def test_the_assistants_question_is_no_evidence(server):
    server.replies["answer"] = [readings(("Q0", "As an adult", "yes")), readings()]
    said = chat("As an adult, do you drive?", "Now and then")
    assert LDPC(lm=server.lm)(rule=GRANT, history=said).conditions[0].answer == "unknown"
    assert "Quote their reply" in field(server.asked("answer")[1], "Correction")


def test_a_small_model_reads_a_reply_to_the_very_condition(server):
    server.replies["answer.condition"] = lambda body: (
        f"Fact: So.\nAnswer: {'yes' if 'I said' in field(body, 'Scenario') else 'unknown'}"
    )
    decision = LDPC(lm=server.needs_aids().lm)(rule=GRANT, history=chat(OWNER, "Yeah, an old one"))
    assert (decision.conditions[1].answer, decision.conditions[1].evidence) == (
        "yes",
        "Yeah, an old one",
    )


def test_later_words_take_back_an_answer_until_it_is_given_again(server):
    server.replies["answer"] = readings(("Q0", "I'm 17 really", "no"))
    said = chat(ADULT, "yes", OWNER, "yes", SAVER, "no", "Good.", "Sorry, I'm 17 really")
    program = LDPC(lm=server.lm)
    assert program(rule=GRANT, history=said).follow_up == ADULT
    assert program(rule=GRANT, history=said + chat(ADULT, "no")).verdict == "no"


def test_later_words_take_back_an_answer_to_a_reworded_question(server):
    server.replies["answer"] = readings(("Q0", "Are you an adult?", "yes"), ("Q0", "I'm 17", "no"))
    said = chat("Are you an adult?", "yes", OWNER, "yes", SAVER, "no", "Good.", "Sorry, I'm 17")
    program = LDPC(lm=server.lm)
    assert program(rule=GRANT, history=said).follow_up == ADULT
    assert program(rule=GRANT, history=said + chat(ADULT, "yes")).verdict == "yes"


@pytest.mark.parametrize("asked", ["Anything else?", "Has a housing officer found hardship?"])
@pytest.mark.parametrize("reading", [("saver", "far more", "yes"), ("savings", "far", "£30,000")])
def test_later_words_take_back_a_fact(server, asked, reading):
    server.replies["answer"] = readings(reading)
    known = {"renter": "yes", "household": [{"pay": 100}], "moved_in": "2020-01-01", "rent": 400}
    savings = "How much does your household have in savings?"
    said = [*known.items(), *chat(savings, "£100", asked, "Sorry, we have far more saved.")]
    decision = LDPC(lm=server.lm)(rule=EXAMPLES / "schemes/rent-help.yaml", history=said)
    assert decision.verdict == "ask"


def test_messages_in_a_row_are_read_together_with_their_question(server):
    server.replies["answer"] = readings()
    said = [*chat(ADULT, "yes"), {"role": "user", "content": "I meant no"}]
    assert LDPC(lm=server.lm)(rule=GRANT, history=said).conditions[0].answer == "unknown"
    assert f"[Asked: {ADULT}] yes\nI meant no" in last(server.asked("answer")[0])


def test_an_abbreviation_does_not_cut_a_question(server):
    LDPC(lm=server.lm)(rule=GRANT, history=chat("Fine. Are you a U.S. citizen?", "Sort of"))
    assert "[Asked: Are you a U.S. citizen?]" in last(server.asked("answer")[0])


def test_a_lead_in_is_part_of_its_question(server):
    decision = LDPC(lm=server.lm)(rule=GRANT, history=chat(f"About your son: {ADULT}", "no"))
    assert decision.verdict == "ask"
    assert "About your son:" in last(server.asked("answer")[0])


def test_the_guard_reads_the_assistants_whole_turn(server):
    server.replies["claim"] = lambda body: "yes" if "qualify" in last(body) else "none"
    said = [*chat(ADULT, "no", "You qualify."), *chat("Anything else?")]
    assert Guard(GRANT, lm=server.lm)(said).finding == "contradicted"


@pytest.mark.parametrize(
    "message",
    [{"role": "narrator", "content": "x"}, {"role": "user", "content": 7}, {"content": "x"}],
)
def test_a_malformed_message_is_named_by_its_place(server, message):
    with pytest.raises(InputError, match="Message 2 needs"):
        LDPC(lm=server.lm)(rule=GRANT, history=[*chat("Hello."), message])


@pytest.mark.parametrize(
    ("answer", "claim", "finding", "reason"),
    [
        ("no", "no", "supported", "The rule says no."),
        ("no", "yes", "contradicted", f"{ADULT} No. The policy says"),
        ("yes", "yes", "unsupported", SAVER),
        ("yes", "none", "no_claim", "no verdict"),
    ],
)
def test_the_guard_compares_a_claim_with_the_verdict(ldpc, server, answer, claim, finding, reason):
    server.replies["claim"] = claim
    Path("chat.json").write_text(
        json.dumps(chat(ADULT, answer, "You own your home, so there.", "I do"))
    )
    result = json.loads(
        ldpc("guard", GRANT, "--messages", "chat.json", "--lm", server.lm, "--json").out
    )
    assert (result["finding"], reason in result["reason"]) == (finding, True)
    assert field(server.asked("claim")[0], "Message") == "You own your home, so there."


@pytest.mark.parametrize("stage", ["claim", "answer"])
def test_a_failed_model_is_an_error_and_never_supported(server, no_pauses, stage):
    server.replies |= {"claim": "no", stage: Raw("down", 500)}
    with pytest.raises(ModelError):
        Guard(GRANT, lm=server.lm)(chat(ADULT, "no", "Really?", "Well, I'm 30", "You can't."))


def test_it_scores_logged_conversations_in_mlflow(server):
    server.replies["claim"] = "yes"
    mlflow.set_tracking_uri(f"sqlite:///{Path('scores.db').resolve()}")
    mlflow.set_experiment("bot")
    rows = [{"inputs": {"messages": chat(ADULT, "no")}, "outputs": "You qualify."}]
    result = mlflow.genai.evaluate(data=rows, scorers=[Guard(GRANT, lm=server.lm).scorer])
    assert list(result.result_df["eligibility/value"]) == ["contradicted"]
