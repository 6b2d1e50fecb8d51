"""Judges whether a policy is about a question."""

import dspy

from ldpc.documents.similarity import similarity
from ldpc.models.setup import Setup
from ldpc.signatures.relevance import RELEVANCE, Relevance
from ldpc.stages.stage import Stage
from ldpc.steps import step


class RelevanceJudge(Stage):
    signature = Relevance
    demos = RELEVANCE
    max_tokens = 100
    shares_model_with = "decompose"


def by_similarity(setup: Setup, policy: str, question: str) -> dspy.Prediction:
    """Judge as the paper does, with no language model. The result has the `score` too."""
    settings = setup.settings
    with step("logic", "similarity", threshold=settings.relevance_threshold) as outputs:
        score = similarity(policy, question, settings.relevance_word_weight, setup.embedder)
        outputs["score"] = score
    return dspy.Prediction(is_about_it=score >= settings.relevance_threshold, score=score)
