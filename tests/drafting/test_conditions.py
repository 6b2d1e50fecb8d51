import pytest

from ldpc import LDPC, ModelError
from ldpc.drafting.conditions import plainly, with_direction, without_opposites
from ldpc.drafting.quotes import find_quotes
from ldpc.models.embedding import Embedder
from ldpc.text.words import is_open_question
from tests.drafting.test_lists import DRAFT
from tests.drafting.test_lists import POLICY as TRAILER
from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, listed


@pytest.mark.parametrize(
    ("policy", "drafted", "mended"),
    [
        (
            "You need at least 900 hours.",
            "Have you done 900 hours?",
            "Have you done at least 900 hours?",
        ),
        ("Riders must be 16 or over.", "Are you 16?", "Are you 16 or over?"),
        ("Rent must be under £700.", "Is your rent £700?", "Is your rent under £700?"),
        ("You need more than one child, and a permit.", "Do you hold one of the permits?", None),
        ("Meet at least 2 of these.", "Do you meet 2 of them?", "Do you meet at least 2 of them?"),
        ("The fee is £700.", "Did you pay £700?", None),
        ("Rent must be under £700.", "Is your rent over £700?", None),
        ("Pay less if it is under £700, and more if it is over £700.", "Is it £700?", None),
    ],
)
def test_a_bare_number_gets_its_limits_direction_back(policy, drafted, mended):
    assert with_direction(policy, drafted) == (mended or drafted)


def test_a_condition_that_only_negates_an_earlier_one_is_dropped():
    drafted = ["Are you not insured?", "Do you rent?", "Do you not rent?"]
    assert without_opposites(["Are you insured?"], drafted) == ["Do you rent?"]


@pytest.mark.parametrize(
    "pair",
    [
        ["Do you hold a non-EU licence?", "Do you hold a EU licence?"],
        ["Do you have a child who is not in school?", "Do you have a child who is in school?"],
        ["Is your score > 100?", "Is your score < 100?"],
    ],
)
def test_conditions_that_differ_in_more_than_that_are_both_kept(pair):
    assert without_opposites([], pair) == pair


@pytest.mark.parametrize(
    ("question", "is_open"),
    [
        ("What is your reason for leaving?", True),
        ("Pardon, how do you mean?", True),
        ("If you moved, when did you move?", True),
        ("When you applied, were you in work?", False),
        ("When you applied were you in work?", False),
        ("Do you have a child, who lives with you?", False),
        ("You own a van, which is insured?", False),
        ("Which van do you own?", True),
        ("Over 18?", False),
    ],
)
def test_questions_that_yes_and_no_do_not_answer_are_known(question, is_open):
    assert is_open_question(question) is is_open


def test_an_open_question_is_left_out_with_a_warning(server):
    server.replies["decompose"] = listed([*CONDITIONS, "Why do you want the grant?"])
    decision = LDPC(lm=server.lm)(POLICY, QUESTION)
    assert len(decision.conditions) == 3
    assert "not a yes/no question: Why do you want the grant?" in decision.warnings[0]


def test_a_reply_of_open_questions_alone_is_an_error_and_is_not_cached(server):
    server.replies["decompose"] = ["Sorry, what do you mean?", listed(CONDITIONS)]
    with pytest.raises(ModelError, match="lists no condition"):
        LDPC(lm=server.lm)(POLICY, QUESTION)
    assert LDPC(lm=server.lm)(POLICY, QUESTION).verdict == "ask"


def test_a_failed_second_look_at_a_list_item_is_warned_of(server):
    server.replies |= {"decompose": [listed(DRAFT), "No idea."], "formulate": "Q0 and Q1"}
    (warning,) = LDPC(lm=server.lm)(TRAILER, "Can I borrow the trailer?").warnings
    assert "No condition was drafted for" in warning
    assert "the deposit" in warning


def test_a_quotation_shows_its_clause_and_not_a_heading_or_the_first_use_of_its_words():
    clause = "You can't claim if you are a student."
    policy = f"# Student\n\nThe form is in the student shop.\n\n{clause}"
    assert find_quotes(policy, {"Q0": "Are you a student?"}, Embedder()) == {"Q0": clause}


@pytest.mark.parametrize(
    ("drafted", "plain"),
    [
        ("Do you not drive?", ["Do you drive?"]),
        ("Do you have no savings?", ["Do you have savings?"]),
        ("Are you not ill and have you not been ill?", ["Are you ill?", "Have you been ill?"]),
        ("Is it new, and was it made here?", ["Is it new?", "Was it made here?"]),
        ("Are you not employed and over 60?", None),
        ("Are you not ill or not abroad?", None),
        ("Are you no longer employed?", None),
        ("Do you have losses that are not insured?", None),
        ("Do you not work or are you retired?", None),
        ("Are you not working due to illness?", None),
        ("Have you not worked for 6 months?", None),
        ("Do you have no one to help?", None),
        ("Do you have a child and are they under 16?", None),
        ("Are you ill or do you rent and are you 18?", None),
        ("Do you buy and sell cars?", None),
    ],
)
def test_a_condition_is_made_plain_only_where_that_keeps_its_meaning(drafted, plain):
    assert plainly(drafted) == (plain or [drafted])


def test_a_condition_from_a_second_look_that_the_filter_drops_is_warned_of(server):
    drafted = [*DRAFT, "Is the trailer free?", "Do you have a tow bar?"]
    server.replies |= {
        "decompose": [listed(drafted), listed(["Have you paid the deposit?"])],
        "filter": lambda body: "no" if "deposit?" in body["messages"][-1]["content"] else "yes",
        "formulate": "Q0 and Q1 and Q2 and Q3",
    }
    warnings = LDPC(lm=server.lm)(TRAILER, "Can I borrow the trailer?").warnings
    assert any("judged needless: Have you paid the deposit?" in each for each in warnings)
