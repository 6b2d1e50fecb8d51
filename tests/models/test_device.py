import numpy as np
import pytest
import torch

from ldpc.core.errors import TooLargeError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.lm.embedded.context import Context
from ldpc.models.lm.embedded.torch_runtime import TorchRuntime
from tests.support.random_models import save_random_lm


def test_a_gpu_that_fills_up_halfway_through_a_pass_spoils_no_later_one():
    def fill_up(*arguments):
        raise torch.OutOfMemoryError

    runtime = TorchRuntime(Checkpoint.find(save_random_lm("lm")), "cpu", "float32")
    context, tokens = Context(runtime.new_cache()), [1, 2, 3, 4, 5, 6]
    context.predict(tokens[:4])
    with (
        runtime.model.get_decoder().layers[-1].register_forward_pre_hook(fill_up),
        pytest.raises(TooLargeError, match="--gpu-memory-utilization"),
    ):
        context.predict(tokens)
    expected = Context(runtime.new_cache()).predict(tokens)
    np.testing.assert_allclose(context.predict(tokens), expected, atol=1e-4)
