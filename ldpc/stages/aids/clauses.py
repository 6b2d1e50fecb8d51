"""Cuts a page down to the clauses that bear on a question, before a small model drafts from it."""

from collections.abc import Sequence
from functools import partial

import dspy
import numpy as np

from ldpc.documents.clauses import as_page, clauses_of
from ldpc.documents.handbook import Excerpt, Handbook, citations_of, opened, warning_of
from ldpc.stages.aids.aid import Aid
from ldpc.stages.aids.selection import Judged, selected
from ldpc.stages.bearing import PassageJudge
from ldpc.stages.decompose import Decomposer

_LONGEST_WHOLE = 1000
"""A policy of up to so many characters is drafted from as it is."""
_LONGEST_EXCERPT = 8000
_MOST_CONDITIONS = 24
"""A small model that lists more has lost its way, and would go on for minutes."""


class FromClauses(Aid):
    def __init__(self, stage: Decomposer) -> None:
        super().__init__(stage)
        self.judge = PassageJudge(stage.setup, stage)

    def assisted(self, policy: str, question: str, asked: Sequence[str] = ()) -> dspy.Prediction:
        """List the `conditions`, with their `excerpt`, if any, and the `most` that were allowed.

        There must be a condition, since a small model's word isn't enough for a constant verdict.
        """
        excerpt = None
        if len(policy) > _LONGEST_WHOLE:
            excerpt = self._excerpt(opened(policy, self.stage.setup.embedder), question)
        text = excerpt.text if excerpt else policy
        # Listing a page's conditions again takes a minute, and seldom mends a stray quotation.
        listed = partial(self.stage, most=_MOST_CONDITIONS, checks_quotes=excerpt is None)
        reply = listed(text, question, asked)
        if not (asked or reply.conditions):
            reply = listed(text, question, fewest=1)
        return dspy.Prediction(**reply, excerpt=excerpt, most=_MOST_CONDITIONS)

    def _excerpt(self, page: Handbook, question: str) -> Excerpt:
        """Account for every clause: it is in the excerpt, ruled out, or warned of as left out."""
        clauses = [clause for section in page.sections for clause in clauses_of(section)]
        cosines = self.stage.setup.embedder.similarities([question], [c.written for c in clauses])
        judged = map(Judged, clauses, self.judge.chances(question, clauses), map(float, cosines[0]))
        parts = page.with_references(selected(list(judged), question))
        chosen = list(dict.fromkeys(clause for part in parts for clause in clauses_of(part)))
        lengths = np.cumsum([len(each.text) for each in chosen])
        kept = chosen[: max(1, sum(lengths <= _LONGEST_EXCERPT))]
        too_long = warning_of("may bear on this, and was left out for length", chosen[len(kept) :])
        return Excerpt(
            as_page([each for each in clauses if each in kept]),
            citations_of(kept),
            citations_of([each for each in clauses if each not in chosen]),
            cut=tuple(too_long),
        )
