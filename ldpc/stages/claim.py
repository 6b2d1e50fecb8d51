"""Finds what a chatbot's message claims about a person's eligibility."""

from ldpc.signatures.claim import CLAIM, Claim
from ldpc.stages.stage import Stage


class ClaimReader(Stage):
    signature = Claim
    demos = CLAIM
    shares_model_with = "answer"
