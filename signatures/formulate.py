"""What the `formulate` stage is asked."""

import dspy


class Formulate(dspy.Signature):
    """Write the boolean formula that is true exactly when the policy answers the person's
    question with yes. Use the conditions' names, and, or, not and parentheses.
    Join requirements with and, and alternatives with or.
    Put not before a condition if a yes to it makes the answer no.
    For "any two of these", write at_least(2, Q0, Q1, Q2).
    If the answer is the same for everyone, write true or false. Reply with the formula alone."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    conditions: list[str] = dspy.InputField()
    formula: str = dspy.OutputField()
