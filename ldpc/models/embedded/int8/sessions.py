"""Finds or prepares a checkpoint's graph, and opens it."""

import os
from collections.abc import Callable
from pathlib import Path

import onnxruntime

from ldpc.files.atomic import built_once
from ldpc.files.caches import model_cache
from ldpc.models.checkpoint import Checkpoint

GRAPH = "model.onnx"
_ERRORS_ONLY = 3


def prepared(checkpoint: Checkpoint, version: int, export: Callable[[Path], None]) -> Path:
    """Return the file of a checkpoint's graph, whose folder `export` fills on first use.

    Raise `version` when the exported graph changes, so that models are prepared again.
    """
    name = f"{Path(checkpoint.name).name}-{checkpoint.revision[:12]}-int8.{version}"
    return built_once(model_cache("models") / name, export) / GRAPH


def open_session(graph: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # ONNX Runtime itself ignores OMP_NUM_THREADS, which tells PyTorch to leave cores for others.
    if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        options.intra_op_num_threads = int(threads)
    # Several models take turns, and an idle one's threads must not go on spinning.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = _ERRORS_ONLY  # It would warn of each optional input.
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
