"""A variant with an adapter, as users stored it. The test makes the weights, which git lacks."""

import shutil
from pathlib import Path

import torch
from safetensors.torch import save_file

from ldpc import LDPC

HERE = Path(__file__).parent
MODULE = "model.layers.29.self_attn.q_proj"


def test_a_variant_still_has_its_adapter_and_sends_the_prompt_that_it_was_trained_on(server):
    shutil.copy(HERE / "variant-2.json", ".")
    folder = shutil.copytree(HERE / "variant-2.adapters", "variant-2.adapters")
    weights = {
        f"base_model.model.{MODULE}.lora_A.weight": torch.ones(4, 576).half(),
        f"base_model.model.{MODULE}.lora_B.weight": torch.ones(576, 4).half(),
    }
    save_file(weights, Path(folder, "reader", "adapter_model.safetensors"))

    server.replies["answer"] = "no"
    program = LDPC(lm=server.lm, variant="variant-2.json", config={"adapter": True, "nli_vote": 0})
    assert program.decider.read("I sold my canoe.", "Do you own a canoe?").answer == "no"
    (request,) = server.asked("answer")
    instructions, _ = (each["content"] for each in request["messages"])
    assert instructions == "Read the condition."
    assert "0123456789abcdef" in program.training_policies
    assert (program.stages["answer"].lora.matrices()[f"{MODULE}.lora_B"] == 32 / 4).all()
