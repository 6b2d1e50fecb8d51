"""`ldpc.compile` and `ldpc.evaluate`. Each is an MLflow run, and a command of the same name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import dspy

from ldpc.decaf import DecAF
from ldpc.errors import InputError
from ldpc.files.atomic import require_folder
from ldpc.files.progress import stderr
from ldpc.optimizers.compilation import Compilation
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.trainsets import TrainingSet, load_trainset
from ldpc.optimizers.validation import Compilable
from ldpc.optimizers.validation import validate as validated
from ldpc.program import LDPC
from ldpc.runs.benchmarks import BENCHMARKS
from ldpc.runs.benchmarks import benchmark as benchmarks
from ldpc.runs.benchmarks.benchmark import Evaluation, Rows, Split, Tabular
from ldpc.runs.benchmarks.difference import WORTH, Difference, paired
from ldpc.runs.by_rule import ByRule, setup_of
from ldpc.runs.run import Run, tracked
from ldpc.runs.usage import Costs
from ldpc.settings import Config, Settings
from ldpc.variant import Variant


@dataclass(frozen=True, repr=False)
class CompileResult(Tabular):
    """What a compile gave. Its `rows` hold each held-out figure, before and after."""

    program: Compilable
    variant: Variant
    improved: bool
    """Whether anything beat the starting prompts on the selection policies."""
    notes: Mapping[str, str]
    """What became of each stage."""
    before: Evaluation
    after: Evaluation
    uri: str | None = None
    """Where MLflow's registry has the variant."""
    cost: Costs = field(default_factory=dict)

    def __repr__(self) -> str:
        return self.headline

    @property
    def difference(self) -> Difference:
        return Difference.of(paired(self.before.rows, self.after.rows))

    @property
    def rows(self) -> Rows:  # type: ignore[override]
        before, after = self.before.figures, self.after.figures
        return [
            {"figure": n, "before": before[n], "after": after[n]} for n in after if n != "blame"
        ]

    @property
    def headline(self) -> str:
        units = "policies" if self.difference.policies > 1 else "rows"
        lines = [f"On the selection {units}:"]
        lines += [f"  {stage}: {note}" for stage, note in self.notes.items()]
        if not self.improved:
            return "\n".join([*lines, "Nothing beat the starting prompts, so they are kept."])
        lines.append(f"On held-out {units}, accuracy moves by {self.difference}.")
        lines.append(f"The score moves by {self.difference.of_score}.")
        if self.after.figures[WORTH] < self.before.figures[WORTH]:
            lines.append(
                f"It won on the selection {units}, and does worse on these. Don't promote it."
            )
        return "\n".join(lines)


def compile(
    program: LDPC | None = None,
    trainset: TrainingSet | str | Path = "qa4pc",
    *,
    rule: str | Path | None = None,
    optimizer: Any = "bootstrap",
    metric: Callable[..., Any] | None = None,
    stages: Sequence[str] = (),
    teacher: str | dspy.BaseLM | None = None,
    demos: int | None = None,
    from_scratch: bool = False,
    budget: int = 2000,
    validate: int = 20,
    seed: int = 0,
    output: str | Path | None = None,
    config: Config = None,
) -> CompileResult:
    """Optimise a program on a training set, and keep only what beats the prompts that it has.

    Args:
        program: It is left unchanged. By default it is `LDPC(config=config)`.
        rule: A rule file, of which `trainset` is then a file of labelled cases.
        optimizer: A name that `ldpc compile` takes, or an instance of a DSPy optimizer.
        metric: A function of an example and a prediction, in place of each stage's own.
        output: A .json file for the variant, whose stem also names the registered model.

    The other arguments are the flags of `ldpc compile`.
    """
    if program and config:
        raise InputError("A program has its own settings. Leave out `config`.")
    path = Path(output) if output else None
    if path:
        require_folder(path)
        if path.exists():
            Variant.require_replaceable(path)
    data = trainset if isinstance(trainset, TrainingSet) else load_trainset(trainset, rule)
    if rule and not data.rule:
        raise InputError("Give `rule` to `load_trainset`, or give `trainset` as a path.")
    demos = (16 if data.rule else 8) if demos is None else demos
    chosen = [stages] if isinstance(stages, str) else stages
    options = Options(
        optimizer, chosen, demos, budget, validate, seed, teacher, metric, from_scratch
    )
    whole = program or program_for(data, config)
    plan = Plan(ByRule(data.rule, setup_of(whole, None)) if data.rule else whole, data, options)
    models = ", ".join(sorted({s.lm.model for s in plan.program.stages.values()}))
    stderr.print(
        f"This takes at least {plan.estimate:,} LM calls to {models}, unless some are cached."
    )
    with tracked("compile", path.stem if path else options.optimizer_name) as run:
        run.log_data(data.name, data.digest, "training")
        if data.rule:
            run.log_data(str(rule or "rule"), data.rule.digest, "rule")
        result = compiled(plan, run, path)
        uri = run.register(path.stem, result.variant, result.program) if path else None
        best = whole.with_variant(result.variant) if data.rule else result.program
        return replace(result, program=best, uri=uri, cost=run.cost)


