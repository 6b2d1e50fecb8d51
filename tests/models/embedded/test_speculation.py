from ldpc.models.embedded.speculation import PromptLookup


def test_the_longest_ending_beats_the_latest():
    assert PromptLookup()([1, 2, 10, 11, 12, 13, 2, 20, 1, 2]) == [10, 11, 12]


def test_an_earlier_reply_is_a_source_of_draft_tokens():
    lookup = PromptLookup()
    assert not lookup([5, 1])
    lookup.remember([1, 2, 3, 4])
    assert lookup([5, 1]) == [2, 3, 4]
