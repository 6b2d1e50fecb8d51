"""Is our own 8-bit LM runtime worth keeping? It is timed against transformers, on the CPU."""

import time

import typer

from experiments.results import publish
from ldpc.config.settings import DEFAULT_LM
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.int8.decoder import Int8Runtime
from ldpc.models.lm.embedded.torch_runtime import TorchRuntime
from ldpc.models.runtime import Runtime
from ldpc.tracking.run import tracked

PROMPT, GENERATED = 256, 16


def tokens_a_second(runtime: Runtime) -> dict[str, float]:
    """Generation is one token a step, with no speculative decoding."""
    cache = runtime.new_cache()
    cache.write(0, [1, 2], 1)  # This pages the weights in.
    started = time.monotonic()
    cache.write(0, range(100, 100 + PROMPT), 1)
    prefilled = time.monotonic()
    for position in range(PROMPT, PROMPT + GENERATED):
        cache.write(position, [position], 1)
    generating = time.monotonic() - prefilled
    return {"prefill": PROMPT / (prefilled - started), "generation": GENERATED / generating}


def main(lm: str = DEFAULT_LM) -> None:
    checkpoint = Checkpoint.find(lm)
    ours = tokens_a_second(Int8Runtime(checkpoint))
    theirs = tokens_a_second(TorchRuntime(checkpoint, "cpu", "float32"))
    rows = [{"runtime": "LDPC, 8 bits", **ours}, {"runtime": "transformers, float32", **theirs}]
    with tracked("experiment", "lm_runtimes") as run:
        publish(run, "lm_runtimes", rows)


if __name__ == "__main__":
    typer.run(main)
