"""Answers conditions from what the person has already been asked."""

from collections.abc import Mapping
from typing import NamedTuple

from ldpc.answerers.answerer import Finding, Findings
from ldpc.answerers.matching import Matcher
from ldpc.case import Case, is_id, wording
from ldpc.errors import InputError
from ldpc.logic import Truth


class _Place(NamedTuple):
    id: str
    opposite: bool = False
    reworded: bool = False


class HistoryAnswerer:
    source = "history"

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """The latest answer counts. A question that was worded otherwise is kept as evidence."""
        places = self._places(case, conditions)
        found: dict[str, Finding] = {}
        warnings = []
        for question, answer in case.history:
            if not (place := places.get(wording(question))):
                warnings.append(
                    f"The answer to {question!r} matches no condition, and was not used."
                )
                continue
            value = ~answer.truth if place.opposite else answer.truth
            if place.reworded:
                warnings.append(
                    f"{question!r} {answer} was taken to mean "
                    f"{conditions[place.id]!r} {value.answer}."
                )
            if value is not Truth.MAYBE and place.id in found and found[place.id].value is ~value:
                warnings.append(
                    f"{conditions[place.id]!r} was answered both yes and no. "
                    "The latest answer counts."
                )
            found[place.id] = Finding(
                value, evidence=f"{question} {answer}" if place.reworded else None
            )
        return Findings(found, warnings)

    def _places(self, case: Case, conditions: Mapping[str, str]) -> dict[str, _Place]:
        """The condition that each question of the history names, spells or means."""
        spelt = {wording(question): id for id, question in conditions.items()}
        places, others = {}, []
        for question in case.asked:
            id = question.upper() if is_id(question) else spelt.get(wording(question))
            if id is None:
                others.append(question)
            elif id in conditions:
                places[wording(question)] = _Place(id)
            else:
                raise InputError(
                    f"The rule has no {id}. Its conditions are {', '.join(conditions)}."
                )
        if others:
            ids = list(conditions)
            for i, j, opposite in self._matcher.match(others, list(conditions.values())):
                places[wording(others[i])] = _Place(ids[j], opposite, reworded=True)
        return places
