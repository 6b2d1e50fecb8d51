"""Measures that don't depend on a data set."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

_RESAMPLES = 10_000


def clustered_error(influences: Sequence[float], clusters: Sequence[Hashable]) -> float | None:
    """Compute an estimate's clustered standard error from each row's influence on it.

    Rows of one policy share a rule and tend to be right or wrong together, so they count as one
    draw. With only one cluster there is no spread to measure, and the result is None.
    """
    totals: defaultdict[Hashable, float] = defaultdict(float)
    for cluster, influence in zip(clusters, influences, strict=True):
        totals[cluster] += influence
    if (count := len(totals)) < 2:
        return None
    return math.sqrt(count / (count - 1) * sum(total**2 for total in totals.values()))


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None
    """The 95% confidence interval, clustered by policy. One policy gives none."""


def estimate(values: Sequence[float], policies: Sequence[Hashable]) -> Estimate:
    from scipy import stats

    mean = fmean(values)
    error = clustered_error([(value - mean) / len(values) for value in values], policies)
    if error is None:
        return Estimate(mean, None)
    margin = error * float(stats.t.ppf(0.975, len(set(policies)) - 1))
    return Estimate(mean, (mean - margin, mean + margin))


def bleu(pairs: Sequence[tuple[Sequence[str], Sequence[str]]], order: int) -> float | None:
    """Compute corpus BLEU of (reference, candidate) tokens, with add-one smoothing throughout."""
    if not pairs:
        return None
    precisions = []
    for n in range(1, order + 1):
        counts = [(_ngrams(reference, n), _ngrams(candidate, n)) for reference, candidate in pairs]
        matches = sum((reference & candidate).total() for reference, candidate in counts)
        precisions.append((matches + 1) / (sum(candidate.total() for _, candidate in counts) + 1))
    wanted, given = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    brevity = math.exp(min(0, 1 - wanted / given)) if given else 0
    return brevity * math.exp(sum(map(math.log, precisions)) / order)


def _ngrams(tokens: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(tokens[start : start + n]) for start in range(len(tokens) - n + 1))


def bootstrap_interval(values: Sequence[float]) -> tuple[float, float]:
    """Compute the 95% percentile bootstrap interval of the mean."""
    chance = random.Random(0)
    means = sorted(fmean(chance.choices(values, k=len(values))) for _ in range(_RESAMPLES))
    return means[_RESAMPLES // 40], means[-1 - _RESAMPLES // 40]
