"""The four questions of CGD-PD, and their demos. The premises here are invented."""

import dspy


class Classify(dspy.Signature):
    """Judge the hypothesis by the premises alone. Reply true if it must hold, false if it can't
    hold, and unknown if the premises leave it open. "NOT: X" means that X is false."""

    premises: str = dspy.InputField()
    hypothesis: str = dspy.InputField()
    value: str = dspy.OutputField()


class Repair(dspy.Signature):
    """Look again at whether the premises settle the hypothesis. "NOT: X" means that X is false.
    Reply true or false, a colon, and the deciding premise copied word for word.
    Only if a needed fact is clearly absent, reply unknown, a colon, and that fact in brief."""

    premises: str = dspy.InputField()
    hypothesis: str = dspy.InputField()
    finding: str = dspy.OutputField()


class Probe(dspy.Signature):
    """Say whether the hypothesis follows from the premises. "NOT: X" means that X is false.
    Reply yes or no."""

    premises: str = dspy.InputField()
    hypothesis: str = dspy.InputField()
    follows: bool = dspy.OutputField()


class Arbitrate(dspy.Signature):
    """The premises were found both to prove the hypothesis and to refute it, and only one can be
    right. Reply true if they prove it, and false if they refute it."""

    premises: str = dspy.InputField()
    hypothesis: str = dspy.InputField()
    value: str = dspy.OutputField()


_RULE = "Every keeper has a key."
_PREMISES = f"{_RULE}\nNo visitor has a key.\nThe baker is a keeper."
_WORKED = [
    ("The baker has a key.", "true", _RULE),
    ("NOT: The baker has a key.", "false", _RULE),
    ("The baker owns a boat.", "unknown", "boats"),
    ("NOT: The baker is a visitor.", "true", "No visitor has a key."),
    ("NOT: The tailor has a key.", "unknown", "the tailor"),
    ("The baker is a visitor.", "false", "No visitor has a key."),
]


def _demo(hypothesis: str, **output: object) -> dspy.Example:
    return dspy.Example(premises=_PREMISES, hypothesis=hypothesis, **output)


CLASSIFY = tuple(_demo(claim, value=value) for claim, value, _ in _WORKED)
REPAIR = tuple(_demo(claim, finding=f"{value}: {why}") for claim, value, why in _WORKED[1:4])
PROBE = tuple(_demo(claim, follows=value == "true") for claim, value, _ in _WORKED[:4])
