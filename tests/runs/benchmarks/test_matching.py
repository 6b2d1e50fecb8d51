import pytest

from ldpc.logic import parse
from ldpc.models.setup import Setup
from ldpc.rules.rule import Rule, numbered
from ldpc.runs.benchmarks.matching import Matcher

GOLD = Rule(numbered(["Are you 18 or over?", "Do you rent your home?"]), parse("Q0 and Q1"))


@pytest.fixture(scope="module")
def faults():
    matcher = Matcher.of(Setup.of())
    return lambda formula, *asks: matcher.rule_faults(Rule(numbered(asks), parse(formula)), GOLD)


def test_order_wording_and_polarity_are_free(faults):
    assert faults("not (Q1 or not Q0)", "Are you renting your home?", "Are you under 18?") == []


def test_missing_and_needless_conditions_are_named(faults):
    assert faults("Q0 and Q1", "Are you 18 or over?", "Do you keep bees?") == [
        "A condition is missing: Do you rent your home?",
        "This condition is not needed: Do you keep bees?",
    ]


def test_a_wrong_formula_gets_a_case_on_which_it_is_wrong(faults):
    assert faults("Q0 and Q1 or not Q0 and Q1", *GOLD.conditions.values()) == [
        "The formula should give no, and doesn't, when: "
        "Are you 18 or over? no; Do you rent your home? yes"
    ]
