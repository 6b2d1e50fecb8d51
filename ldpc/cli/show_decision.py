"""A decision as a person reads it: the verdict, then the formula as a tree."""

from collections.abc import Mapping

from rich.text import Text
from rich.tree import Tree

from ldpc.cli.terminal import plain, stdout
from ldpc.decision import Condition, Decision, Verdict
from ldpc.logic import And, Formula, Not, Or, Truth, Var, evaluate, parse, variables
from ldpc.logic.formula import children

_COLOURS = {Truth.TRUE: "green", Truth.FALSE: "red", Truth.MAYBE: "yellow"}
_OPERATORS = {And: "all of", Or: "any of", Not: "not"}


def show_decision(decision: Decision) -> None:
    stdout.print(_headline(decision))
    if decision.formula:
        formula = parse(decision.formula)
        conditions = {condition.id: condition for condition in decision.conditions}
        stdout.print()
        stdout.print(_tree(formula, conditions))
        for id in (id for id in conditions if id not in variables(formula)):
            stdout.print(Text.assemble("Not in the formula: ", _condition(conditions[id])))
        stdout.print(f"\n{formula}  ({decision.agreement:.0%} of samples agree)", style="dim")
    for warning in decision.warnings:
        stdout.print(f"Warning: {plain(warning)}", style="yellow")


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
            return Text.assemble(("Ask: ", "bold yellow"), plain(decision.follow_up or nothing))


def _tree(formula: Formula, conditions: Mapping[str, Condition]) -> Tree:
    if isinstance(formula, Var):
        return Tree(_condition(conditions[formula.id]))
    value = evaluate(formula, {id: condition.value for id, condition in conditions.items()})
    tree = Tree(Text.assemble(_OPERATORS[type(formula)], "  ", (value, _COLOURS[value])))
    tree.children = [_tree(child, conditions) for child in children(formula)]
    return tree


def _condition(condition: Condition) -> Text:
    sure = f", {condition.confidence:.0%} sure" if condition.confidence else ""
    return Text.assemble(
        f"{condition.id} {plain(condition.question)}  ",
        (condition.value, _COLOURS[condition.value]),
        (f" ({condition.source}{sure})" if condition.source else "", "dim"),
    )
