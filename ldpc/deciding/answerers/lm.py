"""Answers from the scenario with a language model, helped by arithmetic and by an NLI model.

For a condition that sets a limit, the `quantity` stage first says which number is meant, and code
compares it. The `answer` stage then reads the condition, and is told how that came out. Unless the
comparison is the whole condition, an NLI model votes too, since the two models seldom make the same
mistake.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import cast

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.case import Answer, Case
from ldpc.core.decision import Verdict
from ldpc.core.errors import TooLargeError
from ldpc.core.logic import Truth
from ldpc.deciding.answerers.answerer import FactFindings, Finding, Findings
from ldpc.deciding.answerers.lm_facts import FactReader
from ldpc.deciding.answerers.scenario import ScenarioAnswerer
from ldpc.facts.reasoning import RuleFacts
from ldpc.models.entailment import Chances
from ldpc.models.setup import Setup
from ldpc.stages.answer import ConditionReader, in_words
from ldpc.stages.opinion import SecondOpinion
from ldpc.stages.quantity import NumberChooser
from ldpc.text.quantities.comparison import keeps_to
from ldpc.text.quantities.extraction import in_digits
from ldpc.text.quantities.mentions import (
    Comparison,
    candidates,
    limits_in,
    only_limit,
    total_keeps_to,
)
from ldpc.text.sentences import clauses, sentences
from ldpc.text.statement import person_of, statement
from ldpc.text.words import NEGATION

_UNRELATED = 0.15
"""If no clause of the scenario has this cosine with a condition, the condition is not read."""
_WORTH_A_LOOK = 0.01
"""Nor is it read, unless the NLI model gives this chance to a yes or no that would be news."""
_SURE = 0.7
"""A yes or no needs this share of the vote."""
_WITHOUT_AN_LM = ("quantities", "nli")
_OPEN = Finding(Truth.MAYBE)


class LmAnswerer(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        self.read, self.choose = ConditionReader(setup), NumberChooser(setup)
        self.read_facts, self.judge = FactReader(setup), SecondOpinion(self.read)
        self._fallback = ScenarioAnswerer(setup.replacing(answerers=_WITHOUT_AN_LM))

    @property
    def module(self) -> dspy.Module:
        return self

    def answer(self, case: Case, conditions: Mapping[str, str]) -> Findings:
        """Read each condition. An engine reads the scenario only once, since it comes first."""
        warnings: list[str] = []
        worth = {id: each for id, each in conditions.items() if self._is_worth_reading(case, each)}
        try:
            read = side_by_side(lambda each: self._finding(case, each, warnings), worth.values())
        except TooLargeError as error:
            plain = self._fallback.answer(case, conditions)
            warning = f"The NLI model read the scenario, and it misreads more often. {error}"
            return Findings(plain.found, [warning, *plain.warnings])
        return Findings({id: each for id, each in zip(worth, read, strict=True) if each}, warnings)

    def find(self, case: Case, facts: RuleFacts) -> FactFindings:
        try:
            return cast(FactFindings, self.read_facts(case.scenario, facts))
        except TooLargeError as error:
            return FactFindings({}, [f"The scenario was not searched for facts. {error}"])

    def opinion(self, case: Case) -> Verdict | None:
        try:
            return Verdict.YES if self.judge.says_yes(case) else Verdict.NO
        except TooLargeError:  # Reading the scenario has already warned of that.
            return None

    def _is_worth_reading(self, case: Case, condition: str) -> bool:
        """Spare the LM what is unrelated, or can hardly add to the person's own answer."""
        cosines = self.setup.embedder.similarities([statement(condition)], clauses(case.scenario))
        if cosines.max() < _UNRELATED:
            return False
        if not self.setup.settings.nli_vote or limits_in(condition):
            return True
        answered = {turn.question: turn.answer.truth for turn in case.history}.get(condition)
        nli = self._nli(case.scenario, condition)
        return sum(nli[value] for value in {Truth.TRUE, Truth.FALSE} - {answered}) >= _WORTH_A_LOOK

    def _finding(self, case: Case, condition: str, warnings: list[str]) -> Finding | None:
        """Return a yes or no, a maybe that must stand, or None for a later answerer to try."""
        today = self.setup.settings.as_of or date.today()
        tried = list(self._comparisons(case.scenario, condition, today, warnings))
        compared = [each for each in tried if each]
        if any(each.value is Truth.MAYBE for each in compared):
            return _OPEN  # The LM would do the arithmetic itself, and often wrongly.
        reply = self.read(
            today=in_words(today),
            question=case.question,
            scenario=case.scenario,
            condition=condition,
            arithmetic=" ".join(map(str, compared)),
        )
        warnings += reply.warnings
        value, confidence = Answer(reply.answer).truth, None
        if reply.chances:
            own = {Answer(said).truth: chance for said, chance in reply.chances.items()}
            is_only_a_limit = compared and only_limit(condition)
            votes = own if is_only_a_limit else self._with_nli_vote(own, case.scenario, condition)
            confidence = round(votes[value], 3)
        if value is Truth.MAYBE or (confidence is not None and confidence < _SURE):
            return _OPEN if tried else None
        fact = reply.get("fact", "")  # A fine-tuned model gives none.
        if _defies_arithmetic(value, fact, tried) or _misreads_limits(value, condition, compared):
            return _OPEN
        about = f"{condition} {fact}"
        nearest = self.setup.embedder.nearest(about, sentences(case.scenario))
        return Finding(value, confidence, compared[0].sentence if compared else nearest)

    def _comparisons(
        self, scenario: str, condition: str, today: date, warnings: list[str]
    ) -> Iterator[Comparison | None]:
        """Compare each limit for which the scenario has numbers. Yield None if none is chosen."""
        for limit in (limits := limits_in(condition)):
            if not (numbers := candidates(scenario, limit.quantity, today)):
                continue
            chosen = self.choose(scenario, condition, limit.words, [*numbers])
            warnings += chosen.warnings
            if parts := [numbers[words] for words in chosen.parts]:
                value = total_keeps_to(parts, limit.quantity, today)
                outcomes = {keeps_to(n.quantity, limit.quantity, today) for n in numbers.values()}
                if limits[1:] and value is Truth.FALSE and Truth.TRUE in outcomes:
                    value = Truth.MAYBE  # Which number counts may depend on the other limit.
                yield Comparison(value, " + ".join(chosen.parts), limit.words, parts[0].sentence)
            else:
                yield None

    def _with_nli_vote(self, lm: Chances, scenario: str, condition: str) -> Chances:
        if not (share := self.setup.settings.nli_vote):
            return lm
        nli = self._nli(scenario, condition)
        return {value: (1 - share) * lm[value] + share * nli[value] for value in Truth}

    def _nli(self, scenario: str, condition: str) -> Chances:
        """Of a scenario that is too long for it, the NLI model reads the nearest sentence."""
        claim = statement(condition, person_of(scenario))
        if not self.setup.voter.fits(scenario, claim):
            scenario = self.setup.embedder.nearest(claim, sentences(scenario))
        return self.setup.voter.judge([(scenario, claim)])[0]


def _defies_arithmetic(value: Truth, fact: str, tried: Sequence[Comparison | None]) -> bool:
    """Say whether a yes or no goes against what code found, or rests on the LM's own sums.

    A yes needs every limit met. A no needs a limit missed or, where no number was chosen, a reason
    with no number in it, such as "They never took the test".
    """
    outcomes = {each and each.value for each in tried}
    if value is Truth.TRUE:
        return not outcomes <= {Truth.TRUE}
    if not outcomes or Truth.FALSE in outcomes:
        return False
    return None not in outcomes or not fact or bool(re.search(r"\d", fact))


def _misreads_limits(value: Truth, condition: str, compared: Sequence[Comparison]) -> bool:
    """Say whether a "not" or an "or" around the limits may have misled the LM.

    After a "not", a limit that is met means no. Beside an "or", one that is met is enough.
    """
    if not compared:
        return False
    before, *after = re.split(
        "|".join(re.escape(each.words) for each in limits_in(condition)), in_digits(condition)
    )
    is_enough = " or " in "".join(after) and any(each.value is Truth.TRUE for each in compared)
    return bool(NEGATION.search(before)) or (value is Truth.FALSE and is_enough)