def program_for(data: TrainingSet, config: Config) -> LDPC | DecAF:
    return DecAF(config=config) if data.questions else LDPC(config=config)


def compiled(plan: Plan, run: Run, output: Path | None = None) -> CompileResult:
    """Carry out a plan, and record it in a run."""
    options = plan.options
    teacher = getattr(options.teacher, "model", options.teacher)
    named = {"optimizer": options.optimizer_name, "stages": plan.stages, "teacher": teacher}
    run.log({name: each for name, each in vars(options).items() if name != "metric"} | named)
    before = validated(plan.program, plan.held_out)
    outcome = Compilation(plan, lambda name, value, step: run.log({}, {name: value}, step)).run()
    if output:
        outcome.variant.save(output)
    program = outcome.program
    with run.tracing():
        after = validated(program, plan.held_out)
    run.log_program(program)
    run.log_evaluation(after)
    run.log(metrics={"before": before.figures, "improved": int(outcome.improved)})
    for candidate in outcome.candidates:
        run.log_candidate(*candidate)
    return CompileResult(program, outcome.variant, outcome.improved, outcome.notes, before, after)


def evaluate(
    program: LDPC | None = None,
    benchmark: str = "sharc",
    *,
    data: str | Path | None = None,
    split: Split | None = None,
    limit: int | None = None,
    policies: int | None = None,
    rule: str | Path | None = None,
    policy: str | Path | None = None,
    question: str | None = None,
    direct: bool = False,
    fol: bool = False,
    report: str | Path | None = None,
    output: str | Path | None = None,
    name: str | None = None,
    config: Config = None,
) -> Evaluation:
    """Score a program on a benchmark. The result has `figures`, `rows` and `to_pandas()`.

    By default the program is built from `config`. The other arguments are the flags of
    `ldpc evaluate`, so `rule` and `policy` are files.
    """
    files = {"data": data, "output": output, "report": report, "rule": rule, "policy": policy}
    paths: dict[str, Any] = {key: Path(each) for key, each in files.items() if each}
    options = benchmarks.Options(
        **paths,
        split=split,
        limit=limit,
        policies=policies,
        direct=direct,
        fol=fol,
        question=question,
        program=program,
    )
    if program and (config or direct):
        raise InputError("With a program, leave out `config` and `direct`.")
    work = benchmark_taking(benchmark, options._asdict())(Settings.load(config), options)
    with tracked("evaluate", name or (f"{benchmark}-direct" if direct else benchmark)) as run:
        run.log({"benchmark": benchmark, "split": split, "limit": limit, "policies": policies})
        run.log_program(work.program)
        with run.tracing():
            evaluation = work.run()
        run.log_data(str(data or benchmark), evaluation.data_digest, "evaluation")
        if isinstance(work.program, ByRule):
            run.log_data(str(rule), work.program.rule.digest, "rule")
        run.log_evaluation(evaluation)
    return replace(evaluation, run=run.id, cost=run.cost)


def benchmark_taking(name: str, flags: Mapping[str, object]) -> type[benchmarks.Benchmark]:
    """Find a benchmark, and refuse any flag that it would ignore."""
    if name not in BENCHMARKS:
        raise InputError(f"Unknown benchmark {name!r}. Choose from {', '.join(BENCHMARKS)}.")
    kind: type[benchmarks.Benchmark] = resolve_name(f"ldpc.runs.benchmarks.{BENCHMARKS[name]}")
    for flag, value in flags.items():
        if value and flag not in {"data", *kind.flags}:
            spelt = "answerer" if flag == "answerers" else flag.replace("_", "-")
            dashes = "" if flag == "program" else "--"
            raise InputError(f"This evaluation takes no {dashes}{spelt}. Leave it out.")
    return kind
