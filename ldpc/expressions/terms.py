"""How units and periods combine, and the conversions that this takes."""

from dataclasses import replace
from fractions import Fraction
from typing import cast

from ldpc.expressions.syntax import ExpressionError, Kind, Node
from ldpc.text.quantities.comparison import factor_between, kind_of_unit
from ldpc.text.quantities.rates import TIMES_A_YEAR
from ldpc.values.spec import Spec
from ldpc.values.writing import plural

MONEY = "money"
"""The unit of a sum in no particular currency."""
TRUTH, DAY, COUNT = Kind("yes/no"), Kind("date"), Kind("number")
BARE = Kind("number", is_bare=True)
_ROUGHLY = 0.1
"""A factor this close to a conversion of periods is taken for one, as 4 weeks to a month is."""


def kind_of(node: Node) -> Kind:
    return cast(Kind, node.kind)


def kind_for(id: str, spec: Spec) -> Kind:
    if spec.type in ("date", "yes/no", "choice", "choices", "list"):
        return Kind(spec.type, options=spec.options, of=id if spec.type == "list" else "")
    unit = spec.unit or (MONEY if spec.type == "money" else None)
    return Kind("number", unit, spec.per, of="age" if spec.type == "age" else "")


def spec_for(kind: Kind) -> Spec:
    """Give the terms in which to write a computed value."""
    unit = None if kind.unit == MONEY else kind.unit
    return Spec("age" if kind.of == "age" else kind.name, unit, kind.per, kind.options)


def described(kind: Kind) -> str:
    if kind.name != "number":
        return {"yes/no": "a yes or no", "choices": "a set of choices"}.get(
            kind.name, f"a {kind.name}"
        )
    if kind.unit == MONEY or not kind.unit:
        return "a sum of money" if kind.unit else "a plain number"
    return f"a number in {plural(kind.unit)}" + (f" per {kind.per}" if kind.per else "")


def is_money(kind: Kind) -> bool:
    return kind.unit == MONEY or kind_of_unit(kind.unit) == "money"


def alike(nodes: list[Node]) -> tuple[list[Node], Kind]:
    """Bring values to one kind, in the terms of the first that is not a constant."""
    kinds = sorted(
        nodes,
        key=lambda n: (
            kind_of(n).is_bare,
            not kind_of(n).unit,
            kind_of(n).name == "text",
            _is_fixed(n),
        ),
    )
    shared = next((kind_of(n) for n in kinds if is_money(kind_of(n))), kind_of(kinds[0]))
    per = shared.per or next((each.per for each in map(kind_of, nodes) if each.per), None)
    factors = tuple(dict.fromkeys(f for each in nodes for f in kind_of(each).factors))
    periods = {kind_of(each).per for each in nodes if not _is_fixed(each)} - {None}
    is_mixed = len(periods) > 1 or any(kind_of(each).is_mixed for each in nodes)
    has_lump = bool(per) and any(kind_of(each).has_lump or _is_lump(each) for each in nodes)
    shared = replace(shared, per=per, is_mixed=is_mixed, has_lump=has_lump)
    return [in_terms(each, shared) for each in nodes], replace(shared, factors=factors)


def _is_lump(node: Node) -> bool:
    """Say whether this is a sum of money that has no period, and that a person gives."""
    is_given = any(each.op in ("fact", "field") for each in node.walk())
    return is_given and is_money(kind_of(node)) and not kind_of(node).per


def _is_fixed(node: Node) -> bool:
    return node.op == "tag" and node.parts[0].op == "constant"


def in_terms(node: Node, goal: Kind) -> Node:
    """Convert a value to the unit and the period of a kind, or raise `ExpressionError`."""
    own = kind_of(node)
    if own.name == "text" and goal.name == "choice":
        return option(node, goal)
    if own.name != goal.name or own.name in ("list", "member", "choices"):
        raise _mixed(own, goal)
    if own.is_bare:
        _require_one_meaning(node, goal)
        return replace(node, kind=goal)
    factor, slack = _unit_factor(own, goal)
    if own.per and goal.per and own.per != goal.per:
        if not TIMES_A_YEAR.keys() >= {own.per, goal.per}:
            raise _mixed(own, goal)
        if own.has_lump or goal.has_lump:
            raise ExpressionError(
                f"It mixes sums per {own.per}, per {goal.per} and with no period. "
                "Give the last a `per`."
            )
        times = Fraction(TIMES_A_YEAR[own.per], TIMES_A_YEAR[goal.per])
        tried = [
            each for f in (*own.factors, *goal.factors) if f > 0 for each in (f, 1 / Fraction(f))
        ]
        if any(abs(each / times - 1) < _ROUGHLY for each in tried):
            raise ExpressionError(
                f"Sums per {own.per} and per {goal.per} convert by themselves. Remove the factor."
            )
        factor *= times
    return node if factor == 1 and not slack else Node("convert", (node,), (factor, slack), goal)


