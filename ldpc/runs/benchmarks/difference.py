"""How far two sets of predictions for the same rows differ."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, Self

from pydantic import BaseModel

from ldpc.runs.benchmarks.benchmark import Rows
from ldpc.runs.benchmarks.statistics import estimate

Row = Mapping[str, Any]
WORTH = "right_minus_twice_wrong"
"""The name of the score. A wrong yes or no costs more than a needless question."""


def worth(row: Row) -> int:
    """Give a row's part of the score: 1 if it is right, and -2 for a wrong yes or no."""
    return 1 if row["correct"] else -2 * (row.get("verdict") in ("yes", "no"))


def clusters(rows: Sequence[Row]) -> list[str]:
    """Rows of one policy err together, so each policy is one draw. If there is one, each row is."""
    policies = [row["policy"] for row in rows]
    return policies if len(set(policies)) > 1 else [row["id"] for row in rows]


class Difference(BaseModel):
    """The second accuracy minus the first, on the rows that both have."""

    rows: int
    policies: int
    first: float
    second: float
    difference: float
    interval: tuple[float, float] | None
    """The 95% confidence interval, clustered by policy."""
    first_score: float
    second_score: float
    score_interval: tuple[float, float] | None

    @classmethod
    def of(cls, pairs: list[tuple[Row, Row]]) -> Self:
        draws = clusters([row for row, _ in pairs])
        mean, interval = estimate([b["correct"] - a["correct"] for a, b in pairs], draws)
        return cls(
            rows=len(pairs),
            policies=len({row["policy"] for row, _ in pairs}),
            first=fmean(a["correct"] for a, _ in pairs),
            second=fmean(b["correct"] for _, b in pairs),
            difference=mean,
            interval=interval and (max(interval[0], -1), min(interval[1], 1)),
            first_score=fmean(worth(a) for a, _ in pairs),
            second_score=fmean(worth(b) for _, b in pairs),
            score_interval=estimate([worth(b) - worth(a) for a, b in pairs], draws).interval,
        )

    def __str__(self) -> str:
        return _change(self.difference, self.interval)

    @property
    def of_score(self) -> str:
        return _change(self.second_score - self.first_score, self.score_interval)


def _change(mean: float, interval: tuple[float, float] | None) -> str:
    span = "{:+.1%} to {:+.1%}".format(*interval) if interval else "unknown on one row"
    return f"{mean:+.1%} (95% interval {span})"


def paired(first: Rows, second: Rows) -> list[tuple[Row, Row]]:
    others = {(row["id"], row["policy"]): row for row in second}
    return [(row, other) for row in first if (other := others.get((row["id"], row["policy"])))]
