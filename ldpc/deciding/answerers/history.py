"""Answers conditions from what the person has already been asked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ldpc.core.case import Answer, Case, Turn, as_answer, is_id, wording
from ldpc.core.errors import InputError
from ldpc.core.logic import Truth
from ldpc.core.logic.parser import canonical
from ldpc.deciding.answerers.answerer import FactFinding, FactFindings, Finding, Findings
from ldpc.matching.coverage import is_covered, is_covered_in_parts, narrowings
from ldpc.matching.questions import Matcher

if TYPE_CHECKING:
    from ldpc.facts.reasoning import RuleFacts


class _Use(NamedTuple):
    """A turn of the history, and the value that it gives a condition."""

    turn: Turn
    id: str
    value: Truth
    reworded: bool


class HistoryAnswerer:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """Take each condition's latest answer. A question in other words is kept as evidence."""
        uses = self._uses(case, conditions)
        found: dict[str, Finding] = {}
        warnings = []
        for (question, answer), id, value, reworded in uses:
            own = conditions[id]
            if reworded:
                warnings.append(f"{question!r} {answer} was taken to mean {own!r} {value.answer}.")
            if value is not Truth.MAYBE and id in found and found[id].value is ~value:
                warnings.append(f"{own!r} was answered both yes and no. The latest answer counts.")
            found[id] = Finding(value, evidence=f"{question} {answer}" if reworded else None)
        used = {wording(use.turn.question) for use in uses}
        unused = [question for question in case.asked if wording(question) not in used]
        worded = [question for question in case.asked if canonical(question) not in conditions]
        unmatched = self._matcher.unmatched(worded, [*conditions.values()]) if unused else []
        for question in unused:
            fault = (
                "matches no condition"
                if question in unmatched
                else "settles only a part of a condition"
            )
            warnings.append(f"The answer to {question!r} {fault}, and was not used.")
        return Findings(found, warnings)

    def find(self, case: Case, facts: "RuleFacts") -> FactFindings:
        """Take each fact's latest answer. One that can't be read is an error."""
        latest, found = dict(case.stated), {}
        for id, text in latest.items():
            if as_answer(text) is Answer.UNKNOWN:
                found[id] = FactFinding(None, None)
            else:
                found[id] = FactFinding(facts.read(id, text), text)
        warnings = [
            f"{facts.rule.questions[id]!r} has different answers. The latest one counts."
            for id, text in case.stated
            if text != latest[id]
        ]
        return FactFindings(found, warnings)

    def _uses(self, case: Case, conditions: Mapping[str, str]) -> list[_Use]:
        def whole(uses: Iterable[_Use]) -> list[_Use]:
            return [use for use in uses if self._is_whole(use, conditions[use.id], case.history)]

        uses = whole(self._matched(case, conditions))
        literal = {use.turn for use in uses if not use.reworded}
        latest = {wording(turn.question): turn for turn in case.history if turn not in literal}
        free = [id for id in conditions if all(use.id != id for use in uses)]
        implied = self._matcher.implied(list(latest.values()), [conditions[id] for id in free])
        return uses + whole(
            _Use(turn, free[j], turn.answer.truth, reworded=True) for j, turn in implied.items()
        )

    def _matched(self, case: Case, conditions: Mapping[str, str]) -> Iterator[_Use]:
        """Yield, in order, each turn whose question is a condition's id, wording or meaning."""
        ids = list(conditions)
        literal = {wording(text): id for id in ids for text in (id, conditions[id])}
        others = [question for question in case.asked if wording(question) not in literal]
        is_name = is_id if not others or all(map(is_id, ids)) else str.isidentifier
        if stray := next(filter(is_name, others), None):
            raise InputError(
                f"The rule has no {canonical(stray)}. Its conditions are {', '.join(ids)}."
            )
        matches = self._matcher.match(others, list(conditions.values())) if others else []
        meant = {wording(others[each.first]): each for each in matches}
        for turn in case.history:
            value = turn.answer.truth
            if id := literal.get(wording(turn.question)):
                yield _Use(turn, id, value, reworded=False)
            elif match := meant.get(wording(turn.question)):
                yield _Use(
                    turn, ids[match.second], ~value if match.opposite else value, reworded=True
                )

    def _is_whole(self, use: _Use, condition: str, history: Sequence[Turn]) -> bool:
        """Say whether an answer to a reworded question settles all of the condition.

        A yes must imply the condition, and a no must rule it out. So a no to "A?" doesn't settle
        "A or B?", unless another answer says no to B.
        """
        if not use.reworded:
            return True
        question, answer = use.turn
        if use.turn not in (latest := {wording(turn.question): turn for turn in history}.values()):
            return False
        alike = [question, *(turn.question for turn in latest if turn.answer is answer)]
        if not is_covered(condition, use.value, alike):
            return False
        if not is_covered(question, ~answer.truth, [condition]):
            return False
        is_opposite = use.value is not answer.truth  # The NLI model has confirmed that already.
        if (
            answer is Answer.UNKNOWN
            or is_opposite
            or is_covered_in_parts(condition, use.value, alike)
        ):
            return True
        enough = [condition, *narrowings(condition, use.value)]
        return any(self._matcher.follows([(use.turn, each) for each in enough]))
