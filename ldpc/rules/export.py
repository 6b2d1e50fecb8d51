"""Exports a rule in formats that other tools read."""

import csv
import io
import re
from itertools import count, islice

from ldpc.case import is_id
from ldpc.errors import InputError
from ldpc.logic import And, AtLeast, Formula, Not, Or, Var, evaluate, variables
from ldpc.logic.diagram import Diagrams
from ldpc.logic.formula import children
from ldpc.rules.rule import Rule

MAX_TABLE_ROWS = 10_000


def operator_of(formula: And | Or | Not | AtLeast) -> str:
    if isinstance(formula, AtLeast):
        return f"at least {formula.count} of"
    if not children(formula):
        return f"always {evaluate(formula, {}).answer}"
    return {And: "all of", Or: "any of", Not: "not"}[type(formula)]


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
    writer.writerow([*(f"{id}: {_described(rule, id)}" for id in rule.conditions), "verdict"])
    for answers, value in paths:
        writer.writerow([*(words[answers.get(id)] for id in rule.conditions), words[value]])
    return text.getvalue().rstrip("\n")


def _described(rule: Rule, id: str) -> str:
    """Write a condition's question, and the lookup if it has facts, since that holds its limits."""
    question = rule.conditions[id]
    return f"{question} {rule.fact_lookups[id]}" if id in rule.fact_lookups else question


def mermaid(rule: Rule) -> str:
    lines, numbers = ["flowchart LR"], count()

    def draw(formula: Formula) -> str:
        if isinstance(formula, Var):
            id = formula.id
            # Mermaid reads a label as Markdown, where _x_ is emphasis and www.x.y is a link.
            label = re.sub(
                r"[^\w ?,'-]|_", lambda c: f"#{ord(c[0])};", f"{id} {_described(rule, id)}"
            )
            node = id if is_id(id) else f"is_{id}"  # A name such as `end` means something to it.
            return f'{node}["{label}"]'
        name = f"n{next(numbers)}"
        lines.append(f'  {name}(["{operator_of(formula)}"])')
        for child in children(formula):
            lines.append(f"  {name} --> {draw(child)}")
        return name

    if isinstance(rule.formula, Var):
        return f"{lines[0]}\n  {draw(rule.formula)}"
    draw(rule.formula)
    return "\n".join(lines)
