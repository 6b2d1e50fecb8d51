"""Finds or prepares a checkpoint's graph, and opens it."""

import os
from collections.abc import Callable
from pathlib import Path

import onnxruntime

from ldpc.files.atomic import built_once
from ldpc.files.caches import model_cache
from ldpc.models.checkpoint import Checkpoint

GRAPH = "model.onnx"
GRAPH_VERSION = 2
"""Raise it when an exported graph changes, so that models are prepared again."""


def prepared(checkpoint: Checkpoint, export: Callable[[Path], None]) -> Path:
    """Return the folder of a checkpoint's graph, which `export` fills on first use."""
    name = f"{Path(checkpoint.name).name}-{checkpoint.revision[:12]}-int8.{GRAPH_VERSION}"
    return built_once(model_cache("models") / name, export)


def open_session(folder: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # ONNX Runtime itself ignores OMP_NUM_THREADS, which tells PyTorch to leave cores for others.
    if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        options.intra_op_num_threads = int(threads)
    # Several models take turns, and an idle one's threads must not go on spinning.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
