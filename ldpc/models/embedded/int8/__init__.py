"""Runs models on a CPU with 8-bit weights, on ONNX Runtime.

The rest of LDPC uses only `decoder`, for language models, and `classifier`, for NLI models.
docs/architecture.md says why this is our own code and not a library.
"""

import os

# Otherwise ONNX Runtime reports to Microsoft. This has to come before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
