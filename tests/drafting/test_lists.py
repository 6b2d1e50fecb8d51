from ldpc.drafting.lists import with_skipped_items
from ldpc.models.embedding import Embedder

POLICY = """You can borrow the trailer if you:

* hold a towing licence
* have paid
  the deposit
* are a member of the club

Our sheds are in:

* Oban
* Wick
"""
DRAFT = ["Are you licensed to tow?", "Are you a member of the club?"]


def test_a_skipped_item_is_shown_alone_and_only_its_own_condition_is_added():
    shown = []

    def decompose(policy):
        shown.append(policy)
        return ["Do you want the trailer?", "Have you paid the deposit?"]

    assert with_skipped_items(POLICY, DRAFT, decompose, 9, Embedder()) == [
        *DRAFT,
        "Have you paid the deposit?",
    ]
    assert shown[0] == "You can borrow the trailer if you:\n\n* have paid the deposit"
    assert len(shown) == 1


def test_a_reply_that_misses_the_item_again_adds_nothing():
    assert (
        with_skipped_items(POLICY, DRAFT, lambda policy: ["Do you want it?"], 9, Embedder())
        == DRAFT
    )


def test_a_full_rule_leaves_the_draft_as_it_was():
    assert (
        with_skipped_items(POLICY, DRAFT, lambda policy: ["Paid the deposit?"], 2, Embedder())
        == DRAFT
    )
