import dspy


class Decompose(dspy.Signature):
    """Break the policy into the yes/no conditions that decide the person's question.
    Write each as a short question to the person, in the policy's own words, one per line.
    Give every requirement, every alternative and every exception its own line.
    Leave out what doesn't affect the answer, and never ask the person's own question back.
    Copy any questions already asked first, then go on to every condition that they don't cover."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    already_asked: list[str] = dspy.InputField()
    conditions: list[str] = dspy.OutputField()
