"""The shapes that replies are held to, in GBNF: llama.cpp, vLLM and llguidance all read it."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import product

from ldpc.logic.forms import COMPARISONS
from ldpc.rule import numbered

MAX_NEW_CONDITIONS = 20
_MAX_DEPTH = 3
_MOST_NAMES = 5
_QUESTION = 'question ::= [^\\n? ] [^\\n?]{2,300} "?"'

YES_OR_NO = 'root ::= "yes" | "no"'
TWO_WAY = 'root ::= "true" | "false"'
THREE_WAY = f'{TWO_WAY} | "unknown"'
REPAIR = 'root ::= ("true: " | "false: ") [^\\n]{1,400} | "unknown: " [^\\n]{1,40}'
VERDICT_OR_QUESTION = f'root ::= "Yes" | "No" | "Irrelevant" | question\n{_QUESTION}'


def conditions(asked: Sequence[str]) -> str:
    """Numbered questions, one a line, starting with those already asked."""
    given = "\n".join(f"{id}: {question}" for id, question in numbered(asked).items())
    given = given.replace("<", "< ")  # llguidance would force <|im_end|> as the control token.
    first = json.dumps(given, ensure_ascii=False) if asked else '"Q0: " question'
    numbers = range(len(asked) or 1, len(asked) + MAX_NEW_CONDITIONS)
    rules = [f"root ::= {first} from-{numbers[0]}?"]
    for n in numbers:
        rest = f" from-{n + 1}?" if n + 1 in numbers else ""
        rules.append(f'from-{n} ::= "\\nQ{n}: " question{rest}')
    return "\n".join([*rules, _QUESTION])


@cache
def formula(count: int) -> str:
    """A formula over Q0 to Q(count - 1).

    The rules count the names written and the parentheses open, so that a formula has to end, and
    end whole, before the token limit.
    """
    most = 2 * count
    rules = ["root ::= operand-0-0", "name ::= " + " | ".join(f'"Q{n}"' for n in range(count))]
    for written, depth in product(range(most), range(_MAX_DEPTH + 1)):
        after = f"after-{written + 1}-{depth}"
        group = f' | "(" operand-{written}-{depth + 1}' if depth < _MAX_DEPTH else ""
        rules.append(f'operand-{written}-{depth} ::= "not "? (name {after}{group})')
        close = f'")" after-{written + 1}-{depth - 1}' if depth else '""'
        more = f' | (" and " | " or ") operand-{written + 1}-{depth}' if written + 1 < most else ""
        rules.append(f"{after} ::= {close}{more}")
    return "\n".join(rules)


def one_of(texts: Sequence[str]) -> str:
    return f"root ::= {_any(texts)}"


def names(texts: Sequence[str]) -> str:
    """A few of them, or a count."""
    return (
        f'root ::= name (" | " name){{0,{_MOST_NAMES - 1}}} | [0-9]{{1,9}}\nname ::= {_any(texts)}'
    )


def logical_form(paths: Sequence[str], tests: Sequence[tuple[str, str]]) -> str:
    """One of the paths, or a test of a relation against a value; or two of those; or a count."""
    compared = [f"({sign} {relation} {value})" for relation, value in tests for sign in COMPARISONS]
    return (
        'root ::= set | "(COUNT " set ")"\nset ::= one | "(AND " one " " one ")"\n'
        f"one ::= {_any([*paths, *compared])}"
    )


def _any(texts: Sequence[str]) -> str:
    # A control token must not be forced, so a name that looks like one is misspelt instead.
    safe = (text.replace("<|", "< |") for text in dict.fromkeys(texts))
    return " | ".join(json.dumps(text, ensure_ascii=False) for text in safe)
