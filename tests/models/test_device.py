from itertools import count

import numpy as np
import pytest
import torch

from ldpc.errors import UnavailableError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import gpu_memory
from ldpc.models.embedded.context import Context
from ldpc.models.embedded.torch_runtime import TorchRuntime
from tests.support.random_models import save_random_lm

TOKENS = [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    "message",
    [
        "CUDA out of memory. Tried to allocate 2.00 MiB.",
        "CUDA error: out of memory",
        "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
    ],
)
def test_a_full_gpu_is_an_error_with_a_fix(message):
    with pytest.raises(UnavailableError, match="--gpu-memory-utilization"), gpu_memory():
        raise RuntimeError(message)


def test_another_failure_is_not_blamed_on_memory():
    with pytest.raises(RuntimeError, match="size"), gpu_memory():
        torch.ones(2) + torch.ones(3)


@pytest.mark.parametrize("held", [0, 4])
def test_a_gpu_that_fills_up_halfway_through_a_pass_spoils_no_later_one(monkeypatch, held):
    """Each of the pass's concatenations fails in turn. The KV cache grows by some of them."""
    runtime, cat = TorchRuntime(Checkpoint.find(save_random_lm("lm")), "cpu", "float32"), torch.cat
    expected = Context(runtime.new_cache()).predict(TOKENS)

    def failing_after(calls):
        made = count()

        def fail_or_cat(*arguments, **options):
            if next(made) == calls:
                raise torch.OutOfMemoryError("CUDA out of memory.")
            return cat(*arguments, **options)

        return fail_or_cat

    for calls in range(8):
        context = Context(runtime.new_cache())
        context.hold(TOKENS[:held])
        with monkeypatch.context() as patch:
            patch.setattr(torch, "cat", failing_after(calls))
            with pytest.raises(UnavailableError):
                context.predict(TOKENS)
        np.testing.assert_allclose(context.predict(TOKENS), expected, atol=1e-4)
