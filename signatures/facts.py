"""What the stage that proposes facts is asked, and its demos."""

import dspy
from pydantic import BaseModel


class NamedFact(BaseModel):
    condition: str
    name: str
    question: str


class NameFacts(dspy.Signature):
    """Each condition sets a limit on some value. Name that value in one to three words, joined by
    underscores, and write the question that asks for it, with no limit in it. Conditions on the
    same value get the same name and question. Leave a condition out if a person could have several
    such values, or if it asks for something else as well."""

    conditions: dict[str, str] = dspy.InputField()
    facts: list[NamedFact] = dspy.OutputField()


def _demo(conditions: dict[str, str]) -> dspy.Example:
    """Each condition has its fact as `name: question`, or nothing."""
    numbered = [(f"Q{n}", *each) for n, each in enumerate(conditions.items())]
    facts = ([id, *fact.split(": ")] for id, _, fact in numbered if fact)
    return dspy.Example(
        conditions={id: condition for id, condition, _ in numbered},
        facts=[dict(zip(NamedFact.model_fields, each, strict=True)) for each in facts],
    )


NAME_FACTS = (
    _demo(
        {
            "Are you 21 or over?": "age: How old are you?",
            "Do you have a boat that is over 6 metres long?": "",
            "Do you earn less than £9,000 a year?": "earnings: How much do you earn?",
            "Are you under 70?": "age: How old are you?",
        }
    ),
    _demo({"Have you had a fine in the last 3 years?": "", "Are any of your pupils under 12?": ""}),
    _demo(
        {
            "Is your partner over 55?": "partner_age: How old is your partner?",
            "Was the barn built before 1 May 1950?": "barn_built: When was the barn built?",
        }
    ),
)
