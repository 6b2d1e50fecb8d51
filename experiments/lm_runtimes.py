"""Is our own 8-bit LM runtime worth keeping? It is timed against its peers, on the CPU."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Annotated

import psutil
import typer

from experiments.results import Rows, publish
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.context import Context
from ldpc.models.embedded.int8.decoder import Int8Runtime
from ldpc.models.embedded.runtime import Runtime
from ldpc.models.embedded.torch_runtime import TorchRuntime
from ldpc.runs.run import tracked
from ldpc.settings import DEFAULT_LM

DEMOS, PROMPT, GENERATED = 1536, 256, 32
"""As in a stage, the prompt and the reply follow demos that were read earlier."""

GgufOption = Annotated[
    Path | None,
    typer.Option(exists=True, help="The same model in Q8_0, for the `llama-bench` on the PATH."),
]


def tokens_a_second(runtime: Runtime) -> dict[str, float]:
    """Generation is one token a step, with no speculative decoding."""
    cache = runtime.new_cache()
    Context(cache).predict(range(DEMOS))
    started = time.monotonic()
    cache.write(DEMOS, range(PROMPT), 1)
    prefilled = time.monotonic()
    for position in range(DEMOS, DEMOS + GENERATED):
        cache.write(position, [position], 1)
    generating = time.monotonic() - prefilled
    return {"prefill": PROMPT / (prefilled - started), "generation": GENERATED / generating}


def llama_cpp(gguf: Path) -> dict[str, float]:
    """Give llama.cpp the same work and threads. It gets the better of its two ways to attend."""
    threads = os.environ.get("OMP_NUM_THREADS") or psutil.cpu_count(logical=False)
    work = f"-d {DEMOS} -p {PROMPT} -n {GENERATED} -t {threads} -fa on,off -r 1 -o json"
    tests = json.loads(subprocess.check_output(["llama-bench", "-m", gguf, *work.split()]))
    return {
        "prefill": max(test["avg_ts"] for test in tests if test["n_prompt"]),
        "generation": max(test["avg_ts"] for test in tests if test["n_gen"]),
    }


def runtimes(lm: str, gguf: Path | None) -> Rows:
    checkpoint = Checkpoint.find(lm)
    speeds = {
        "LDPC, 8 bits": tokens_a_second(Int8Runtime(checkpoint)),
        **({"llama.cpp, Q8_0": llama_cpp(gguf)} if gguf else {}),
        "transformers, float32": tokens_a_second(TorchRuntime(checkpoint, "cpu", "float32")),
    }
    return [{"runtime": runtime, **speed} for runtime, speed in speeds.items()]


def main(lm: str = DEFAULT_LM, gguf: GgufOption = None) -> None:
    with tracked("experiment", "lm_runtimes") as run:
        publish(run, "lm_runtimes", runtimes(lm, gguf))


if __name__ == "__main__":
    typer.run(main)
