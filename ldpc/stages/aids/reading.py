"""Has a small model read one condition at a time, and withholds the readings that are unsure.

An NLI model votes on each reading too, since the two models seldom make the same mistake.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import dspy

from ldpc.case import Answer, read_answer, wording
from ldpc.errors import InputError, ReplyError
from ldpc.logic import Truth
from ldpc.messages import Reply
from ldpc.models.entailment import Chances
from ldpc.signatures.answer import ANSWER, Reading
from ldpc.signatures.condition import CONDITION, Condition
from ldpc.stages.aids.aid import Aid
from ldpc.stages.aids.numbers import NumberChooser
from ldpc.stages.answer import Reader, ScenarioReader
from ldpc.stages.stage import Stage
from ldpc.text.quantities.dates import readings
from ldpc.text.quantities.extraction import in_digits, quantities
from ldpc.text.quantities.mentions import Comparison, limits_in, only_limit
from ldpc.text.sentences import clauses, occurs, sentences
from ldpc.text.statement import person_of, statement
from ldpc.text.words import NEGATION

_UNRELATED = 0.15
"""If no clause of the scenario has this cosine with a condition, the condition is not read."""
_WORTH_A_LOOK = 0.01
"""A condition is read only if the NLI model gives a yes or a no at least this chance."""
_NLI_VOTE = 0.3
_SURE = 0.7
"""A yes or no needs this share of the vote."""
_ENOUGH_DEMOS, _MOST_TAUGHT = 8, 24


class ConditionReader(Stage):
    name = "answer.condition"
    signature = Condition
    demos = CONDITION
    choices = ("yes", "no", "unknown")
    taught: Sequence[dspy.Example] = ()
    """The demos that were added to the whole `answer` stage, split into single conditions."""

    def demos_for(self, inputs: Mapping[str, Any]) -> list[dspy.Example]:
        """If enough demos are of this very condition, they alone are shown."""
        own = [each for each in self.taught if each.condition == inputs["condition"]]
        if len(own) >= _ENOUGH_DEMOS:
            return own[:_MOST_TAUGHT]
        return [*super().demos_for(inputs), *self.taught[:_MOST_TAUGHT]]

    @property
    def is_as_shipped(self) -> bool:
        return super().is_as_shipped and not self.taught


class OneAtATime(Aid):
    replaces_stage = True

    def __init__(self, stage: ScenarioReader) -> None:
        super().__init__(stage)
        self.read = ConditionReader(stage.setup, stage)
        self.choose = NumberChooser(stage.setup, stage)

    def assisted(self, **inputs: Any) -> dspy.Prediction:
        """Return the `readings` of the scenario, with the `confidences` of those that have one."""
        scenario, conditions = inputs["scenario"], inputs["conditions"]
        added = (demo for demo in self.stage.shown_demos if dict(demo) not in map(dict, ANSWER))
        self.read.taught = [each for demo in added for each in split(demo)]
        replies = {wording(each.asked): each for each in inputs.get("replies", ())}
        direct = {id: replies[wording(q)] for id, q in conditions.items() if wording(q) in replies}
        ids = [id for id in conditions if self._is_worth_reading(scenario, conditions[id])]
        # A small model can't tell whether it has heard of every member, or of every choice.
        single = [id for id, asked in inputs["facts"].items() if "(only if they" not in asked]
        found = [*filter(None, self.read.map(partial(self._condition, inputs), ids))]
        found += [*filter(None, (self._reply(inputs, *each) for each in direct.items()))]
        facts = self.stage.map(partial(self._fact, inputs), single)
        return dspy.Prediction(
            readings=[*(each for each, _ in found), *(each for some in facts for each in some)],
            confidences={each.id: confidence for each, confidence in found},
        )

    def _reply(
        self, inputs: Mapping[str, Any], id: str, reply: Reply
    ) -> tuple[Reading, float | None] | None:
        """Read a reply to the very condition, such as "I do, yes". A figure is left to code."""
        if limits_in(reply.asked) and re.search(r"\d", in_digits(reply.words)):
            return None
        told = f'I was asked "{reply.asked}" and I said "{reply.words}"'
        read = self.read(inputs["today"], inputs["question"], told, reply.asked, "")
        chance = read.chances[read.answer] if read.chances else None
        is_sure = read.answer != Answer.UNKNOWN and (chance or 1) >= _SURE
        return (
            (Reading(id=id, evidence=reply.words, value=read.answer), chance) if is_sure else None
        )

    def _fact(self, inputs: Mapping[str, Any], id: str) -> list[Reading]:
        shared = {name: each for name, each in inputs.items() if name not in ("replies", "asked")}
        alone = {"policy": "", "conditions": {}, "facts": {id: inputs["facts"][id]}}
        with suppress(ReplyError):
            found = self.stage(**{**shared, **alone}).readings
            said = (each for each in found if _is_as_said(each, inputs["read_fact"]))
            return [each for each in said if self._is_confirmed(inputs, each)]
        return []

    def _is_confirmed(self, inputs: Mapping[str, Any], fact: Reading) -> bool:
        """Put a value to both models, since a small one takes any sum for the one it is asked."""
        scenario, asked = inputs["scenario"], inputs["asked"][fact.id]
        condition = f"{asked} Is it {fact.value}?"
        reply = self.read(inputs["today"], inputs["question"], scenario, condition, "")
        if reply.answer != Answer.YES:
            return False
        chance: float = reply.chances[reply.answer] if reply.chances else 1
        vote = self._judged(scenario, f"{asked} {fact.value}.")[Truth.TRUE]
        return chance + _NLI_VOTE * (vote - chance) >= _SURE

    def _is_worth_reading(self, scenario: str, condition: str) -> bool:
        embedder = self.stage.setup.embedder
        if embedder.similarities([statement(condition)], clauses(scenario)).max() < _UNRELATED:
            return False
        return (
            bool(limits_in(condition))
            or self._nli(scenario, condition)[Truth.MAYBE] <= 1 - _WORTH_A_LOOK
        )

    def _condition(self, inputs: Mapping[str, Any], id: str) -> tuple[Reading, float | None] | None:
        """Return a yes or no, an unknown that must stand, or None for a later answerer to try."""
        scenario, condition = inputs["scenario"], inputs["conditions"][id]
        tried = list(self.choose.comparisons(scenario, condition, readings(inputs["today"])[0]))
        compared = [each for each in tried if each]
        withheld = (Reading(id=id, evidence="", value=Answer.UNKNOWN), None) if tried else None
        if any(each.value is Truth.MAYBE for each in compared):
            return withheld  # The model would do the arithmetic itself, and often wrongly.
        arithmetic = " ".join(map(str, compared))
        reply = self.read(inputs["today"], inputs["question"], scenario, condition, arithmetic)
        value, confidence = Answer(reply.answer).truth, None
        if reply.chances:
            confidence = reply.chances[reply.answer]
            if not (compared and only_limit(condition)):
                confidence += _NLI_VOTE * (self._nli(scenario, condition)[value] - confidence)
        fact = reply.get("fact", "")  # A fine-tuned model gives none.
        if (
            value is Truth.MAYBE
            or (confidence is not None and confidence < _SURE)
            or _defies_arithmetic(value, fact, tried)
            or _misreads_limits(value, condition, compared)
        ):
            return withheld
        nearest = self.stage.setup.embedder.nearest(f"{condition} {fact}", sentences(scenario))
        evidence = compared[0].sentence if compared else nearest
        reading = Reading(id=id, evidence=evidence, value=reply.answer)
        return reading, confidence and round(confidence, 3)

    def _nli(self, scenario: str, condition: str) -> Chances:
        return self._judged(scenario, statement(condition, person_of(scenario)))

    def _judged(self, scenario: str, claim: str) -> Chances:
        """Of a scenario that is too long for it, the NLI model reads the nearest sentence."""
        setup = self.stage.setup
        voter = setup.voter
        if not voter.fits(scenario, claim):
            scenario = setup.embedder.nearest(claim, sentences(scenario))
        return voter.judge([(scenario, claim)])[0]


def split(demo: dspy.Example) -> Iterator[dspy.Example]:
    """Turn a demo of the whole `answer` stage into one for each of its conditions."""
    found = {each.id: each for each in map(Reading.model_validate, demo["readings"])}
    shared = {name: demo[name] for name in ("today", "question", "scenario")}
    for id, condition in demo["conditions"].items():
        each = found.get(id, Reading(id=id, evidence="It is not mentioned.", value="unknown"))
        said = {"fact": each.evidence, "answer": read_answer(id, each.value).value}
        yield dspy.Example(**shared, condition=condition, arithmetic="", **said)


def _is_as_said(fact: Reading, read: Reader) -> bool:
    """Say whether a fact's value stands in its evidence, and so needed none of the LM's sums."""
    if not re.search(r"\d", fact.value):
        return occurs(fact.value, fact.evidence)
    for each in quantities(said := in_digits(fact.evidence)):
        with suppress(InputError):
            if read(fact.id, said[each.start : each.end]) == read(fact.id, fact.value):
                return True
    return False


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
