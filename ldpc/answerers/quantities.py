"""Answers a condition that sets a limit, such as "Are you under 19?", from the scenario's numbers.

Code compares the numbers, which NLI models can't. The model only says whether a number is about
the right thing: the scenario must entail the condition with that number in the limit's place.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from ldpc.case import Case
from ldpc.logic import Truth
from ldpc.models.entailment import Chances
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.text.quantities.comparison import could_be_confused, keeps_to
from ldpc.text.quantities.extraction import CURRENCIES, in_digits, quantities
from ldpc.text.quantities.quantity import Quantity, Range
from ldpc.text.sentences import sentences
from ldpc.text.statement import person_of, statement
from ldpc.text.words import NEGATION

_ENTAILED = 0.5
_MOST_FACTS = 20
_NOT_NOW = re.compile(r"(?i)\b(will|would|when|if|until|used to|turning|next)\b|'ll\b")
_PAST = re.compile(r"(?i)\b(was|were|did|ago)\b")
_MORE = re.compile(r"(?i)\b(plus|another|on top|in addition|extra)\b")
_ADD_UP = (*CURRENCIES, "hour")
_CLAUSE = re.compile(r"(?i)[,;] | (?:and|but|so) ")
_ONE_OF_MANY = re.compile(r"(?i)\b(have|got|is there|are there) (an?|any)\b|\bany")


class QuantityAnswerer:
    def __init__(self, setup: Setup) -> None:
        self._model = setup.nli

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        """Compare numbers with limits. If the numbers could only mislead, the finding is maybe."""
        found, warnings = {}, []
        for id, question in conditions.items():
            text = in_digits(question)
            limits = [each for each in quantities(text) if each.is_limit]
            numbers = list(_facts(case.scenario, limits[0])) if limits else []
            if not numbers:
                continue
            judged = (
                self._judge(case, facts.today, text, limits, *fact)
                for fact in numbers[:_MOST_FACTS]
            )
            about_it = list(filter(None, judged))
            if limits[0].unit in _ADD_UP and (
                about_it[1:]
                or _MORE.search(case.scenario)
                or _total_differs([fact for _, fact in numbers], limits[0])
            ):
                about_it = []  # Each may be only a part of the whole.
            if limits[1:] and _disagree([fact for _, fact in numbers], limits[0]):
                about_it = []  # Which number counts depends on the other limit.
            findings = {finding.value: finding for finding in about_it}
            if len(findings) > 1:
                warnings.append(f"The scenario's numbers answer {question!r} in different ways.")
            found[id] = findings.popitem()[1] if len(findings) == 1 else Finding(Truth.MAYBE)
        return Findings(found, warnings=warnings)

    def _judge(
        self,
        case: Case,
        today: date,
        question: str,
        limits: list[Quantity],
        sentence: str,
        fact: Quantity,
    ) -> Finding | None:
        limit, said = limits[0], in_digits(sentence)
        head, tail = question[: limit.start], question[limit.end :]
        value = keeps_to(fact, limit, today)
        clause = _CLAUSE.split(said[: fact.start])[-1]
        if NEGATION.search(head + clause) or (
            _NOT_NOW.search(clause) and not _NOT_NOW.search(head)
        ):
            return None
        if (
            (fact.role == "age" or not fact.unit)
            and _PAST.search(clause)
            and not _PAST.search(head)
        ):
            return None
        if value is Truth.FALSE:
            if " or " in head + tail or (
                limit.unit in (None, "year") and _ONE_OF_MANY.search(head)
            ):
                return None  # Another alternative, or another child, may yet meet it.
            tail = _CLAUSE.split(tail)[0]  # One failed part is enough.
        elif value is Truth.MAYBE or (len(limits) > 1 and " or " not in tail[: limits[1].start]):
            return None
        claim = statement(head + said[fact.start : fact.end] + tail, person_of(case.scenario))
        whole = in_digits(case.scenario)
        chances = self._chances(whole if self._model.fits(whole, claim) else said, claim)
        if chances[Truth.TRUE] > _ENTAILED:
            return Finding(value, round(chances[Truth.TRUE], 3), sentence)
        # If its own sentence says what the rest denies, the scenario contradicts itself.
        is_denied = chances[Truth.FALSE] > _ENTAILED
        is_said = is_denied and self._chances(said, claim)[Truth.TRUE] > _ENTAILED
        return Finding(Truth.MAYBE) if is_said else None

    def _chances(self, text: str, claim: str) -> Chances:
        return self._model.judge([(text, claim)])[0]


def _total_differs(facts: list[Quantity], limit: Quantity) -> bool:
    """Say whether the sum of the amounts is on another side of the limit than each of them."""
    alike = [each.values for each in facts if (each.unit, each.per) == (limit.unit, limit.per)]
    total = Range.of(sum(each.high[0] for each in alike))
    apart = [each.within(limit.values) for each in alike]
    return len(alike) > 1 and total.within(limit.values) not in apart


def _disagree(facts: list[Quantity], limit: Quantity) -> bool:
    return len({each.values.within(limit.values) for each in facts if each.unit == limit.unit}) > 1


def _facts(scenario: str, limit: Quantity) -> Iterator[tuple[str, Quantity]]:
    for sentence in sentences(scenario):
        for fact in quantities(in_digits(sentence)):
            if could_be_confused(fact, limit):
                yield sentence, fact
