from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options

Optimizer = Literal[
    "labeled", "knn", "bootstrap", "mistakes", "random-search", "mipro", "gepa", "finetune"
]


def compile(
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="VARIANT",
            help="A .json file, whose stem names the run and the registered model.",
        ),
    ] = Path("variant.json"),
    optimizer: Annotated[
        Optimizer, typer.Option(help="How to choose demos, instructions or weights.")
    ] = "bootstrap",
    trainset: Annotated[
        str,
        typer.Option(
            metavar="NAME_OR_PATH", help="qa4pc, sharc, pathquestion, a file or a folder."
        ),
    ] = "qa4pc",
    rule: Annotated[
        Path | None,
        typer.Option("--rule", metavar="RULE", help="Compile the reading of this rule's cases."),
    ] = None,
    stages: Annotated[
        list[str] | None,
        typer.Option("--stage", metavar="STAGE", help="Compile only this stage. Repeatable."),
    ] = None,
    teacher: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A stronger LM to write demos and instructions."),
    ] = None,
    demos: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Demos to add: 8, or 16 with --rule.")
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Start with no demos, not the shipped ones.")
    ] = False,
    budget: Annotated[
        int, typer.Option(min=1, metavar="N", help="LM calls for the search.")
    ] = 2000,
    validate: Annotated[
        int,
        typer.Option(min=1, metavar="N", help="Policies to choose on, and others to report on."),
    ] = 20,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the order of the examples.")] = 0,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
) -> None:
    """Optimise the program on a training set, as an MLflow run, and save a variant."""
    from ldpc import api
    from ldpc.cli.show_cost import show_cost
    from ldpc.cli.show_score import show_blame

    result = api.compile(
        trainset=trainset,
        rule=rule,
        optimizer=optimizer,
        stages=stages or (),
        teacher=teacher,
        demos=demos,
        from_scratch=from_scratch,
        budget=budget,
        validate=validate,
        seed=seed,
        output=output,
        config=options.settings_from(
            lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, mode=mode
        ),
    )
    print(f"Wrote {output}.\n{result.headline}")
    print(f"On the {result.difference.rows} held-out rows, before and after:")
    for name, before, after in (row.values() for row in result.rows):
        form = "d" if name == "failed" else ".1%"
        print(f"  {name.replace('_', ' '):24} {before:7{form}} {after:7{form}}")
    show_blame(result.after.figures.get("blame", {}))
    show_cost(result.cost)
    if result.uri:
        print(f"Registered as {result.uri}.")
