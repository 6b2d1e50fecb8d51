"""Predictions as ShARC's scorer sees them: from our results, or from a file in either format."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ldpc.errors import InputError
from ldpc.files.tables import cells_of, read_records


@dataclass(frozen=True)
class Prediction:
    answer: str | None
    """Yes, no, irrelevant or a follow-up question. It is None if the row failed."""
    agreement: float | None = None

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> Self:
        """Read a line of a batch's output, or an entry in ShARC's prediction format."""
        agreement = fields.get("agreement")
        if fields.get("error"):
            return cls(None)
        if "verdict" in fields:
            answer = (
                (fields.get("follow_up") or "") if fields["verdict"] == "ask" else fields["verdict"]
            )
            return cls(str(answer), agreement if isinstance(agreement, float | int) else None)
        if "answer" in fields:
            return cls(str(fields["answer"]))
        raise InputError("A prediction needs a `verdict`, an `answer` or an `error`.")


def read_predictions(path: Path) -> dict[str, Prediction]:
    predictions = {}
    for record in read_records(path, ("id", "utterance_id", "verdict", "answer")):
        with cells_of(record, path) as fields:
            if (id := fields.get("utterance_id", fields.get("id"))) is None:
                raise InputError("A prediction needs an `id` or an `utterance_id`.")
            if str(id) in predictions:
                raise InputError(f"This is a second prediction for {id}. Remove one.")
            predictions[str(id)] = Prediction.of(fields)
    return predictions
