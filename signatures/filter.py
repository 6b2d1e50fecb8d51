import dspy


class Filter(dspy.Signature):
    """Say whether the candidate question matters: whether it asks about a requirement, an
    alternative or an exception that the policy gives. Don't answer the candidate itself.
    Reply yes if it matters, and no if the policy sets no such condition."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    already_asked: list[str] = dspy.InputField()
    candidate: str = dspy.InputField()
    matters: bool = dspy.OutputField()
