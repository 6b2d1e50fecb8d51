"""What the `quantity` stage is asked, and its demos. The people here are invented."""

import re
from typing import NamedTuple

import dspy

NONE = "none"


class Quantity(dspy.Signature):
    """The condition sets a limit. First say whose the scenario's numbers are, and what they count.
    Then say what the limit applies to, and choose the number that gives that, for the same person.
    Its size, unit and period don't matter, since it will be converted and compared later.
    If it is a total of several numbers, join them with " + ". If none gives it, choose none."""

    scenario: str = dspy.InputField()
    condition: str = dspy.InputField()
    limit: str = dspy.InputField()
    choices: str = dspy.InputField()
    given: str = dspy.OutputField(desc="whose the numbers are, and what they count")
    wanted: str = dspy.OutputField(desc="what the limit applies to, and whose it is")
    number: str = dspy.OutputField(desc="one of the choices")


class _Told(NamedTuple):
    scenario: str
    choices: str
    given: str

    def gives(self, condition: str, wanted: str, number: str | None = None) -> dspy.Example:
        """The condition has its limit in square brackets. By default the only number is meant."""
        before, limit, after = re.split(r"[][]", condition)
        return dspy.Example(
            scenario=self.scenario,
            condition=before + limit + after,
            limit=limit,
            choices=f"{self.choices} | {NONE}",
            given=self.given,
            wanted=wanted,
            number=number or self.choices,
        )


_FAMILY = _Told("I'm 34 and my boy is 7.", "34 | 7", "my age, my boy's age")
_AUNT = _Told("My aunt is 80.", "80", "my aunt's age")
_FARM = _Told("The farm pays me £95 a day.", "£95 a day", "my pay")
_MONEY = _Told(
    "I've £300 in the bank and £450 in a tin. The van cost £2,000.",
    "£300 | £450 | £2,000",
    "my savings, more savings, the van's price",
)
_GYM = _Told("I joined the gym on 2 May 2020.", "the time since 2 May 2020", "my time as a member")
_PARTY = _Told(
    "I ordered it 5 months ago, for a party in 2 weeks.",
    "5 months ago | 2 weeks",
    "when I ordered, when the party is",
)
_BOSS = _Told("Our foreman has £50,000 put away.", "£50,000", "the foreman's savings")
_BOAT = _Told("I was 15 when I got the boat.", "15", "my age in the past")
_CRATE = _Told("The crate comes to 3 tonnes.", "3 tonnes", "the crate's weight")
QUANTITY = (
    _FAMILY.gives("Is your child [under 12]?", "my boy's age", "7"),
    _AUNT.gives("Are you [over 70]?", "my age", NONE),
    _FARM.gives("Do you earn [less than £9,000 a year]?", "my pay"),
    _MONEY.gives("Is your rent [over £600]?", "my rent", NONE),
    _GYM.gives("Have you been a member for [at least 2 years]?", "my time as a member"),
    _PARTY.gives("Did you order [within the last 10 days]?", "when I ordered", "5 months ago"),
    _BOSS.gives("Do you have [over £10,000] in savings?", "my savings", NONE),
    _MONEY.gives("Are your savings [under £500]?", "my savings", "£300 + £450"),
    _BOAT.gives("Are you [21 or over]?", "my age now", NONE),
    _CRATE.gives("Does the load weigh [no more than 40 kg]?", "the crate's weight"),
)
