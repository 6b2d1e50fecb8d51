import pytest

from ldpc.text.words import one_is_negated


@pytest.mark.parametrize(
    ("first", "second", "negated"),
    [
        ("Is it legal?", "Is it illegal?", True),
        ("Is the work regular?", "Is the work irregular?", True),
        ("Are you insured?", "Are you uninsured?", True),
        ("Are you a resident?", "Are you a non-resident?", True),
        ("Aren’t you insured?", "Are you uninsured?", False),
        ("Does it come from work?", "Is it income from work?", False),
        ("Do you play it?", "Do you display it?", False),
    ],
)
def test_a_negation_is_told_from_a_word_that_only_looks_like_one(first, second, negated):
    assert one_is_negated(first, second) == one_is_negated(second, first) == negated
