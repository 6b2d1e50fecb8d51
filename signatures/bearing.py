"""What the `bearing` stage is asked, and its demos. The policies here are invented."""

from typing import Literal

import dspy

Role = Literal["requirement", "alternative", "exclusion", "procedure", "background", "unrelated"]


class Bearing(dspy.Signature):
    """A person asks a question, and you see one passage of a policy. Say what the passage is.
    requirement: it says who gets a yes to this very question, or what must be true for that.
    alternative: it gives one more way to get a yes.
    exclusion: it says who gets a no, or when.
    procedure: it says how to apply, what it costs or pays, or what happens afterwards.
    background: it introduces or explains, and sets no condition.
    unrelated: it is about something other than what the person asks for."""

    question: str = dspy.InputField()
    heading: str = dspy.InputField()
    passage: str = dspy.InputField()
    role: Role = dspy.OutputField()


_GRANT, _LICENCE = "Can I get the flood repair grant?", "Do I need a busking licence?"
_BURSARY = "Can I get the travel bursary?"
BEARING = tuple(
    dspy.Example(question=question, heading=heading, passage=passage, role=role)
    for question, heading, passage, role in [
        (
            _GRANT,
            "Flood grants and loans > Overview",
            "If your home has flooded, you may be able to get a grant or a loan.",
            "background",
        ),
        (
            _GRANT,
            "Eligibility > Repair grant",
            "You qualify if:\n\n* you own the home\n* water came in after 1 May",
            "requirement",
        ),
        (
            _GRANT,
            "Eligibility > Repair loan",
            "To get the loan you must be over 21 and in work.",
            "unrelated",
        ),
        (
            _GRANT,
            "How to claim",
            "You must send form F2 with photographs. If you cannot print it, telephone us.",
            "procedure",
        ),
        (_GRANT, "Second homes", "Holiday homes fall outside both schemes.", "exclusion"),
        (
            _BURSARY,
            "What you'll get",
            "You get £300 a term, or £450 if you live on an island.",
            "procedure",
        ),
        (
            _BURSARY,
            "Who can apply",
            "You can also get it if you have been in care.",
            "alternative",
        ),
        (_BURSARY, "Book bursary", "Part-time students cannot get the book bursary.", "unrelated"),
        (
            _LICENCE,
            "Busking > Exemptions",
            "No licence is needed if you play for a registered charity.",
            "exclusion",
        ),
        (
            _LICENCE,
            "Busking > Once you have a licence",
            "You must display it, and move on if an officer asks you to.",
            "procedure",
        ),
        (
            _LICENCE,
            "Busking",
            "Anyone who uses an amplifier in the town centre has to hold a licence.",
            "requirement",
        ),
        (
            _BURSARY,
            "If you're turned down",
            "If you do not qualify, your college may have a hardship fund.",
            "background",
        ),
        (
            _BURSARY,
            "Deadlines",
            "The journey must also have been made in the last 6 months.",
            "requirement",
        ),
    ]
)
