"""A rule as a person reads it: its formula as a tree, and then what it computes."""

from ldpc.cli.show_decision import asking, show_formula
from ldpc.cli.terminal import plain, stdout
from ldpc.decision import Condition
from ldpc.rules.reading import RuleFile


def show_rule(file: RuleFile) -> None:
    rule = file.rule
    conditions = {
        id: Condition(id=id, question=question, quote=rule.quotes.get(id))
        for id, question in rule.conditions.items()
    }
    stdout.print(plain(file.question), style="bold")
    show_formula(rule.formula, conditions)
    facts = (f for each in rule.facts.values() for f in (each, *each.members) if f.id in rule.used)
    lines = [
        *(f"{fact.id} is a fact of type {fact.type}: {asking(fact)}" for fact in facts),
        *(f"{id} is {text}" for id, text in rule.written.items() if id in rule.used),
        *(f"{id} is looked up as {lookup}" for id, lookup in rule.lookups.items()),
    ]
    for line in lines:
        stdout.print(plain(line))
