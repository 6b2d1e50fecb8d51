"""Times an NLI model on sentence-transformers: `cross_encoder.py MODEL BACKEND < pairs.json`.

It imports nothing of LDPC's, since the ONNX backend needs an older transformers than LDPC does.
"""

import json
import sys
import time
from tempfile import TemporaryDirectory
from typing import Any

from sentence_transformers import CrossEncoder, export_dynamic_quantized_onnx_model


def load(name: str, backend: str, folder: str) -> Any:
    if backend == "torch":
        return CrossEncoder(name, device="cpu", model_kwargs={"dtype": "float32"})
    model = CrossEncoder(name, device="cpu", backend="onnx")
    if backend == "onnx":
        return model
    model.save_pretrained(folder)
    export_dynamic_quantized_onnx_model(model, "avx2", folder, file_suffix="int8")
    return CrossEncoder(folder, backend="onnx", model_kwargs={"file_name": "onnx/model_int8.onnx"})


def main(name: str, backend: str) -> None:
    cases = json.load(sys.stdin)
    with TemporaryDirectory() as folder:
        model = load(name, backend, folder)
        model.predict(cases[0])
        started = time.monotonic()
        labels = [int(best) for pairs in cases for best in model.predict(pairs).argmax(1)]
        print(json.dumps({"seconds": time.monotonic() - started, "labels": labels}))


if __name__ == "__main__":
    main(*sys.argv[1:])
