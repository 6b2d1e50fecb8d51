"""What the `outline` stage is asked."""

import dspy


class Outline(dspy.Signature):
    """Write down what it takes for the policy to answer the person's question with yes.
    Make an indented outline of "all of:" and "any of:". Each condition is a short yes/no question
    to the person about one fact, in the policy's own words, and then the answer that it needs.
    Include every requirement, alternative and exclusion. Leave out how to apply, what is paid, and
    the person's own question. Use any questions already asked, word for word."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    already_asked: list[str] = dspy.InputField()
    outline: str = dspy.OutputField()


BRIEF = (
    "Outline the policy's conditions for a yes to the question. Follow each condition with the "
    "answer that it needs. Use any questions already asked."
)
