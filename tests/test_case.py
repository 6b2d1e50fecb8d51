import pytest

from ldpc import InputError
from ldpc.case import MAX_POLICY, Answer, Case
from ldpc.histories import MAX_HISTORY

RENTS = (("Do you rent?", Answer.YES), ("Is 1=2, really?", Answer.NO))


@pytest.mark.parametrize(
    "history",
    [
        [("Do you rent?", "yes"), ("Is 1=2, really?", "no")],
        [["Do  you\nrent?", True], ["Is 1=2, really?", 0]],
        ["Do you rent?=Y", "Is 1=2, really? = No."],
        "Do you rent?=yes\r\n\r\nIs 1=2, really?=no",
        {"Do you rent?": "TRUE", "Is 1=2, really?": "n"},
        '[["Do you rent?", "Yes"], {"question": "Is 1=2, really?", "answer": "No"}]',
        [{"follow_up_question": q, "follow_up_answer": a.title()} for q, a in RENTS],
    ],
)
def test_every_spelling_of_a_history_gives_the_same_case(history):
    assert Case.of("policy", "question", "", history).history == RENTS


@pytest.mark.parametrize("answer", ["yes", "Don’t know"])
def test_semicolons_part_the_answers_in_a_cell(answer):
    assert Case.of("p", "q", "", f"A?={answer}; B?=unknown").asked == ("A?", "B?")


def test_a_question_asked_twice_is_one_condition():
    assert Case.of("p", "q", "", ["Do you rent?=no", "B?=no", "do you rent=yes"]).asked == (
        "Do you rent?",
        "B?",
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"policy": " \n"}, "The policy is empty"),
        ({"question": None}, "The question is empty"),
        ({"scenario": 7}, "The scenario must be text"),
        ({"scenario": "\ud800"}, "not valid Unicode"),
        ({"policy": "x" * (MAX_POLICY + 1)}, "5,000,001 characters and the limit is 5,000,000"),
        ({"scenario": "x" * 50_001}, "the limit is 50,000"),
        ({"question": "x" * 2_001}, "the limit is 2,000"),
        ({"history": [("Do you rent?", "perhaps")]}, "'perhaps'. Use yes, no or unknown"),
        ({"history": [("Do you rent?", None)]}, "None. Use yes, no or unknown"),
        ({"history": ["Do you rent?"]}, "History entry 1 needs a question and its answer"),
        ({"history": "A?=yes, B?=no"}, "holds several answers"),
        ({"history": "Q0=1, Q1=0"}, "holds several answers"),
        ({"history": "Rents=TRUE, Owns=FALSE"}, "holds several answers"),
        ({"history": "[1,"}, "starts like JSON"),
        ({"history": ["A?=no"] * (MAX_HISTORY + 1)}, "over 100 answers"),
    ],
    ids=range(15),
)
def test_bad_input_is_named(fields, message):
    with pytest.raises(InputError, match=message):
        Case.of(**{"policy": "p", "question": "q", **fields})
