from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from ldpc.case import policy_digest
from ldpc.cli import options
from ldpc.digest import digest
from ldpc.files.progress import track
from ldpc.models.device import choose_device
from ldpc.models.entailment import EntailmentModel
from ldpc.runs.benchmarks.gold import held_out


def train_answerer(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", help="A new folder for the model.")
    ],
    data: Annotated[
        str,
        typer.Option(
            metavar="NAME_OR_PATH",
            help="sharc, qa4pc, a folder of either, or a file of scenario, question and answer.",
        ),
    ] = "sharc",
    nli: Annotated[
        str | None, typer.Option(metavar="MODEL", help="The NLI model to start from.")
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="5 on a GPU and 2 on a CPU.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the order of the examples.")] = 0,
) -> None:
    """Fine-tune the NLI model that reads scenarios, as an MLflow run. Run again, it resumes."""
    from ldpc.optimizers.answerer_training import ON_A_CPU, PAPER, Training, pair
    from ldpc.optimizers.readings import load_readings
    from ldpc.runs.run import tracked

    settings, readings = options.settings_from(nli=nli), load_readings(data)
    device = choose_device(settings.device)
    recipe = ON_A_CPU if device == "cpu" else PAPER
    model = settings.nli if "nli" in settings.model_fields_set else recipe.model
    recipe = replace(recipe, model=model, epochs=epochs or recipe.epochs, seed=seed)
    unseen = held_out(policy_digest(each.policy) for each in readings)
    train = [each for each in readings if policy_digest(each.policy) not in unseen]
    check = [each for each in readings if policy_digest(each.policy) in unseen]
    base = EntailmentModel(model, settings.nli_labels, device)
    training = Training(base, train, recipe, output)

    def accuracy(reader: EntailmentModel) -> float:
        judged = ((reader.judge([pair(each)])[0], each) for each in track(check, "Validating"))
        return fmean(chances[each.value] == max(chances.values()) for chances, each in judged)

    with tracked("train-answerer", output.name) as run:
        run.log(asdict(recipe) | {"examples": len(train), "data_digest": digest(readings)[:12]})
        training.run(device, lambda step, loss: run.log(metrics={"loss": loss}, step=step))
        print(f"Wrote {output}. Use it with --nli {output}.", flush=True)
        before, after = accuracy(base), accuracy(EntailmentModel(str(output), device=device))
        run.log(metrics={"before.question_accuracy": before, "question_accuracy": after})
    print(f"On {len(check):,} held-out answers: {before:.1%} right before, and {after:.1%} after.")
