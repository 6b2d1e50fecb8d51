import math
import statistics

import pytest

from ldpc.runs.benchmarks.statistics import bleu, clustered_error

SCORES = [1, 0, 1, 1, 0, 1]


def error(scores, clusters):
    mean = statistics.mean(scores)
    return clustered_error([(score - mean) / len(scores) for score in scores], clusters)


def test_rows_in_clusters_of_their_own_give_the_ordinary_standard_error():
    assert error(SCORES, range(6)) == pytest.approx(statistics.stdev(SCORES) / math.sqrt(6))


def test_repeating_a_clusters_rows_adds_no_certainty():
    assert error(SCORES * 10, [*range(6)] * 10) == pytest.approx(error(SCORES, range(6)))


def test_bleu_smooths_each_order_and_penalises_brevity():
    pairs = [("abcd", "abx")]
    assert bleu(pairs, 2) == pytest.approx(math.exp(1 - 4 / 3) * math.sqrt(3 / 4 * 2 / 3))
