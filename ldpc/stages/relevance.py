"""Judges whether a policy is about a question, where their similarity leaves that in doubt."""

import random

import dspy

from ldpc.core.gold import Labels
from ldpc.signatures.relevance import RELEVANCE, Relevance
from ldpc.stages.stage import Stage
from ldpc.text.words import stems, subject_of

_STRANGERS = 3


class RelevanceJudge(Stage):
    signature = Relevance
    demos = RELEVANCE
    brief = "Is the policy the right one to look in for the question? Reply yes or no."
    max_tokens = 100
    batched = True
    choices = ("yes", "no")
    learns_from_verdicts = False

    def doubt(self, policy: str, question: str) -> float:
        """Return how likely the policy is to be about something other than the question."""
        reply = self(policy, question)
        return float(reply.chances["no"] if reply.chances else not reply.is_about_it)

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Give each policy its own question, and the most alike of a few strangers' questions."""
        chance, examples = random.Random(seed), []
        for gold in labels.rules:
            words = stems(gold.policy)
            subjects = {
                other.question: subject_of(other.question)
                for other in chance.choices(labels.rules, k=_STRANGERS)
            }
            # A question with no subject, or with the policy's own, may well fit it.
            shared = {q: len(each & words) for q, each in subjects.items() if each - words}
            shared.pop(gold.question, None)
            for question in [gold.question, *sorted(shared, key=shared.__getitem__)[-1:]]:
                example = dspy.Example(
                    policy=gold.policy, question=question, is_about_it=question == gold.question
                )
                examples.append(example.with_inputs("policy", "question"))
        return examples
