import pytest
from hypothesis import given
from hypothesis import strategies as st

from ldpc.text.sentences import sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["I live in the UK.", "I am 17."],
        ["Mr. Smith is my landlord.", "I pay him £1.50 a day, e.g. on Mondays."],
        ["I am 7.", "Is that too young?", "I hope not!"],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_heading_or_a_list_item_ends_a_sentence_and_a_wrapped_line_does_not():
    text = "# Grants\nYou must be\nan adult who:\n\n1. rents. Lodging counts\n* Owns"
    assert sentences(text) == [
        "# Grants",
        "You must be\nan adult who:",
        "1. rents.",
        "Lodging counts",
        "* Owns",
    ]


@given(st.lists(st.sampled_from([*"aB1.!?)(\"' \n*£é😀", "Mr. ", "1. "])).map("".join))
def test_no_character_is_lost(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
