"""How far two sets of predictions for the same rows differ."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any, Self

from pydantic import BaseModel

from ldpc.runs.benchmarks.benchmark import Rows
from ldpc.runs.benchmarks.statistics import estimate

Row = Mapping[str, Any]


class Difference(BaseModel):
    """The second accuracy minus the first, on the rows that both have."""

    rows: int
    policies: int
    first: float
    second: float
    difference: float
    interval: tuple[float, float] | None
    """The 95% confidence interval, clustered by policy."""

    @classmethod
    def of(cls, pairs: list[tuple[Row, Row]]) -> Self:
        policies = [row["policy"] for row, _ in pairs]
        mean, interval = estimate([b["correct"] - a["correct"] for a, b in pairs], policies)
        return cls(
            rows=len(pairs),
            policies=len(set(policies)),
            first=fmean(a["correct"] for a, _ in pairs),
            second=fmean(b["correct"] for _, b in pairs),
            difference=mean,
            interval=interval and (max(interval[0], -1), min(interval[1], 1)),
        )

    def __str__(self) -> str:
        span = (
            "{:+.1%} to {:+.1%}".format(*self.interval)
            if self.interval
            else "unknown on one policy"
        )
        return f"{self.difference:+.1%} (95% interval {span})"


def paired(first: Rows, second: Rows) -> list[tuple[Row, Row]]:
    others = {(row["id"], row["policy"]): row for row in second}
    return [(row, other) for row in first if (other := others.get((row["id"], row["policy"])))]
