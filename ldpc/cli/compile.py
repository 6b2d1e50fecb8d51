from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.files.atomic import require_folder

Optimizer = Literal["labeled", "knn", "bootstrap", "random-search", "mipro", "gepa"]


def compile(
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="VARIANT",
            help="A .json file, whose stem names the run and the registered model.",
        ),
    ],
    optimizer: Annotated[
        Optimizer, typer.Option(help="How to choose demos or instructions.")
    ] = "labeled",
    trainset: Annotated[
        str,
        typer.Option(
            metavar="NAME_OR_PATH", help="qa4pc, sharc, pathquestion, a file or a folder."
        ),
    ] = "qa4pc",
    stages: Annotated[
        list[str] | None,
        typer.Option("--stage", metavar="STAGE", help="Compile only this stage. Repeatable."),
    ] = None,
    teacher: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A stronger LM to write demos and instructions."),
    ] = None,
    demos: Annotated[int, typer.Option(min=0, metavar="N", help="Demos in each prompt.")] = 8,
    budget: Annotated[int, typer.Option(min=1, metavar="N", help="LM calls to plan for.")] = 2000,
    validate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Held-out policies to score before and after.")
    ] = 20,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the order of the examples.")] = 0,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    mode: options.ModeOption = None,
) -> None:
    """Optimise the prompts on a training set, as an MLflow run, and save a variant."""
    from dataclasses import asdict

    from ldpc.decaf import DecAF
    from ldpc.files.progress import stderr
    from ldpc.optimizers.compilation import Compilation, Options
    from ldpc.optimizers.trainsets import load_trainset
    from ldpc.optimizers.validation import validate as score
    from ldpc.tracking.run import tracked
    from ldpc.variant import Variant

    require_folder(output)
    if output.exists():
        Variant.require_replaceable(output)
    settings = options.settings_from(lm, variant=variant, nli=nli, answerers=answerers, mode=mode)
    chosen = Options(optimizer, stages or (), demos, budget, validate, seed, teacher)
    data = load_trainset(trainset)
    start = DecAF(config=settings) if data.questions else options.program_from(settings)
    compilation = Compilation(start, data, chosen)
    stderr.print(f"About {compilation.estimate:,} LM calls, less those that are cached.")

    with tracked("compile", output.stem) as run:
        run.log(asdict(compilation.options) | {"trainset": trainset, "data_digest": data.digest})
        before = score(compilation.program, compilation.held_out)
        compiled = compilation.run()
        compiled.variant.save(output)
        print(f"Wrote {output}.")
        for stage, note in compiled.notes.items():
            print(f"  {stage}: {note}")
        program = type(start)(config=settings, variant=compiled.variant)
        after = score(program, compilation.held_out)
        print(f"On {len(compilation.held_out.policies)} held-out policies, before and after:")
        for name, value in after.metrics.items():
            form = "d" if name == "failed" else ".1%"
            print(f"  {name.replace('_', ' '):20} {before.metrics[name]:7{form}} {value:7{form}}")

        run.log_program(program)
        run.log(metrics=after.metrics | {f"before.{k}": v for k, v in before.metrics.items()})
        run.log_table(after.rows)
        for candidate in compiled.candidates:
            run.log_candidate(*candidate)
        if uri := run.register(output.stem, compiled.variant):
            print(f"Registered as {uri}.")
