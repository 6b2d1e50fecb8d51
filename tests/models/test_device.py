import pytest
import torch

from ldpc.core.errors import TooLargeError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.lm.embedded.torch_runtime import TorchRuntime
from tests.support.samples import SMALL_LM


def test_a_full_gpu_is_an_error_with_a_fix():
    def model(*inputs, **options):
        raise torch.OutOfMemoryError

    runtime = TorchRuntime(Checkpoint.find(SMALL_LM), "cpu", "bfloat16")
    runtime.model = model
    with pytest.raises(TooLargeError, match="--gpu-memory-utilization"):
        runtime.new_cache().write(0, [1], 1)
