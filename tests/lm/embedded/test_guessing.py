from ldpc.lm.embedded.guessing import Guesser


def test_the_longest_ending_beats_the_latest():
    assert Guesser()([1, 2, 10, 11, 12, 13, 2, 20, 1, 2]) == [10, 11, 12]


def test_an_earlier_reply_is_a_source_of_guesses():
    guess = Guesser()
    assert not guess([5, 1])
    guess.remember([1, 2, 3, 4])
    assert guess([5, 1]) == [2, 3, 4]
