"""Reads a page or a handbook clause by clause, for what bears on a question."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import dspy
import numpy as np

from ldpc.core.batching import side_by_side
from ldpc.core.errors import ReplyError
from ldpc.documents.clauses import as_page, clauses_of
from ldpc.documents.handbook import Excerpt, Handbook
from ldpc.documents.index import Query
from ldpc.documents.sections import Section, short_citations
from ldpc.drafting.selection import Judged, selected
from ldpc.models.setup import Setup
from ldpc.stages.bearing import ClauseJudge

# The characters that are judged, and those that are drafted from, whatever the model's context.
_ALWAYS_READ, _MOST_READ = 16_000, 100_000
_ALWAYS_DRAFTED = 4000
_USUAL_CONTEXT = 32_000
_WORTH_A_WARNING = 0.7
_NAMED_IN_A_WARNING = 5


class PageReader(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup, self.judge = setup, ClauseJudge(setup)

    def forward(self, handbook: Handbook, question: str, query: Query) -> Excerpt:
        """Account for every clause: it is in the excerpt, ruled out, or warned of as unread."""
        read = self._affordable(handbook, query)
        clauses = [clause for section in read for clause in clauses_of(section)]
        judged, failures = self._judged(clauses, question, query)
        chosen = [*selected(judged, question), *failures]
        unjudged = f"{len(failures)} of the policy's clauses could not be judged, and were kept."
        warnings = [f"{unjudged} {error}" for error in failures.values()][:1]
        for clause in chosen:  # The list grows as references lead to other sections.
            for words, targets in handbook.references(clause):
                if not targets:
                    warnings.append(f"{clause.citation} refers to {words}, which was not found.")
                chosen += [c for each in targets for c in clauses_of(each) if c not in chosen]
        kept = self._fitting(chosen)
        warnings += _close_calls(judged, chosen)
        seen = {*read, *chosen}
        unread = [s for s in handbook.sections if s not in seen and not seen & {*clauses_of(s)}]
        omissions = (
            *_listed("may bear on this, and was left out for length", chosen[len(kept) :]),
            *_listed("was not read, since it is least like the question", unread),
        )
        in_order = [c for section in handbook.sections for c in clauses_of(section) if c in kept]
        return Excerpt(
            as_page(in_order),
            _citations(kept),
            tuple(dict.fromkeys(warnings)),
            _citations([each for each in clauses if each not in chosen]),
            omissions,
        )

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def _affordable(self, handbook: Handbook, query: Query) -> Sequence[Section]:
        """Allow a character for each token of the model's context, as a measure of its size."""
        if (length := sum(len(each.text) for each in handbook.sections)) <= _ALWAYS_READ:
            return handbook.sections
        budget = min(max(self._context, _ALWAYS_READ), _MOST_READ)
        return handbook.sections if length <= budget else handbook.nearest(query, budget)

    def _judged(
        self, clauses: Sequence[Section], question: str, query: Query
    ) -> tuple[list[Judged], dict[Section, ReplyError]]:
        """Return the judged clauses, and the error for each of the others."""

        headings = short_citations(clauses)

        def chance(clause: Section) -> float | ReplyError:
            try:
                return self.judge.chance(question, headings[clause], clause.text)
            except ReplyError as error:
                return error

        cosines = self.setup.embedder.similarities(list(query), [c.written for c in clauses])
        means = np.average(cosines, axis=0, weights=list(query.values()))
        judged, failures = [], {}
        for clause, said, cosine in zip(clauses, side_by_side(chance, clauses), means, strict=True):
            if isinstance(said, ReplyError):
                failures[clause] = said
            else:
                judged.append(Judged(clause, said, float(cosine)))
        if not judged:
            raise failures[clauses[0]]
        return judged, failures

    def _fitting(self, chosen: Sequence[Section]) -> Sequence[Section]:
        """Keep the best clauses, within half a character for each token of the model's context."""
        lengths = np.cumsum([len(each.text) for each in chosen])
        if lengths[-1] <= _ALWAYS_DRAFTED:
            return chosen
        return chosen[: max(1, sum(lengths <= max(_ALWAYS_DRAFTED, self._context // 2)))]

    @property
    def _context(self) -> int:
        return self.judge.context_size or _USUAL_CONTEXT


def _close_calls(judged: Sequence[Judged], chosen: Sequence[Section]) -> Iterator[str]:
    ranked = sorted(judged, key=lambda each: -each.score)
    if not (likely := [each.clause for each in ranked if each.chance > _WORTH_A_WARNING]):
        yield "No clause clearly says who qualifies, so the rule is drafted from the likeliest."
    passed_over = [each for each in likely if each not in chosen]
    yield from _listed("reads like a rule, and was taken to be about something else", passed_over)


def _citations(clauses: Sequence[Section]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.citation for each in clauses))


def _listed(fate: str, sections: Sequence[Section]) -> Iterator[str]:
    if citations := _citations(sections):
        more = len(citations) - _NAMED_IN_A_WARNING
        names = [*citations[:_NAMED_IN_A_WARNING], *([f"and {more:,} more"] if more > 0 else [])]
        yield f"Text in these sections {fate}: {'; '.join(names)}."
