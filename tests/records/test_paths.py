from pathlib import Path

import pytest

from ldpc.records.base import KnowledgeBase
from ldpc.records.execution import executed
from ldpc.records.paths import forms_for
from ldpc.records.topics import topics_of

FACTS = """Russet,grown in,Long Field
Russet,colour,brown
Russet,height,4
Pippin,grown in,Long Field
Pippin,colour,green
Pippin,height,7
Codlin,grown in,Field
Codlin,colour,green
Long Field,owner,Mill Farm
"""


@pytest.fixture
def base():
    Path("orchard.csv").write_text(f"subject,relation,object\n{FACTS}")
    return KnowledgeBase(Path("orchard.csv"))


def answers(base, question):
    """What each form that the reader may choose would give."""
    return [set(base.execute(form)) for form in forms_for(base, topics_of(base, question))]


def test_a_name_inside_a_longer_one_is_not_a_topic(base):
    assert topics_of(base, "What grows in long field?").entities == ["Long Field"]


def test_forms_go_backward_over_two_hops(base):
    assert {"Russet", "Pippin"} in answers(base, "What does Mill Farm grow?")


def test_no_form_leaves_out_a_constraint(base):
    offered = answers(base, "Which green apples grow in Long Field?")
    assert {"Pippin"} in offered
    assert {"green"} not in offered
    assert {"Russet", "Pippin"} not in offered
    assert {"Codlin", "Pippin"} not in offered


def test_a_number_becomes_a_comparison(base):
    forms = forms_for(base, topics_of(base, "What in Long Field is taller than 5?"))
    assert all("height 5)" in str(form) for form in forms)
    assert ["Pippin"] in [base.execute(form) for form in forms]


def test_a_join_that_makes_sense_only_the_other_way_is_turned_round(base):
    (run,) = executed(base, ["(JOIN colour Russet)"])
    assert (run.logical_form, run.answers) == ("(JOIN (R colour) Russet)", ["brown"])
