"""What the two stages for facts are asked, and their demos. The people here are invented."""

from typing import NamedTuple

import dspy

from ldpc.signatures.quantity import NONE


class FindFact(dspy.Signature):
    """The question is put to the person in the scenario. First say what the scenario tells you of
    that, about them and as things are now. Then choose the answer. If it is a total of several
    numbers, join them with " + ". If no choice is the whole answer, choose none."""

    scenario: str = dspy.InputField()
    question: str = dspy.InputField()
    choices: str = dspy.InputField()
    told: str = dspy.OutputField(desc="what the scenario tells you of it")
    answer: str = dspy.OutputField(desc="one of the choices")


class _Told(NamedTuple):
    scenario: str
    choices: str

    def gives(self, question: str, told: str, answer: str = NONE) -> dspy.Example:
        choices = f"{self.choices} | {NONE}"
        return dspy.Example(
            scenario=self.scenario, question=question, choices=choices, told=told, answer=answer
        )


_FAMILY = _Told("I'm 34 and my boy is 7.", "34 | 7")
_MONEY = _Told(
    "I've £300 in the bank and £450 in a tin. The van cost £2,000.", "£300 | £450 | £2,000"
)
_CREW = _Told("I sail with my brother and 2 hired hands.", "2")
_TRAVEL = "bus | train | car | bicycle"
FIND_FACT = (
    _FAMILY.gives("How old are you?", "They are 34, and 7 is their son's age.", "34"),
    _Told("My aunt is 80.", "80").gives("How old are you?", "Only their aunt's age is given."),
    _Told("I drive in, since the station shut.", _TRAVEL).gives(
        "How do you get to work?", "They drive.", "car"
    ),
    _FAMILY.gives("How many rooms do you have?", "The numbers are ages, and none counts rooms."),
    _MONEY.gives("How much have you saved?", "They have two lots of savings.", "£300 + £450"),
    _CREW.gives("How many people are on board?", "The 2 leaves out them and their brother."),
    _Told("I used to cycle, and my wife takes the train.", _TRAVEL).gives(
        "How do you get to work?", "How they travel now is not given."
    ),
    _Told(
        "I joined on 2 May 2020, and renewed 3 months ago.",
        "the time since 2 May 2020 | 3 months ago",
    ).gives(
        "How long have you been a member?",
        "They joined on 2 May 2020.",
        "the time since 2 May 2020",
    ),
    _MONEY.gives("What is your rent?", "The sums are savings and a price, and none is rent."),
    _Told(
        "Our foreman gets £900 a week, and I get £400 a week.", "£900 a week | £400 a week"
    ).gives("What do you earn?", "They get £400 a week themselves.", "£400 a week"),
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
