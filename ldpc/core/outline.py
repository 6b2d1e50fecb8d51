"""A rule as an indented outline, which a model writes with no numbering to keep track of.

all of:
- Do you own your home? yes
- any of:
  - Is your boiler over 15 years old? yes
  - Do you have central heating? no
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ldpc.core.case import wording
from ldpc.core.logic import And, Formula, Not, Or, Var, variables
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule, numbered

_BULLET = r"(?:[-*•]|\d+[.)])?\s*"
_KINDS = {"all": "all", "both": "all", "any": "any", "one": "any", "either": "any", "none": "none"}
_GROUP = re.compile(
    rf"(?i){_BULLET}\**({'|'.join(_KINDS)})(?: of(?: these| the following)?)?\**:\**"
)
_CONDITION = re.compile(rf"(?i){_BULLET}(\S.*\?)[^\w?]*(yes|no)\W*")
_MAX_DEPTH = 10


class OutlineError(ValueError):
    pass


def as_outline(rule: Rule) -> str:
    formula = _negations_inward(rule.formula)
    whole = formula if isinstance(formula, And | Or) else And((formula,))
    return "\n".join(_lines(whole, rule, ""))


def read_outline(text: str, asked: Sequence[str] = ()) -> Rule:
    """Read an outline, and ignore any chatter around it. Questions already asked come first."""
    questions = {wording(each): each for each in asked}
    groups = [_Group("all", (-1, False))]
    for line in filter(str.strip, text.splitlines()):
        words = line.strip()
        group, condition = _GROUP.fullmatch(words), _CONDITION.fullmatch(words)
        # An item is deeper than a heading with no bullet, even if their indents are the same.
        depth = len(line) - len(line.lstrip()), bool(condition or re.match(r"[-*•] |\d", words))
        if not (group or condition):
            if depth[1] or (words.rstrip("*").endswith(("?", ":")) and groups[0].parts):
                raise OutlineError(f"{words[:100]!r} is not a question followed by yes or no")
            continue
        while depth <= groups[-1].depth:
            groups.pop()
        if group:
            groups[-1].parts.append(inner := _Group(_KINDS[group[1].lower()], depth))
            groups.append(inner)
        elif condition:
            if not groups[1:]:
                raise OutlineError(f'{words[:100]!r} is under neither "all of:" nor "any of:"')
            questions.setdefault(key := wording(condition[1]), condition[1])
            name = Var(f"Q{[*questions].index(key)}")
            groups[-1].parts.append(name if condition[2].lower() == "yes" else Not(name))
        if len(groups) > _MAX_DEPTH:
            raise OutlineError(f"it is nested over {_MAX_DEPTH} deep")
    formula, listed = groups[0].formula, numbered([*questions.values()])
    # A question that the outline rewords or skips is left for the history's matcher.
    used = [id for id in listed if id in variables(formula)]
    names = {id: Var(f"Q{number}") for number, id in enumerate(used)}
    return Rule(numbered([listed[id] for id in used]), substituted(formula, names))


@dataclass
class _Group:
    kind: str
    depth: tuple[int, bool]
    parts: "list[_Group | Formula]" = field(default_factory=list)

    @property
    def formula(self) -> Formula:
        """Join the parts. If a model repeats a condition, even negated, the first counts."""
        first: dict[Formula, Formula] = {}
        for part in (each.formula if isinstance(each, _Group) else each for each in self.parts):
            first.setdefault(part.operand if isinstance(part, Not) else part, part)
        if not first:
            raise OutlineError("it lists no condition under a heading, or none at all")
        joined = _joined(And if self.kind == "all" else Or, [*first.values()])
        return Not(joined) if self.kind == "none" else joined


def _joined(kind: type[And | Or], formulas: Sequence[Formula]) -> Formula:
    parts = [p for each in formulas for p in (each.operands if isinstance(each, kind) else [each])]
    return kind(tuple(parts)) if parts[1:] else parts[0]


def _negations_inward(formula: Formula, *, negated: bool = False) -> Formula:
    """Apply De Morgan's laws until only conditions are negated."""
    if isinstance(formula, Not):
        return _negations_inward(formula.operand, negated=not negated)
    if isinstance(formula, And | Or):
        kind = And if isinstance(formula, And) != negated else Or
        return _joined(
            kind, [_negations_inward(each, negated=negated) for each in formula.operands]
        )
    return Not(formula) if negated else formula


def _lines(group: And | Or, rule: Rule, indent: str) -> Iterator[str]:
    yield f"{'all' if isinstance(group, And) else 'any'} of:"
    for part in group.operands:
        if isinstance(part, And | Or):
            heading, *rest = _lines(part, rule, f"{indent}  ")
            yield from (f"{indent}- {heading}", *rest)
        else:
            id, answer = (part.operand, "no") if isinstance(part, Not) else (part, "yes")
            yield f"{indent}- {rule.conditions[str(id)].rstrip('?. ')}? {answer}"
