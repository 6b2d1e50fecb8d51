from datetime import date

import pytest

from ldpc.text.quantities.mentions import candidates, limits_in, total_keeps_to

TODAY = date(2026, 6, 15)
INCOME = "Is your income over $2,600 a month?"
CLAIM = "Did you claim within 30 days of the damage?"
SERVICE = "Have you been employed for at least 12 months?"


def compared(condition, scenario):
    (limit,) = limits_in(condition)
    return {
        words: total_keeps_to([each], limit.quantity, TODAY)
        for words, each in candidates(scenario, limit.quantity, TODAY).items()
    }


@pytest.mark.parametrize(
    ("condition", "scenario", "value"),
    [
        (INCOME, "I get $1,400 semi-monthly.", "true"),
        (INCOME, "I get $1,290 twice a month.", "false"),
        (INCOME, "I get $1,100 bi-weekly.", "false"),
        (INCOME, "My biweekly pay is $1,250.", "true"),
        (INCOME, "I get $2,500 every four weeks.", "true"),
        (INCOME, "I get $2,500 per calendar month.", "false"),
        (INCOME, "I get $16,000 semi-annually.", "true"),
        (INCOME, "I get $2 mil a year.", "true"),
        (INCOME, "I get $3,000 bi-monthly.", "maybe"),
        (INCOME, "I get $1,500 a month, and my wife gets $1,500 a month.", "maybe"),
        (INCOME, "I get $900 a month, and my wife gets $900 a month.", "false"),
        (INCOME, "I pay rent weekly, and my wage is $2,000.", "maybe"),
        (INCOME, "I pay rent weekly, and my monthly wage is $2,000.", "false"),
        ("Do you have over $500?", "I get $300 a shift.", "maybe"),
        ("Do you have over $500?", "I have $5 lakh.", "maybe"),
        ("Is your balance under $100?", "My balance is −$300.", "true"),
        ("Does it weigh over 23 kg?", "It weighs 51 lbs.", "true"),
        ("Does it weigh over 23 kg?", "It weighs 40 pounds.", "maybe"),
        ("Is it within 5 miles?", "It is 8 km away.", "true"),
        ("Do you have fewer than 50 staff?", "We have 50 staff.", "false"),
        (SERVICE, "I was hired on 01/15/2021.", "true"),
        (SERVICE, "I worked 1,410 hours.", "maybe"),
        ("Did you book within the last 24 hours?", "I booked 3 weeks ago.", "false"),
        ("Did you apply before 1 May 2026?", "I applied 2 years ago.", "true"),
        ("Did you apply before 1 May 2026?", "I applied 1 month ago.", "maybe"),
        ("Did you apply after 1 May 2021?", "I applied on 9 March.", "true"),
        ("Did you apply after 1 May 2026?", "I applied on March 9th.", "maybe"),
        (SERVICE, "I started on 9 March.", "false"),
        (CLAIM, "I claimed 9 weeks after the storm.", "false"),
    ],
)
def test_code_converts_and_compares_or_leaves_it_open(condition, scenario, value):
    assert list(compared(condition, scenario).values()) == [value]


def test_an_overdraft_is_offered_with_either_sign():
    assert compared("Is your balance under $2,000?", "I am $3,500 overdrawn.") == {
        "$3,500": "maybe",
        "minus $3,500": "true",
    }


@pytest.mark.parametrize(
    ("condition", "scenario"),
    [
        (SERVICE, "I paid £40 for 3 tickets."),
        (CLAIM, "It cost £900, and I claimed 3 days ago, on 12 June 2026."),
        ("Did you apply before 1 May 2026?", "I am aged 40, and was away for 2 weeks."),
    ],
)
def test_numbers_of_another_kind_are_not_offered(condition, scenario):
    assert compared(condition, scenario) == {}
