"""Chooses, among a page's judged clauses, those to draft a rule from.

A small model can't tell the rules of one benefit from those of its neighbour on the page. So a
clause's likeness to the question counts too, and so does the heading that it stands under.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ldpc.documents.sections import Section
from ldpc.text.words import stems, subject_of

# These were chosen on the pages of twelve real rules.
_LIKELY, _SURE = 0.8, 0.9
_CERTAIN = 0.9999
"""A small model is hardly ever so sure. A large one is, as is any that gives no probabilities."""
_COSINE_WEIGHT = 20
"""What a cosine of 1 is worth in the log-odds that a clause bears on the question."""
_NEAR_THE_BEST = 3
_FAR = 0.28
"""A clause whose cosine is so far under the best one's is no neighbouring benefit's rule."""


class Judged(NamedTuple):
    clause: Section
    chance: float
    """That the clause says who gets a yes or a no, according to the `bearing` stage."""
    cosine: float
    """With the question."""

    @property
    def score(self) -> float:
        chance = min(max(self.chance, 1e-4), 1 - 1e-4)
        return math.log(chance / (1 - chance)) + _COSINE_WEIGHT * self.cosine


def selected(judged: Sequence[Judged], question: str) -> list[Section]:
    """Take a page's clauses in its own order, and return the chosen ones with the best first."""
    best, *others = sorted(judged, key=lambda each: -each.score)
    subject = subject_of(question)
    topic = _topic(best.clause, subject)
    name = subject & stems(best.clause.written)
    opening = next(each.clause for each in judged if each.clause.file == best.clause.file)

    def bears(each: Judged) -> bool:
        is_near, is_sure = each.score >= best.score - _NEAR_THE_BEST, each.chance > _SURE
        if each.chance > _CERTAIN:
            return True
        if _place(each.clause)[: len(topic)] == topic:
            return is_near or is_sure
        if _place(each.clause) == _place(opening) and is_near and each.chance > _LIKELY:
            return True
        is_general = each.cosine < best.cosine - _FAR
        return is_sure and (is_general or name <= stems(each.clause.text))

    return [each.clause for each in (best, *filter(bears, others))]


def _place(clause: Section) -> tuple[str, ...]:
    return clause.file, *clause.headings


def _topic(clause: Section, subject: set[str]) -> tuple[str, ...]:
    """Cut a clause's place after the innermost heading that names more of the question's subject.

    Sections beside "Repair grant" are about other things, but those beside "Age" are not.
    """
    named = [
        len(subject & stems(" ".join(clause.headings[:n]))) for n in range(len(_place(clause)))
    ]
    return _place(clause)[: 1 + named.index(named[-1])]
