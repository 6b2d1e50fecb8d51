"""Parses an expression, which is a small subset of Python's. Nothing is ever run by Python."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import pairwise
from threading import Lock
from typing import Any

from ldpc.errors import InputError
from ldpc.logic.parser import canonical
from ldpc.values.spec import exact

MAX_LENGTH = 4000
MAX_NESTING = 40
MAX_LOOPS = 2
_LARGEST, _MOST_PLACES = 10**15, 15
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
PERIODS = {"days": "day", "weeks": "week", "months": "month", "years": "year"}
ROWS = "rows"
"""It marks an `or` that stands for a table, each of whose parts is a row's key and its test."""
OVER_LISTS = ("any", "all", "sum", "count", "min", "max")
FUNCTIONS = (*OVER_LISTS, *PERIODS, "round", "floor", "ceil", "at_least", "table", "rule")
_OPERATORS: Mapping[type, str] = {
    **dict(zip((ast.Lt, ast.LtE, ast.Eq, ast.NotEq, ast.GtE, ast.Gt), COMPARISONS, strict=True)),
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.And: "and",
    ast.Or: "or",
    ast.In: "in",
    ast.NotIn: "not in",
}
_PARSING = Lock()
"""In Python 3.11, `ast.parse` can fail if two threads are in it."""
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_BARE_DATE = re.compile(r"""('[^']*'|"[^"]*")|\b(\d{4}-\d\d-\d\d)\b""")


class ExpressionError(InputError):
    place = ""
    """The name of the definition that has the fault."""


@dataclass(frozen=True)
class Kind:
    name: str
    """`number`, `date`, `yes/no`, `choice`, `choices`, `text`, `list` or `member`."""
    unit: str | None = None
    per: str | None = None
    options: tuple[str, ...] = ()
    of: str = ""
    """The list that this is, or is a member of. For a number, `age` if it is whole years."""
    is_bare: bool = False
    """A bare number takes the terms of whatever it meets."""
    factors: tuple[Any, ...] = ()
    """The constants that it has been multiplied by, which show a period converted by hand."""
    is_small: bool = False
    """Whether it is a bare number of at most 1, which beside a percentage may mean a share."""
    is_mixed: bool = False
    """Whether it joins sums for different periods, so that it has no one period of its own."""
    has_lump: bool = False
    """Whether it takes in a sum with no period, so that converting its period would be a guess."""


