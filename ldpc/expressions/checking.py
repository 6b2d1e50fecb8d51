"""Resolves an expression's names, works out its kind, and writes its conversions into it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction

from ldpc.expressions.syntax import (
    COMPARISONS,
    OVER_LISTS,
    PERIODS,
    ExpressionError,
    Kind,
    Node,
    verdict_name,
)
from ldpc.expressions.terms import (
    BARE,
    COUNT,
    DAY,
    TRUTH,
    alike,
    described,
    in_terms,
    kind_for,
    kind_of,
    option,
    product,
)
from ldpc.text.quantities.comparison import factor_between, kind_of_unit
from ldpc.values.spec import MAX_MEMBERS, Spec

MAX_DEPTH = 100
"""How deep an expression may be, with all that it names."""
SELF = "this member"
_MONTHS = {"month": 1, "year": 12}
_DAYS = Kind("number", "day")

Bound = Mapping[str, str]
"""By a loop's variable, the list that it runs over."""


class Checker:
    """Checks definitions on demand, so that they may be written in any order."""

    def __init__(
        self,
        specs: Mapping[str, Spec],
        written: Mapping[str, Node],
        conditions: Collection[str],
        finish: Callable[[str, Node], Node] = lambda name, node: node,
    ) -> None:
        """`finish` may refuse or convert a definition, before any other one reads it."""
        self._specs, self._written, self._conditions = specs, written, conditions
        self._finish = finish
        self.checked: dict[str, Node] = {}
        self._depths: dict[str, int] = {}
        self._open: list[str] = []
        self._depth = self._deepest = 0

    def definition(self, name: str) -> Node:
        if name in self._open:
            circle = " needs ".join([*self._open[self._open.index(name) :], name])
            raise ExpressionError(f"It goes round in a circle: {circle}.")
        if name not in self.checked:
            owner, outer, self._deepest = name.rpartition(".")[0], self._deepest, self._depth
            self._open.append(name)
            try:
                node = self._check(
                    self._written[name], {SELF: owner} if owner in self._specs else {}
                )
                node = _expect(node, "yes/no") if name in self._conditions else node
                self.checked[name] = self._finish(name, node)
            except ExpressionError as error:
                error.place = error.place or name
                raise
            finally:
                self._open.pop()
            self._depths[name], self._deepest = self._deepest - self._depth, outer
        self._reach(self._depth + self._depths[name])
        return self.checked[name]

    def _reach(self, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise ExpressionError(f"With what it names, it is over {MAX_DEPTH} steps deep.")

    def _check(self, node: Node, bound: Bound) -> Node:
        self._depth += 1
        try:
            self._reach(self._depth)
            if node.kind:  # It comes from another rule, and only its depth is still to be counted.
                if node.op in ("value", "condition") and node.value in self._written:
                    self.definition(node.value)
                return replace(node, parts=tuple(self._check(each, bound) for each in node.parts))
            if node.op in OVER_LISTS and node.parts and node.parts[0].op == "for":
                return self._loop(node, bound)
            if node.op == "name":
                return self._name(node.value, bound)
            return self._operation(node, [self._check(each, bound) for each in node.parts])
        finally:
            self._depth -= 1

    def _name(self, name: str, bound: Bound) -> Node:
        if name in bound:
            return Node("bound", value=name, kind=Kind("member", of=bound[name]))
        if SELF in bound and f"{bound[SELF]}.{name}" in {*self._specs, *self._written}:
            return self._field(self._name(SELF, bound), name)
        if name in self._specs:
            return Node("fact", value=name, kind=kind_for(name, self._specs[name]))
        if name in self._written:
            kind = kind_of(self.definition(name))
            if kind.name in ("list", "member"):
                raise ExpressionError(f"{name} is a {kind.name}, which can't be given a name.")
            return Node("condition" if name in self._conditions else "value", value=name, kind=kind)
        if name in self._conditions:
            return Node("condition", value=name, kind=TRUTH)
        raise _unknown(name, [*self._specs, *self._written, *self._conditions])

    def _field(self, member: Node, name: str) -> Node:
        id = f"{kind_of(_expect(member, 'member')).of}.{name}"
        if id in self._specs:
            return Node("field", (member,), name, kind_for(id, self._specs[id]))
        if id in self._written:
            return Node("derived", (member,), name, kind_of(self.definition(id)))
        raise _unknown(id, [*self._specs, *self._written])

    def _loop(self, node: Node, bound: Bound) -> Node:
        loop, *default = node.parts
        listed = _expect(self._check(loop.parts[0], bound), "list")
        inner = {**bound, loop.value: kind_of(listed).of}
        test, body = (self._check(each, inner) for each in loop.parts[1:])
        if default and (node.op not in ("min", "max") or node.value != ("default",) or default[1:]):
            raise ExpressionError(f"Give {node.op} just its loop.")
        if node.op == "count" and kind_of(body).name != "yes/no":
            body = Node("constant", value=True, kind=TRUTH)
        if node.op == "sum" and kind_of(body).name == "yes/no":
            node = replace(node, op="count")
        if node.op in ("any", "all", "count"):
            parts, kind = [_expect(body, "yes/no")], COUNT if node.op == "count" else TRUTH
        else:
            allowed = ["number"] if node.op == "sum" else ["number", "date"]
            parts, kind = alike(
                [_expect(body, *allowed), *(self._check(d, bound) for d in default)]
            )
        return Node("loop", (listed, _expect(test, "yes/no"), *parts), (node.op, loop.value), kind)

    def _operation(self, node: Node, parts: list[Node]) -> Node:
        def made(kind: Kind, *own: Node, op: str = node.op, value: object = None) -> Node:
            return Node(op, own, value, kind)

        match node.op, parts, node.value:
            case "constant" | "day" | "today", [], value:
                kinds = {bool: TRUTH, str: Kind("text")}
                bare = replace(BARE, is_small=isinstance(value, int | Fraction) and value <= 1)
                kind = kinds.get(type(value), bare) if node.op == "constant" else DAY
                return made(
                    kind, op=node.op.replace("day", "constant") if value else node.op, value=value
                )
            case "undefined", [], reason:
                return made(TRUTH, value=reason)
            case "field", [member], name:
                return self._field(member, name)
            case "member", [listed], index if index < MAX_MEMBERS:
                return made(
                    Kind("member", of=kind_of(_expect(listed, "list")).of), listed, value=index
                )
            case "not" | "and" | "or", _, mark:
                return made(TRUTH, *(_expect(each, "yes/no") for each in parts), value=mark)
            case "any" | "all", [Node("items", items)], ():
                return made(
                    TRUTH,
                    *(_expect(e, "yes/no") for e in items),
                    op="or" if node.op == "any" else "and",
                )
            case "at_least", [Node("constant", value=int(count)), _, *_], ():
                return made(TRUTH, *(_expect(each, "yes/no") for each in parts[1:]), value=count)
            case op, [left, right], _ if op in COMPARISONS:
                return self._comparison(op, left, right)
            case "in" | "not in", [left, right], _:
                inside = self._membership(left, right)
                return inside if node.op == "in" else made(TRUTH, inside, op="not")
            case "+" | "-", [left, right], _:
                return _sum(node.op, left, right)
            case "*" | "/", [left, right], _:
                return product(node.op, _expect(left, "number"), _expect(right, "number"))
            case "negative", [Node("constant", kind=Kind("number")) as number], _:
                return replace(number, value=-number.value)
            case "negative" | "floor" | "round", [number], None | ():
                return made(kind_of(_expect(number, "number")), number, value=0)
            case "round", [number, Node("constant", value=int(places))], () if abs(places) < 10:
                return made(kind_of(_expect(number, "number")), number, value=places)
            case "if", [test, *branches], _:
                branches, kind = alike(branches)
                return made(kind, _expect(test, "yes/no"), *branches)
            case "terms", [number], (unit, per):
                own = kind_of(_expect(number, "number"))
                kind = Kind("number", unit or own.unit, per or own.per)
                is_label = own.is_bare or not own.unit
                number = (
                    replace(number, kind=replace(own, unit=kind.unit, is_bare=False))
                    if is_label
                    else number
                )
                return made(kind, in_terms(number, kind), op="tag")
            case "dated", _, days:
                rows, kind = alike([_expect(each, "number", "date", "yes/no") for each in parts])
                return made(kind, *rows, value=days)
            case "min" | "max", [_, _, *_], ():
                numbers, kind = alike([_expect(each, "number", "date") for each in parts])
                return made(kind, *numbers)
            case "count", [counted], ():
                return made(COUNT, _expect(counted, "list", "choices"))
            case op, [number], () if op in PERIODS:
                return self._period(PERIODS[op], _expect(number, "number"))
            case "items" | "rows", _, _:
                return made(Kind(f"list of {node.op}"), *parts)
            case "table", [key, Node("rows", rows), *step], () | ("step",) if rows and not step[1:]:
                return _table(key, rows, step)
            case "rule", [Node("constant", value=str(name))], () if (
                verdict := verdict_name(name)
            ) in self._written:
                return made(kind_of(self.definition(verdict)), op="value", value=verdict)
        raise ExpressionError(
            f"It uses `{node.op}` wrongly. Write it as in {_USES.get(node.op, 'the manual')}."
        )

    def _comparison(self, op: str, left: Node, right: Node) -> Node:
        """Compare the time between two dates with months by the calendar, and not by their mean."""
        for one, other, is_first in ((left, right, True), (right, left, False)):
            between = self._between(one)
            if between and kind_of(other).unit in _MONTHS:
                sides = between.parts[0], _sum("+", between.parts[1], other)
                return Node(op, sides if is_first else sides[::-1], kind=TRUTH)
        both, kind = alike([left, right])
        if op not in ("==", "!=") and kind.name not in ("number", "date"):
            raise ExpressionError(f"Compare {described(kind)} with == or !=.")
        return Node(op, tuple(both), kind=TRUTH)

    def _membership(self, item: Node, group: Node) -> Node:
        if group.op == "items":
            return Node(
                "or", tuple(self._comparison("==", item, each) for each in group.parts), kind=TRUTH
            )
        kind = replace(kind_of(_expect(group, "choices")), name="choice")
        item = option(item, kind) if kind_of(item).name == "text" else _expect(item, "choice")
        return Node("in", (item, group), kind=TRUTH)

    def _period(self, unit: str, number: Node) -> Node:
        """Make a length of time from a number, or count the whole units in a length of time."""
        kind, between = Kind("number", unit), self._between(number)
        if between and unit in _MONTHS:
            return Node("whole", between.parts, unit, kind)
        if own := kind_of(number).unit:
            if (factor_between(own, unit) or (0,))[0] > 1:
                raise ExpressionError(
                    f"It has {unit}s of a number in {own}s. For one each, divide that by {own}s(1) "
                    f"first. For all that it holds, divide it by {unit}s(1)."
                )
            return Node("floor", (in_terms(number, kind),), 0, kind)
        return Node("tag", (number,), kind=kind)

    def _between(self, node: Node) -> Node | None:
        while node.op == "value":
            node = self.checked[node.value]
        return node if node.op == "-" and kind_of(node.parts[1]).name == "date" else None


def _sum(op: str, left: Node, right: Node) -> Node:
    names = kind_of(left).name, kind_of(right).name
    if names == ("number", "date") and op == "+":
        return _sum(op, right, left)
    if names == ("date", "date") and op == "-":
        return Node(op, (left, right), kind=_DAYS)
    if names == ("date", "number"):
        unit = kind_of(right).unit
        if kind_of_unit(unit) != "time" or unit in ("hour", "minute"):
            raise ExpressionError("Add days(…), weeks(…), months(…) or years(…) to a date.")
        months = _MONTHS.get(str(unit))
        if months:
            return Node("later", (left, right), Fraction(months if op == "+" else -months), DAY)
        return Node(op, (left, in_terms(right, _DAYS)), kind=DAY)
    both, kind = alike([_expect(left, "number"), _expect(right, "number")])
    return Node(op, tuple(both), kind=kind)


def _table(key: Node, rows: tuple[Node, ...], step: list[Node]) -> Node:
    kind = kind_of(_expect(key, "number") if step else _expect(key, "number", "choice"))
    keys = [in_terms(each, kind) for each in rows[::2]]
    if any(each.op != "constant" for each in keys) or len({each.value for each in keys}) < len(
        keys
    ):
        raise ExpressionError("A table's keys are numbers or options, each given once.")
    cells, kind = alike([_expect(each, "number") for each in (*rows[1::2], *step)])
    return Node("table", (key, *cells), tuple(each.value for each in keys), kind)


def _expect(node: Node, *names: str) -> Node:
    if kind_of(node).name not in names:
        name = f"{node.value} is" if node.op in ("fact", "value", "field") else "it has"
        raise ExpressionError(
            f"It needs {described(Kind(names[0]))} where {name} {described(kind_of(node))}."
        )
    return node


def _unknown(name: str, known: list[str]) -> ExpressionError:
    near = get_close_matches(name, known, n=1)
    return ExpressionError(
        f"Nothing is called {name}." + (f" Did you mean {near[0]}?" if near else "")
    )


_USES = {
    **{name: f"{name}(p.age for p in household)" for name in OVER_LISTS},
    **{name: f"{name}(6)" for name in PERIODS},
    "for": "any(p.age < 5 for p in household)",
    "round": "round(rent, 2)",
    "at_least": "at_least(2, a, b, c)",
    "table": "table(size, {1: 900, 2: 1400}, step=450)",
    "rule": 'rule("name"), of a rule file beside this one',
    "member": f"household[0], up to {MAX_MEMBERS - 1}",
}
