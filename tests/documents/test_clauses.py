import pytest

from ldpc.documents.clauses import clauses, new_passages

RULES = """## Who can apply

You get the grant if one applies:

* you are a carer
* you are a student

You cannot claim if:

* you own a boat
"""
STUDENT = "* you are a student\n"


@pytest.mark.parametrize(
    "lead_in", ["You cannot claim if any applies.", "**You cannot claim if:**"]
)
def test_a_long_list_keeps_its_lead_in(lead_in):
    items = "".join(f"* you have been given grant number {n} in the last year\n" for n in range(12))
    (clause,) = clauses(f"{lead_in}\n\n{items}")
    assert clause.text.startswith(lead_in)


def test_a_line_that_stands_alone_in_plain_text_is_a_clause_as_well_as_a_heading():
    found = clauses("Tenants can claim.\n\nStudents are not eligible\n\nApply by post.")
    assert "Students are not eligible" in [each.text for each in found]


@pytest.mark.parametrize(
    ("changed", "new"),
    [
        (RULES.replace(STUDENT, "") + STUDENT, ["You cannot claim if: you are a student"]),
        (RULES + STUDENT, ["You cannot claim if: you are a student"]),
        (RULES.replace("* ", "- ").replace("## ", "### 4. "), []),
        (RULES.replace("## Who can apply", ""), []),
    ],
    ids=["moved", "copied", "other marks", "no heading"],
)
def test_an_item_is_new_only_under_another_lead_in(changed, new):
    assert list(new_passages(RULES, changed)) == new


def test_everything_under_a_changed_heading_is_new():
    assert len(new_passages(RULES, RULES.replace("can apply", "cannot apply"))) == 3
