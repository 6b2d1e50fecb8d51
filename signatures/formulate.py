import dspy


class Formulate(dspy.Signature):
    """Write the boolean formula that is true exactly when the policy answers the person's
    question with yes. Use the conditions' names, and, or, not and parentheses.
    Join requirements with and, and alternatives with or.
    Put not before a condition if a yes to it makes the answer no. Reply with the formula alone."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    conditions: list[str] = dspy.InputField(desc="The first is named Q0, the next Q1, and so on.")
    formula: str = dspy.OutputField()
