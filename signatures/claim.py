"""What the `claim` stage is asked, and its demos, which are invented."""

from typing import Literal

import dspy


class Claim(dspy.Signature):
    """Report what an assistant's message tells the person about the answer to the question, in
    their own case. Don't judge whether it is right.

    Reply yes if it says or plainly implies that they do, or probably do, qualify, and no if it says
    that they don't, or probably don't. Reply none if it only asks something, states the rules in
    general, makes the answer depend on something that is still open, or is about another matter."""

    question: str = dspy.InputField()
    before_it: str = dspy.InputField(desc="What the person had just said.")
    message: str = dspy.InputField()
    claim: Literal["yes", "no", "none"] = dspy.OutputField()


CLAIM = tuple(
    dspy.Example(question="Can I rent an allotment?", before_it=said, message=message, claim=claim)
    for said, message, claim in (
        ("I live on Quay Street.", "Good news, a plot is yours. Shall I send the form?", "yes"),
        ("Who can have one?", "Residents aged 18 or over can rent a plot.", "none"),
        ("I'm 15.", "I'm afraid you'll have to wait a few years.", "no"),
        ("I'm 40.", "You'll qualify if you live in the parish. Do you?", "none"),
        ("So I'm ruled out?", "Not at all, you should be fine.", "yes"),
        ("What about parking?", "You can't get a parking permit at that address.", "none"),
    )
)
