"""Exports a rule in formats that other tools read."""

import csv
import io
import json
import re
from itertools import count, islice

from ldpc.core.errors import InputError
from ldpc.core.logic import And, Formula, Not, Or, Var, variables
from ldpc.core.logic.diagram import Diagrams
from ldpc.core.logic.formula import children
from ldpc.core.rule import Rule

MAX_TABLE_ROWS = 10_000
OPERATORS = {And: "all of", Or: "any of", Not: "not"}


def decision_table(rule: Rule) -> str:
    """Write a rule as a CSV decision table, in which exactly one row fits any case."""
    diagrams = Diagrams(variables(rule.formula))
    paths = list(islice(diagrams.paths(diagrams.of(rule.formula)), MAX_TABLE_ROWS + 1))
    if len(paths) > MAX_TABLE_ROWS:
        raise InputError(
            f"The table would have over {MAX_TABLE_ROWS:,} rows. Use another --format."
        )
    words = {True: "yes", False: "no", None: "any"}
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow([*(f"{id}: {question}" for id, question in rule.conditions.items()), "verdict"])
    for answers, value in paths:
        writer.writerow([*(words[answers.get(id)] for id in rule.conditions), words[value]])
    return text.getvalue().rstrip("\n")


def mermaid(rule: Rule) -> str:
    lines, numbers = ["flowchart LR"], count()

    def draw(formula: Formula) -> str:
        if isinstance(formula, Var):
            # Mermaid reads a label as Markdown, where _x_ is emphasis and www.x.y is a link.
            label = re.sub(r"[^\w ?,'-]|_", lambda c: f"#{ord(c[0])};", rule.conditions[formula.id])
            return f'{formula.id}["{formula.id} {label}"]'
        name = f"n{next(numbers)}"
        lines.append(f'  {name}(["{OPERATORS[type(formula)]}"])')
        for child in children(formula):
            lines.append(f"  {name} --> {draw(child)}")
        return name

    if isinstance(rule.formula, Var):
        return f"{lines[0]}\n  {draw(rule.formula)}"
    draw(rule.formula)
    return "\n".join(lines)


def json_logic(rule: Rule) -> str:
    """Write a rule as a JsonLogic expression.

    It is null while any answer is missing, since JsonLogic would take a missing answer for a no.
    """
    lacking = {"missing": list(variables(rule.formula))}
    return json.dumps({"if": [lacking, None, logic_tree(rule.formula)]}, indent=2)


def logic_tree(formula: Formula) -> dict[str, object]:
    if isinstance(formula, Var):
        return {"var": formula.id}
    operator = {And: "and", Or: "or", Not: "!"}[type(formula)]
    return {operator: [logic_tree(child) for child in children(formula)]}
