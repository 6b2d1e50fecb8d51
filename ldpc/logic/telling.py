"""A few cases that show what a formula means: each way to meet it, and each way to fail it."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from ldpc.logic.formula import And, AtLeast, Formula, Not, Or, Var
from ldpc.logic.truth import Truth

Values = dict[str, Truth]


def telling_cases(formula: Formula, most: int) -> list[Values]:
    """List cases that give every condition a value, and in which a single one tips the verdict."""
    in_turn = zip_longest(*(islice(_cases(formula, wanted), most) for wanted in (True, False)))
    cases = filter(None, chain.from_iterable(in_turn))
    return list({frozenset(case.items()): case for case in cases}.values())[:most]


def _cases(formula: Formula, wanted: bool) -> Iterator[Values]:
    match formula:
        case Var(id):
            yield {id: Truth.TRUE if wanted else Truth.FALSE}
        case Not(operand):
            yield from _cases(operand, not wanted)
        case And(operands):
            yield from _cases(AtLeast(len(operands), operands), wanted)
        case Or(operands):
            yield from _cases(AtLeast(1, operands), wanted)
        case AtLeast(count, operands):
            # Just enough operands get the wanted value, and each in turn is one of them.
            needed = count if wanted else len(operands) - count + 1
            for first in range(len(operands)):
                turned = [*operands[first:], *operands[:first]]
                usual = [next(_cases(f, wanted == (n < needed))) for n, f in enumerate(turned)]
                for case in _cases(turned[0], wanted):
                    yield {id: value for each in (*usual, case) for id, value in each.items()}
