"""Reads a rule back in plain sentences."""

from collections.abc import Iterator

from ldpc.expressions.syntax import COMPARISONS, ROWS, Node, is_verdict
from ldpc.expressions.terms import DAY, kind_of, spec_for
from ldpc.logic import And, AtLeast, Formula, Not, Var
from ldpc.logic.formula import children
from ldpc.rules.rule import Rule
from ldpc.values.writing import in_words

_NUMBERS = ("is under", "is at most", "is", "is not", "is at least", "is over")
_DATES = ("is before", "is on or before", "is", "is not", "is on or after", "is after")
_FORMS = {
    "+": "{} plus {}",
    "-": "{} less {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "in": "{1} includes {0}",
    "not": "it is not so that {}",
    "negative": "minus {}",
    "if": "{1} if {0}, and otherwise {2}",
    "count": "the number in {}",
    "floor": "{}, rounded down",
    "tag": "{}",
    "convert": "{}",
    "today": "the date of the decision",
    "bound": "that member",
    "undefined": "nothing is known",
}
_LISTS = {"min": "the lower of ", "max": "the higher of ", "and": "", "or": ""}
_LOOPS = {
    "any": "for some member of {0}{1}, {2}",
    "all": "for every member of {0}{1}, {2}",
    "count": "the number of members of {0}{1} for whom {2}",
    "sum": "the total of {2} over {0}{1}",
    "min": "the lowest {2} in {0}{1}",
    "max": "the highest {2} in {0}{1}",
}


def in_sentences(rule: Rule) -> Iterator[tuple[int, str]]:
    """Yield each line with its depth in the outline."""
    if not rule.conditions:
        yield 0, f"The answer is {'yes' if rule.text == 'true' else 'no'} for everyone."
    else:
        yield 0, "The answer is yes if:"
        yield from _lines(rule, rule.formula, 1)
    for id, node in rule.calculation.definitions.items():
        if id in rule.amounts:
            yield 0, f"A yes brings “{rule.amounts[id].label}”, which is {_words(node)}."
        elif id in rule.used and id in rule.written and id not in rule.conditions:
            yield 0, f"“{_name(id)}” is {_words(node)}."


def _lines(
    rule: Rule, part: Formula, depth: int, *, wanted: bool = True
) -> Iterator[tuple[int, str]]:
    if isinstance(part, Not):
        yield from _lines(rule, children(part)[0], depth, wanted=not wanted)
    elif isinstance(part, Var):
        line = f"“{rule.conditions[part.id]}” is {'yes' if wanted else 'no'}."
        if node := rule.calculation.definitions.get(part.id):
            line += f" That is a yes when {_words(node)}."
        elif part.id in rule.referrals:
            line += " An official decides that."
        elif part.id in rule.lookups:
            line += f" The records answer that, by {rule.lookups[part.id]}."
        yield depth, line
    else:
        if isinstance(part, AtLeast):
            many = f"{'At least' if wanted else 'Fewer than'} {part.count}"
        else:
            many = (("None", "At least one"), ("Not all", "All"))[isinstance(part, And)][wanted]
        yield depth, f"{many} of these:"
        for each in children(part):
            yield from _lines(rule, each, depth + 1)


def _words(node: Node, *, is_inner: bool = False) -> str:
    nests = node.op not in (*COMPARISONS, "tag", "convert", "table", "loop")
    parts = [_words(each, is_inner=nests) for each in node.parts]
    text = _phrase(node, parts)
    return (
        f"({text})" if is_inner and node.op in ("+", "-", "and", "or", "if", "min", "max") else text
    )


def _phrase(node: Node, parts: list[str]) -> str:
    spec = spec_for(kind_of(node))
    match node.op, node.value:
        case "constant", value:
            return in_words(spec, value)
        case "tag", _ if node.parts[0].op == "constant":
            return in_words(spec, node.parts[0].value)
        case "value", name if is_verdict(name):
            return f"the rule {name[:-1]} gives yes"
        case "fact" | "value" | "condition", name:
            return f"“{_name(name)}”"
        case "field" | "derived", name:
            whose = "" if node.parts[0].op == "bound" else f" of {parts[0]}"
            return f"“{_name(name)}”{whose}"
        case "member", index:
            return f"member {index + 1} of {parts[0]}"
        case op, _ if op in COMPARISONS:
            words = _DATES if kind_of(node.parts[0]).name == "date" else _NUMBERS
            return f" {words[COMPARISONS.index(op)]} ".join(parts)
        case op, mark if op in _LISTS:
            shown = [
                p for p in (parts[:-1] if mark == ROWS else parts) if p != "yes" or op != "and"
            ]
            return _LISTS[op] + (" or " if op == "or" else " and ").join(shown)
        case "round", places:
            return f"{parts[0]}, rounded to {f'{places} places' if places else 'a whole number'}"
        case "at_least", count:
            return f"at least {count} of these hold: {'; '.join(parts)}"
        case "later", months:
            return f"{parts[1]} {'after' if months > 0 else 'before'} {parts[0]}"
        case "whole", unit:
            return f"the number of whole {unit}s from {parts[1]} to {parts[0]}"
        case "loop", (op, _):
            text = _LOOPS[op].format(parts[0], parts[1] and f" where {parts[1]}", parts[2])
            return text.removesuffix(" for whom yes")
        case "table", keys:
            key = spec_for(kind_of(node.parts[0]))
            rows = [
                f"{cell} for {in_words(key, k)}" for k, cell in zip(keys, parts[1:], strict=False)
            ]
            rows += [f"and {step} more for each after that" for step in parts[len(keys) + 1 :]]
            return f"a figure that depends on {parts[0]}: {', '.join(rows)}"
        case "dated", days:
            starts = (in_words(spec_for(DAY), day) for day in days)
            return ", then ".join(f"{p} from {day}" for p, day in zip(parts, starts, strict=True))
    return _FORMS[node.op].format(*parts)


def _name(id: str) -> str:
    return id.replace("_", " ")
