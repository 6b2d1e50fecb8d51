import dspy


class Direct(dspy.Signature):
    """Answer the person's question from the policy, their scenario and their earlier answers.
    Reply Yes or No if what is known settles it, and Irrelevant if the policy is about something
    else. Otherwise reply with the one yes/no question that you need to ask them next."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    scenario: str = dspy.InputField()
    earlier_answers: str = dspy.InputField()
    answer: str = dspy.OutputField()
