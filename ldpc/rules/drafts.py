"""Puts a drafted rule together from the stages' replies, and prepares it for review."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ldpc.case import wording
from ldpc.decision import VERDICTS
from ldpc.documents.gaps import unread_near
from ldpc.logic import Formula, Not, Var, difference, evaluate, telling_cases
from ldpc.logic.forms import Comparison, parts, relations_of
from ldpc.logic.formula import children
from ldpc.rules.doubt import Doubt
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule, answers_in_words
from ldpc.rules.tests import Test
from ldpc.text.sentences import occurs

_FEWEST_TESTS = 6


def distinct(questions: Sequence[str]) -> list[str]:
    """Keep the first of the questions that differ only in spacing or letter case."""
    firsts = {wording(each): " ".join(each.split()) for each in reversed(questions)}
    return list(dict.fromkeys(firsts[wording(each)] for each in questions))


def with_quotes(rule: Rule, quotes: Mapping[str, str]) -> Rule:
    """Add the quotations, given by question, that are really in the policy. Doubt the others."""
    by_wording = {wording(question): quote for question, quote in quotes.items()}
    given = {
        id: by_wording[key]
        for id, q in rule.conditions.items()
        if (key := wording(q)) in by_wording
    }
    real = {id: quote for id, quote in given.items() if occurs(quote, rule.policy)}
    strays = (
        Doubt(
            f"{id} may not be the policy's, since its quotation {given[id]!r} is not there.",
            is_serious=True,
            about=(id,),
        )
        for id in given
        if id not in real
    )
    return replace(rule, quotes=real, doubts=(*rule.doubts, *strays))


def with_gaps(rule: Rule, policy: str, asked: Sequence[str]) -> Rule:
    """Doubt a rule that leaves out a condition of its own, or what couldn't be read in a policy."""
    gaps = [
        f"The formula leaves out {id}: {rule.conditions[id]}"
        for id in rule.unused
        if wording(rule.conditions[id]) not in map(wording, asked)
    ]
    gaps += unread_near(rule.quotes.values(), policy)
    return replace(rule, doubts=(*rule.doubts, *(Doubt(each, is_serious=True) for each in gaps)))


def for_review(file: RuleFile) -> RuleFile:
    """Add every doubt, the gravest first, and a test for each way to meet or fail the rule."""
    rule = file.rule
    lesser = [
        *_counted_both_ways(rule),
        *_rivals(rule),
        *_record_lookups(rule),
        *_fact_lookups(rule),
    ]
    doubts = (*sorted(rule.doubts, key=lambda each: not each.is_serious), *map(Doubt, lesser))
    tests = (
        Test(
            0,
            {id: value.answer for id, value in case.items()},
            VERDICTS[evaluate(rule.formula, case)],
        )
        for case in telling_cases(rule.formula, max(_FEWEST_TESTS, len(rule.conditions) + 1))
    )
    # Two conditions on one fact may not be able to have the values that a case gives them.
    possible = [test for test in tests if test.verdict(rule) is test.expect]
    return replace(file, rule=replace(rule, doubts=doubts), tests=possible)


def _counted_both_ways(rule: Rule) -> Iterator[str]:
    signs = set(_signs(rule.formula, is_for=True))
    if ids := [id for id in rule.conditions if {(id, True), (id, False)} <= signs]:
        yield f"The formula counts {', '.join(ids)} both for and against a yes."


def _signs(formula: Formula, *, is_for: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(formula, Var):
        yield formula.id, is_for
    for each in children(formula):
        yield from _signs(each, is_for=is_for != isinstance(formula, Not))


def _rivals(rule: Rule) -> Iterator[str]:
    for rival in rule.rivals:
        if case := difference(rule.formula, rival):
            ours = evaluate(rule.formula, case)
            yield (
                f"Another candidate was `{rival}`. It gives {(~ours).answer} and this rule gives "
                f"{ours.answer} when: {answers_in_words(rule.conditions, case)}."
            )


def _record_lookups(rule: Rule) -> Iterator[str]:
    for id, form in rule.record_lookups.items():
        has_list = any(isinstance(each, Comparison) and each.known for each in parts(form))
        advice = " Take out any value after OF that stands for a missing one." if has_list else ""
        yield f"{id} is answered from records by {form}.{advice}"


def _fact_lookups(rule: Rule) -> Iterator[str]:
    for id, form in rule.fact_lookups.items():
        asking = rule.facts[relations_of(form)[0]].question
        yield (
            f"{rule.conditions[id]!r} is answered by asking {asking!r} and testing {form}. "
            "Check that both questions are about the same thing."
        )
