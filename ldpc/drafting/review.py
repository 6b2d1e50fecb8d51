"""Prepares a drafted rule for a person to review: its ranked doubts, and its proposed tests."""

from dataclasses import replace

from ldpc.core.decision import VERDICTS
from ldpc.core.doubt import Doubt, Weight
from ldpc.core.logic import evaluate
from ldpc.core.rule import Rule
from ldpc.drafting.coverage import coverage_doubts
from ldpc.drafting.doubts import lookup_doubts
from ldpc.rulefiles.reading import RuleFile
from ldpc.rulefiles.tests import Test
from ldpc.stages.bearing import ClauseJudge

_LEADING_GAPS = 3
"""So many uncovered sentences come first. More would crowd out the other kinds of doubt."""


def for_review(file: RuleFile, judge: ClauseJudge) -> RuleFile:
    rule = file.rule
    uncovered = list(coverage_doubts(judge, file.question, rule))
    doubts = [
        *uncovered[:_LEADING_GAPS],
        *rule.doubts,
        *(Doubt(Weight.FAIR, each) for each in rule.warnings),
        *lookup_doubts(rule),
        *uncovered[_LEADING_GAPS:],
    ]
    ranked = tuple(sorted(dict.fromkeys(doubts), key=lambda each: each.weight))
    return replace(file, rule=replace(rule, doubts=ranked), tests=_proposed_tests(rule))


def _proposed_tests(rule: Rule) -> list[Test]:
    tests = (
        Test(
            line=0,
            answers={id: value.answer for id, value in case.items()},
            expect=VERDICTS[evaluate(rule.formula, case)],
        )
        for case in rule.confirmed
    )
    # Two conditions on one fact may not be able to have the values that a case gives them.
    return [test for test in tests if test.verdict(rule) is test.expect]
