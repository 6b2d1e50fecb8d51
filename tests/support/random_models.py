"""Tiny models with random weights. They download only a real model's tokenizer and settings."""

import torch
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
)

from ldpc.models.checkpoint import Checkpoint
from tests.support.samples import SMALL_LM, SMALL_NLI


def save_random_lm(name):
    shape = {"hidden_size": 192, "intermediate_size": 256, "initializer_range": 0.1}
    shape |= {"num_attention_heads": 3, "num_key_value_heads": 1}
    return _save(name, AutoModelForCausalLM, SMALL_LM, shape)


def save_random_nli(name):
    shape = {"hidden_size": 12, "pooler_hidden_size": 12, "intermediate_size": 24}
    shape |= {"initializer_range": 0.3, "position_buckets": 8}
    return _save(name, AutoModelForSequenceClassification, SMALL_NLI, shape)


def _save(name, kind, real, shape):
    folder = Checkpoint.find(real).folder
    config = AutoConfig.from_pretrained(folder, num_hidden_layers=2, **shape)
    torch.manual_seed(0)
    kind.from_config(config).save_pretrained(name)
    AutoTokenizer.from_pretrained(folder).save_pretrained(name)
    return name
