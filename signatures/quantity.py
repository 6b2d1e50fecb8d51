"""What the `quantity` stage is asked, and its demos. The people here are invented."""

import dspy

NONE = "none"


class Quantity(dspy.Signature):
    """The condition sets a limit. Choose the number in the scenario that must be compared with it:
    one that measures the same thing, for the same person, at the time that the condition means.
    If that thing is a total of several numbers, join them with " + ".
    If no number measures it, reply none. Don't compare anything yourself."""

    scenario: str = dspy.InputField()
    condition: str = dspy.InputField()
    limit: str = dspy.InputField()
    choices: str = dspy.InputField()
    number: str = dspy.OutputField()


def _demo(scenario: str, condition: str, limit: str, choices: str, number: str) -> dspy.Example:
    return dspy.Example(
        scenario=scenario,
        condition=condition,
        limit=limit,
        choices=f"{choices} | {NONE}",
        number=number,
    )


_FAMILY = "I'm 34 and my boy is 7. I joined the gym on 2 May 2020."
_MONEY = "I've £300 in the bank and £450 in a tin. The van cost £2,000."
QUANTITY = (
    _demo(_FAMILY, "Is your child under 12?", "under 12", "34 | 7", "7"),
    _demo(_MONEY, "Is your rent over £600?", "over £600", "£300 | £450 | £2,000", NONE),
    _demo(
        _FAMILY,
        "Have you been a member for at least 2 years?",
        "at least 2 years",
        "the time since 2 May 2020",
        "the time since 2 May 2020",
    ),
    _demo("My aunt is 80. I have 3 hens.", "Are you over 60?", "over 60", "80 | 3", NONE),
    _demo(
        _MONEY, "Are your savings under £500?", "under £500", "£300 | £450 | £2,000", "£300 + £450"
    ),
    _demo(
        "I was 15 when I got the boat. It has been moored here for 3 years.",
        "Are you 21 or over?",
        "21 or over",
        "15 | 3 years",
        NONE,
    ),
    _demo(
        "I ordered it 9 days ago, for a party in 2 weeks.",
        "Did you order within the last 5 days?",
        "within the last 5 days",
        "9 days ago | 2 weeks",
        "9 days ago",
    ),
)
