import copy
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM

from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.context import Context
from ldpc.models.embedded.int8 import decoder
from ldpc.models.embedded.int8.quantize import quantize, rotated
from ldpc.models.embedded.lora import TRAINING, WEIGHTS, Lora
from ldpc.models.embedded.torch_runtime import TorchRuntime

SHAPE = {
    "vocab_size": 128,
    "hidden_size": 96,
    "intermediate_size": 160,
    "num_hidden_layers": 4,
    "num_attention_heads": 6,
    "num_key_value_heads": 2,
    "max_position_embeddings": 2048,
    **dict.fromkeys(["pad_token_id", "bos_token_id", "eos_token_id"], 0),
}
LLAMA_3 = {
    "rope_type": "llama3",
    "rope_theta": 1e4,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 32,
}
QUANTIZABLE = {
    "llama": {"rope_parameters": LLAMA_3},
    "mistral": {"sliding_window": None},
    "smollm3": {"no_rope_layer_interval": 2},
    "granite": {
        "embedding_multiplier": 3.0,
        "residual_multiplier": 0.4,
        "attention_multiplier": 0.1,
        "logits_scaling": 4.0,
    },
}
OTHERS = {
    "qwen3": {},
    "mistral": {"sliding_window": 8},
    "lfm2": {"layer_types": ["conv", "full_attention"] * 2},
}
TOKENS = np.random.default_rng(0).integers(1, 128, 300).tolist()


@pytest.fixture(autouse=True)
def _own_models(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "ldpc.models.embedded.int8.sessions.model_cache", lambda name: tmp_path / name
    )


def random_model(kind, options):
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SHAPE, **options))
    for weight in model.parameters():
        if weight.dim() == 2:
            weight.data = torch.randn(weight.shape) / 14
    model.save_pretrained("model")
    return model.eval(), Checkpoint.find("model"), json.loads(Path("model/config.json").read_text())


def assert_behaves_like(model, runtime, tolerance, lora=None):
    def assert_predicts(context, tokens):
        expected = model(torch.tensor([tokens])).logits[0, -1].detach().numpy()
        error = np.linalg.norm(context.predict(tokens) - expected) / np.linalg.norm(expected)
        assert error < tolerance

    context = Context(runtime.new_cache(lora))
    for tokens in (TOKENS, [*TOKENS, 5], TOKENS[:40] + TOKENS[:9], TOKENS[:20]):
        assert_predicts(context, tokens)
    context.predict(TOKENS[:30], speculated=[*TOKENS[30:32], 1, 1])
    for length in (31, 32, 33, 20):
        assert_predicts(context, TOKENS[:length])
    if saved := context.cache.dump():
        memory = runtime.new_cache(lora)
        memory.load(saved)
        assert_predicts(Context(memory, TOKENS[:20]), TOKENS[:30])


@pytest.mark.parametrize("kind", QUANTIZABLE)
def test_the_8_bit_graph_computes_what_transformers_does(kind):
    model, checkpoint, config = random_model(kind, QUANTIZABLE[kind])
    assert decoder.supports(config)
    assert_behaves_like(model, decoder.Int8Runtime(checkpoint), tolerance=0.08)


def test_a_prediction_is_the_same_however_many_tokens_are_read_with_it():
    _, checkpoint, _ = random_model("llama", {})
    runtime, tokens = decoder.Int8Runtime(checkpoint), TOKENS[:40]
    together = runtime.new_cache().write(0, tokens, len(tokens))
    for size in (1, 2, 4):
        memory = runtime.new_cache()
        parts = [memory.write(at, tokens[at : at + size], size) for at in range(0, 40, size)]
        np.testing.assert_array_equal(np.concatenate(parts), together)


@pytest.mark.parametrize("kind", OTHERS)
def test_other_architectures_run_through_transformers(kind, device):
    model, checkpoint, config = random_model(kind, OTHERS[kind])
    assert not decoder.supports(config)
    assert_behaves_like(model, TorchRuntime(checkpoint, device, "float32"), tolerance=1e-3)


def test_an_interrupted_preparation_is_not_trusted_and_a_whole_one_is_kept(monkeypatch):
    model, checkpoint, _ = random_model("llama", {})
    with monkeypatch.context() as patch:
        patch.setattr("onnx.save", lambda *args: shutil.copy("absent", "anywhere"))
        with pytest.raises(FileNotFoundError):
            decoder.Int8Runtime(checkpoint)
    decoder.Int8Runtime(checkpoint)
    Path("model/model.safetensors").unlink()
    assert_behaves_like(model, decoder.Int8Runtime(checkpoint), tolerance=0.08)


def test_a_huge_channel_does_not_swamp_the_others():
    torch.manual_seed(0)
    weight, x = torch.randn(64, 256), torch.randn(256)
    weight[:, 0], x[0] = 0, 200

    def error(x, matrix):
        step = x.abs().max() / 127
        return ((x / step).round() * step @ matrix - exact).norm()

    exact, (levels, scales) = weight @ x, quantize(weight)
    assert levels.abs().max() == 63
    assert error(rotated(x), rotated(weight).T) < error(x, weight.T) / 5
    assert (levels * scales - rotated(weight).T).norm() < 0.02 * weight.norm()


def random_adapter(model):
    config = LoraConfig(r=2, lora_alpha=4, target_modules="all-linear", init_lora_weights=False)
    adapted = get_peft_model(copy.deepcopy(model), config)
    adapted.save_pretrained("adapter")
    Path("adapter", TRAINING).write_text('{"instructions": {}, "policies": []}')
    return adapted, Lora.open(Path("adapter"))


def test_an_adapter_that_failed_to_load_is_never_used_half_loaded():
    model, checkpoint, _ = random_model("llama", {})
    adapted, lora = random_adapter(model)
    runtime, weights = TorchRuntime(checkpoint, "cpu", "float32"), lora.folder / WEIGHTS
    weights.rename("elsewhere")
    with pytest.raises(OSError, match="adapter_model"):
        runtime.new_cache(lora)
    assert_behaves_like(model, runtime, 1e-3)
    Path("elsewhere").rename(weights)
    assert_behaves_like(adapted, runtime, 1e-3, lora)


@pytest.mark.parametrize("precision", ["int8", "float32", "bfloat16"])
def test_one_copy_of_a_model_runs_with_an_adapter_and_without(precision, device):
    is_int8 = precision == "int8"
    if is_int8 and device != "cpu":
        pytest.skip("The 8-bit runtime is for the CPU.")
    model, checkpoint, _ = random_model("granite", QUANTIZABLE["granite"])
    adapted, lora = random_adapter(model)
    runtime = (
        decoder.Int8Runtime(checkpoint) if is_int8 else TorchRuntime(checkpoint, device, precision)
    )
    tolerance = 1e-3 if precision == "float32" else 0.08
    assert_behaves_like(adapted, runtime, tolerance, lora)
    assert_behaves_like(model, runtime, tolerance)
    with pytest.raises(AssertionError):
        assert_behaves_like(model, runtime, tolerance, lora)
