"""A decision as a person reads it: the verdict, then the formula as a tree."""

import textwrap
from collections.abc import Mapping

from rich.text import Text
from rich.tree import Tree

from ldpc.cli.terminal import plain, stdout
from ldpc.decision import VERDICTS, Condition, Decision, Fact, Verdict, with_answer
from ldpc.logic import Formula, Truth, Var, evaluate, parse, variables
from ldpc.logic.formula import children
from ldpc.rules.export import operator_of

_VALUES = {verdict: value for value, verdict in VERDICTS.items()}
_COLOURS = {Truth.TRUE: "green", Truth.FALSE: "red", Truth.MAYBE: "yellow"}


def show_decision(decision: Decision) -> None:
    stdout.print(_headline(decision))
    conditions = {condition.id: condition for condition in decision.conditions}
    reasons = {
        "Amounts": list(map(str, decision.amounts)),
        "To work that out": [asking(asked)]
        if decision.amounts and (asked := decision.asking)
        else [],
        "Because": [
            line for id in decision.failed or decision.because for line in _reason(conditions[id])
        ],
        "A yes would need at least": [_flipped(conditions[id]) for id in decision.obstacles],
        "Missing": []
        if decision.follow_up
        else [conditions[id].question for id in decision.missing],
    }
    reasons["Facts"] = [_sourced(each) for each in decision.facts if each.source]
    reasons["Next"] = [decision.next] if decision.next else []
    reasons["From"] = list(decision.citations)
    for heading, lines in reasons.items():
        if lines:
            stdout.print(f"{heading}:", *(f"  {plain(line)}" for line in lines), sep="\n")
    if decision.unconfirmed:
        ids = ", ".join(decision.unconfirmed)
        stdout.print(f"Unconfirmed, since read from the scenario: {ids}", style="yellow")
    if decision.formula:
        stdout.print()
        formula = parse(decision.formula, extended=True)
        by_logic = evaluate(formula, {id: each.value for id, each in conditions.items()})
        show_formula(
            formula, conditions, _VALUES[decision.verdict] if decision.supported else by_logic
        )
        share = decision.agreement
        agreed = "" if share in (None, 1) else f"  ({share:.0%} of samples agree)"
        stdout.print(f"\n{decision.formula}{agreed}", style="dim")
    for warning in decision.warnings:
        stdout.print(f"Warning: {plain(warning)}", style="yellow")


def show_formula(
    formula: Formula, conditions: Mapping[str, Condition], verdict: Truth | None = None
) -> None:
    """Print the tree, with each condition's value or, if there is no verdict, its quotation."""
    values = {id: condition.value for id, condition in conditions.items()}
    valued = verdict is not None
    leaf = _valued if valued else _quoted

    def tree(node: Formula) -> Tree:
        if isinstance(node, Var):
            return Tree(leaf(conditions[node.id]))
        # A verdict can be settled while Kleene's value for the whole is still maybe.
        value = verdict if verdict and node is formula else evaluate(node, values)
        label = Text(operator_of(node))
        if valued:
            label.append(f"  {value}", _COLOURS[value])
        branch = Tree(label)
        branch.children = [tree(child) for child in children(node)]
        return branch

    stdout.print(tree(formula))
    for id in (id for id in conditions if id not in variables(formula)):
        stdout.print(Text.assemble("Not in the formula: ", leaf(conditions[id])))


def _headline(decision: Decision) -> Text:
    match decision.verdict:
        case Verdict.YES:
            return Text("Yes", "bold green")
        case Verdict.NO:
            return Text("No", "bold red")
        case Verdict.IRRELEVANT:
            return Text.assemble(("Irrelevant: ", "bold"), "the policy is not about this question.")
        case Verdict.ASK:
            nothing = "nothing is left to ask, and the answers so far don't settle it."
            question = (
                asking(decision.asking)
                if decision.asking
                else decision.follow_up or decision.referral or nothing
            )
            return Text.assemble(("Ask: ", "bold yellow"), plain(question))


def asking(asked: Condition | Fact) -> str:
    """Write a question, with the units or options that a fact is answered in."""
    terms = isinstance(asked, Fact) and asked.terms
    return f"{asked.question} ({terms})" if terms else asked.question


def _sourced(condition: Condition | Fact) -> str:
    evidence = f': "{textwrap.shorten(condition.evidence, 100)}"' if condition.evidence else ""
    return with_answer(condition) + (f" ({condition.source}{evidence})" if condition.source else "")


def _reason(condition: Condition) -> list[str]:
    lines = [condition.working, condition.passage and f"The policy says: “{condition.passage}”"]
    shown = condition.model_copy(update={"evidence": None}) if condition.working else condition
    return [_sourced(shown), *(f"  {each}" for each in lines if each)]


def _flipped(condition: Condition) -> str:
    return f"{condition.question} {(~condition.value).answer}"


def _quoted(condition: Condition) -> Text:
    quote = f'  "{" ".join(condition.quote.split())}"' if condition.quote else ""
    return Text.assemble(f"{condition.id} {plain(condition.question)}", (plain(quote), "dim"))


def _valued(condition: Condition) -> Text:
    sure = f", {condition.confidence:.0%} sure" if condition.confidence else ""
    return Text.assemble(
        f"{condition.id} {plain(condition.question)}  ",
        (condition.value, _COLOURS[condition.value]),
        (f" ({condition.source}{sure})" if condition.source else "", "dim"),
    )
