"""Finds text that bears on the question, and that a rule doesn't account for."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ldpc.core.batching import side_by_side
from ldpc.core.doubt import Doubt, Weight
from ldpc.core.errors import ReplyError
from ldpc.core.logic import variables
from ldpc.core.rule import Rule
from ldpc.documents.clauses import new_passages, passages_of
from ldpc.documents.sections import Section, short_citations
from ldpc.drafting.relevance import Relevance
from ldpc.stages.bearing import ClauseJudge
from ldpc.text.sentences import occurs
from ldpc.text.words import stems

logger = logging.getLogger(__name__)

_PROVISO = re.compile(r"(?i)(?<=\w)\W+(?=(?:unless|except|provided|as long as|only if|but)\b)")


def coverage_doubts(judge: ClauseJudge, question: str, rule: Rule) -> Iterator[Doubt]:
    """Doubt each proviso that no condition quotes, and each such sentence that seems to matter."""
    quotes = [rule.quotes[id] for id in variables(rule.formula)]

    def is_quoted(text: str) -> bool:
        return any(occurs(quote, text) or occurs(text, quote) for quote in quotes)

    def is_asked(proviso: str) -> bool:
        """A quotation of the whole sentence says nothing about one of its parts."""
        words = stems(proviso)
        shared = max(len(words & stems(each)) for each in rule.conditions.values())
        return 2 * shared >= len(words) or any(occurs(quote, proviso) for quote in quotes)

    def doubt(text: str) -> Doubt:
        words = " ".join(text.split())
        return Doubt(Weight.FAIR, f"No condition covers this, so it changes no verdict: {words}")

    passages = passages_of(rule.policy)
    for sentence in filter(is_quoted, passages):
        provisos = _PROVISO.split(sentence)[1:]
        yield from (doubt(f"… {each}") for each in provisos if not is_asked(each))
    left = {sentence: each for sentence, each in passages.items() if not is_quoted(sentence)}
    yield from map(doubt, _bearing(judge, question, left))


def added_text(relevance: Relevance, question: str, old: str, new: str) -> Sequence[str]:
    """List the sentences that were added to a policy, and that bear on the question."""
    excerpt = relevance.excerpt(new, question)
    for warning in (*excerpt.omissions, *excerpt.warnings):
        logger.warning(warning)
    if excerpt.ruled_out:
        logger.warning("Some text was read and ruled out in: %s", "; ".join(excerpt.ruled_out))
    return _bearing(relevance.pages.judge, question, new_passages(old, excerpt.text))


def _bearing(judge: ClauseJudge, question: str, passages: dict[str, Section]) -> list[str]:
    """Keep the sentences that probably bear on the question, the likeliest first."""

    headings = short_citations(passages.values())

    def chance(passage: Section) -> float:
        with suppress(ReplyError):  # What can't be judged is for a person to look at.
            return judge.chance(question, headings[passage], passage.text)
        return 1

    chances = dict(zip(passages, side_by_side(chance, passages.values()), strict=True))
    return sorted((each for each in chances if chances[each] > 0.5), key=lambda s: -chances[s])
