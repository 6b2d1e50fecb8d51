"""Walks each grammar at random with llguidance, as the worst of models might."""

import re

import llguidance
import numpy as np
import pytest
from hypothesis import given

from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.decoding import Decoder
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.signatures.answer import ANSWER, Answer
from ldpc.stages import formulate
from ldpc.stages.adapter import reply_of
from ldpc.stages.outputs import schema_of
from tests.support.samples import SMALL_LM
from tests.test_perfect_model import formulas


@pytest.fixture(scope="module")
def tokenizer():
    return ChatTokenizer(Checkpoint.find(SMALL_LM))


class Aimless:
    """Has no preferences."""

    def __init__(self, vocabulary):
        self.logits = np.zeros(vocabulary.vocab_size, np.float32)

    def predict(self, tokens, speculated):
        return self.logits


def walk(tokenizer, grammar, seed, max_tokens=1000):
    vocabulary, random = tokenizer.vocabulary, np.random.default_rng(seed)
    model = Aimless(vocabulary)
    reply = Decoder(model, tokenizer, 1, random).reply([], grammar, max_tokens)
    return tokenizer.decode(reply.tokens), reply.finished


def allows(tokenizer, rules, text):
    matcher = llguidance.LLMatcher(tokenizer.vocabulary, rules, log_level=0)
    return (
        matcher.consume_tokens(tokenizer.vocabulary.tokenize_str(text)) and matcher.is_accepting()
    )


def test_a_formula_that_ends_has_only_real_conditions_and_operators(tokenizer):
    walks = [walk(tokenizer, formulate.grammar(["Q0", "Q1"]), seed, 60) for seed in range(20)]
    ended = [text for text, finished in walks if finished]
    assert ended
    for text in ended:
        assert set(re.findall(r"[A-Za-z_]\w*", text)) <= {
            "Q0",
            "Q1",
            "and",
            "or",
            "not",
            "at_least",
        }
        assert text.count("(") == text.count(")")


@given(formulas(["Q0", "Q1", "Q2"]))
def test_the_grammar_allows_every_formula(tokenizer, formula):
    rules = llguidance.grammar_from("gbnf", formulate.grammar(["Q0", "Q1", "Q2"]))
    assert allows(tokenizer, rules, str(formula))


def test_the_schema_allows_the_demos_replies_and_no_other_shape(tokenizer):
    rules = llguidance.LLMatcher.grammar_from_json_schema(schema_of(Answer))
    assert all(allows(tokenizer, rules, reply_of(Answer, demo)) for demo in ANSWER)
    assert not allows(tokenizer, rules, '{"readings": ["yes"]}')
