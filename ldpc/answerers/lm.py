"""Answers from the scenario, and from earlier answers in other words, with a language model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ldpc.case import Answer, Case, Turn, as_answer, read_answer
from ldpc.documents.handbook import Excerpt
from ldpc.models.setup import Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.signatures.answer import Reading
from ldpc.stages.aids.reading import OneAtATime
from ldpc.stages.answer import ScenarioReader, is_quoted_from
from ldpc.stages.fitting import fitted
from ldpc.text.sentences import occurs
from ldpc.values.writing import day_in_words


class LmAnswerer:
    def __init__(self, setup: Setup) -> None:
        self.module = OneAtATime(ScenarioReader(setup))

    @property
    def is_capable(self) -> bool:
        """Whether it is shown the policy and the earlier answers, as only a large model is."""
        return not self.module.is_on

    def answer(self, case: Case, conditions: Mapping[str, str], facts: RuleFacts) -> Findings:
        policy = Excerpt("")
        if self.is_capable:
            asked, stages = [*conditions.values()], [self.module.stage]
            policy = fitted(case.policy, case.question, asked, stages, case.scenario)
        reply = self.module(
            read_fact=facts.values,
            policy=policy.text,
            question=case.question,
            conditions=dict(conditions),
            facts={id: facts.described(id) for id in facts.rule.facts if id in facts.rule.used},
            today=day_in_words(facts.today),
            scenario=case.scenario,
            earlier_answers=_lines(case.history),
            **({} if self.is_capable else {"replies": case.replies, "asked": facts.rule.questions}),
        )
        quoted = [(each, _turns_quoted(each, case)) for each in reply.readings]
        read = [each for each, turns in quoted if not turns]
        # An answer of unknown settles nothing, and only such an answer counts as asked in vain.
        recalled = [
            each
            for each, turns in quoted
            if any(_is_unknown(turn.answer) == _is_unknown(each.value) for turn in turns)
        ]
        findings = _findings(read, reply.get("confidences", {}), facts)
        findings.earlier = _findings(recalled, {}, facts)
        findings.warnings += policy.omissions
        findings.other_matter = reply.get("other_matter", "").strip()
        return findings


def _is_unknown(value: str) -> bool:
    return as_answer(value) is Answer.UNKNOWN


def _lines(turns: Sequence[Turn]) -> str:
    return "\n".join(f"{question} {said}" for question, said in turns)


def _turns_quoted(reading: Reading, case: Case) -> list[Turn]:
    """List the earlier questions that a reading rests on, if it rests on nothing else."""
    evidence = reading.evidence
    if is_quoted_from(evidence, case.scenario) or not is_quoted_from(
        evidence, _lines(case.history)
    ):
        return []
    return [t for t in case.history if occurs(t.question, evidence) or occurs(evidence, t.question)]


def _findings(
    readings: Sequence[Reading], confidences: Mapping[str, float], facts: RuleFacts
) -> Findings:
    """Give each condition and fact its reading. One that is read in two ways stays open."""
    findings, by_id = Findings(), defaultdict[str, list[Reading]](list)
    for each in readings:
        by_id[each.id].append(each)
    disputed: list[str] = []
    for id, every in by_id.items():
        is_fact = id in facts.rule.facts
        known = [each for each in every if not _is_unknown(each.value)]
        first, *others = known or every
        read = facts.values if is_fact else read_answer
        if known and any(read(id, each.value) != read(id, first.value) for each in others):
            both = " and ".join(repr(each.evidence) for each in known)
            findings.warnings.append(
                f"{facts.rule.questions[id]!r} is left open, since these disagree: {both}."
            )
            disputed += facts.rule.resting_on(id) if is_fact else [id]
        elif not is_fact:
            value = read_answer(id, first.value).truth
            findings.found[id] = Finding(value, confidences.get(id), first.evidence)
        elif known:
            findings.facts |= facts.findings(id, first.value, first.evidence)
    findings.found |= dict.fromkeys(disputed, Finding(None))
    return findings
