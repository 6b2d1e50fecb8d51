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
from ldpc.rules.rule import ALL_TIME, Rule

MAX_TABLE_ROWS = 10_000


def operator_of(formula: And | Or | Not | AtLeast) -> str:
    if isinstance(formula, AtLeast):
        return f"at least {formula.count} of"
    if not children(formula):
        return f"always {evaluate(formula, {}).answer}"
    return {And: "all of", Or: "any of", Not: "not"}[type(formula)]


def decision_table(rule: Rule) -> str:
    """Write a rule as a CSV decision table, in which exactly one row fits any case."""
    require_sayable(rule, "A decision table")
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
    """Write a condition's question, with what computes it, since that holds its limits."""
    if id in rule.written:
        named = (n for n in rule.calculation.reached[id] if n in rule.written)
        where = "".join(f"; {name} = {rule.written[name]}" for name in named)
        return f"{rule.conditions[id]} {rule.written[id]}{where}"
    return " ".join(
        filter(
            None, [rule.conditions[id], str(rule.fact_lookups.get(id, "")), rule.referrals.get(id)]
        )
    )


def require_sayable(rule: Rule, form: str) -> None:
    """Refuse a rule that has a part which no export has a place for."""
    parts = {"`amounts`": rule.amounts, "`in_force`": rule.in_force != ALL_TIME}
    if lacking := [name for name, has in parts.items() if has]:
        raise InputError(
            f"{form} can't say the rule's {' or '.join(lacking)}. Export a copy that has none."
        )


def mermaid(rule: Rule) -> str:
    require_sayable(rule, "A flowchart")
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
