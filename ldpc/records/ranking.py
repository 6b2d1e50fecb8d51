"""DecAF's last step: one ranking from the executed answers and the direct ones."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import TypeAlias, TypeVar

T = TypeVar("T", bound=Hashable)
Ranking: TypeAlias = Sequence[Sequence[T]]
"""Groups of answers, the best first. Answers that one reply gave share a rank."""


def by_votes(samples: Iterable[T]) -> list[T]:
    """Rank samples by frequency, in place of a beam search. A tie goes to the earlier one."""
    return [each for each, _ in Counter(samples).most_common()]


def combined(executed: Ranking[T], direct: Ranking[T], weight: float) -> list[T]:
    """Rank answers by λ/(executed rank) + (1 - λ)/(direct rank), where λ is `weight`."""

    def score(answer: T, ranking: Ranking[T]) -> float:
        return next((1 / rank for rank, each in enumerate(ranking, start=1) if answer in each), 0)

    return sorted(
        dict.fromkeys(chain(*executed, *direct)),
        key=lambda each: -(weight * score(each, executed) + (1 - weight) * score(each, direct)),
    )


def f1(answers: Sequence[str], gold: Sequence[str]) -> float:
    return 2 * len({*answers} & {*gold}) / (len({*answers}) + len({*gold}))
