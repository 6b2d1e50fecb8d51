"""What MLflow runs for a registered variant."""

from pathlib import Path
from typing import Any

from mlflow.pyfunc.model import PythonModel

from ldpc.files.tables import Record
from ldpc.program import LDPC
from ldpc.runs.batch.rows import row_of
from ldpc.runs.batch.run import run
from ldpc.runs.batch.runner import Runner
from ldpc.settings import Settings
from ldpc.variant import Variant


class VariantModel(PythonModel):
    """A variant as an MLflow model. Stored models import it by name, so it must never move."""

    def load_context(self, context: Any) -> None:
        self._artifacts = Path(context.artifacts["variant"]).parent
        self._runner: Runner | None = None

    def predict(self, context: Any, model_input: Any, params: Any = None) -> Any:
        """Return a decision, or an id and an error, for each case in a DataFrame or a list."""
        if self._runner is None:
            variant = Variant.in_model(self._artifacts)
            self._runner = Runner.of(LDPC(config=Settings().with_environment(), variant=variant))
        if hasattr(model_input, "to_dict"):
            model_input = (
                model_input.astype(object).where(model_input.notna(), None).to_dict("records")
            )
        cases = [model_input] if isinstance(model_input, dict) else model_input
        rows = [row_of(Record(f"case {n}", _plain(case)), n) for n, case in enumerate(cases, 1)]
        return [result.model_dump(mode="json") for _, result in run(rows, self._runner)]


def _plain(case: Any) -> dict[str, object]:
    """Convert a case to plain values, since MLflow's server passes text and lists as arrays."""
    return {name: cell.tolist() if hasattr(cell, "tolist") else cell for name, cell in case.items()}
