"""Compiles and scores every combination in a grid, as the children of one MLflow run."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, NamedTuple, Self

from matplotlib.figure import Figure
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ldpc.api import compiled, program_for
from ldpc.digest import digest
from ldpc.errors import InputError, LDPCError
from ldpc.files import mlflow_store as store
from ldpc.files.progress import stderr
from ldpc.files.reading import read_text
from ldpc.model_names import bare_name
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.trainsets import TrainingSet, load_trainset
from ldpc.optimizers.validation import outcomes, validate
from ldpc.runs.batch.fingerprint import code_digest
from ldpc.runs.benchmarks.benchmark import Rows, Tabular
from ldpc.runs.benchmarks.difference import clusters, worth
from ldpc.runs.benchmarks.statistics import estimate
from ldpc.runs.compare import keyed_run, predictions
from ldpc.runs.plots import cost_plot
from ldpc.runs.run import tracked
from ldpc.runs.usage import Meter
from ldpc.settings import Settings
from ldpc.steps import watching

AS_IT_IS = "none"
"""The optimizer that leaves the program as it is."""
MAX_CELLS = 1000
_COST = "seconds_a_row"
_SHOWN = ("wrong_verdicts", "rule_equivalence", "formula_equivalence", _COST)
_LISTED = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
_Texts = Annotated[list[str], _LISTED, Field(min_length=1)]
_Counts = Annotated[list[Annotated[int, Field(ge=0)]], _LISTED, Field(min_length=1)]


class Cell(NamedTuple):
    lms: tuple[tuple[str, str], ...]
    optimizer: str
    demos: int | None
    seed: int

    @property
    def label(self) -> str:
        """It is the same for every seed."""
        models = [f"{stage}={bare_name(lm)}".removeprefix("default=") for stage, lm in self.lms]
        demos = [] if self.demos is None else [f"{self.demos} demos"]
        return ", ".join([*models, self.optimizer, *demos])


class Grid(BaseModel):
    """What a grid's file can set. Each of `lms`, `optimizers`, `demos` and `seeds` is an axis."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    trainset: str = "qa4pc"
    lms: dict[str, _Texts] = {}
    optimizers: _Texts = [AS_IT_IS]
    demos: _Counts = [8]
    seeds: _Counts = [0]
    stages: Annotated[list[str], _LISTED] = []
    teacher: str | None = None
    from_scratch: bool = False
    keep_worse: bool = False
    budget: int = Field(2000, ge=1)
    held_out: int = Field(20, ge=1, alias="validate")
    settings: dict[str, Any] = {}

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            grid = cls.model_validate(tomllib.loads(read_text(path)))
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{path} can't be read as TOML: {error}") from error
        except ValidationError as error:
            fault, keys = error.errors()[0], (f.alias or n for n, f in cls.model_fields.items())
            place = ".".join(map(str, fault["loc"]))
            raise InputError(
                f"{path}: {place}: {fault['msg']}. A grid has {', '.join(keys)}."
            ) from error
        if any(number >= MAX_CELLS for number, _ in enumerate(grid.cells())):
            raise InputError(f"{path} has over {MAX_CELLS:,} combinations. Split it.")
        return grid

    def cells(self) -> Iterator[Cell]:
        for models, optimizer in product(product(*self.lms.values()), self.optimizers):
            lms = tuple(zip(self.lms, models, strict=True))
            if optimizer == AS_IT_IS:
                yield Cell(lms, optimizer, None, 0)
            else:
                yield from (Cell(lms, optimizer, *each) for each in product(self.demos, self.seeds))

    def plan(self, cell: Cell, settings: Settings, data: TrainingSet) -> Plan:
        settings = Settings.load(settings.model_dump(exclude_unset=True) | self.settings)
        specs = [f"{stage}={lm}".removeprefix("default=") for stage, lm in cell.lms]
        is_compiled = cell.optimizer != AS_IT_IS
        options = Options(
            cell.optimizer if is_compiled else "bootstrap",
            self.stages,
            cell.demos if cell.demos is not None else 1,
            self.budget,
            self.held_out,
            cell.seed,
            self.teacher,
            from_scratch=self.from_scratch,
            keep_worse=self.keep_worse,
        )
        return Plan(program_for(data, settings.with_models(specs)), data, options)


class Scored(NamedTuple):
    figures: Mapping[str, Any]
    rows: Rows


@dataclass(frozen=True)
class Sweep(Tabular):
    rows: Rows
    """One for each combination, over all its seeds."""
    plot: Figure


def sweep(grid: Grid, settings: Settings, name: str) -> Sweep:
    """Run a grid. A combination that has a finished run in MLflow is not run again."""
    data = load_trainset(grid.trainset)
    cells = list(grid.cells())
    for cell in {cell._replace(seed=0) for cell in cells}:
        grid.plan(cell, settings, data)  # Any fault shows before the work starts.
    key = digest(name, data.digest, code_digest())[:16]
    groups = defaultdict(list)
    with tracked("sweep", name, key) as run:
        for number, cell in enumerate(cells, 1):
            stderr.print(f"{number} of {len(cells)}: {cell.label}, seed {cell.seed}")
            plan = grid.plan(cell, settings, data)
            program = plan.program
            own = digest(key, cell, plan.options, program.identity, program.settings)[:16]
            groups[cell._replace(seed=0)].append(_finished(own) or _scored(cell, plan, data, own))
        rows = [_summary(cell.label, each) for cell, each in groups.items()]
        result = Sweep(rows, cost_plot(rows))
        run.log_summary(rows, result.plot)
    return result


def _finished(key: str) -> Scored | None:
    with suppress(LDPCError), store.opened() as client:  # Without MLflow, everything runs again.
        if (run := keyed_run(client, key)) and run.info.status == "FINISHED":
            return Scored(run.data.metrics, predictions(client, run.info.run_id))
    return None


def _scored(cell: Cell, plan: Plan, data: TrainingSet, key: str) -> Scored:
    with tracked("compile", f"{cell.label}, seed {cell.seed}", key, resume=False) as run:
        run.log_data(data.name, data.digest, "training")
        if cell.optimizer == AS_IT_IS:
            with run.tracing():
                program, after, kept = plan.program, validate(plan.program, plan.held_out), {}
            run.log({"optimizer": AS_IT_IS})
            run.log_program(program)
            run.log_evaluation(after)
        else:
            result = compiled(plan, run)
            program, after, kept = result.program, result.after, {"improved": result.improved}
        with watching(meter := Meter()):  # The replies are cached, with what each first cost.
            outcomes(program, plan.held_out)
        cost = {_COST: sum(each.model_seconds for each in meter.stages.values()) / len(after.rows)}
        run.log(metrics=cost)
    return Scored(after.figures | cost | kept, after.rows)


def _summary(label: str, seeds: Sequence[Scored]) -> dict[str, Any]:
    rows = [row for each in seeds for row in each.rows]
    mean, interval = estimate([row["correct"] for row in rows], clusters(rows))
    score, span = estimate(list(map(worth, rows)), clusters(rows))
    low, high = (max(interval[0], 0), min(interval[1], 1)) if interval else (None, None)
    others = {
        name: fmean(each.figures[name] for each in seeds) if name in seeds[0].figures else None
        for name in _SHOWN
    }
    return {
        "set_up": label,
        "seeds": len(seeds),
        "kept": sum(bool(each.figures.get("improved")) for each in seeds),
        "accuracy": mean,
        "low": low,
        "high": high,
        "score": score,
        "score_margin": span and span[1] - score,
    } | others
