"""Variants with adapters, as users stored them. The tests make the weights, which git lacks."""

import shutil
from pathlib import Path

import mlflow
import torch
from safetensors.torch import save_file

from ldpc import LDPC, Variant
from tests.support.samples import POLICY, QUESTION

HERE = Path(__file__).parent
MODULE = "model.layers.29.self_attn.q_proj"
READ = "answer.condition"


def add_weights(folder):
    weights = {
        f"base_model.model.{MODULE}.lora_A.weight": torch.ones(4, 576).half(),
        f"base_model.model.{MODULE}.lora_B.weight": torch.ones(576, 4).half(),
    }
    save_file(weights, Path(folder, "reader", "adapter_model.safetensors"))


def test_a_variant_still_has_its_adapter_and_sends_the_prompt_that_it_was_trained_on(server):
    shutil.copy(HERE / "variant-2.json", ".")
    add_weights(shutil.copytree(HERE / "variant-2.adapters", "variant-2.adapters"))
    server.needs_aids().replies[READ] = "yes"
    program = LDPC(lm=server.lm, variant="variant-2.json", config={"adapter": True})
    assert program(POLICY, QUESTION, "I own my home.").conditions[1].answer == "yes"
    instructions, _ = (each["content"] for each in server.asked(READ)[0]["messages"])
    assert instructions == "Read the condition."
    assert "0123456789abcdef" in program.setup.training_policies
    assert (program.setup.adapters[READ].matrices()[f"{MODULE}.lora_B"] == 32 / 4).all()


def test_an_mlflow_model_still_runs_and_has_its_adapter(server, monkeypatch):
    artifacts = Path(shutil.copytree(HERE / "model-2", "model"), "artifacts")
    add_weights(artifacts / "variant.adapters")
    monkeypatch.setenv("LDPC_LM", server.lm)
    (decision,) = mlflow.pyfunc.load_model("model").predict(
        [{"policy": POLICY, "question": QUESTION}]
    )
    assert decision["verdict"] == "ask"
    assert Variant.in_model(artifacts).adapters[READ].name == "reader"


def test_an_adapter_that_no_longer_fits_is_kept_and_named(caplog):
    stored = (HERE / "variant-2.json").read_text().replace('"answer"', '"decompose"')
    Path("variant-2.json").write_text(stored)
    add_weights(shutil.copytree(HERE / "variant-2.adapters", "variant-2.adapters"))
    Variant.of(LDPC(variant="variant-2.json")).save("again.json")
    (message,) = caplog.messages
    assert "decompose no longer fits" in message
    assert "ldpc compile --trainset TRAINSET --variant variant-2.json" in message
    assert Path("again.adapters/reader/adapter_model.safetensors").exists()


def test_another_model_gets_the_full_prompt_however_late_it_is_set(server):
    shutil.copy(HERE / "variant-2.json", ".")
    add_weights(shutil.copytree(HERE / "variant-2.adapters", "variant-2.adapters"))
    program = LDPC(variant="variant-2.json")
    program.set_lm(LDPC(lm=server.needs_aids().lm).get_lm())
    program(POLICY, QUESTION, "I own my home.")
    assert len(server.asked(READ)[0]["messages"]) > 2
