"""What the two stages for facts are asked, and their demos. The people here are invented."""

from typing import NamedTuple

import dspy

from ldpc.signatures.quantity import NONE


class FindFact(dspy.Signature):
    """The question is put to the person in the scenario. First say whose the scenario's details
    are, what they are of, and whether they are past. Then say what the question wants, and choose
    the answer that gives just that. If it is a total of several numbers, join them with " + ".
    If no choice is the whole answer, for the same person and as things are now, choose none."""

    scenario: str = dspy.InputField()
    question: str = dspy.InputField()
    choices: str = dspy.InputField()
    given: str = dspy.OutputField(desc="whose the details are, and what they are of")
    wanted: str = dspy.OutputField(desc="what the question asks for, and whose it is")
    answer: str = dspy.OutputField(desc="one of the choices")


class _Told(NamedTuple):
    scenario: str
    choices: str
    given: str

    def gives(self, question: str, wanted: str, answer: str = NONE) -> dspy.Example:
        fields = self._asdict() | {"choices": f"{self.choices} | {NONE}"}
        return dspy.Example(**fields, question=question, wanted=wanted, answer=answer)


_TRAVEL, _COMMUTE = "bus | train | car | bicycle", "How do you get to work?"
_FAMILY = _Told("I'm 34 and my boy is 7.", "34 | 7", "my age now, my boy's age")
_MONEY = _Told(
    "I've £300 in the bank and £450 in a tin. The van cost £2,000.",
    "£300 | £450 | £2,000",
    "my savings, more savings, the van's price",
)
_CREW = _Told("I sail with my brother and 2 hired hands.", "2", "the hired hands only")
_DRIVER = _Told("I drive in, since the station shut.", _TRAVEL, "how I travel now")
_WIFE = _Told("My wife takes the train.", _TRAVEL, "how my wife travels")
_BOAT = _Told("I was 15 when I got the boat.", "15", "my age in the past")
_FLAT = _Told("The old flat cost me £500 a month.", "£500 a month", "my rent in the past")
_CLUB = _Told(
    "I joined on 2 May 2020, and renewed 3 months ago.",
    "the time since 2 May 2020 | 3 months ago",
    "my time as a member, when I renewed",
)
_WAGES = _Told(
    "Our foreman gets £900 a week, and I get £400 a week.",
    "£900 a week | £400 a week",
    "the foreman's pay, my pay now",
)
FIND_FACT = (
    _FAMILY.gives("How old are you?", "my age now", "34"),
    _WIFE.gives(_COMMUTE, "how I travel now"),
    _MONEY.gives("How much have you saved?", "my savings", "£300 + £450"),
    _BOAT.gives("How old are you?", "my age now"),
    _DRIVER.gives(_COMMUTE, "how I travel now", "car"),
    _CREW.gives("How many people are on board?", "everyone on board, with me"),
    _CLUB.gives(
        "How long have you been a member?", "my time as a member", "the time since 2 May 2020"
    ),
    _FAMILY.gives("How many rooms do you have?", "my rooms"),
    _FLAT.gives("What is your rent?", "my rent now"),
    _WAGES.gives("What do you earn?", "my pay now", "£400 a week"),
)


class ProposeFact(dspy.Signature):
    """The condition sets a limit on some value. Name that value in one to three words, joined by
    underscores, and write the question that asks for it, with no limit in it. If a known fact is
    that value, repeat it. If a person could have several such values, or the condition asks for
    something else as well, reply none."""

    known: str = dspy.InputField()
    condition: str = dspy.InputField()
    fact: str = dspy.OutputField(desc="name: question")


def _proposal(condition: str, fact: str = NONE, known: str = NONE) -> dspy.Example:
    return dspy.Example(known=known, condition=condition, fact=fact)


_AGE, _PAY = "age: How old are you?", "earnings: How much do you earn?"
PROPOSE_FACT = (
    _proposal("Are you 21 or over?", _AGE),
    _proposal("Do you have a boat that is over 6 metres long?"),
    _proposal("Do you earn less than £9,000 a year?", _PAY, _AGE),
    _proposal("Are you under 70?", _AGE, f"{_AGE} | {_PAY}"),
    _proposal("Have you had a fine in the last 3 years?", known=_AGE),
    _proposal(
        "Have you been a member for at least 2 years?",
        "membership: How long have you been a member?",
    ),
    _proposal("Is your partner over 55?", "partner_age: How old is your partner?", _AGE),
    _proposal(
        "Do you pay more than £40 a month for a private tutor?",
        known=_PAY,
        fact="tutor_cost: How much do you pay for a private tutor?",
    ),
    _proposal("Are any of your pupils under 12?"),
    _proposal("Was the barn built before 1 May 1950?", "barn_built: When was the barn built?"),
)
