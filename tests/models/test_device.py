import pytest
import torch

from ldpc.core.errors import TooLargeError
from ldpc.models.lm.embedded.torch_runtime import AttentionCache


def test_a_full_gpu_is_an_error_with_a_fix():
    def model(*inputs, **options):
        raise torch.OutOfMemoryError

    model.device = "cpu"
    with pytest.raises(TooLargeError, match="--gpu-memory-utilization"):
        AttentionCache(model).write(0, [1], 1)
