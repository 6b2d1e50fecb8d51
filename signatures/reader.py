"""What DecAF's reader is asked, and its demos. The facts here are invented."""

import dspy

FORM, ANSWER, LOOKUP = "logical form", "answer", "lookup"


class Read(dspy.Signature):
    """Answer the question from the passages, in the way that is wanted.
    For an answer, give the names alone, parted by " | ".
    For a logical form, take one JOIN for each step from the question's entity to its answer, with
    the first step innermost. (JOIN (R r) x) is the r of x, and (JOIN r x) is what has x as its r.
    Where the answer must meet two constraints, put both in an AND.
    Put a name of several words in double quotes.
    For a lookup, give the test on a column that is true exactly when the answer is yes, or none."""

    passages: str = dspy.InputField()
    question: str = dspy.InputField()
    wanted: str = dspy.InputField()
    reply: str = dspy.OutputField()


def _demo(passages: str, question: str, wanted: str, reply: str) -> dspy.Example:
    return dspy.Example(passages=passages, question=question, wanted=wanted, reply=reply)


_CREW = (
    "Ria Holm mentor Tom Vane. Ria Holm ship Skua.\n"
    "Tom Vane mentor Una Birk. Tom Vane hometown Oban.\nUna Birk hometown Wick."
)
_FLEET = (
    "Grey Tern home port Oban. Grey Tern length 30. Grey Tern cargo timber.\n"
    "Skua home port Oban. Skua length 12. Skua cargo sea salt.\nOban county Argyll."
)
_TWINS = "Ida twin Eve. Ida job cook.\nEve twin Ida. Eve job pilot."
READ = (
    _demo(_FLEET, "Where is the Grey Tern based?", FORM, '(JOIN (R home_port) "Grey Tern")'),
    _demo(_FLEET, "Which ships are based at Oban?", ANSWER, "Skua | Grey Tern"),
    _demo(_FLEET, "How many ships carry timber?", ANSWER, "1"),
    _demo(_FLEET, "What carries sea salt?", FORM, '(JOIN cargo "sea salt")'),
    _demo(_FLEET, "Which ships sail from Argyll?", FORM, "(JOIN home_port (JOIN county Argyll))"),
    _demo(
        _FLEET,
        "Which ship from Oban carries sea salt?",
        FORM,
        '(AND (JOIN home_port Oban) (JOIN cargo "sea salt"))',
    ),
    _demo(
        _FLEET, "Where is the timber ship based?", FORM, "(JOIN (R home_port) (JOIN cargo timber))"
    ),
    _demo(
        _FLEET,
        "How many Oban ships are longer than 20?",
        FORM,
        "(COUNT (AND (JOIN home_port Oban) (> length 20)))",
    ),
    _demo(
        _CREW,
        "Where is Ria Holm's teacher from?",
        FORM,
        '(JOIN (R hometown) (JOIN (R mentor) "Ria Holm"))',
    ),
    _demo(_CREW, "Where is the tutor of Ria Holm's teacher from?", ANSWER, "Wick"),
    _demo(
        _CREW,
        "Where is the tutor of Ria Holm's teacher from?",
        FORM,
        '(JOIN (R hometown) (JOIN (R mentor) (JOIN (R mentor) "Ria Holm")))',
    ),
    _demo(_CREW, "Whom does Una Birk teach?", FORM, '(JOIN mentor "Una Birk")'),
    _demo(_CREW, "Who taught Tom Vane?", FORM, '(JOIN (R mentor) "Tom Vane")'),
    _demo(
        _CREW,
        "Who taught Ria Holm's coach?",
        FORM,
        '(JOIN (R mentor) (JOIN (R mentor) "Ria Holm"))',
    ),
    _demo(
        _TWINS,
        "What is Ida's sibling's twin's trade?",
        FORM,
        "(JOIN (R job) (JOIN (R twin) (JOIN (R twin) Ida)))",
    ),
)
LOOK_UP = (
    _demo("Born: 1990-03-25; 2001-11-02", "Are you under 25?", LOOKUP, "(< (YEARS Born) 25)"),
    _demo("Berth: Leased; Owned", "Do you own your berth?", LOOKUP, "(= Berth Owned)"),
    _demo("Mooring fee: £80; £95", "Do you earn over £300?", LOOKUP, "none"),
    _demo("Insured: no; yes", "Is your boat uninsured?", LOOKUP, "(= Insured no)"),
    _demo("Role: Cook; Mate", "Have you had a written warning?", LOOKUP, "none"),
    _demo("Debt: 0; 1,250", "Do you owe more than £500?", LOOKUP, "(> Debt £500)"),
)
