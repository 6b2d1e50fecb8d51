import pytest

from ldpc import InputError
from tests.support.rules import decide, rule

MONTHLY = {"type": "money", "unit": "$", "per": "month"}
HOURS = {"type": "number", "unit": "hours", "per": "week"}
HOME = {"type": "choice", "of": ["own", "council house"]}


@pytest.mark.parametrize(
    ("fact", "lookup", "answer", "verdict"),
    [
        ("number", "(>= x 18)", "eighteen", "yes"),
        ("number", "(>= x 18)", "17 years old", "no"),
        ("number", "(= x 1)", 1, "yes"),
        (HOURS, "(>= x 16)", "15.5", "no"),
        (MONTHLY, '(<= x "$2600 a month")', "2,600", "yes"),
        (MONTHLY, "(<= x 2600)", "$601 a week", "no"),
        (MONTHLY, "(<= x 2600)", "$601 weekly", "no"),
        (MONTHLY, "(<= x 2600)", "601 weekly", "no"),
        (MONTHLY, "(<= x 2600)", "$1201 fortnight", "no"),
        (MONTHLY, "(<= x 2600)", "$20000 yr", "yes"),
        (MONTHLY, "(<= x 2600)", "$31k a year", "yes"),
        ("duration", '(>= x "26 weeks")', "7 months", "yes"),
        ("duration", '(>= x "26 weeks")', "6 months", "ask"),
        ({"type": "duration", "unit": "months"}, '(> x "2 years")', "24", "no"),
        ("date", "(>= (YEARS x) 18)", "15 June 2008", "yes"),
        ("date", "(>= (YEARS x) 18)", "2008-06-16", "no"),
        ("date", "(>= (YEARS x) 18)", "02/07/2008", "ask"),
        ("date", "(< x 2020-01-01)", "December 2019", "yes"),
        (HOME, '(= x "council house")', "Council_House", "yes"),
        (HOME, "(= X Own)", "council house", "no"),
        ("number", "(>= x 18)", "don't know", "ask"),
    ],
)
def test_an_answer_is_read_in_the_terms_of_its_fact(fact, lookup, answer, verdict):
    assert decide(rule({"x": fact}, {"met": lookup}), x=answer).verdict == verdict


@pytest.mark.parametrize(
    ("fact", "lookup", "answer", "advice"),
    [
        ("number", "(>= x 18)", "yes", "a number"),
        ("number", "(>= x 18)", "6 months", "a plain number"),
        ("number", "(>= x 18)", "1O", "a plain number"),
        (MONTHLY, "(<= x 2600)", "£100", r"in \$, and say per month"),
        (MONTHLY, "(<= x 2600)", "$15 an hour", "per month"),
        ("money", '(<= x "$2600 a month")', "2000", "per month"),
        (MONTHLY, "(<= x 2600)", "$15 hourly", "per month"),
        (MONTHLY, "(<= x 2600)", "$15 km", "a number, in"),
        ({"type": "duration", "unit": "months"}, "(>= x 6)", "3m", "a number, in months"),
        ("duration", '(>= x "26 weeks")', "7", "in weeks"),
        ("date", "(>= (YEARS x) 18)", "2090-01-01", "a date in the past"),
        (HOME, "(= x own)", "owned", "one of: own, council house"),
    ],
)
def test_an_answer_that_the_rule_cannot_use_is_an_error(fact, lookup, answer, advice):
    with pytest.raises(InputError, match=advice):
        decide(rule({"x": fact}, {"met": lookup}), x=answer)
