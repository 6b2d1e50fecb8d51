"""Logical forms, written as S-expressions. Each stands for a set of entities.

ada                     the entity itself
(JOIN manager ada)      those whose manager is ada
(JOIN (R manager) ada)  ada's managers
(>= age 18)             those whose age is 18 or more; also <, <=, = and >
(< (YEARS born) 19)     the same for the whole years since a date
(= pet cat (OF cat dog)) those whose pet is a cat, where a dog is known not to be one
(<= pay (BY size (1 900) (2+ 1400)))  those whose pay is within the limit for their size
(AND a b)  (OR a b)  (NOT a)  (COUNT a)
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ldpc.errors import InputError

MAX_NESTING = 16
MAX_LENGTH = 5000
COMPARISONS = ("<", "<=", "=", ">=", ">")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()"]+|"')


class FormError(InputError):
    pass


@dataclass(frozen=True)
class Entity:
    name: str

    def __str__(self) -> str:
        return written(self.name)


@dataclass(frozen=True)
class Join:
    relation: str
    target: "Form"
    reverse: bool = False

    def __str__(self) -> str:
        relation = f"(R {written(self.relation)})" if self.reverse else written(self.relation)
        return f"(JOIN {relation} {self.target})"


@dataclass(frozen=True)
class Comparison:
    operator: str
    relation: str
    value: str
    years: bool = False
    known: tuple[str, ...] = ()
    """For `=` with a text, the values that the relation can have. Any other may be a mistake."""

    @property
    def subject(self) -> str:
        return f"(YEARS {written(self.relation)})" if self.years else written(self.relation)

    def __str__(self) -> str:
        known = f" (OF {' '.join(map(written, self.known))})" if self.known else ""
        return f"({self.operator} {self.subject} {written(self.value)}{known})"


@dataclass(frozen=True)
class TableComparison(Comparison):
    """A comparison with a table of limits. Its `value` names the fact that picks the row."""

    rows: tuple[tuple[str, str], ...] = ()
    """Each row's key and limit."""

    def __str__(self) -> str:
        rows = " ".join(f"({written(key)} {written(limit)})" for key, limit in self.rows)
        return f"({self.operator} {self.subject} (BY {written(self.value)} {rows}))"


@dataclass(frozen=True)
class Operation:
    operator: str
    operands: tuple["Form", ...]

    def __str__(self) -> str:
        return f"({self.operator} {' '.join(map(str, self.operands))})"


Form: TypeAlias = Entity | Join | Comparison | Operation
_Tree: TypeAlias = "str | list[_Tree]"


def written(name: str) -> str:
    return name if re.fullmatch(r'[^\s()"]+', name) else json.dumps(name, ensure_ascii=False)


def parts(form: Form) -> Iterator[Form]:
    yield form
    inner = (form.target,) if isinstance(form, Join) else getattr(form, "operands", ())
    for each in inner:
        yield from parts(each)


def relations_of(form: Form) -> list[str]:
    return [each.relation for each in parts(form) if isinstance(each, Join | Comparison)]


def parse_form(text: str) -> Form:
    if len(text) > MAX_LENGTH:
        raise FormError(f"The logical form has over {MAX_LENGTH:,} characters. Shorten it.")
    open_lists: list[list[_Tree]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            open_lists.append([])
        elif token == ")" and open_lists[1:]:
            closed = open_lists.pop()
            open_lists[-1].append(closed)
        else:
            open_lists[-1].append(_name(token))
        if len(open_lists) > MAX_NESTING + 1:
            raise FormError(f"The logical form is nested over {MAX_NESTING} deep. Flatten it.")
    if len(open_lists) > 1 or len(open_lists[0]) != 1:
        raise FormError("Write one logical form, and close each parenthesis, as in (>= Age 18).")
    return _form(open_lists[0][0])


def _name(token: str) -> str:
    try:
        name = json.loads(token) if token[0] in '")' else token
        name.encode()
    except ValueError as error:
        raise FormError(
            f"The logical form has a stray {token[:20]!r}. Remove or close it."
        ) from error
    return str(name)


def _form(tree: _Tree) -> Form:
    if isinstance(tree, str):
        return Entity(tree)
    head, *rest = tree or [""]
    match str(head).upper(), rest:
        case "JOIN", [str(relation), target]:
            return Join(relation, _form(target))
        case "JOIN", [["R" | "r", str(relation)], target]:
            return Join(relation, _form(target), reverse=True)
        case "=", [str(relation), str(value), ["OF" | "of", *known]] if _are_names(known):
            return Comparison("=", relation, value, known=tuple(map(str, known)))
        case operator, [str(relation), limit] if operator in COMPARISONS:
            return _comparison(operator, relation, limit, years=False)
        case operator, [["YEARS" | "years", str(relation)], limit] if operator in COMPARISONS:
            return _comparison(operator, relation, limit, years=True)
        case ("AND" | "OR" as operator, [_, _, *_]) | ("NOT" | "COUNT" as operator, [_]):
            return Operation(operator, tuple(map(_form, rest)))
    raise FormError(
        f"The logical form misuses {str(head)[:20]!r}. Use JOIN, AND, OR, NOT, COUNT or a test "
        'such as (>= "Length of service" 2), with quotes round a name that has spaces.'
    )


def _comparison(operator: str, relation: str, limit: _Tree, *, years: bool) -> Comparison:
    match limit:
        case str():
            return Comparison(operator, relation, limit, years)
        case ["BY" | "by", str(fact), *rows] if rows and all(map(_is_row, rows)):
            pairs = tuple((str(row[0]), str(row[1])) for row in rows)
            return TableComparison(operator, relation, fact, years, rows=pairs)
    raise FormError(
        f"The logical form misuses {operator!r}. Compare with one value, or with a table such as "
        '(BY size (1 900) ("2 or more" 1400)), with quotes round any text that has spaces.'
    )


def _is_row(tree: _Tree) -> bool:
    return isinstance(tree, list) and len(tree) == 2 and _are_names(tree)


def _are_names(trees: list[_Tree]) -> bool:
    return bool(trees) and all(isinstance(each, str) for each in trees)
