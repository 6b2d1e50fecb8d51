"""Judges whether a policy is about a question, where their similarity leaves that in doubt."""

import random

import dspy

from ldpc.core.gold import Labels
from ldpc.signatures.relevance import RELEVANCE, Relevance
from ldpc.stages.stage import Stage
from ldpc.text.words import stems, subject_of


class RelevanceJudge(Stage):
    signature = Relevance
    demos = RELEVANCE
    max_tokens = 100
    choices = ("yes", "no")
    learns_from_verdicts = False

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Give every other policy its own question, and the rest a stranger's."""
        chance, examples = random.Random(seed), []
        for number, gold in enumerate(labels.rules):
            other = chance.choice(labels.rules).question
            # A question with no subject, or with the policy's own, may well fit it.
            is_strange = bool(subject := subject_of(other)) and not subject <= stems(gold.policy)
            question = other if number % 2 and is_strange else gold.question
            example = dspy.Example(
                policy=gold.policy, question=question, is_about_it=question == gold.question
            )
            examples.append(example.with_inputs("policy", "question"))
        return examples
