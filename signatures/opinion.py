"""What the `answer.opinion` stage is asked, and its demos."""

import dspy

from ldpc.signatures import demos


class Opinion(dspy.Signature):
    """Everything about this person's case is known. Say how the policy answers their question.
    Where it lists requirements, all must be met. Where it lists alternatives, one is enough."""

    policy: str = dspy.InputField()
    question: str = dspy.InputField()
    case: str = dspy.InputField()
    verdict: bool = dspy.OutputField()


def _demo(worked: demos.Worked, answers: str, *, verdict: bool) -> dspy.Example:
    pairs = zip(worked.conditions, answers.split(), strict=True)
    case = "\n".join(f"{question} {answer}" for question, answer in pairs)
    return dspy.Example(policy=worked.policy, question=worked.question, case=case, verdict=verdict)


OPINION = (
    _demo(demos.PLOT, "yes no", verdict=False),
    _demo(demos.FERRY, "no yes no", verdict=True),
    _demo(demos.LICENCE, "no no", verdict=True),
    _demo(demos.POST, "no no yes", verdict=False),
    _demo(demos.BOILER, "yes no no", verdict=True),
    _demo(demos.BURSARY, "yes no no yes", verdict=False),
    _demo(demos.LEAVE, "no no", verdict=True),
    _demo(demos.LICENCE, "yes no", verdict=False),
    _demo(demos.PARKING, "no no yes", verdict=True),
    _demo(demos.SABBATICAL, "no yes yes", verdict=False),
)
