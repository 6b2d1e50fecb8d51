"""Shows the working of a computed condition: the figures that it compared, in sentences."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from ldpc.expressions.evaluator import Calculation
from ldpc.expressions.scope import Scope
from ldpc.expressions.syntax import COMPARISONS, ROWS, Node, is_verdict
from ldpc.expressions.terms import kind_of, spec_for
from ldpc.expressions.unknowns import Open, Unsure
from ldpc.rules.rule import Rule
from ldpc.values.writing import in_words, plural

Sentence = Callable[[Scope], str]


def working(rule: Rule, id: str, scope: Scope) -> str:
    sentences = _cache(rule.calculation)
    if id not in sentences:
        sentences[id] = list(_sentences(rule, rule.calculation.definitions[id]))
    return " ".join(dict.fromkeys(filter(None, [each(scope) for each in sentences[id]])))


@lru_cache(maxsize=1024)
def _cache(calculation: Calculation) -> dict[str, list[Sentence]]:
    return {}


def _sentences(rule: Rule, node: Node) -> Iterator[Sentence]:
    if node.op == "if":  # Only the branch that was taken is shown.
        test = rule.calculation.compiled(node.parts[0])
        for outcome, branch in zip((True, False), node.parts[1:], strict=False):
            shown = [*(_facts(rule, node.parts[0]) if outcome else ()), *_sentences(rule, branch)]
            yield from (_only_if(test, outcome, each) for each in shown)
    elif node.value == ROWS and node.op == "or":
        yield from (each for row in node.parts for each in _sentences(rule, replace(row, op="if")))
    elif node.op in COMPARISONS and kind_of(node.parts[0]).name in ("number", "date"):
        for side in node.parts:
            yield from _side(rule, side, is_limit=node.op not in ("==", "!="))
    elif node.op in ("and", "or", "not", "at_least"):
        yield from (each for part in node.parts for each in _sentences(rule, part))
    elif node.op == "value" and not is_verdict(node.value):
        yield from _sentences(rule, rule.calculation.definitions[node.value])
    else:
        yield from _facts(rule, node)


def _only_if(test: Callable[[Scope], object], outcome: bool, sentence: Sentence) -> Sentence:
    return lambda scope: sentence(scope) if test(scope) is outcome else ""


def _side(rule: Rule, node: Node, *, is_limit: bool) -> Iterator[Sentence]:
    yield from _facts(rule, node)
    if node.op == "today":
        yield _sentence(rule, "The date is", node)
    elif node.op == "later":
        yield _later(rule, node)
    elif not any(each.op in ("fact", "value", "bound") for each in node.walk()):
        if is_limit and node.value != 0:
            yield _sentence(rule, "The limit is", node)
    elif node.op == "table":
        yield _sentence(rule, "The limit{} is", node, node)
    elif node.op not in ("fact", "value", "field"):
        yield _sentence(
            rule,
            "The number is"
            if kind_of(node).unit is None and node.op in ("count", "loop")
            else "That comes to",
            node,
        )


def _facts(rule: Rule, node: Node) -> Iterator[Sentence]:
    """State each fact and each value that an expression names."""
    for each in node.walk():
        if each.op == "fact" and kind_of(each).name != "list":
            yield _sentence(rule, _literal(rule.facts[each.value].question), each)
        elif each.op == "field" and (member := each.parts[0]).op == "member":
            asked = rule.fact(f"{kind_of(member).of}[{member.value}].{each.value}").question
            yield _sentence(rule, _literal(asked), each)
        elif each.op == "value" and kind_of(each).name != "yes/no":
            label = (
                rule.labels.get(each.value)
                or f"The {each.value.rpartition('.')[2].replace('_', ' ')}"
            )
            definition = rule.calculation.definitions[each.value]
            text = _literal(label)
            yield _sentence(
                rule, f"{text}{{}} is", each, definition if definition.op == "table" else None
            )


def _later(rule: Rule, node: Node) -> Sentence:
    length, day = _sentence(rule, "", node.parts[1]), _sentence(rule, "is", node)
    way = "later" if node.value > 0 else "earlier"
    return lambda scope: day(scope) and f"The day {length(scope).strip(' .')} {way} {day(scope)}"


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _sentence(rule: Rule, lead: str, node: Node, table: Node | None = None) -> Sentence:
    """With a table, the `{}` in the lead says which row it is."""
    run, spec, plain = rule.calculation.compiled(node), spec_for(kind_of(node)), lead.format("")
    row = _row(rule, table.parts[0]) if table else None

    def sentence(scope: Scope) -> str:
        if type(value := run(scope)) in (Open, Unsure):
            return ""
        return f"{lead.format(row(scope)) if row else plain} {in_words(spec, value)}."

    return sentence


def _row(rule: Rule, key: Node) -> Sentence:
    run, spec = rule.calculation.compiled(key), spec_for(kind_of(key))
    counted = rule.facts.get(key.parts[0].value) if key.op == "count" else None
    noun = (counted.each or "person") if counted and counted.type == "list" else ""

    def row(scope: Scope) -> str:
        if type(value := run(scope)) is Open:
            return ""
        counted = plural(noun) if noun and value != 1 else noun
        return f" for {in_words(spec, value)} {counted}".rstrip()

    return row
