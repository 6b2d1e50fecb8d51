"""The doubts that a drafted rule raises by its own shape, with no model asked."""

from collections.abc import Iterator

from ldpc.core.doubt import Doubt, Weight
from ldpc.core.logic import And, AtLeast, Formula, Not, Or, Var, difference, evaluate
from ldpc.core.logic.forms import Comparison, parts, relations_of
from ldpc.core.rule import Rule, in_words
from ldpc.drafting.lists import open_lists
from ldpc.drafting.quotes import shares_words
from ldpc.text.sentences import occurs


def structural_doubts(rule: Rule) -> Iterator[Doubt]:
    yield from _counted_both_ways(rule)
    yield from _ambiguous_lists(rule)
    yield from _rivals(rule)
    for id in rule.unused:
        yield Doubt(Weight.FAIR, f"The formula leaves out {id}: {rule.conditions[id]}")
    for id, question in rule.conditions.items():
        if not shares_words(question, rule.quotes[id]):
            text = f"{id} shares no word with the policy, which may not ask for it: {question}"
            yield Doubt(Weight.FAIR, text)


def lookup_doubts(rule: Rule) -> Iterator[Doubt]:
    for id, form in rule.record_lookups.items():
        text = f"{id} is answered from records by {form}."
        if any(isinstance(each, Comparison) and each.known for each in parts(form)):
            text += " Take out any value after OF that stands for a missing one."
        yield Doubt(Weight.FAIR, text)
    for id, form in rule.fact_lookups.items():
        asking = rule.facts[relations_of(form)[0]].question
        text = f"{rule.conditions[id]!r} is answered by asking {asking!r} and testing {form}."
        yield Doubt(Weight.SLIGHT, f"{text} Check that both questions are about the same thing.")


def _counted_both_ways(rule: Rule) -> Iterator[Doubt]:
    signs = set(_signs(rule.formula, is_for=True))
    if ids := [id for id in rule.conditions if {(id, True), (id, False)} <= signs]:
        yield Doubt(
            Weight.SERIOUS,
            f"The formula counts {', '.join(ids)} both for and against the person, so meeting "
            f"{rule.quotes[ids[0]]!r} can turn a yes into a no.",
        )


def _signs(formula: Formula, *, is_for: bool) -> Iterator[tuple[str, bool]]:
    match formula:
        case Var(id):
            yield id, is_for
        case Not(operand):
            yield from _signs(operand, is_for=not is_for)
        case And(operands) | Or(operands) | AtLeast(_, operands):
            for each in operands:
                yield from _signs(each, is_for=is_for)


def _ambiguous_lists(rule: Rule) -> Iterator[Doubt]:
    for lead_in, items in open_lists(rule.policy).items():
        ids = [id for id, quote in rule.quotes.items() if any(occurs(quote, i) for i in items)]
        if ids[1:]:
            yield Doubt(
                Weight.FAIR,
                f"The list under {lead_in!r} doesn't say whether all of its items are needed or "
                f"one is enough. Check what joins {', '.join(ids)} in the formula.",
            )


def _rivals(rule: Rule) -> Iterator[Doubt]:
    for rival in rule.rivals:
        if case := difference(rule.formula, rival):
            ours = evaluate(rule.formula, case)
            yield Doubt(
                Weight.FAIR,
                f"Another candidate was `{rival}`. It gives {(~ours).answer} and this rule gives "
                f"{ours.answer} when: {in_words(rule.conditions, case)}.",
            )
