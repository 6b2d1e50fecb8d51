import pytest

from ldpc.core.logic import equivalent, parse
from ldpc.core.outline import OutlineError, as_outline, read_outline
from ldpc.core.rule import Rule, numbered

QUESTIONS = [f"Is it number {n}?" for n in range(8)]


@pytest.mark.parametrize(
    "formula",
    ["Q0", "not Q0", "not (Q0 or Q1)", "Q0 and (Q1 or not (Q2 or Q3 and Q4)) and not Q5"],
)
def test_an_outline_reads_back_as_the_same_rule(formula):
    text = as_outline(Rule(numbered(QUESTIONS), parse(formula)))
    assert equivalent(read_outline(text, QUESTIONS).formula, parse(formula))


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("Sure!\n\n**Any of:**\n  * A? Yes\n  * B? (no)\nHope that helps.", "Q0 or not Q1"),
        ("all of:\n1. A? yes\n2. none of:\n    - B? yes\n    - C? yes", "Q0 and not (Q1 or Q2)"),
        ("all of:\n- A? yes\nany of:\n- B? yes\n- C? yes", "Q0 and (Q1 or Q2)"),
        ("all of:\n- A? yes\n- B? yes\n- a? no", "Q0 and Q1"),
    ],
)
def test_an_outline_from_a_server_without_grammars_is_read(text, formula):
    assert str(read_outline(text).formula) == formula


@pytest.mark.parametrize(
    "text",
    [
        "Sorry, what do you mean?",
        "all of:\n- A? yes\n- What is your reason?",
        "all of:\n- A? yes\nB?",
        "Any two of the following:\n- A? yes\n- B? yes",
        "all of:\n- A? yes\nAll of these must be false:\n- B? yes",
        "all of:\n- any of:\n- A? yes",
        "".join(f"{' ' * n}- all of:\n" for n in range(2000)),
    ],
)
def test_what_would_lose_a_condition_is_refused(text):
    with pytest.raises(OutlineError):
        read_outline(text)
