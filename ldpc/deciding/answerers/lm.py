"""Answers from the scenario with a language model, helped by arithmetic and by the NLI model.

For a condition that sets a limit, the `quantity` stage first says which number is meant, and code
compares it. The `answer` stage then reads the condition, and is told how that came out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.case import Answer, Case
from ldpc.core.errors import TooLargeError
from ldpc.core.logic import Truth
from ldpc.deciding.answerers.answerer import Finding, Findings
from ldpc.deciding.answerers.scenario import ScenarioAnswerer
from ldpc.models.entailment import Chances
from ldpc.models.setup import Setup
from ldpc.stages.answer import ConditionReader
from ldpc.stages.quantity import NumberChooser
from ldpc.text.quantities.mentions import candidates, limits_in, total_keeps_to
from ldpc.text.sentences import clauses, sentences
from ldpc.text.statement import person_of, statement

UNRELATED = 0.15
"""If no clause of the scenario has this cosine with a condition, the condition is not read."""
NLI_WEIGHT = 0.3
"""The NLI model's share of the vote. It is too small to overrule an LM that is sure."""
_SUSPECTED = 0.1
"""If the NLI model gives this chance to the opposite of a person's answer, the LM has a look."""
_WITHOUT_AN_LM = ("quantities", "nli")


class Comparison(NamedTuple):
    """How the number that the LM chose compares with one of a condition's limits."""

    value: Truth
    number: str
    limit: str
    sentence: str

    def __str__(self) -> str:
        return f'"{self.number}" {"is" if self.value is Truth.TRUE else "is not"} "{self.limit}".'


class LmAnswerer(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.setup = setup
        self.read, self.choose = ConditionReader(setup), NumberChooser(setup)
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
        return Findings({id: f for id, f in zip(worth, read, strict=True) if f}, warnings)

    def _is_worth_reading(self, case: Case, condition: str) -> bool:
        """Pass over what is unrelated, and what was answered with no sign of a contradiction."""
        cosines = self.setup.embedder.similarities([statement(condition)], clauses(case.scenario))
        if cosines.max() < UNRELATED:
            return False
        answered = {turn.question: turn.answer.truth for turn in case.history}.get(condition)
        if answered is None or limits_in(condition):
            return True
        nli = self._nli(case.scenario, condition, condition)
        return answered is not Truth.MAYBE and nli[~answered] > _SUSPECTED

    def _finding(self, case: Case, condition: str, warnings: list[str]) -> Finding | None:
        today = self.setup.settings.as_of or date.today()
        compared = list(self._comparisons(case.scenario, condition, today))
        outcomes = {each.value for each in compared}
        if Truth.MAYBE in outcomes:  # The LM would do the arithmetic itself, and often wrongly.
            return Finding(Truth.MAYBE)
        reply = self.read(
            today=f"{today.day} {today:%B %Y}",
            question=case.question,
            scenario=case.scenario,
            condition=condition,
            arithmetic=" ".join(map(str, compared)),
        )
        warnings += reply.warnings
        about = f"{condition} {reply.fact}"
        evidence = self.setup.embedder.nearest(about, sentences(case.scenario))
        finding = Finding(Answer(reply.answer).truth, evidence=evidence)
        if reply.chances:
            chances: Chances = {Answer(said).truth: each for said, each in reply.chances.items()}
            if not compared:  # An NLI model can't compare numbers.
                nli = self._nli(case.scenario, condition, about)
                chances = {v: (1 - NLI_WEIGHT) * chances[v] + NLI_WEIGHT * nli[v] for v in Truth}
            value = max(chances, key=chances.__getitem__)
            finding = Finding(value, round(chances[value], 3), evidence)
        if compared and outcomes == {~finding.value}:  # The LM's answer defies the arithmetic.
            return Finding(Truth.MAYBE)
        if finding.value is Truth.MAYBE:
            return None
        return replace(finding, evidence=compared[0].sentence) if compared else finding

    def _comparisons(self, scenario: str, condition: str, today: date) -> Iterator[Comparison]:
        """Compare each limit for which the scenario has numbers. With none chosen, it is maybe."""
        for limit in limits_in(condition):
            if not (numbers := candidates(scenario, limit.quantity)):
                continue
            chosen = self.choose(scenario, condition, limit.words, [*numbers]).parts
            if parts := [numbers[words] for words in chosen]:
                value = total_keeps_to([each.quantity for each in parts], limit.quantity, today)
                yield Comparison(value, " + ".join(chosen), limit.words, parts[0].sentence)
            else:
                yield Comparison(Truth.MAYBE, "", limit.words, "")

    def _nli(self, scenario: str, condition: str, about: str) -> Chances:
        """Of a scenario that is too long, the NLI model reads the sentence nearest to `about`."""
        claim = statement(condition, person_of(scenario))
        if not self.setup.nli.fits(scenario, claim):
            scenario = self.setup.embedder.nearest(about, sentences(scenario))
        return self.setup.nli.judge([(scenario, claim)])[0]
