"""Without a large model, the NLI model says which conditions an answer in other words settles."""

from functools import cache

import pytest

from ldpc import InputError
from ldpc.decider import Decider
from ldpc.models.setup import Setup
from tests.support import rules

CONDITIONS = ["Do you live in France?", "Are you employed?", "Do you have a bank account?"]


@cache
def decider():
    return Decider(Setup.of({"assist": True}))


def read(conditions, *history):
    asked = {f"Q{n}": {"question": each} for n, each in enumerate(conditions)}
    file = rules.rule({}, dict.fromkeys(asked), conditions=asked)
    decision = decider()(file.rule, file.case(history=history))
    return {each.id: each.answer for each in decision.conditions if each.source}, decision.warnings


@pytest.mark.parametrize("turn", ["q0=no", "do you live in france=no"])
def test_the_rules_own_question_is_known_however_it_is_typed(turn):
    assert read(CONDITIONS, turn) == ({"Q0": "no"}, ())


def test_what_was_made_of_an_answer_in_other_words_is_said():
    found, (warning,) = read(CONDITIONS, "Have you got an account at a bank?=no")
    assert found == {"Q2": "no"}
    assert f"was taken to mean {CONDITIONS[2]!r} no" in warning


def test_one_answer_settles_every_condition_that_it_implies():
    found, _ = read(CONDITIONS, "Are you employed and do you live in France?=yes")
    assert found == {"Q0": "yes", "Q1": "yes"}


@pytest.mark.parametrize(
    ("condition", "turn", "answer"),
    [
        ("Do you live in Wales or Scotland?", "Do you live in Wales?=no", None),
        ("Do you live in Wales or Scotland?", "Do you live in Wales?=yes", None),
        ("Do you live in Wales or Scotland?", "Do you live in Wales or England?=no", None),
        ("Do you live in Wales?", "Do you live in Wales or Scotland?=yes", None),
        ("Do you live in France?", "Do you live in Spain?=no", None),
        ("Do you live in Norway?", "Do you live in Bergen?=no", None),
        ("Do you own the boat and live on it?", "Do you own the boat?=yes", None),
        ("Do you own the boat and live on it?", "Do you own the boat?=no", "no"),
        ("Are you 18 or over?", "Are you at least 18?=no", "no"),
        ("Are you 18 or over?", "Are you 65 or over?=no", None),
        ("Are you 18 or over?", "Are you over 18?=no", None),
        ("Are you a student over 25?", "Are you a student?=yes", None),
        ("Are you a student?", "Are you a student over 25?=no", None),
        ("Are you a full-time student?", "Are you a student?=yes", None),
        ("Are you a full-time student?", "Are you a student?=no", "no"),
        ("Do you get Fuel Benefit or Child Benefit?", "Do you get Fuel Benefit?=no", None),
        ("Do you get help or advice?", "Do you receive any help or advice?=no", "no"),
        ("Do you have over £900 in savings?", "Have you got savings?=yes", None),
        ("Have you been ill for 6 months?", "Have you been ill for 6 weeks?=yes", None),
        ("Do you earn £500 a month?", "Do you earn £500 a week?=yes", None),
    ],
)
def test_an_answer_to_a_part_is_not_taken_for_the_whole(condition, turn, answer):
    found, (warning,) = read([condition], turn)
    assert found.get("Q0") == answer
    assert ("settles no condition" in warning) == (answer is None)


def test_an_id_that_the_rule_lacks_is_refused():
    with pytest.raises(InputError, match=r"Nothing is called Q9. Use Q0, Q1"):
        read(CONDITIONS, "Q9=yes")
