import mlflow
import pytest

from ldpc.runs import traces
from ldpc.runs.run import tracked
from ldpc.steps import step


@pytest.fixture
def short_queue(monkeypatch):
    """Shrink MLflow's queue, so that a few rows overflow it as many long pages would."""
    monkeypatch.setenv("MLFLOW_ASYNC_TRACE_LOGGING_MAX_QUEUE_SIZE", "12")
    monkeypatch.setenv("MLFLOW_ASYNC_TRACE_LOGGING_MAX_WORKERS", "1")
    monkeypatch.setattr(traces, "_SPANS_AT_ONCE", 40)
    mlflow.tracing.reset()
    yield
    mlflow.tracing.reset()


def test_a_run_with_more_spans_than_mlflow_queues_keeps_every_trace(short_queue):
    with tracked("evaluate", "pages") as run:
        with run.tracing():
            for row in range(6):
                with step("row", "row", id=str(row), gold="yes") as outputs:
                    outputs["right"] = True
                    for _ in range(40):
                        with step("stage", "bearing"):
                            pass
        assert run.id
        found = mlflow.search_traces(run_id=run.id, return_type="list")
        assert [len(trace.data.spans) for trace in found] == [41] * 6
