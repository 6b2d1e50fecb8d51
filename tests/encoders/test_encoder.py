import numpy as np
import pytest
import torch

from ldpc.checkpoint import Checkpoint
from ldpc.encoders import encoder
from tests.support.samples import SMALL_NLI

PAIRS = [
    ("I rent a flat from the council, and have done for years.", "I own my home."),
    ("I rent.", "I am a tenant."),
    ("I keep bees. " * 80, "I am a nurse."),
]


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_8_bits_one_by_one_agree_with_transformers_in_batches(monkeypatch, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("No CUDA device.")
    model = Checkpoint.find(SMALL_NLI), "AutoModelForSequenceClassification", 512
    rounded = encoder.Encoder(*model)(PAIRS)
    monkeypatch.setattr(encoder, "_EXPORTABLE", ())
    np.testing.assert_allclose(rounded, encoder.Encoder(*model, device)(PAIRS), atol=0.4)
