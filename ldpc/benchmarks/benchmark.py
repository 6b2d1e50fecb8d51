"""What `ldpc evaluate` needs of a benchmark."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeAlias

from ldpc.config.settings import Settings
from ldpc.stages.programs import Program

Rows: TypeAlias = Sequence[Mapping[str, Any]]


class Options(NamedTuple):
    """The flags of `ldpc evaluate` that are not settings."""

    data: Path | None = None
    limit: int | None = None
    policies: int | None = None
    output: Path | None = None
    report: Path | None = None
    direct: bool = False
    fol: bool = False
    rule: Path | None = None
    policy: Path | None = None
    question: str | None = None


@dataclass(frozen=True)
class Evaluation:
    figures: dict[str, Any]
    rows: Rows
    """Each example has a row, with its `id`, its `policy`'s digest, `correct` and any `error`."""
    data_digest: str
    tables: Mapping[str, Rows] = field(default_factory=dict)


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
