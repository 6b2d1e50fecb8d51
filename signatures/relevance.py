"""What the `relevance` stage is asked, and its demos."""

import dspy

from ldpc.signatures import demos


class Relevance(dspy.Signature):
    """Say whether the policy is the right one to look in for the person's question.
    Reply yes if it is about the thing that they ask about, or if their question is so general
    that it could be about any policy. Reply no if they ask about something else."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    is_about_it: bool = dspy.OutputField()


RELEVANCE = tuple(
    dspy.Example(policy=worked.policy, question=question, is_about_it=is_about_it)
    for worked, question, is_about_it in [
        (demos.PLOT, "Could I get a patch to grow vegetables on?", True),
        (demos.FERRY, "Can I get a free TV licence?", False),
        (demos.HARVEST, "Is this program right for me?", True),
        (demos.LEAVE, "Can I get sick leave?", False),
        (demos.WASTE, "Is this item eligible?", True),
        (demos.MOORING, "Do I have to pay inheritance tax?", False),
        (demos.REFUND, "Will I get my money back?", True),
        (demos.BOILER, "Can I get a grant for my studies?", False),
    ]
)
