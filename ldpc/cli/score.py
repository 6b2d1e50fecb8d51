import logging
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli.options import JsonOption
from ldpc.errors import InputError

logger = logging.getLogger(__name__)


def score(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="Labelled rows in ShARC's schema.")],
    predictions: Annotated[
        Path,
        typer.Argument(
            metavar="PREDICTIONS", help="A batch's output, or ShARC's prediction format."
        ),
    ],
    as_json: JsonOption = False,
) -> None:
    """Score saved predictions by ShARC's metrics, with no model."""
    from ldpc.cli.show_score import show_score
    from ldpc.runs.benchmarks import sharc, sharc_score
    from ldpc.runs.benchmarks.predictions import read_predictions

    result = sharc_score.score(sharc.load(gold), read_predictions(predictions))
    if result.unpredicted == result.rows:
        raise InputError(f"No id in {predictions} is an utterance_id in {gold}. Check both paths.")
    if result.unpredicted:
        logger.warning(
            "%d rows have no prediction, and count as follow-ups as in ShARC's own scorer.",
            result.unpredicted,
        )
    if as_json:
        print(result.model_dump_json(indent=2))
    else:
        show_score(result)
