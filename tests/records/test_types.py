from pathlib import Path

import pytest

from ldpc.records.base import KnowledgeBase
from ldpc.records.types import are_of_one_type

TRIPLES = ["Ida,ship,Skua", "Eve,ship,Tern", "Eve,mentor,Una", "Tom,mentor,Una", "Skua,length,12"]


@pytest.mark.parametrize(
    ("first", "second", "others", "alike"),
    [
        ("Ida", "Eve", [], True),
        ("Ida", "Skua", ["Eve"], False),
        ("Ida", "Tom", [], False),
        ("Ida", "Tom", ["Eve"], True),
        ("12", "3", [], True),
        ("12", "Ida", [], False),
        ("Ida", "a stranger", [], True),
    ],
)
def test_things_are_of_one_type_if_they_are_used_alike(first, second, others, alike):
    Path("crew.csv").write_text("\n".join(["subject,relation,object", *TRIPLES]))
    assert are_of_one_type(KnowledgeBase(Path("crew.csv")), first, second, others) is alike
