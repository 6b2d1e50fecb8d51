"""What the `quantity` stage is asked, and its demos. The people here are invented."""

import re

import dspy

NONE = "none"


class Quantity(dspy.Signature):
    """The condition sets a limit. First say what the limit applies to, and whose it is.
    Then choose the number in the scenario that gives exactly that, for that same person.
    If it is a total of several numbers, join them with " + ". If no number gives it, choose none.
    Don't compare anything yourself."""

    scenario: str = dspy.InputField()
    condition: str = dspy.InputField()
    limit: str = dspy.InputField()
    choices: str = dspy.InputField()
    wanted: str = dspy.OutputField(desc="what the limit applies to, and whose it is")
    number: str = dspy.OutputField(desc="one of the choices")


def _demo(scenario: str, condition: str, choices: str, wanted: str, number: str) -> dspy.Example:
    """The condition has its limit in square brackets."""
    before, limit, after = re.split(r"[][]", condition)
    return dspy.Example(
        scenario=scenario,
        condition=before + limit + after,
        limit=limit,
        choices=f"{choices} | {NONE}",
        wanted=wanted,
        number=number,
    )


_FAMILY = "I'm 34 and my boy is 7."
_MONEY = "I've £300 in the bank and £450 in a tin. The van cost £2,000."
_SUMS = "£300 | £450 | £2,000"
_JOINED = "the time since 2 May 2020"
QUANTITY = (
    _demo(_FAMILY, "Is your child [under 12]?", "34 | 7", "the boy's age", "7"),
    _demo("My aunt is 80.", "Are you [over 70]?", "80", "the writer's age, not the aunt's", NONE),
    _demo(_FAMILY, "Are you [over 50]?", "34 | 7", "the writer's age", "34"),
    _demo(_MONEY, "Is your rent [over £600]?", _SUMS, "the rent, which is not given", NONE),
    _demo(
        "I joined the gym on 2 May 2020.",
        "Have you been a member for [at least 2 years]?",
        _JOINED,
        "the length of membership",
        _JOINED,
    ),
    _demo(_MONEY, "Are your savings [under £500]?", _SUMS, "all the savings", "£300 + £450"),
    _demo(
        "I was 15 when I got the boat.",
        "Are you [21 or over]?",
        "15",
        "the writer's age now, not then",
        NONE,
    ),
    _demo(
        "I ordered it 9 days ago, for a party in 2 weeks.",
        "Did you order [within the last 5 days]?",
        "9 days ago | 2 weeks",
        "when it was ordered",
        "9 days ago",
    ),
)
