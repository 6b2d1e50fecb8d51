import shutil

import pytest

from ldpc.errors import UnavailableError
from ldpc.models.checkpoint import Checkpoint
from tests.support.samples import SMALL_NLI


def test_an_interrupted_download_is_not_trusted(monkeypatch, tmp_path):
    stored = Checkpoint.find(SMALL_NLI).folder.parents[1]
    large = shutil.ignore_patterns("blobs", "*.safetensors", "*.bin")
    shutil.copytree(stored, tmp_path / "hub" / stored.name, ignore=large)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)

    checkpoint = Checkpoint.find(SMALL_NLI)
    assert checkpoint.folder.is_relative_to(tmp_path)
    with pytest.raises(UnavailableError, match="Could not download"):
        checkpoint.with_weights()
    (checkpoint.folder / "tokenizer_config.json").unlink()
    with pytest.raises(UnavailableError, match="Could not download"):
        Checkpoint.find(SMALL_NLI)
