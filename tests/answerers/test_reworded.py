import pytest

from ldpc import InputError
from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.models.setup import Setup

CONDITIONS = {
    "Q0": "Are you 18 or over?",
    "Q1": "Do you live in France?",
    "Q2": "Are you employed?",
    "Q3": "Do you have a bank account?",
}


@pytest.fixture(scope="module")
def read():
    answerer = Decider(Setup.of()).history
    return lambda *history: answerer.answer(Case.of("p", "q", "", history), CONDITIONS)


@pytest.mark.parametrize(
    ("turn", "id", "value"),
    [
        ("q3=no", "Q3", "false"),
        ("do you live in france=yes", "Q1", "true"),
        ("Are you at least 18 years old?=yes", "Q0", "true"),
        ("Have you got an account at a bank?=no", "Q3", "false"),
        ("Are you under 18?=yes", "Q0", "false"),
        ("Are you under 18?=no", "Q0", "true"),
        ("Are you under 18?=unknown", "Q0", "maybe"),
        ("Are you unemployed?=yes", "Q2", "false"),
        ("Are you not living in France?=yes", "Q1", "false"),
    ],
)
def test_a_question_finds_its_condition_and_its_polarity(read, turn, id, value):
    found, warnings, _ = read(turn)
    assert {id: each.value for id, each in found.items()} == {id: value}
    assert any("was taken to mean" in each for each in warnings) == bool(found[id].evidence)


def test_a_later_answer_in_other_words_corrects_an_earlier_one(read):
    assert read("Q0=yes", "Are you under 18?=yes").found["Q0"].value == "false"


@pytest.mark.parametrize(
    "question",
    [
        "Are you 65 or over?",
        "Are you over 18 and under 65?",
        "Do you live in Spain?",
        "Do you swim?",
    ],
)
def test_a_question_that_is_only_alike_answers_nothing_and_is_warned_of(read, question):
    found, (warning,), _ = read(f"{question}=no")
    assert found == {}
    assert f"{question!r} matches no condition" in warning


def test_one_answer_settles_every_condition_that_it_implies(read):
    found, *_ = read("Are you employed and do you live in France?=yes")
    assert {id: each.value for id, each in found.items()} == {"Q1": "true", "Q2": "true"}


@pytest.mark.parametrize(
    ("condition", "history", "value"),
    [
        ("Do you live in Wales or Scotland?", ["Do you live in Wales?=no"], None),
        ("Do you live in Wales or Scotland?", ["Do you live in Wales?=yes"], "true"),
        (
            "Do you live in Wales or Scotland?",
            ["Do you live in Wales?=no", "Are you living in Scotland?=no"],
            "false",
        ),
        ("Do you own the boat and live on it?", ["Do you own the boat?=yes"], None),
        ("Do you own the boat and live on it?", ["Do you own the boat?=no"], "false"),
        ("Are you 18 or over?", ["Are you at least 18?=no"], "false"),
        ("Are you a student over 25?", ["Are you a student?=yes"], None),
        ("Are you a student over 25?", ["Are you a student?=no"], "false"),
        ("Are you a student?", ["Are you a student over 25?=no"], None),
        ("Do you live in Wales?", ["Do you live in Wales or Scotland?=yes"], None),
        ("Do you get Fuel Benefit or Child Benefit?", ["Do you get Fuel Benefit?=no"], None),
        (
            "Do you get Fuel Benefit or Child Benefit?",
            ["Do you get Fuel Benefit?=no", "Do you get Child Benefit?=yes"],
            "true",
        ),
        ("Do you get help or advice?", ["Do you receive any help or advice?=no"], "false"),
        ("Are you 18 or over and a resident?", ["Are you under 18?=no"], None),
        ("Do you have over £900 in savings?", ["Have you got savings?=yes"], None),
        ("Have you lived here for at least two years?", ["Have you lived here?=yes"], None),
        ("Have you been ill for 6 months?", ["Have you been ill for 6 weeks?=yes"], None),
        ("Are you a full-time student?", ["Are you a student?=yes"], None),
        ("Are you a full-time student?", ["Are you a student?=no"], "false"),
        ("Are you a full-time student in Wales or Fife?", ["Are you a student in Fife?=yes"], None),
        ("Do you earn £500 a month?", ["Do you earn £500 a week?=yes"], None),
        ("Do you live in Wales or Scotland?", ["Do you live in Wales or England?=no"], None),
    ],
)
def test_an_answer_to_a_part_is_not_taken_for_the_whole(condition, history, value):
    found, warnings, _ = Decider(Setup.of()).history.answer(
        Case.of("p", "q", "", history), {"Q0": condition}
    )
    assert (found["Q0"].value if found else None) == value
    assert found or "was not used" in warnings[0]


def test_a_withdrawn_answer_covers_no_part():
    history = ["Do you live in Wales?=no", *(f"Do you live in Fife?={a}" for a in ("no", "yes"))]
    found, *_ = Decider(Setup.of()).history.answer(
        Case.of("p", "q", "", history), {"Q0": "Do you live in Wales or Fife?"}
    )
    assert "false" not in [each.value for each in found.values()]


def test_an_id_that_the_rule_lacks_is_refused(read):
    with pytest.raises(InputError, match=r"no Q9. Its conditions are Q0, Q1"):
        read("Q9=yes")
