"""What `ldpc evaluate` needs of a benchmark."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeAlias

from ldpc.program import LDPC
from ldpc.runs.usage import Costs
from ldpc.settings import Settings
from ldpc.stages.programs import Program

if TYPE_CHECKING:
    from pandas import DataFrame

Rows: TypeAlias = Sequence[Mapping[str, Any]]
Split: TypeAlias = Literal["train", "dev", "test"]


class Options(NamedTuple):
    """The flags of `ldpc evaluate` that are not settings."""

    data: Path | None = None
    split: Split | None = None
    limit: int | None = None
    policies: int | None = None
    output: Path | None = None
    report: Path | None = None
    direct: bool = False
    fol: bool = False
    rule: Path | None = None
    policy: Path | None = None
    question: str | None = None
    program: LDPC | None = None
    """The program to score, in place of one that is built from the settings."""


class Tabular:
    """A result with rows, which converts to a DataFrame and shows as a table in a notebook."""

    rows: Rows

    def to_pandas(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(list(self.rows))

    @property
    def headline(self) -> str:
        return ""

    def _repr_html_(self) -> str:
        return f"<pre>{escape(self.headline)}</pre>{self.to_pandas().to_html(max_rows=20)}"


@dataclass(frozen=True)
class Evaluation(Tabular):
    figures: dict[str, Any]
    rows: Rows
    """Each example has a row, with its `id`, its `policy`'s digest, `correct` and any `error`."""
    data_digest: str
    tables: Mapping[str, Rows] = field(default_factory=dict)
    run: str | None = None
    """The id of its MLflow run."""
    cost: Costs = field(default_factory=dict)

    @property
    def headline(self) -> str:
        numbers = (each for each in self.figures.items() if isinstance(each[1], int | float))
        return "\n".join(f"{name}: {round(value, 3):,}" for name, value in numbers)


class Benchmark(ABC):
    """A data set and its scorer.

    The constructor loads the data, so that bad input is refused before a run is opened.
    """

    flags: ClassVar[set[str]]
    """The flags of `ldpc evaluate` that it takes, beyond --data and --lm."""
    program: Program

    @abstractmethod
    def __init__(self, settings: Settings, options: Options) -> None: ...

    @abstractmethod
    def run(self) -> Evaluation: ...
