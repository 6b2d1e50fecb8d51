"""Random rules that compute, with SymPy as an independent oracle of what they mean."""

from datetime import date
from fractions import Fraction
from itertools import product

import sympy
from dateutil.relativedelta import relativedelta
from hypothesis import given, settings
from hypothesis import strategies as st

from ldpc import InputError
from ldpc.expressions.syntax import parse
from ldpc.rules.check import check
from ldpc.rules.reading import open_rule
from tests.support.rules import computing, decide

PAY = {"question": "What do they earn?", "type": "number", "max": 9}
FACTS = {
    "x": {"type": "number", "min": -4, "max": 6},
    "n": {"type": "count", "max": 4},
    "flag": "yes/no",
    "people": {"type": "list", "of": {"pay": PAY}},
}
DOMAINS = {
    "x": ["-4", "-0.5", "0", "2", "2.5", "6"],
    "n": [0, 1, 2, 4],
    "flag": [True, False],
    "people[0].pay": [0, 3, 9],
    "people[1].pay": [0, 2],
    "asked": [True, False],
}
SYMBOLS = dict(zip(DOMAINS, sympy.symbols("x n flag first second asked"), strict=True))
X, N, FLAG, FIRST, SECOND, ASKED = SYMBOLS.values()


def at(expression):
    return lambda world: sympy.sympify(expression).xreplace(world)


def joined(form, meaning, *parts):
    """Each part is a pair of its text and its meaning, which is a function of the facts."""
    return st.tuples(*parts).map(
        lambda each: (
            form.format(*(text for text, _ in each)),
            lambda w: meaning(*(of(w) for _, of in each)),
        )
    )


LEAVES = {
    "x": X,
    "n": N,
    "2": 2,
    "0.1": sympy.Rational(1, 10),
    "sum(p.pay for p in people)": FIRST + SECOND,
    "max(p.pay for p in people)": sympy.Max(FIRST, SECOND),
    "count(p for p in people if p.pay > 1)": sum(
        sympy.Piecewise((1, each > 1), (0, True)) for each in (FIRST, SECOND)
    ),
    "table(n, {0: 5, 1: 1}, step=2)": sympy.Piecewise((5, N < 1), (2 * N - 1, True)),
}
flags = st.sampled_from([("flag", at(FLAG)), ("asked", at(ASKED))])
numbers = st.recursive(
    st.sampled_from([(text, at(meaning)) for text, meaning in LEAVES.items()]),
    lambda n: st.one_of(
        joined("({} + {})", sympy.Add, n, n),
        joined("({} - {})", lambda a, b: a - b, n, n),
        joined("({} * {})", sympy.Mul, n, n),
        joined("({} / 3)", lambda a: a / 3, n),
        joined("({} / (n + 1))", lambda a, b: a / b, n, st.just(("", at(N + 1)))),
        joined("min({}, {})", sympy.Min, n, n),
        joined("round({})", lambda a: sympy.floor(a + sympy.S.Half), n),
        joined("({1} if {0} else {2})", lambda c, a, b: a if c else b, flags, n, n),
    ),
    max_leaves=4,
)
RELATIONS = {"<": sympy.Lt, "<=": sympy.Le, "==": sympy.Eq, "!=": sympy.Ne}
truths = st.recursive(
    st.one_of(
        flags, *(joined(f"{{}} {op} {{}}", f, numbers, numbers) for op, f in RELATIONS.items())
    ),
    lambda t: st.one_of(
        joined("({} and {})", sympy.And, t, t),
        joined("({} or {})", sympy.Or, t, t),
        joined("(not ({}))", sympy.Not, t),
    ),
    max_leaves=3,
)
worlds = st.fixed_dictionaries({id: st.sampled_from(each) for id, each in DOMAINS.items()})


def holds(meaning, world):
    exact = {id: v if isinstance(v, bool) else Fraction(v) for id, v in world.items()}
    return bool(meaning({SYMBOLS[id]: sympy.sympify(v) for id, v in exact.items()}))


@given(truths, truths, worlds, st.sets(st.sampled_from(list(DOMAINS)), max_size=3))
@settings(max_examples=200)
def test_no_completion_contradicts_a_verdict_and_all_the_facts_give_one(a, b, world, unknown):
    text = computing(FACTS, {"a": a[0], "b": b[0], "asked": None}, "a and not b")
    known = {id: value for id, value in world.items() if id not in unknown}
    verdict = decide(open_rule(text, "rule"), people=2, **known).verdict
    rests = (dict(zip(unknown, v, strict=True)) for v in product(*map(DOMAINS.get, unknown)))
    possible = {holds(a[1], known | rest) and not holds(b[1], known | rest) for rest in rests}
    if verdict == "ask":
        assert unknown
    else:
        assert possible == {verdict == "yes"}


@given(st.dates(date(2023, 1, 1), date(2027, 1, 1)), st.integers(0, 30))
def test_months_are_calendar_months(start, months):
    file = open_rule(computing({"d": "date"}, {"due": f"d + months({months}) <= today"}), "rule")
    is_due = start + relativedelta(months=months) <= date(2026, 6, 15)
    assert decide(file, d=start).verdict == ("yes" if is_due else "no")


WORDS = (
    "x n flag people p .pay [0] ( ) ( ) { } [ ] : , + - * / ** < == in not and or if else for 1 0 "
    "2.5 1e999 'a' 2026-02-30 today sum( min( count( table( months( round( rule( at_least( step= "
    "lambda __class__ \\ \x00 é"
).split(" ")


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
@settings(max_examples=400)
def test_any_text_is_an_expression_or_a_fault(text):
    faults = check(computing(FACTS, {"a": text or "?"}))
    try:
        parse(text)
    except InputError:
        assert faults
