from ldpc.models.embedded.speculation import draft_tokens


def test_the_longest_match_is_continued():
    assert draft_tokens([1, 2, 10, 11, 12, 13, 2, 20, 1, 2]) == [10, 11, 12]


def test_a_token_that_is_new_has_no_draft():
    assert not draft_tokens([1, 2, 3])