def _require_one_meaning(bare: Node, goal: Kind) -> None:
    if bare.op == "constant" and bare.value == 0:
        return
    if goal.unit == "%" and (kind_of(bare).is_small or goal.factors):
        raise ExpressionError(
            "A number beside a percentage could be a share. Write 90 for 90%, or name the number "
            'as a value with `unit: "%"`.'
        )
    if goal.is_mixed:
        raise ExpressionError(
            "A number meets sums for different periods. Name it as a value with its `per`."
        )


def _unit_factor(own: Kind, goal: Kind) -> tuple[Fraction, Fraction]:
    units = {own.unit, goal.unit}
    if units == {"%", None}:
        return Fraction(1, 100) if own.unit else Fraction(100), Fraction()
    if is_money(own) != is_money(goal):
        # A number that was multiplied by a constant, as in `years * 600`, may be used as money.
        is_allowed = bool(own.factors) and is_money(goal)
    else:
        is_allowed = len(units) == 1 or bool(units & {None, MONEY})
    if is_allowed:
        return Fraction(1), Fraction()
    if "age" in (own.of, goal.of):
        raise ExpressionError(
            "An age is whole years. For less than a year, ask for a date of birth."
        )
    if not (own.unit and goal.unit and (found := factor_between(own.unit, goal.unit))):
        raise _mixed(own, goal)
    return found


def product(op: str, left: Node, right: Node) -> Node:
    """Multiply or divide. A percentage counts as a fraction, and a rate cancels its own period."""
    if not (kind_of(right).is_bare or (kind_of(left).is_bare and op == "*")):
        left, right = (_as_fraction(each) for each in (left, right))
    first, second = kind_of(left), kind_of(right)
    if second.is_bare or (first.is_bare and op == "*"):
        kind, number = (first, right) if second.is_bare else (second, left)
        factors = (*kind.factors, number.value if number.op == "constant" else 1)
        kind = replace(kind, of="", factors=factors) if kind.unit or kind.per else BARE
    elif op == "/" and is_money(first) == is_money(second) and first.unit and second.unit:
        right, kind = in_terms(right, first), COUNT
    elif is_money(second) and (is_money(first) or op == "/"):
        raise ExpressionError(f"It can't take {described(first)} {op} {described(second)}.")
    else:
        main, other = (
            (second, first)
            if op == "*" and (is_money(second) or not first.unit)
            else (first, second)
        )
        _require_like_units(main, other)
        kind = replace(main, of="", per=other.per if main.per == other.unit else main.per)
        if op == "/" and is_money(main) and other.unit in TIMES_A_YEAR and not main.per:
            kind = replace(kind, per=other.unit)
    _require_one_hundredth(whole := Node(op, (left, right), kind=kind))
    return whole


def _require_one_hundredth(whole: Node) -> None:
    """A spreadsheet's `pay * rate / 100` would here be a hundred times too small."""

    def chain(node: Node) -> list[Node]:
        parts = node.parts if node.op in ("*", "/", "convert") else ()
        return [node, *(each for part in parts for each in chain(part))]

    nodes = chain(whole)
    if any(kind_of(each).unit == "%" for each in nodes) and any(
        each.op == "/" and (each.parts[1].op, each.parts[1].value) == ("constant", 100)
        for each in nodes
    ):
        raise ExpressionError("A percentage multiplies as a share already. Remove the `/ 100`.")


def _require_like_units(main: Kind, other: Kind) -> None:
    """A weekly sum times years could be all those weeks' worth, or one week's for each year."""
    for one, two in ((main, other), (other, main)):
        unit = one.per or one.unit
        if (
            unit
            and main.per != other.unit
            and two.unit not in (None, unit)
            and kind_of_unit(unit) == kind_of_unit(two.unit)
        ):
            raise ExpressionError(
                f"It takes {described(one)} with {described(two)}. Give both one unit. "
                "To count a time's years or weeks, divide it by years(1) or weeks(1)."
            )


def _as_fraction(node: Node) -> Node:
    hundredth = (Fraction(1, 100), Fraction())
    return Node("convert", (node,), hundredth, COUNT) if kind_of(node).unit == "%" else node


def option(text: Node, choice: Kind) -> Node:
    """Spell a text as the option that it names."""
    if text.op != "constant":
        return text
    found = next(
        (each for each in choice.options if each.casefold() == text.value.casefold()), None
    )
    if found is None:
        raise ExpressionError(
            f"{text.value!r} is no option. Use one of: {', '.join(choice.options)}."
        )
    return replace(text, value=found, kind=choice)


def _mixed(first: Kind, second: Kind) -> ExpressionError:
    return ExpressionError(f"It mixes {described(first)} with {described(second)}.")
