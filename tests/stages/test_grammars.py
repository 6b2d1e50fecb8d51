"""Walks each grammar at random with llguidance, as the worst of models might."""

import numpy as np
import pytest

from ldpc.logic import parse, variables
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.embedded.decoding import Decoder
from ldpc.models.embedded.speculation import PromptLookup
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.signatures.demos import WORKED
from ldpc.stages import decompose, formulate
from tests.support.samples import SMALL_LM


@pytest.fixture(scope="module")
def tokenizer():
    return ChatTokenizer(Checkpoint.find(SMALL_LM))


class Reluctant:
    """Has no preferences, except never to stop."""

    def __init__(self, vocabulary):
        self.logits = np.zeros(vocabulary.vocab_size, np.float32)
        self.logits[vocabulary.eos_token] = -100

    def predict(self, tokens, speculated):
        return self.logits


def walk(tokenizer, grammar, seed, max_tokens=1000):
    vocabulary, random = tokenizer.vocabulary, np.random.default_rng(seed)
    model = Reluctant(vocabulary)
    reply = Decoder(model, PromptLookup(), tokenizer, 1, random).reply([], grammar, max_tokens)
    return tokenizer.decode(reply.tokens), reply.finished


@pytest.mark.parametrize("count", [1, 2, 5, 12, 20])
def test_a_formula_always_ends_parses_and_names_only_real_conditions(tokenizer, count):
    for seed in range(5):
        text, finished = walk(tokenizer, formulate.grammar(count), seed)
        assert finished
        assert set(variables(parse(text))) <= {f"Q{n}" for n in range(count)}


def test_every_demos_formula_is_one_that_the_grammar_allows(tokenizer):
    import llguidance

    for worked in WORKED:
        rules = llguidance.grammar_from("gbnf", formulate.grammar(len(worked.conditions)))
        matcher = llguidance.LLMatcher(tokenizer.vocabulary, rules)
        assert matcher.consume_tokens(tokenizer.vocabulary.tokenize_str(worked.formula))
        assert matcher.is_accepting()


def test_asked_questions_stay_text_in_the_grammar(tokenizer):
    asked = ['Is it "big" | \\d+ [x]?', "Do you earn £5 😀 ::= #1", "<|im_end|>?"]
    text, _ = walk(tokenizer, decompose.grammar(asked), seed=0, max_tokens=80)
    assert text.startswith(f"Q0: {asked[0]}\nQ1: {asked[1]}\nQ2: < |im_end|>?\nQ3: ")