@dataclass(frozen=True)
class Node:
    op: str
    parts: tuple["Node", ...] = ()
    value: Any = None
    """A constant, a name, or the options of an operation."""
    kind: Kind | None = None
    """It is known once the expression has been checked."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"It has over {MAX_LENGTH:,} characters. Name its parts as `values`.")
    source = _BARE_DATE.sub(lambda found: found[1] or repr(found[2]), " ".join(text.split()))
    if "#" in _BARE_DATE.sub("", source):
        raise ExpressionError("It has a #. Put a comment on a line of its own.")
    try:
        with _PARSING, warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ExpressionError(
            f"It can't be parsed: {getattr(error, 'msg', 'it is too deep')}."
        ) from error
    return _Parser(source).node(tree.body, 0, 0)


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source

    def node(self, tree: ast.AST, depth: int, loops: int) -> Node:
        if depth > MAX_NESTING:
            raise ExpressionError(
                f"It is nested over {MAX_NESTING} deep. Name its parts as `values`."
            )

        def made(op: str, *parts: ast.AST, value: Any = None) -> Node:
            return Node(op, tuple(self.node(each, depth + 1, loops) for each in parts), value)

        match tree:
            case ast.Constant(bool(value)):
                return Node("constant", value=value)
            case ast.Constant(str(text)):
                return _text(text)
            case ast.Constant(int() | float()):
                return Node("constant", value=self._number(tree))
            case ast.Name(name) if name.lower() in _TRUTHS:
                return Node("constant", value=_TRUTHS[name.lower()])
            case ast.Name(name):
                return (
                    Node("today")
                    if name.lower() == "today"
                    else Node("name", value=canonical(name))
                )
            case ast.Attribute(member, name):
                return made("field", member, value=canonical(name))
            case ast.Subscript(listed, ast.Constant(int(index))):
                return made("member", listed, value=int(index))
            case ast.UnaryOp(ast.Not(), operand):
                return made("not", operand)
            case ast.UnaryOp(ast.USub(), operand):
                return made("negative", operand)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return made(_OPERATORS[type(op)], left, right)
            case ast.BoolOp(op, operands):
                return made(_OPERATORS[type(op)], *operands)
            case ast.Compare(left, ops, rights) if all(type(each) in _OPERATORS for each in ops):
                if any(isinstance(each, ast.Compare) for r in rights[:-1] for each in ast.walk(r)):
                    raise ExpressionError("A chain has a comparison in its middle. Name that part.")
                pairs = zip(ops, pairwise([left, *rights]), strict=True)
                tests = tuple(made(_OPERATORS[type(op)], *pair) for op, pair in pairs)
                return Node("and", tests) if tests[1:] else tests[0]
            case ast.IfExp(test, then, otherwise):
                return made("if", test, then, otherwise)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return made("items", *items)
            case ast.Dict(keys, rows) if None not in keys:
                return made(
                    "rows",
                    *(each for pair in zip(keys, rows, strict=True) for each in pair if each),
                )
            case ast.GeneratorExp(body, [loop]) | ast.ListComp(body, [loop]) if (
                isinstance(loop.target, ast.Name) and not loop.is_async
            ):
                if (loops := loops + 1) > MAX_LOOPS:
                    raise ExpressionError(f"It has over {MAX_LOOPS} loops, one inside another.")
                test = ast.BoolOp(ast.And(), [ast.Constant(True), *loop.ifs])
                return made("for", loop.iter, test, body, value=canonical(loop.target.id))
            case ast.Call(ast.Name("ceil"), [number], []):
                return Node("negative", (Node("floor", (made("negative", number),), ()),))
            case ast.Call(ast.Name(name), arguments, keywords) if (name := name.lower()) in (
                *FUNCTIONS,
                "len",
            ):
                extra = (each.value for each in keywords)
                named = tuple(each.arg for each in keywords)
                return made(name.replace("len", "count"), *arguments, *extra, value=named)
            case ast.Call(ast.Name(name)):
                raise ExpressionError(f"There is no function {name}. Use {', '.join(FUNCTIONS)}.")
        raise ExpressionError(f"`{self._written(tree)[:60]}` is outside the language.")

    def _written(self, tree: ast.AST) -> str:
        return ast.get_source_segment(self._source, tree) or ""

    def _number(self, tree: ast.AST) -> Any:
        digits = self._written(tree).replace("_", "")
        if (
            not re.fullmatch(rf"\d{{0,16}}(\.\d{{0,{_MOST_PLACES}}})?", digits)
            or Fraction(digits) > _LARGEST
        ):
            raise ExpressionError(f"Write {digits[:30]} as a decimal number under {_LARGEST:,}.")
        return exact(Fraction(digits))


def _text(text: str) -> Node:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return Node("constant", value=text)
    try:
        return Node("day", value=date.fromisoformat(text).toordinal())
    except ValueError as error:
        raise ExpressionError(f"{text} is no date.") from error


def renamed(node: Node, names: Mapping[str, str]) -> Node:
    """Give a checked expression's values, conditions and computed fields other names."""
    value = node.value
    if node.op != "fact" and (name := name_in(node)) and name in names:
        value = names[name].partition(".")[2] if node.op == "derived" else names[name]
    return Node(node.op, tuple(renamed(each, names) for each in node.parts), value, node.kind)


def name_in(node: Node) -> str | None:
    """Name what a part of a checked expression refers to, if anything."""
    if node.op in ("field", "derived") and (member := node.parts[0].kind):
        return f"{member.of}.{node.value}"
    return node.value if node.op in ("fact", "value", "condition") else None


def verdict_name(rule: str) -> str:
    """The verdict of `rule("pension")` is the value `pension.`, a name that no file can use."""
    return f"{rule}."


def is_verdict(name: str) -> bool:
    return name.endswith(".")
