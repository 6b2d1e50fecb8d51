"""Runs llama.cpp's server on a small real model."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import gguf
import psutil
import requests
from safetensors.torch import load_file


def write_gguf(folder, path):
    """Enough of llama.cpp's converter, which conda-forge doesn't ship, for SmolLM2."""
    config, tokenizer, chat = (
        json.loads((folder / f"{name}.json").read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    controls = {each["content"] for each in tokenizer["added_tokens"]}
    kinds = {True: gguf.TokenType.CONTROL, False: gguf.TokenType.NORMAL}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds[token in controls] for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name, weight in load_file(folder / "model.safetensors").items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, not halves.
            weight = weight.unflatten(0, (-1, 2, head_size // 2)).transpose(1, 2).flatten(0, 2)
        kind = gguf.GGMLQuantizationType["Q8_0" if weight.dim() == 2 else "F32"]
        rounded = gguf.quantize(weight.float().numpy(), kind)
        writer.add_tensor(names.get_name(name, [".weight"]), rounded, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(command, health, **options):
    """Runs a server until the block ends, and waits for its health URL first."""
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            for _ in range(1200):
                assert process.poll() is None, "The server stopped."
                with suppress(requests.ConnectionError):
                    if requests.get(health, timeout=30).ok:
                        break
                time.sleep(0.1)
            yield
        finally:
            for each in (*psutil.Process(process.pid).children(recursive=True), process):
                each.kill()
