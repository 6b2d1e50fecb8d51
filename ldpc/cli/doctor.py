import typer

from ldpc.cli import options
from ldpc.cli.terminal import plain, stdout


def doctor(lm: options.LmOption = None, variant: options.VariantOption = None) -> None:
    """Try each stage's model, and say how to fix what it lacks. Exit with 1 if one fails."""
    from ldpc.stages.diagnosis import diagnose
    from ldpc.stages.stage import DECLARED

    program = options.program_from(options.settings_from(lm, variant=variant))
    setup, stages = program.setup, {stage.key: stage for stage in reversed(program.stages.values())}
    for name in sorted((setup.named_stages & DECLARED.keys()) - stages.keys()):
        stages[name] = DECLARED[name](setup)
    # Stages with the same model and settings are tried once.
    alike: dict[object, list[str]] = {}
    for name, stage in reversed(stages.items()):
        settings = stage.settings.model_dump_json(exclude={"temperature", "max_tokens"})
        alike.setdefault(settings, []).append(name)
    failed = False
    for names in alike.values():
        stage = stages[names[0]]
        stdout.print(plain(f"{stage.lm.model}, for {', '.join(names)}"), style="bold")
        for check in diagnose(stage):
            stdout.print(plain(f"  {check.name}: {check.found}"))
            if check.fix:
                stdout.print(plain(f"    {check.fix}"), style="yellow")
            failed |= check.is_fatal
    if failed:
        raise typer.Exit(1)
