import pytest

from ldpc.models.entailment import EntailmentModel
from tests.support.samples import SMALL_NLI

PAIRS = [
    ("I rent a flat from the council, and have done for years.", "I own my home."),
    ("I rent.", "I am a tenant."),
    ("I keep bees. " * 80, "I am a nurse."),
]


def test_8_bits_agree_with_sentence_transformers(monkeypatch, device):
    quantised = EntailmentModel(SMALL_NLI, device="cpu").judge(PAIRS)
    monkeypatch.setattr("ldpc.models.embedded.int8.classifier.supports", lambda config: False)
    plain = EntailmentModel(SMALL_NLI, device=device).judge(PAIRS)
    for ours, theirs in zip(quantised, plain, strict=True):
        assert ours == pytest.approx(theirs, abs=0.08)
