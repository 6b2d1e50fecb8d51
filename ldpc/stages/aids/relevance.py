"""Keeps a small model from turning down a policy that is about the question."""

import dspy

from ldpc.documents.reading import FILE_MARK
from ldpc.documents.similarity import likeliest_part
from ldpc.stages.aids.aid import Aid
from ldpc.stages.relevance import by_similarity
from ldpc.text.words import stems, subject_of

_BEYOND_DOUBT = 0.5
"""The similarity from which a policy is taken to be relevant without asking the model."""
_SURELY_NOT = 0.95
"""How sure the model must be to turn a policy down. With that, under 1% of ShARC's training
policies are lost to their own question."""


class SimilarityFirst(Aid):
    """Asks the model only where similarity leaves doubt, and withholds a no that is unsure."""

    def assisted(self, policy: str, question: str) -> dspy.Prediction:
        setup = self.stage.setup
        alike = by_similarity(setup, policy, question)
        part, subject = likeliest_part(policy, question, setup.embedder), subject_of(question)
        # A handbook covers many subjects, and "car loan" is much like its "bicycle loan".
        is_handbook = part != policy or FILE_MARK.search(policy)
        is_clear = alike.score >= _BEYOND_DOUBT and (not is_handbook or subject <= stems(part))
        # A question with no subject, such as "Am I eligible?", fits any policy.
        if not alike.is_about_it or is_clear or not subject:
            return alike
        reply = self.stage.ask({"policy": part, "question": question}, choices=("yes", "no"))
        doubt = reply.chances["no"] if reply.chances else not reply.is_about_it
        return dspy.Prediction(is_about_it=doubt < _SURELY_NOT)
